//! What happened between a round's turns. The rules ignore it, but the coach must know it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Puzzle, Round};
use crate::link::Pair;

/// A player who taps at random adds no more than this to the save.
const MOST_WRONG_PICKS: usize = 100;

/// Each is noted by the number of the turn that followed it in the log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Asides {
    /// The player was away from the board for some of the time before these turns.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub interrupted: BTreeSet<usize>,
    /// Link's board was shown with its rows as columns.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub turned: BTreeSet<usize>,
    /// Equal tiles that were picked, but that no path joined.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wrong_picks: Vec<(usize, Pair)>,
}

impl<P: Puzzle> Round<P> {
    pub fn asides(&self) -> &Asides {
        &self.asides
    }

    /// Notes a pause, a hidden window or a reload.
    pub fn note_interruption(&mut self) {
        if !self.is_over() {
            self.asides.interrupted.insert(self.log.len());
        }
    }

    /// Notes how the board is shown as the next turn is taken.
    pub fn note_view(&mut self, is_turned: bool) {
        if is_turned {
            self.asides.turned.insert(self.log.len());
        } else {
            self.asides.turned.remove(&self.log.len());
        }
    }

    pub(super) fn note_wrong_pick(&mut self, pair: Pair) {
        if self.asides.wrong_picks.len() < MOST_WRONG_PICKS {
            self.asides.wrong_picks.push((self.log.len(), pair));
        }
    }
}
