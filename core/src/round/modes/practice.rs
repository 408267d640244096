//! Practice: a position from a replay, which sets no record.

use super::{GameMode, Mode};
use crate::round::{
    Limits, Policy, Puzzle, Round,
    records::{Ending, Records},
};

pub struct PracticeMode;

impl GameMode for PracticeMode {
    fn policy(&self) -> Policy {
        Policy { resumes: false, ..Policy::USUAL }
    }

    fn records(&self, _: &Ending) -> Records {
        Records::default()
    }
}

impl<P: Puzzle> Round<P> {
    /// A round of practice that starts from this one's position, unless that is solved.
    pub fn practice(&self) -> Option<Self> {
        let limits = Limits { strict: self.limits.strict, ..Limits::default() };
        Some(P::from_position(self)?.in_mode(Mode::Practice, limits))
    }
}
