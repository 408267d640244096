//! The order of a frame.

use bevy::{ecs::schedule::SingleThreadedExecutor, input::InputSystems, prelude::*};
use bevy_tweening::AnimationSystem;

/// The first five steps come before Bevy changes states, so a click opens its screen in the
/// same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    /// The clock counts the time up to this frame's input.
    Count,
    /// Pointers and keys become messages.
    Listen,
    /// Choices on menus take effect.
    Choose,
    /// A round begins, if one was asked for.
    Begin,
    /// The round applies actions.
    Act,
    /// The board is fitted to the window.
    Fit,
    /// Entities follow the round.
    Follow,
    /// The page is built if it is stale.
    Build,
    /// The page's texts and colours follow the game.
    Dress,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        PreUpdate,
        (Step::Count, Step::Listen, Step::Choose, Step::Begin, Step::Act)
            .chain()
            .after(InputSystems),
    );
    // Tweens advance before new ones start, so none is charged for time before it began. After a
    // rest that time would be most of its length.
    app.configure_sets(
        Update,
        (AnimationSystem::AnimationUpdate, Step::Fit, Step::Follow, Step::Build, Step::Dress)
            .chain(),
    );
}

/// The systems are many and tiny, so handing them between threads costs more than they do.
pub(super) fn use_one_thread(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        let mut schedules = part.world_mut().resource_mut::<Schedules>();
        for (_, schedule) in schedules.iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
