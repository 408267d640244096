//! What is known of a round's positions: which can be cleared, and by which pair.

use rustc_hash::FxHashMap;

use crate::link::{Board, Pair, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// This pair leads to a position that is known to be clearable too.
    Clearable(Pair),
    /// It is proved that only a shuffle, or going back, can save the board.
    Lost,
    Unknown,
}

#[derive(Default)]
pub(super) struct Knowledge(FxHashMap<u128, Outlook>);

impl Knowledge {
    pub fn of(&self, fingerprint: u128) -> Outlook {
        self.0.get(&fingerprint).copied().unwrap_or(Outlook::Unknown)
    }

    pub fn note_lost(&mut self, board: &Board) {
        self.0.insert(board.fingerprint(), Outlook::Lost);
    }

    /// Notes every position along a solution, unless it does not really clear the board.
    pub fn note_solution(&mut self, board: &Board, rules: Rules, solution: &[Pair]) {
        let (mut board, mut positions) = (board.clone(), Vec::new());
        for &pair in solution {
            positions.push((board.fingerprint(), Outlook::Clearable(pair)));
            if board.play(pair, rules).is_err() {
                return;
            }
        }
        if board.is_clear() {
            self.0.extend(positions);
        }
    }
}
