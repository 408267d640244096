//! What a round that has ended leaves for the records.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Kind;
use crate::{
    Size, is_default,
    picture::Picture,
    round::{Day, Moment, Pace, Puzzle, PuzzleKind, Round, RoundRef, Stamp},
};

/// One win. They sort from the earliest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Outcome {
    pub at: Stamp,
    pub day: Day,
    pub millis: u64,
    /// Slide's moves, or Link's pairs.
    pub moves: u32,
    /// Asked for, or brought by a deadlock.
    pub shuffles: u32,
    pub helped: bool,
    /// The board had been played before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub repeat: bool,
    /// Whether it was won after a daily's day, or after the countdown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: bool,
}

/// The least time and the fewest moves, not always of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub millis: u64,
    pub moves: u32,
}

/// How a round has ended, whichever its puzzle. Its mode makes records of this.
pub struct Ending {
    pub puzzle: PuzzleKind,
    pub day: Day,
    /// The win; none unless the player has won the round.
    pub win: Option<Outcome>,
    pub was_advised: bool,
    pub(super) pace: Pace,
    pub kind: Option<Kind>,
    /// The score, which is zero in Slide.
    pub points: u32,
    /// Slide's picture, and the grid that it was cut into.
    pub picture: Option<(Picture, Size)>,
}

impl Ending {
    /// `points` is the score that Link has come to in the round's mode.
    pub(crate) fn of<P: Puzzle>(round: &Round<P>, points: u32, now: Moment) -> Self {
        let (moves, picture) = match round.concrete() {
            RoundRef::Link(round) => (round.position().links as u32, None),
            RoundRef::Slide(round) => {
                (round.tally().moves, Some((round.puzzle().look.picture, round.board().size())))
            }
        };
        Self {
            puzzle: P::KIND,
            day: now.day,
            win: Outcome::of(round, moves, now),
            was_advised: round.help().was_advised(),
            pace: Pace::of(round),
            kind: Kind::of(round),
            points,
            picture,
        }
    }

    /// The round's pace; none unless it could set a best.
    pub(crate) fn best_pace(&self) -> Option<Pace> {
        self.win?.best().map(|_| self.pace.clone())
    }
}

impl Outcome {
    /// The outcome of a round; none unless it is won. Autoplay earns nothing.
    fn of<P: Puzzle>(round: &Round<P>, moves: u32, now: Moment) -> Option<Self> {
        round.is_won_by_player().then_some(Self {
            at: now.stamp,
            day: now.day,
            millis: round.clock().millis(),
            moves,
            shuffles: round.tally().shuffles.saturating_add(round.tally().deadlocks),
            helped: round.help().is_any(),
            repeat: round.is_repeat(),
            late: round.is_late(),
        })
    }

    pub fn time(self) -> Duration {
        Duration::from_millis(self.millis)
    }

    /// Only a first try without help sets a best.
    pub(crate) fn best(self) -> Option<Best> {
        (!self.helped && !self.repeat).then_some(Best { millis: self.millis, moves: self.moves })
    }
}

pub(crate) fn better(one: Option<Best>, other: Option<Best>) -> Option<Best> {
    let least =
        |a: Best, b: Best| Best { millis: a.millis.min(b.millis), moves: a.moves.min(b.moves) };
    one.into_iter().chain(other).reduce(least)
}
