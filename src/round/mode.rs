//! The ways to play, and what each allows.

use serde::{Deserialize, Serialize};

use super::Day;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    /// Free play, a picture, a puzzle code, or the player's own board.
    #[default]
    Free,
    /// A level, by its number.
    Level(usize),
    Daily(Day),
}

/// When a round's clock runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    FromFirstMove,
    /// From the moment that the board is shown.
    FromDeal,
    /// The same, and a restart does not set it back.
    Continuous,
}

impl Timing {
    pub fn starts_at_once(self) -> bool {
        self != Self::FromFirstMove
    }
}

/// What a mode allows and shows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Policy {
    pub timing: Timing,
    /// Undo, redo and restart.
    pub has_undo: bool,
    pub undo_is_help: bool,
    pub has_autoplay: bool,
    /// Whether the Relaxed setting holds the countdown.
    pub can_relax: bool,
    pub shows_score: bool,
}

const FREE: Policy = Policy {
    timing: Timing::FromFirstMove,
    has_undo: true,
    undo_is_help: true,
    has_autoplay: true,
    can_relax: false,
    shows_score: false,
};
const LEVEL: Policy = Policy {
    timing: Timing::FromDeal,
    has_autoplay: false,
    can_relax: true,
    shows_score: true,
    ..FREE
};
const DAILY: Policy = Policy { timing: Timing::Continuous, has_autoplay: false, ..FREE };

impl Mode {
    pub fn policy(self) -> Policy {
        match self {
            Self::Free => FREE,
            Self::Level(_) => LEVEL,
            Self::Daily(_) => DAILY,
        }
    }

    /// Whether a new round of this mode takes the place of an unfinished one of `other`.
    pub fn replaces(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Level(_), Self::Level(_)))
    }
}
