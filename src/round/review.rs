//! Looks through a round's steps for mistakes. It claims only what a search has proved.

use std::collections::BTreeMap;

use super::{Puzzle, Round};
use crate::job::Job;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Findings<Move> {
    /// By the number of steps before it, each mistake and a move that would have been none.
    pub mistakes: BTreeMap<usize, Move>,
    /// The steps that have yet to be judged.
    pub waiting: usize,
    /// Whether some steps were beyond the search.
    pub has_gaps: bool,
}

/// A review works back from the end, where positions are the easiest to search.
pub(crate) trait Review<P: Puzzle>: Job + Sync {
    fn of(round: &Round<P>) -> Self;

    fn findings(&self) -> &Findings<P::Move>;
}

impl<Move> Findings<Move> {
    pub(super) fn new(steps: usize) -> Self {
        Self { mistakes: BTreeMap::new(), waiting: steps, has_gaps: false }
    }
}
