//! The best and the latest results on each kind of board.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Best, Outcome, better};
use crate::{
    is_default,
    link::{Border, Difficulty, Gravity, Outline},
    round::{Link, Pace, Puzzle, PuzzleKind, Round, RoundRef, Slide, link, slide},
};

const RECENT: usize = 12;
const TOP_TIMES: usize = 5;

/// Boards whose results can be compared. A board that was given or hardly shuffled has no kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Link {
        size: [i32; 2],
        faces: usize,
        gravity: Gravity,
        border: Border,
        difficulty: Difficulty,
        arcade: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        stones: usize,
        #[serde(default, skip_serializing_if = "is_default")]
        ice: usize,
        #[serde(default, skip_serializing_if = "is_default")]
        locks: usize,
    },
    Slide {
        size: [i32; 2],
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardRecord {
    pub kind: Kind,
    pub best: Option<Best>,
    /// The latest comes last.
    pub recent: Vec<Outcome>,
    /// The quickest wins that could set a best, the quickest first.
    #[serde(default)]
    pub top: Vec<Outcome>,
    /// The pace of the best time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
}

impl Kind {
    pub fn of<P: Puzzle>(round: &Round<P>) -> Option<Self> {
        match round.concrete() {
            RoundRef::Link(round) => Self::of_link(round),
            RoundRef::Slide(round) => Self::of_slide(round),
        }
    }

    pub fn puzzle(self) -> PuzzleKind {
        match self {
            Self::Link { .. } => PuzzleKind::Link,
            Self::Slide { .. } => PuzzleKind::Slide,
        }
    }

    fn of_link(round: &Round<Link>) -> Option<Self> {
        let link::Start::Dealt(options, _) = round.puzzle().start else { return None };
        Some(Self::Link {
            size: [options.size.width(), options.size.height()],
            faces: options.faces,
            gravity: options.rules.gravity,
            border: options.rules.border,
            difficulty: options.difficulty,
            arcade: options.outline == Outline::Arcade,
            stones: options.stones,
            ice: options.ice,
            locks: options.locks,
        })
    }

    fn of_slide(round: &Round<Slide>) -> Option<Self> {
        let slide::Start::Shuffled { size, moves: None, .. } = round.puzzle().start else {
            return None;
        };
        Some(Self::Slide { size: [size.width(), size.height()] })
    }
}

impl BoardRecord {
    pub(super) fn merge(&mut self, other: &Self) {
        self.best = better(self.best, other.best);
        self.pace = self.pace.take().into_iter().chain(other.pace.clone()).reduce(Pace::quicker);
        self.top.extend(
            other.top.iter().chain(&other.recent).filter(|outcome| outcome.best().is_some()),
        );
        self.top.sort_by_key(|&outcome| (outcome.millis, outcome));
        self.top.dedup();
        self.top.truncate(TOP_TIMES);
        self.recent.extend(&other.recent);
        self.recent.sort();
        self.recent.dedup();
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
    }

    /// The mean of the last five times that count, less the best and the worst, as speed-solvers
    /// reckon it.
    pub fn average_of_five(&self) -> Option<Duration> {
        let counted = self.recent.iter().rev().filter(|outcome| outcome.best().is_some());
        let mut times: Vec<_> = counted.take(5).map(|outcome| outcome.time()).collect();
        times.sort();
        (times.len() == 5).then(|| times[1..4].iter().sum::<Duration>() / 3)
    }
}
