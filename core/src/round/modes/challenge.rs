//! A friend's challenge, and the warm-up before it.

use serde::{Deserialize, Serialize};

use super::{DailyMode, GameMode, Mode};
use crate::{
    Size,
    round::{
        Day, Policy,
        records::{Ending, Records},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChallengeMode {
    /// What the save knows its race by.
    pub key: u32,
    /// The day whose daily has this board. The race then counts as that daily too.
    pub daily: Option<Day>,
}

impl GameMode for ChallengeMode {
    fn policy(&self) -> Policy {
        Policy { is_kept_untouched: true, keeps_run: true, ..Policy::RACE }
    }

    fn records(&self, ending: &Ending) -> Records {
        self.daily.map_or_else(|| Records::of_board(ending), |day| DailyMode(day).records(ending))
    }
}

/// A small board to learn on, before a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WarmUpMode {
    /// The challenge's key.
    pub key: u32,
    #[serde(with = "crate::grid::as_sides")]
    pub(crate) race_size: Size,
}

impl GameMode for WarmUpMode {
    fn policy(&self) -> Policy {
        Policy {
            shows_clock: false,
            undo_is_help: false,
            remembers_board: false,
            turns_like: Some(self.race_size),
            ..Policy::USUAL
        }
    }

    fn records(&self, _: &Ending) -> Records {
        Records::default()
    }

    fn is_continued(&self, _: Day) -> bool {
        false
    }
}

impl Mode {
    pub fn challenge(self) -> Option<ChallengeMode> {
        if let Self::Challenge(challenge) = self { Some(challenge) } else { None }
    }
}
