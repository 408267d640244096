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
pub(super) struct Knowledge {
    /// By fingerprint.
    outlooks: FxHashMap<u128, Outlook>,
    /// The solutions of shuffled boards, whose later positions have yet to be noted.
    unfollowed: FxHashMap<u128, Vec<Pair>>,
}

impl Knowledge {
    pub fn of(&self, fingerprint: u128) -> Outlook {
        self.outlooks.get(&fingerprint).copied().unwrap_or(Outlook::Unknown)
    }

    pub fn note_lost(&mut self, board: &Board) {
        self.outlooks.insert(board.fingerprint(), Outlook::Lost);
    }

    /// Following its solution can wait for a link, since the frame of a shuffle is the busiest.
    pub fn note_shuffle(&mut self, board: &Board, solution: Vec<Pair>) {
        let fingerprint = board.fingerprint();
        self.outlooks.extend(solution.first().map(|&pair| (fingerprint, Outlook::Clearable(pair))));
        self.unfollowed.insert(fingerprint, solution);
    }

    pub fn before_link(&mut self, board: &Board, rules: Rules) {
        if let Some(solution) = self.unfollowed.remove(&board.fingerprint()) {
            self.note_solution(board, rules, &solution);
        }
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
            self.outlooks.extend(positions);
        }
    }
}
