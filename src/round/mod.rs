//! A round of either puzzle: its history, clock, help, limits and mode.
//!
//! [`Round`] is written once. What differs between the puzzles is behind [`Puzzle`], and what
//! differs between the modes is data in a [`Policy`].

mod any;
pub(crate) mod arcade;
mod choice;
mod clock;
pub(crate) mod code;
mod command;
pub(crate) mod daily;
mod day;
mod history;
pub(crate) mod import;
pub(crate) mod ladder;
pub(crate) mod levels;
mod limits;
pub(crate) mod link;
mod mode;
mod puzzle;
mod review;
pub(crate) mod riddles;
mod search;
pub(crate) mod slide;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub(crate) use any::{AnyRound, Opening, with_round};
pub(crate) use choice::{LinkChoice, SlideChoice};
pub(crate) use clock::{Clock, as_clock};
pub(crate) use command::{Command, Denied, Event};
pub(crate) use day::Day;
pub(crate) use history::{History, Position};
pub(crate) use limits::{Help, Limits, Tally};
pub(crate) use link::Link;
pub(crate) use mode::{Mode, Policy, Timing};
pub(crate) use puzzle::{HintCost, Puzzle, PuzzleKind, Question, Step};
pub(crate) use review::{Findings, Review};
pub(crate) use search::Search;
pub(crate) use slide::Slide;

use crate::rng::fresh_id;

/// One board being played. Only a [`Command`] and the passing of time change it.
pub(crate) struct Round<P: Puzzle> {
    /// Random, and the same in every window that has this round.
    pub id: u64,
    /// What the puzzle keeps beside its positions: the start, the rules, what searches have found.
    pub puzzle: P,
    pub mode: Mode,
    pub limits: Limits,
    pub history: History<P::Position>,
    pub clock: Clock,
    pub help: Help,
    pub tally: Tally,
    /// Whether this board was played before, in this round or in another.
    pub is_repeat: bool,
    /// The player's best score in this level or mode when the round began.
    pub score_to_beat: u32,
    /// The player's Relaxed setting, which holds the countdown in the modes that allow it.
    pub relaxed: bool,
}

impl<P: Puzzle> Round<P> {
    fn new(puzzle: P, start: P::Position) -> Self {
        Self {
            id: fresh_id(),
            puzzle,
            mode: Mode::Free,
            limits: Limits::default(),
            history: History::new(start),
            clock: Clock::default(),
            help: Help::default(),
            tally: Tally::default(),
            is_repeat: false,
            score_to_beat: 0,
            relaxed: false,
        }
    }

    /// Makes a new round one of this mode.
    pub fn in_mode(mut self, mode: Mode, limits: Limits) -> Self {
        (self.mode, self.limits) = (mode, limits);
        self.clock.set_running(mode.policy().timing.starts_at_once());
        self
    }

    pub fn policy(&self) -> Policy {
        self.mode.policy()
    }

    pub fn code(&self) -> String {
        P::code(self)
    }

    pub fn position(&self) -> &P::Position {
        self.history.current()
    }

    pub fn is_won(&self) -> bool {
        self.position().is_solved()
    }

    /// A round that is won or lost takes no more moves.
    pub fn is_over(&self) -> bool {
        self.is_won() || self.is_out_of_time() || self.lives_left() == Some(0)
    }

    /// Whether this try has begun: by a move, or by a look at the board with the clock running.
    fn is_under_way(&self) -> bool {
        !self.history.steps().is_empty() || self.clock.elapsed().as_secs() > 0
    }

    /// Whether a later round on this board would be a repeat.
    pub fn is_tried(&self) -> bool {
        self.is_under_way() || self.help.is_any() || self.is_repeat
    }

    /// Whether a win could be a best: only a first try without help can.
    pub fn can_set_best(&self) -> bool {
        !self.is_repeat && !self.help.is_any()
    }

    /// Tells this board from others, whatever picture or mode it is played with.
    pub fn board_key(&self) -> u32 {
        crc32fast::hash(P::describe_start(self).as_bytes())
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
        let allowed = self.limits.time()? + self.tally.refilled();
        Some(allowed.saturating_sub(self.clock.elapsed()))
    }

    /// The time left, if a countdown is in force.
    pub fn time_left(&self) -> Option<Duration> {
        self.countdown().filter(|_| !self.is_relaxed())
    }

    pub fn is_out_of_time(&self) -> bool {
        self.countdown() == Some(Duration::ZERO)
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
