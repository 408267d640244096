//! Whether a board can be cleared, and how.

mod heuristic;
mod layers;
mod still;
mod sweep;
mod table;

use std::time::Duration;

use super::{Board, Gravity, Pair, Rules};
use crate::job::Job;
use layers::{Layers, Milestone};

/// A search that has used this much memory starts afresh, with another seed.
const MAX_BYTES: usize = 400_000_000;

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
    sweep: Option<sweep::Sweep>,
    layers: Layers,
    passes: u64,
    most_bytes: usize,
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
        let layers = Layers::new(&board, rules, 0);
        Self {
            sweep: sweep::Sweep::new(&board),
            board,
            verdict,
            rules,
            layers,
            passes: 0,
            most_bytes: MAX_BYTES,
        }
    }

    /// For the game, where a large allocation could stall a frame.
    pub fn in_little_memory(self) -> Self {
        Self { most_bytes: MAX_BYTES / 16, ..self }
    }

    /// Worth its time only once a first try has failed.
    fn is_plainly_lost(&self) -> bool {
        self.passes == 0
            && self.rules.gravity == Gravity::None
            && still::has_captive_tiles(&self.board, self.rules.border)
    }

    fn start_afresh(&mut self) {
        self.passes += 1;
        self.layers = Layers::new(&self.board, self.rules, self.passes);
    }
}

impl Job for Search {
    fn step(&mut self) {
        if let Some(mut sweep) = self.sweep.take() {
            match sweep.advance(self.rules) {
                _ if sweep.board.is_clear() => self.verdict = Verdict::Clearable(sweep.played),
                goes_on => self.sweep = goes_on.then_some(sweep),
            }
            return;
        }
        match self.layers.advance() {
            Some(Milestone::Cleared(solution)) => self.verdict = Verdict::Clearable(solution),
            Some(Milestone::Exhausted { is_proof: true }) => self.verdict = Verdict::Impossible,
            Some(Milestone::Exhausted { is_proof: false }) => self.start_afresh(),
            Some(Milestone::PassOver) if self.is_plainly_lost() => {
                self.verdict = Verdict::Impossible
            }
            Some(Milestone::PassOver) => self.passes += 1,
            None if self.layers.bytes > self.most_bytes => self.start_afresh(),
            None => {}
        }
    }

    fn is_done(&self) -> bool {
        self.verdict != Verdict::Unknown
    }
}
