//! The ways to play, and what each allows.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Day, arcade::Run};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    /// Free play, a picture, a puzzle code, or the player's own board.
    #[default]
    Free,
    /// A level, by its number.
    Level(usize),
    Daily(Day),
    /// One board of an Arcade run.
    Arcade(Run),
    /// A riddle, by its number.
    Riddle(usize),
    /// A Slide level of the Journey, by its number.
    SlideLevel(usize),
    /// One solve of a numbered board, against the clock.
    Speed,
    /// A position from a replay, which sets no record.
    Practice,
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
    pub shows_clock: bool,
    /// What each new link puts back on the countdown.
    pub refill: Duration,
    pub combos_earn_hints: bool,
    /// Whether a round is worth keeping even before its first move.
    pub is_kept_untouched: bool,
    /// Whether a page with its result follows.
    pub has_result: bool,
}

const FREE: Policy = Policy {
    timing: Timing::FromFirstMove,
    has_undo: true,
    undo_is_help: true,
    has_autoplay: true,
    can_relax: false,
    shows_score: false,
    shows_clock: true,
    refill: Duration::from_secs(2),
    combos_earn_hints: false,
    is_kept_untouched: false,
    has_result: true,
};
const LEVEL: Policy = Policy {
    timing: Timing::FromDeal,
    has_autoplay: false,
    can_relax: true,
    shows_score: true,
    refill: Duration::ZERO,
    ..FREE
};
const DAILY: Policy =
    Policy { timing: Timing::Continuous, has_autoplay: false, is_kept_untouched: true, ..FREE };
const ARCADE: Policy = Policy {
    has_undo: false,
    can_relax: false,
    combos_earn_hints: true,
    is_kept_untouched: true,
    ..LEVEL
};
const RIDDLE: Policy =
    Policy { undo_is_help: false, has_autoplay: false, shows_clock: false, ..FREE };

const SLIDE_LEVEL: Policy = Policy { has_autoplay: false, shows_clock: false, ..FREE };
const SPEED: Policy = Policy { has_undo: false, has_autoplay: false, has_result: false, ..FREE };

impl Mode {
    pub fn policy(self) -> Policy {
        match self {
            Self::Free | Self::Practice => FREE,
            Self::SlideLevel(_) => SLIDE_LEVEL,
            Self::Speed => SPEED,
            Self::Level(_) => LEVEL,
            Self::Daily(_) => DAILY,
            Self::Arcade(_) => ARCADE,
            Self::Riddle(_) => RIDDLE,
        }
    }

    /// Whether a new round of this mode takes the place of an unfinished one of `other`.
    pub fn replaces(self, other: Self) -> bool {
        self == other
            || matches!(
                (self, other),
                (Self::Level(_), Self::Level(_))
                    | (Self::SlideLevel(_), Self::SlideLevel(_))
                    | (Self::Arcade(_), Self::Arcade(_))
            )
    }
}
