//! A round of either puzzle: its history, clock, help, limits and mode.
//!
//! [`Round`] is written once. What differs between the puzzles is behind [`Puzzle`], and what
//! differs between the modes is in a [`Policy`].

mod any;
mod asides;
mod clock;
mod command;
mod day;
mod discipline;
mod history;
mod limits;
pub mod link;
mod log;
mod mode;
mod pace;
mod policy;
mod puzzle;
mod review;
mod search;
mod setup;
pub mod slide;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use any::{AnyRound, Opening, RoundRef};
pub use asides::Asides;
pub use clock::{Clock, as_clock, as_tenths, moves_per_second};
pub use command::{Command, Denied, Event, ViewChange};
pub(crate) use day::DAY_MILLIS;
pub use day::{Day, Moment, Stamp};
use discipline::MARATHON_BOARDS;
pub use discipline::{Discipline, SpeedEvent};
pub use history::{History, Position};
pub use limits::{CLOCK_BONUS, Help, Limits, Tally};
pub use link::Link;
pub use log::{Jump, Recording, Turn};
pub use mode::{
    ArcadeMode, ChallengeMode, DailyMode, DailyRiddleMode, Drill, DrillMode, EventMode, LevelMode,
    Mode, PracticeMode, RaceMode, RiddleMode, SlideLevelMode, SlideRiddleMode, StageId, WarmUpMode,
};
pub use pace::{Pace, Stretch};
pub use policy::{Goal, Policy, Timing, UndoRule};
pub(crate) use puzzle::HintCost;
pub use puzzle::{Puzzle, PuzzleKind, Question, Step};
pub use review::Findings;
pub(crate) use search::SOLVER;
pub use search::{ParRequest, Search, SlideSolution};
pub use slide::Slide;

use crate::rng::fresh_id;

/// One board being played.
///
/// All that the player does to it is a [`Command`], given to [`Self::apply`]. Besides those it only
/// hears of time that has [passed](Self::pass), of what a search has [found](Self::learn), of its
/// [`Asides`], and from the save of what has happened in other windows.
pub struct Round<P: Puzzle> {
    id: u64,
    puzzle: P,
    mode: Mode,
    policy: Policy,
    limits: Limits,
    history: History<P::Position>,
    log: Vec<Turn<P>>,
    asides: Asides,
    clock: Clock,
    help: Help,
    tally: Tally,
    is_repeat: bool,
    is_given_up: bool,
    is_late: bool,
    score_to_beat: u32,
    /// The player's Relaxed setting, which holds the countdown in the modes that allow it.
    relaxed: bool,
}

impl<P: Puzzle> Round<P> {
    fn new(puzzle: P, start: P::Position) -> Self {
        Self {
            id: fresh_id(),
            puzzle,
            mode: Mode::default(),
            policy: Policy::USUAL,
            limits: Limits::default(),
            history: History::new(start),
            log: Vec::new(),
            asides: Asides::default(),
            clock: Clock::default(),
            help: Help::default(),
            tally: Tally::default(),
            is_repeat: false,
            is_given_up: false,
            is_late: false,
            score_to_beat: 0,
            relaxed: false,
        }
    }

    /// A random number that is the same in every window that has this round.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// What the puzzle keeps beside its positions: the start, the rules, what searches have found.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn policy(&self) -> Policy {
        self.policy
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn history(&self) -> &History<P::Position> {
        &self.history
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn help(&self) -> Help {
        self.help
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Whether this board was played before, in this round or in another.
    pub fn is_repeat(&self) -> bool {
        self.is_repeat
    }

    /// Whether the player has ended the round without winning or losing it.
    pub fn is_given_up(&self) -> bool {
        self.is_given_up
    }

    /// Whether it is played after its time: a daily after its day, or a level after its countdown.
    pub fn is_late(&self) -> bool {
        self.is_late
    }

    /// The player's best score in this level or mode when the round began.
    pub fn score_to_beat(&self) -> u32 {
        self.score_to_beat
    }

    pub fn position(&self) -> &P::Position {
        self.history.current()
    }

    pub fn is_won(&self) -> bool {
        self.position().is_solved() || P::reaches(self.position(), self.policy.goal)
    }

    /// A round that is won, lost or given up takes no more moves.
    pub fn is_over(&self) -> bool {
        self.is_won() || self.is_given_up || self.is_out_of_time() || self.lives_left() == Some(0)
    }

    /// Whether this try has begun: by a move, or by a look at the board with the clock running.
    fn is_under_way(&self) -> bool {
        !self.history.steps().is_empty() || self.clock.elapsed().as_secs() > 0
    }

    /// Whether a later round on this board would be a repeat.
    pub fn is_tried(&self) -> bool {
        self.is_under_way() || self.help.is_any() || self.is_repeat
    }

    /// Whether it is won, and not by autoplay.
    pub(crate) fn is_won_by_player(&self) -> bool {
        self.is_won() && !(self.help.autoplay && self.policy().has_autoplay)
    }

    /// Whether a win could be a best: only a first try without help can.
    pub fn can_set_best(&self) -> bool {
        !self.is_repeat && !self.help.is_any()
    }

    /// Tells this board from others, whatever picture or mode it is played with.
    pub fn board_key(&self) -> u32 {
        crc32fast::hash(self.puzzle.describe(self.history.start()).as_bytes())
    }

    pub fn hints_left(&self) -> Option<u32> {
        Some(
            self.limits
                .hints?
                .saturating_add(self.tally.earned_hints)
                .saturating_sub(self.help.hints),
        )
    }

    pub fn lives_left(&self) -> Option<u32> {
        Some(self.limits.lives?.saturating_sub(self.tally.deadlocks))
    }

    pub fn shuffles_left(&self) -> Option<u32> {
        Some(self.limits.shuffles?.saturating_sub(self.tally.shuffles))
    }

    fn is_relaxed(&self) -> bool {
        self.relaxed && self.policy().can_relax
    }

    fn countdown(&self) -> Option<Duration> {
        if self.is_late {
            return None;
        }
        let allowed = self.limits.time()? + self.tally.refilled();
        Some(allowed.saturating_sub(self.clock.elapsed()))
    }

    /// The time left, if a countdown is in force.
    pub fn time_left(&self) -> Option<Duration> {
        if self.is_relaxed() { None } else { self.countdown() }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.countdown() == Some(Duration::ZERO)
    }

    /// Whether the time has run out on a round that can be finished without it.
    pub fn can_go_on_late(&self) -> bool {
        self.is_out_of_time() && !self.is_won() && self.lives_left().is_none()
    }

    /// Notes what a search has found. The round may have moved on since the search began.
    pub fn learn(&mut self, found: P::Found) {
        self.puzzle.learn(found);
    }

    /// Adds help that this board has had in another round, which may also have been a try at it.
    pub(crate) fn inherit(&mut self, help: Help, was_tried: bool) {
        self.help = self.help.max(help);
        self.is_repeat |= was_tried;
    }

    /// Takes the clock and the counts of a window that has this round at the same position.
    pub(crate) fn catch_up(&mut self, clock: Clock, tally: Tally) {
        self.clock = clock;
        self.tally = tally;
    }

    /// Runs the clock, but not past the end of the countdown.
    pub fn pass(&mut self, time: Duration) {
        let before = self.clock.millis();
        self.clock.pass(self.time_left().map_or(time, |left| left.min(time)));
        if self.is_relaxed() {
            // The countdown stands still, and goes on from there if Relaxed is turned off.
            self.tally.refilled_millis += self.clock.millis() - before;
        }
        if self.is_over() {
            self.clock.set_running(false);
        }
    }
}
