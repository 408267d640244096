//! Whether a board can be cleared, and how.

mod dives;
mod grids;
mod lines;
mod refuter;
mod relaxed;
mod safe;
mod sweep;
mod table;

use std::time::Duration;

use dives::{Dives, Milestone};
use refuter::Refuter;

use super::{Board, Gravity, Pair, Rules};
use crate::job::Job;

/// A search that knows this many dead positions, some 400 MB of them, starts afresh.
const MOST_DEAD: usize = 7_000_000;
/// The links tried in one step, which must be short, times the board's cells.
const EFFORT_A_STEP: usize = 10_000;

/// After this many dives have failed, each further one is followed by a trial of the [`Refuter`].
const DIVES_BEFORE_DOUBT: u64 = 32;

/// What a search found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These pairs clear the board, in this order.
    Clearable(Vec<Pair>),
    /// The search has proved that no order of play clears the board.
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
    dives: Dives,
    dives_begun: u64,
    refuter: Option<Refuter>,
    most_dead: usize,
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
        let dives = Dives::new(&board, rules, 0);
        Self {
            sweep: sweep::Sweep::new(&board),
            board,
            verdict,
            rules,
            dives,
            dives_begun: 0,
            refuter: None,
            most_dead: MOST_DEAD,
        }
    }

    /// For the game, which may be running on a phone.
    pub fn in_little_memory(self) -> Self {
        Self { most_dead: MOST_DEAD / 16, ..self }
    }

    /// Looks for a quick proof of loss, which is worth its time only once dives have failed.
    fn is_refuted(&mut self) -> bool {
        if self.dives_begun < DIVES_BEFORE_DOUBT {
            // Under gravity it costs as much as a dive.
            let due = if self.rules.gravity == Gravity::None { 1 } else { DIVES_BEFORE_DOUBT / 4 };
            return self.dives_begun == due && refuter::is_plainly_lost(&self.board, self.rules);
        }
        // Corners that are lost by themselves hardly ever form without stones or ice.
        if !self.board.has_obstacles() {
            return false;
        }
        let refuter = self.refuter.get_or_insert_with(|| Refuter::new(&self.board, self.rules));
        refuter.advance(&self.board, self.rules)
    }

    fn start_afresh(&mut self) {
        self.dives_begun += 1;
        self.dives = Dives::new(&self.board, self.rules, self.dives_begun);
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
        let links = EFFORT_A_STEP / self.board.size().area();
        match (0..links).find_map(|_| self.dives.advance()) {
            Some(Milestone::Cleared(solution)) => self.verdict = Verdict::Clearable(solution),
            Some(Milestone::Exhausted { is_proof: true }) => self.verdict = Verdict::Impossible,
            Some(Milestone::Exhausted { is_proof: false }) => self.start_afresh(),
            Some(Milestone::Surfaced) if self.is_refuted() => {
                self.verdict = Verdict::Impossible;
            }
            Some(Milestone::Surfaced) if self.dives.dead.len() > self.most_dead => {
                self.start_afresh();
            }
            Some(Milestone::Surfaced) => self.dives_begun += 1,
            None => {}
        }
    }

    fn is_done(&self) -> bool {
        self.verdict != Verdict::Unknown
    }
}
