//! What the two puzzles share while they are played: the clock, the bars, and winning.

mod hud;
mod win;

use std::time::Duration;

use bevy::{ecs::component::Mutable, prelude::*, window::WindowOccluded};

pub(super) use hud::Tool;

use super::{
    navigation::{Go, Menu, Screen},
    pace::Pace,
    schedule::Step,
};
use crate::round::Clock;

/// How the round on the screen stands.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Progress {
    /// Pairs left, or moves made.
    pub count: usize,
    pub clock: Clock,
    pub can_undo: bool,
    pub can_redo: bool,
    pub won: bool,
}

/// The resource that holds a puzzle's round. It outlives the screen, so the round can be continued.
pub(super) trait Puzzle: Resource<Mutability = Mutable> {
    const SCREEN: Screen;

    fn clock(&mut self) -> &mut Clock;
    fn progress(&self) -> Progress;
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>().add_plugins((hud::plugin, win::plugin));
    app.add_systems(PreUpdate, pause_when_hidden.in_set(Step::Listen));
    app.add_systems(Update, wake_for_clock.run_if(in_state(Menu::Closed)).in_set(Step::Dress));
}

/// Gives one puzzle the shared systems.
pub(super) fn puzzle_plugin<P: Puzzle>(app: &mut App) {
    let on_screen = || in_state(P::SCREEN);
    app.add_systems(PreUpdate, count_time::<P>.run_if(on_screen()).in_set(Step::Count));
    app.add_systems(Update, report_progress::<P>.run_if(on_screen()).in_set(Step::Fit));
}

/// Real time, because frames come only on demand.
fn count_time<P: Puzzle>(
    mut changes: MessageReader<WindowOccluded>,
    time: Res<Time<Real>>,
    menu: Res<State<Menu>>,
    mut game: ResMut<P>,
) {
    // A hidden tab gets no frames, so this one may come long after the hiding.
    let most = if was_hidden(&mut changes) { Duration::from_secs(1) } else { Duration::MAX };
    if *menu.get() == Menu::Closed {
        game.bypass_change_detection().clock().pass(time.delta().min(most));
    }
}

fn report_progress<P: Puzzle>(game: Res<P>, mut progress: ResMut<Progress>) {
    progress.set_if_neq(game.progress());
}

fn wake_for_clock(progress: Res<Progress>, mut pace: ResMut<Pace>) {
    if let Some(wait) = progress.clock.until_next_second() {
        pace.wake_in(wait);
    }
}

fn was_hidden(changes: &mut MessageReader<WindowOccluded>) -> bool {
    changes.read().filter(|change| change.occluded).count() > 0
}

fn pause_when_hidden(
    mut changes: MessageReader<WindowOccluded>,
    progress: Res<Progress>,
    menu: Res<State<Menu>>,
    mut go: MessageWriter<Go>,
) {
    if was_hidden(&mut changes) && *menu.get() == Menu::Closed && !progress.won {
        go.write(Go::Open(Menu::Pause));
    }
}
