//! Lets the game play: one step, or on to the end until any input stops it.

use std::time::Duration;

use bevy::{
    input::keyboard::KeyboardInput,
    picking::pointer::{PointerAction, PointerInput},
    prelude::*,
};

use super::Progress;
use crate::{
    game::{
        input::Action,
        navigation::{Go, Menu, Screen},
        pace::Pace,
        profile::Prefs,
        schedule::Step,
    },
    save::Speed,
};

/// From a key or the pause menu.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Autoplay {
    Once,
    ToTheEnd,
    Stop,
}

/// When the next step is due, and whether more follow it.
#[derive(Resource, Default)]
struct Playing(Option<(Duration, bool)>);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Autoplay>().init_resource::<Playing>();
    app.add_systems(OnExit(Menu::Closed), |mut playing: ResMut<Playing>| playing.0 = None);
    app.add_systems(
        PreUpdate,
        (switch, step.run_if(in_state(Menu::Closed))).chain().in_set(Step::Choose),
    );
}

fn switch(
    (mut keys, mut pointers): (MessageReader<KeyboardInput>, MessageReader<PointerInput>),
    mut requests: MessageReader<Autoplay>,
    (menu, time): (Res<State<Menu>>, Res<Time<Real>>),
    mut playing: ResMut<Playing>,
    mut go: MessageWriter<Go>,
) {
    let presses = keys.read().filter(|key| key.state.is_pressed() && !key.repeat).count()
        + pointers
            .read()
            .filter(|pointer| matches!(pointer.action, PointerAction::Press(_)))
            .count();
    // The key that starts autoplay stops it too.
    let was_stopped = presses > 0 && playing.0.take().is_some();
    for &request in requests.read().filter(|_| !was_stopped) {
        let is_start = request != Autoplay::Stop;
        playing.0 = is_start.then_some((time.elapsed(), request == Autoplay::ToTheEnd));
        if is_start && *menu.get() == Menu::Pause {
            go.write(Go::Back);
        }
    }
}

fn step(
    (prefs, progress, screen): (Res<Prefs>, Res<Progress>, Res<State<Screen>>),
    time: Res<Time<Real>>,
    (mut playing, mut pace): (ResMut<Playing>, ResMut<Pace>),
    mut actions: MessageWriter<Action>,
) {
    let Some((due, goes_on)) = playing.0.filter(|_| !progress.over) else { return };
    let millis = match prefs.autoplay {
        Speed::Slow => 1400,
        Speed::Normal => 600,
        Speed::Fast => 260,
        Speed::Instant => 0,
    };
    let interval =
        Duration::from_millis(if *screen.get() == Screen::Slide { millis / 2 } else { millis });
    if time.elapsed() >= due {
        actions.write(Action::PlayOne);
        playing.0 = goes_on.then_some((time.elapsed() + interval, true));
    }
    pace.stay_awake();
}
