//! Why a round is played, and what help it has had.

use serde::{Deserialize, Serialize};

use crate::day::Day;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Occasion {
    #[default]
    Free,
    /// Counted from 1.
    Level(usize),
    Daily(Day),
}

/// Undoing takes none of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Help {
    pub hints: u32,
    /// In Link only: in Slide an undo is just another move.
    pub undos: u32,
    pub autoplay: bool,
}

impl Help {
    pub fn is_any(self) -> bool {
        self != Self::default()
    }
}
