//! Runs the round's clock only while the player can see the board, and saves it as it goes.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{WindowCloseRequested, WindowFocused},
};
use linkslide_core::{
    round::{Command, Timing},
    sound::Sound,
};

use super::{Absences, Current, Playable, Progress, RoundCommands, of_puzzle, while_shown};
use crate::{
    platform::{Environment, IS_WEB, Redraw},
    profile::Profile,
    schedule::FrameSet,
    states::Menu,
    theme::PlaySound,
    ui::Go,
};

/// With this much time left or less, the countdown warns and ticks.
pub(super) const LOW_TIME: Duration = Duration::from_secs(10);
/// A running clock that is shown asks for a frame every second. A longer gap means that the game
/// was frozen or hidden, and only one second of it is charged.
const LONGEST_GAP: Duration = Duration::from_millis(2500);
/// After a gap this long the player is no longer ready, so the round pauses.
const PAUSING_GAP: Duration = Duration::from_secs(15);
/// How often a clock is saved. A tab gives no warning before it is closed.
const SAVE_INTERVAL: Duration = Duration::from_secs(if IS_WEB { 1 } else { 5 });

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        wake_for_clock.run_if(in_state(Menu::Closed)).in_set(FrameSet::UpdateUi),
    );
}

pub(super) fn puzzle_plugin<P: Playable>(app: &mut App) {
    app.add_systems(PreUpdate, while_shown::<P, _>(tick::<P>).in_set(FrameSet::TickClocks));
    let save = save_on_leaving::<P>.run_if(resource_exists::<Current<P>>);
    app.add_systems(OnExit(Menu::Closed), of_puzzle::<P, _>(save));
}

fn save_on_leaving<P: Playable>(mut current: ResMut<Current<P>>, mut profile: ResMut<Profile>) {
    let current = current.bypass_change_detection();
    current.round.note_interruption();
    current.save_clock(&mut profile);
}

/// Real time, because frames come only on demand.
fn tick<P: Playable>(
    mut play: RoundCommands<P>,
    mut absences: Absences,
    mut focus: MessageReader<WindowFocused>,
    mut closings: MessageReader<WindowCloseRequested>,
    time: Res<Time<Real>>,
    environment: Res<Environment>,
    mut uncounted: Local<Duration>,
) {
    // The clock stops at the moment of this frame's input, and the rest is counted in the next frame.
    let elapsed = time.delta() + *uncounted;
    *uncounted = (environment.input_age)().min(elapsed);
    let gap = elapsed - *uncounted;

    // A board whose clock has not begun loses nothing by staying in view, as the bot needs it to.
    // Nor does one that shows no clock, where a gap between frames is only the player thinking.
    let is_timed = play.round().clock().is_running()
        && play.round().mode().shows_clock()
        && !play.advisor.is_autoplaying();
    let has_left = absences.any(is_timed);
    let has_looked_away = focus.read().filter(|change| !change.focused).count() > 0;
    if play.prefs.is_changed() {
        let _ = play.current.round.apply(Command::Relax(play.prefs.relaxed));
    }
    if **play.menu != Menu::Closed || play.round().is_over() {
        return;
    }

    play.pass(if gap > LONGEST_GAP { Duration::from_secs(1) } else { gap });

    if has_looked_away || (is_timed && gap > LONGEST_GAP) {
        play.current.bypass_change_detection().round.note_interruption();
    }
    if has_left || (is_timed && gap > PAUSING_GAP) {
        play.commands.write_message(Go::Open(Menu::Pause));
    }
    let is_continuous = play.round().policy().timing == Timing::Continuous;
    let interval =
        if is_continuous { Duration::from_secs(1) } else { SAVE_INTERVAL }.as_millis() as u64;
    let is_due = play.round().clock().millis() / interval != play.current.saved_millis / interval;
    if is_due || closings.read().count() > 0 {
        play.current.bypass_change_detection().save_clock(&mut play.profile);
    }
}

fn wake_for_clock(
    progress: Res<Progress>,
    mut redraw: ResMut<Redraw>,
    mut sounds: MessageWriter<PlaySound>,
    mut last_second: Local<u64>,
) {
    if !progress.mode.shows_clock() {
        return;
    }
    let Some(wait) = progress.clock.until_next_second() else { return };
    let left = progress.countdown.map_or(Duration::MAX, |(left, _)| left);
    redraw.wake_in(wait.min(left));
    let second = progress.clock.elapsed().as_secs();
    if *last_second != second && left <= LOW_TIME {
        sounds.write(PlaySound(Sound::LowTime));
    }
    *last_second = second;
}
