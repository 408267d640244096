//! A saved round: its puzzle code, and all that has been played since.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    code, is_default,
    records::DailyPuzzle,
    round::{
        AnyRound, Asides, Clock, Day, Help, Jump, Limits, Mode, Puzzle, PuzzleKind, Round,
        RoundRef, Stamp, Tally, link, slide,
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    Link(link::SavedPlay),
    Slide(slide::SavedPlay),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The player has put nothing into it, so it may be dropped without asking.
    Untouched,
    Unfinished,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRound {
    pub id: u64,
    /// The time of the last command. The clock alone does not change it.
    pub changed_at: Stamp,
    pub status: Status,
    pub code: String,
    pub mode: Mode,
    pub millis: u64,
    running: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    repeat: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    given_up: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) late: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    score_to_beat: u32,
    limits: Limits,
    pub(super) help: Help,
    tally: Tally,
    #[serde(default, skip_serializing_if = "is_default")]
    asides: Asides,
    /// How many of the steps are played; the others can be redone.
    cursor: usize,
    play: Play,
}

/// Whether a round of this mode is worth keeping even before its first move.
fn is_kept_untouched(mode: Mode) -> bool {
    match mode {
        Mode::Daily(_) | Mode::DailyRiddle(_) | Mode::Challenge(_) | Mode::Arcade(_) => true,
        Mode::SpeedEvent(event) => event.done > 0,
        _ => false,
    }
}

impl SavedRound {
    pub fn of<P: Puzzle>(round: &Round<P>, changed_at: Stamp) -> Self {
        let mut saved = Self {
            id: round.id(),
            changed_at,
            status: Status::Untouched,
            code: round.code(),
            mode: round.mode(),
            millis: round.clock().millis(),
            running: round.clock().is_running(),
            repeat: round.is_repeat(),
            given_up: round.is_given_up(),
            late: round.is_late(),
            score_to_beat: round.score_to_beat(),
            limits: round.limits(),
            help: round.help(),
            tally: round.tally(),
            asides: round.asides().clone(),
            cursor: round.history().cursor(),
            play: match round.concrete() {
                RoundRef::Link(round) => Play::Link(round.saved_play()),
                RoundRef::Slide(round) => Play::Slide(round.saved_play()),
            },
        };
        if round.is_over() {
            saved.status = Status::Over;
        } else if !round.history().steps().is_empty() || is_kept_untouched(round.mode()) {
            saved.status = Status::Unfinished;
        }
        saved
    }

    pub fn puzzle(&self) -> PuzzleKind {
        match self.play {
            Play::Link(_) => PuzzleKind::Link,
            Play::Slide(_) => PuzzleKind::Slide,
        }
    }

    /// Which of a day's puzzles it is, if it is a daily.
    pub fn daily(&self) -> Option<(DailyPuzzle, Day)> {
        self.mode.daily(self.puzzle())
    }

    pub fn is_unfinished(&self) -> bool {
        self.status == Status::Unfinished
    }

    /// Whether the player has made a move, even one that was taken back.
    pub(super) fn has_move(&self) -> bool {
        self.cursor > 0 || self.tally != Tally::default()
    }

    /// Whether the player has made a move or taken help.
    pub(super) fn has_play(&self) -> bool {
        self.has_move() || self.help.is_any()
    }

    /// Whether it has a move, or follows other boards of a run or an event.
    pub(super) fn is_begun(&self) -> bool {
        match self.mode {
            Mode::Arcade(run) if run.board > 1 => true,
            Mode::SpeedEvent(event) if event.done > 0 => true,
            _ => self.has_move(),
        }
    }

    pub fn photo(&self) -> Option<u32> {
        if let Play::Slide(play) = &self.play { play.look.picture.photo() } else { None }
    }

    /// The round as it was left; none if the saved steps cannot have been played.
    pub fn resume(&self) -> Option<AnyRound> {
        Some(match (code::open(&self.code).ok()?, &self.play) {
            (AnyRound::Link(round), Play::Link(play)) => {
                self.restore(*round, |round| round.replay(play))?.into()
            }
            (AnyRound::Slide(round), Play::Slide(play)) => {
                self.restore(*round, |round| round.replay(play))?.into()
            }
            _ => return None,
        })
    }

    fn restore<P: Puzzle>(
        &self,
        round: Round<P>,
        replay: impl FnOnce(Round<P>) -> Option<Round<P>>,
    ) -> Option<Round<P>> {
        let round = replay(round.in_mode(self.mode, self.limits))?;
        let mut round = round.with_clock(self.clock()).with_tally(self.tally);
        // Until version 4, only the cursor told of undos.
        for _ in 0..round.history().cursor().checked_sub(self.cursor)? {
            round.jump(Jump::Undo)?;
        }
        let round = round.with_id(self.id).with_help(self.help).with_asides(self.asides.clone());
        let round = round.with_score_to_beat(self.score_to_beat);
        Some(round.repeat(self.repeat).given_up(self.given_up).late(self.late))
    }

    fn clock(&self) -> Clock {
        Clock::resumed(Duration::from_millis(self.millis), self.running)
    }

    /// Sets the clock, and the counts that go with it, of a round that is at the same position.
    pub fn restore_clock<P: Puzzle>(&self, round: &mut Round<P>) {
        round.catch_up(self.clock(), self.tally);
    }
}
