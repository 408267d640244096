//! Whether a board can be cleared, and how.
//!
//! The search is a series of ever wider sweeps. Narrow ones find most solutions at once; one that
//! never had to drop a position has tried everything, and so proves that there is none.

mod promise;
mod still;
mod sweep;

use std::time::Duration;

use super::{Board, Gravity, Pair, Rules};
use crate::job::Job;
use sweep::{Ending, Sweep};

/// The widths of the first sweeps. Those after them are as wide as memory allows.
const WIDTHS: [usize; 9] = [1, 1, 1, 8, 32, 128, 512, 1500, 3000];
const MAX_WIDTH: usize = 200_000;
/// Of all the positions in a layer together.
const MAX_CELLS: usize = 12_000_000;

/// What a search found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These pairs clear the board, in this order.
    Clearable(Vec<Pair>),
    /// It is proved that no order of play clears the board.
    Impossible,
    /// The time ran out.
    Unknown,
}

impl Board {
    /// Searches for up to `limit` for a way to clear the board without a shuffle.
    pub fn solve(&self, rules: Rules, limit: Duration) -> Verdict {
        let mut search = Search::new(self.clone(), rules);
        search.run_for(limit);
        search.verdict
    }
}

pub(crate) struct Search {
    pub board: Board,
    pub verdict: Verdict,
    rules: Rules,
    sweep: Sweep,
    round: u32,
    most_cells: usize,
}

impl Search {
    pub fn new(board: Board, rules: Rules) -> Self {
        let verdict = if board.is_clear() {
            Verdict::Clearable(Vec::new())
        } else if board.census().values().any(|count| count % 2 == 1) {
            Verdict::Impossible
        } else {
            Verdict::Unknown
        };
        Self {
            sweep: Sweep::new(&board, rules, 1, 0),
            board,
            verdict,
            rules,
            round: 0,
            most_cells: MAX_CELLS,
        }
    }

    /// For the game, where a large allocation could stall a frame.
    pub fn in_little_memory(self) -> Self {
        Self { most_cells: MAX_CELLS / 8, ..self }
    }

    /// Worth its time only once a first try has failed.
    fn is_plainly_lost(&self) -> bool {
        self.round == 0
            && self.rules.gravity == Gravity::None
            && still::has_captive_tiles(&self.board, self.rules.border)
    }
}

impl Job for Search {
    fn step(&mut self) {
        match self.sweep.advance() {
            None => {}
            Some(Ending::Cleared(solution)) => self.verdict = Verdict::Clearable(solution),
            Some(Ending::Exhausted) => self.verdict = Verdict::Impossible,
            Some(Ending::Stuck) if self.is_plainly_lost() => self.verdict = Verdict::Impossible,
            Some(Ending::Stuck) => {
                self.round += 1;
                let widest = (self.most_cells / self.board.size().area()).min(MAX_WIDTH);
                let width =
                    WIDTHS.get(self.round as usize).map_or(widest, |&width| width.min(widest));
                self.sweep = Sweep::new(&self.board, self.rules, width, self.round.into());
            }
        }
    }

    fn is_done(&self) -> bool {
        self.verdict != Verdict::Unknown
    }
}
