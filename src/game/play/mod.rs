//! What the two puzzles share while they are played: the clock, the bars, and winning.

mod autoplay;
mod hud;
mod keeping;
mod win;

use std::time::Duration;

use bevy::{ecs::component::Mutable, prelude::*, window::WindowOccluded};

pub(super) use {autoplay::Autoplay, hud::Tool, keeping::Earned};

use super::{
    navigation::{Go, Menu, Screen},
    pace::Pace,
    schedule::Step,
    sounds::Cue,
};
use crate::{
    day::Day,
    picture::Photo,
    round::Clock,
    save::{SavedRound, Win},
    sound::Sound,
};

/// From here down the time bar warns, and ticks.
const LOW_TIME: Duration = Duration::from_secs(10);

/// How the round on the screen stands.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Progress {
    /// Pairs left, or moves made.
    pub count: usize,
    pub clock: Clock,
    pub can_undo: bool,
    pub can_redo: bool,
    pub won: bool,
    /// Won, or out of time.
    pub over: bool,
    pub score: Option<u32>,
    /// What is left of the time bar, and its length.
    pub bar: Option<(Duration, Duration)>,
    pub hints_left: Option<u32>,
    pub shuffles_left: Option<u32>,
}

/// The resource that holds a puzzle's round. It is saved whenever it is marked as changed.
pub(super) trait Puzzle: Resource<Mutability = Mutable> {
    const SCREEN: Screen;

    fn id(&self) -> u64;
    fn pass(&mut self, time: Duration);
    fn progress(&self) -> Progress;
    fn saved(&self) -> SavedRound;
    fn win(&self, today: Day) -> Option<Win>;

    fn photo(&self) -> Option<&Photo> {
        None
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>().init_resource::<Earned>();
    app.add_plugins((autoplay::plugin, hud::plugin, win::plugin));
    app.add_systems(PreUpdate, pause_when_hidden.in_set(Step::Listen));
    app.add_systems(Update, wake_for_clock.run_if(in_state(Menu::Closed)).in_set(Step::Dress));
}

/// Gives one puzzle the shared systems.
pub(super) fn puzzle_plugin<P: Puzzle>(app: &mut App) {
    let on_screen = || in_state(P::SCREEN);
    app.add_systems(PreUpdate, count_time::<P>.run_if(on_screen()).in_set(Step::Count));
    app.add_systems(
        Update,
        (report_progress::<P>, keeping::keep::<P>).run_if(on_screen()).in_set(Step::Fit),
    );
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
        game.bypass_change_detection().pass(time.delta().min(most));
    }
}

fn report_progress<P: Puzzle>(game: Res<P>, mut progress: ResMut<Progress>) {
    progress.set_if_neq(game.progress());
}

fn wake_for_clock(
    progress: Res<Progress>,
    mut pace: ResMut<Pace>,
    mut cues: MessageWriter<Cue>,
    mut last_second: Local<u64>,
) {
    let Some(wait) = progress.clock.until_next_second() else { return };
    let left = progress.bar.map_or(Duration::MAX, |(left, _)| left);
    pace.wake_in(wait.min(left));
    let second = progress.clock.elapsed().as_secs();
    if std::mem::replace(&mut *last_second, second) != second && left <= LOW_TIME {
        cues.write(Cue(Sound::LowTime));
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
    if was_hidden(&mut changes) && *menu.get() == Menu::Closed && !progress.over {
        go.write(Go::Open(Menu::Pause));
    }
}
