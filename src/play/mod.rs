//! Any round on the screen: beginning it, commands, the clock, saving, advice, and its ending.

mod absence;
mod advisor;
mod ambience;
mod begin;
mod celebration;
mod clock;
mod coach_card;
mod commands;
mod confirm;
mod ending;
mod follow;
mod gauges;
mod hud;
mod offer;
mod opening;
mod pause;
mod replay;
mod replay_page;
mod result;
mod storage_advice;
mod summary;
mod tools;

use std::time::Duration;

pub use absence::Absences;
pub use advisor::{Effort, SearchEnded};
pub use ambience::Ambience;
pub use begin::{Begin, OpenDay, OpenRace};
use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
pub use celebration::Landing;
pub use coach_card::CoachCard;
pub use commands::{RoundCommands, RoundEvent};
pub use confirm::Confirmation;
#[cfg(test)]
pub use gauges::Countdown;
pub use hud::{HudParts, NAME_WIDTH, Nameplate, hud, top_bar};
use linkslide_core::{
    modes::Choice,
    round::{Clock, Mode, Puzzle, PuzzleKind, Question, Round, Stamp},
    save::{Aid, Price, Stake},
};
pub use offer::{answer, offer, way_back};
pub use opening::BadCode;
#[cfg(not(target_family = "wasm"))]
pub use opening::open;
pub use pause::{PauseMenu, clock_figures, more_menu};
pub use replay::{Playback, Replay, ReplayOpened, Watch, Watched};
pub use replay_page::{ReplayPage, marks_caption, plain_timeline, timeline_slot};
pub use result::{remark, result_page};
pub use storage_advice::StorageAdvice;
pub use summary::{Drawing, Emblem, Milestone, Nearer, Summary};
pub use tools::Tool;
#[cfg(any(target_family = "wasm", test))]
pub use {begin::resume, opening::open_address};

use crate::{profile::Profile, schedule::FrameSet, states::Screen};

/// A puzzle's round, while its screen is shown. Only a [`RoundCommands`] changes it.
#[derive(Resource, Deref)]
pub struct Current<P: Puzzle> {
    #[deref]
    round: Round<P>,
    /// The stamp of the round's last command, as far as this window knows.
    changed_at: Stamp,
    /// The clock when the round was last saved.
    saved_millis: u64,
}

/// The round on the screen, if there is one.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct OnScreen(Option<ShownRound>);

impl OnScreen {
    fn of<P: Puzzle>(round: &Round<P>) -> Self {
        Self(Some(ShownRound { id: round.id(), code: round.code(), choice: round.choice() }))
    }
}

#[derive(PartialEq)]
pub struct ShownRound {
    pub id: u64,
    pub code: String,
    choice: Choice,
}

/// How the round on the screen stands, whichever its puzzle.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub mode: Mode,
    /// Pairs left, moves made, or the moves that a riddle has left.
    pub count: usize,
    pub clock: Clock,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_hint: bool,
    /// Whether a search of the present position is under way.
    pub is_searching: bool,
    /// Whether a restart would end the first try at a daily riddle, which gold takes.
    pub restart_costs_gold: bool,
    pub won: bool,
    /// Whether the round is won or lost.
    pub over: bool,
    /// Whether the next position of a drill follows, in place of a result.
    pub goes_on: bool,
    pub helped: bool,
    pub score: Option<u32>,
    pub score_to_beat: u32,
    /// The multiplier, and the share of its time that is left, while a combo lasts.
    pub combo: Option<(u32, f32)>,
    /// The time to beat for a second star.
    pub par: Option<Duration>,
    /// The best medal that a daily can still earn.
    pub stake: Option<Stake>,
    /// What is left of the countdown, and its length.
    pub countdown: Option<(Duration, Duration)>,
    pub hints_left: Option<u32>,
    pub shuffles_left: Option<u32>,
    pub lives: Option<u32>,
}

impl Progress {
    /// The whole seconds that are left of par; none once it has passed.
    pub fn time_to_par(&self) -> Option<Duration> {
        self.par?.checked_sub(Duration::from_secs(self.clock.elapsed().as_secs()))
    }
}

/// What the shared systems need to know of a puzzle, beyond its rules.
pub trait Playable: Puzzle {
    /// How long a won board stays before the result is shown.
    const ENDING: Duration;
    /// The time between two moves of autoplay at normal speed.
    const AUTOPLAY_INTERVAL: Duration;

    /// The number that the top bar counts.
    fn count(round: &Round<Self>) -> usize;

    /// Adds what only this puzzle knows.
    fn add_progress(_: &Round<Self>, _: &mut Progress) {}

    fn ambience(round: &Round<Self>) -> Ambience;

    fn effort(question: Question) -> Effort;
}

/// The system of a puzzle that turns gestures into commands.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadGestures;

/// The systems that give hints and autoplay, after the player's own commands.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Advise;

/// The systems of one puzzle. Only one puzzle is shown, so they need no order against the other's.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleSet(pub PuzzleKind);

/// Puts systems in the [`PuzzleSet`] of `P`.
pub fn of_puzzle<P: Puzzle, M>(
    systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
) -> ScheduleConfigs<ScheduleSystem> {
    let other = match P::KIND {
        PuzzleKind::Link => PuzzleKind::Slide,
        PuzzleKind::Slide => PuzzleKind::Link,
    };
    systems.in_set(PuzzleSet(P::KIND)).ambiguous_with(PuzzleSet(other))
}

/// Runs systems only while a round of `P` is on the screen.
pub fn while_shown<P: Puzzle, M>(
    systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
) -> ScheduleConfigs<ScheduleSystem> {
    of_puzzle::<P, M>(systems).run_if(is_shown::<P>)
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>().init_resource::<OnScreen>();
    app.configure_sets(PreUpdate, (ReadGestures, Advise).chain().in_set(FrameSet::ApplyCommands));
    app.add_plugins((begin::plugin, clock::plugin, confirm::plugin, ending::plugin, hud::plugin));
    app.add_plugins((celebration::plugin, gauges::plugin, tools::plugin, replay::plugin));
    app.add_plugins((ambience::plugin, opening::plugin, storage_advice::plugin));
    // Not on entering the title, which Bevy also does at the start, when a round may be waiting.
    let forget = |mut on_screen: ResMut<OnScreen>| {
        on_screen.set_if_neq(OnScreen(None));
    };
    app.add_systems(Update, forget.run_if(in_state(Screen::Title)).in_set(FrameSet::FollowRound));
}

/// Gives one puzzle the shared systems.
pub fn puzzle_plugin<P: Playable>(app: &mut App) {
    app.add_message::<RoundEvent<P>>();
    app.add_plugins((
        advisor::plugin::<P>,
        begin::puzzle_plugin::<P>,
        clock::puzzle_plugin::<P>,
        ambience::puzzle_plugin::<P>,
        replay::puzzle_plugin::<P>,
    ));
    app.add_systems(
        Update,
        while_shown::<P, _>(report_progress::<P>).in_set(FrameSet::FollowRound),
    );
}

/// A run condition: whether a round of this puzzle is on the screen, in any mode.
pub fn is_shown<P: Puzzle>(screen: Res<State<Screen>>) -> bool {
    screen.puzzle() == Some(P::KIND)
}

fn report_progress<P: Playable>(
    round: Res<Current<P>>,
    advisor: Res<advisor::Advisor<P>>,
    profile: Res<Profile>,
    mut progress: ResMut<Progress>,
) {
    let mut latest = Progress {
        mode: round.mode(),
        count: P::count(&round),
        clock: round.clock(),
        can_undo: round.history().cursor() > 0,
        can_redo: round.history().next_step().is_some(),
        can_hint: round.can_hint(),
        is_searching: advisor.is_searching(),
        restart_costs_gold: profile.price_of(&round, Aid::Undo) == Some(Price::Silver),
        won: round.is_won(),
        over: round.is_over(),
        goes_on: round.leads_to_next_position(),
        helped: round.help().is_any(),
        score_to_beat: round.score_to_beat(),
        stake: profile.stake_of(&round),
        countdown: round.time_left().zip(round.limits().time()),
        hints_left: round.hints_left(),
        shuffles_left: round.shuffles_left(),
        lives: round.lives_left(),
        ..default()
    };
    P::add_progress(&round, &mut latest);
    progress.set_if_neq(latest);
}
