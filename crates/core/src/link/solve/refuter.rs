//! Tries to prove that a board is lost, without trying its orders of play.
//!
//! A board is often lost in one corner, while the rest of it can be played in millions of ways that
//! a search would have to see fail one by one. Relaxed play finds such a corner at once.
//!
//! It is too kind where a tile serves as the partner of several others. So each two equal tiles are
//! then tried as partners that have only each other. If that leaves captives, no solution links
//! them, and they are kept apart in every later trial.

use rustc_hash::FxHashSet;

use super::relaxed::has_captives;
use crate::link::{Board, Gravity, Pair, Rules};

/// With more tiles than this, a trial under gravity would hold up a step of the search.
const MOST_TILES: usize = 500;
/// Among more tiles of one face than this, some partner is nearly always within reach.
const MOST_EQUALS: usize = 8;

pub(super) struct Refuter {
    /// The pairs that a solution may link, by their cells on the given board.
    candidates: Vec<Pair>,
    /// The pairs that none can, each both ways round.
    ruled_out: FxHashSet<Pair>,
    /// The candidate to try next.
    next: usize,
    /// The trials since a pair was last ruled out.
    fruitless: usize,
}

/// The quick part of the proof: whether tiles stay even if any equal tiles may be partners.
pub(super) fn is_plainly_lost(board: &Board, rules: Rules) -> bool {
    let is_quick = rules.gravity == Gravity::None || can_try(board, rules);
    is_quick && has_captives(board, rules, &|_| true)
}

/// Turning gravity can take a tile anywhere.
fn can_try(board: &Board, rules: Rules) -> bool {
    rules.gravity != Gravity::Turning && 2 * board.pairs() <= MOST_TILES
}

/// Each two equal tiles that have a choice of partners, but not a wide one.
fn pairs_to_try(board: &Board) -> Vec<Pair> {
    let mut tiles: Vec<_> = board.tiles().collect();
    tiles.sort_by_key(|&(_, face)| face);
    let mut pairs = Vec::new();
    for equals in tiles.chunk_by(|a, b| a.1 == b.1) {
        if (4..=MOST_EQUALS).contains(&equals.len()) {
            for (index, &(first, _)) in equals.iter().enumerate() {
                pairs.extend(equals[..index].iter().map(|&(second, _)| [first, second]));
            }
        }
    }
    pairs
}

impl Refuter {
    pub fn new(board: &Board, rules: Rules) -> Self {
        let candidates = if can_try(board, rules) { pairs_to_try(board) } else { Vec::new() };
        Self { candidates, ruled_out: FxHashSet::default(), next: 0, fruitless: 0 }
    }

    /// Makes one trial, if any is left to make, and says whether the board is now proved lost.
    pub fn advance(&mut self, board: &Board, rules: Rules) -> bool {
        if self.fruitless >= self.candidates.len() {
            return false;
        }
        self.next = (self.next + 1) % self.candidates.len();
        let partners = self.candidates[self.next];
        let is_open = |pair: Pair| !self.ruled_out.contains(&pair);
        let keeps_partners = |[a, b]: Pair| partners.contains(&a) == partners.contains(&b);
        if !has_captives(board, rules, &|pair| keeps_partners(pair) && is_open(pair)) {
            self.fruitless += 1;
            return false;
        }
        let [first, second] = self.candidates.remove(self.next);
        self.ruled_out.extend([[first, second], [second, first]]);
        self.fruitless = 0;
        has_captives(board, rules, &|pair| !self.ruled_out.contains(&pair))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{
        Size,
        link::{Border, CellKind, Face, Verdict},
        rng::Rng,
    };

    fn is_refuted(board: &Board, rules: Rules) -> bool {
        let mut refuter = Refuter::new(board, rules);
        let mut is_lost = is_plainly_lost(board, rules);
        while !is_lost && refuter.fruitless < refuter.candidates.len() {
            is_lost = refuter.advance(board, rules);
        }
        is_lost
    }

    /// Tries every order of play.
    fn is_clearable(board: &Board, rules: Rules, seen: &mut FxHashSet<u128>) -> bool {
        if !seen.insert(board.fingerprint()) {
            return false;
        }
        for pair in board.moves(rules.border) {
            let mut next = board.clone();
            next.play(pair, rules).unwrap();
            if is_clearable(&next, rules, seen) {
                return true;
            }
        }
        board.is_clear()
    }

    /// A small board with something of every kind, and tiles in the air.
    fn crowded_board(rng: &mut Rng) -> Board {
        let size = Size::new(4 + rng.below(2), 4 + rng.below(2)).unwrap();
        let mut cells = vec![CellKind::Stone; rng.below(4)];
        if rng.below(3) == 0 {
            cells.extend([CellKind::Key, CellKind::Key, CellKind::Lock, CellKind::Lock]);
        }
        let pairs = (size.area() - cells.len()) / 2 - rng.below(3);
        for tile in 0..2 * pairs {
            let face = Face::new(1 + tile as u16 / 2 % 5).unwrap();
            let is_frozen = rng.below(10) == 0;
            cells.push(if is_frozen { CellKind::Frozen(face) } else { CellKind::Tile(face) });
        }
        cells.resize(size.area(), CellKind::Empty);
        rng.shuffle(&mut cells);
        Board::checked(size, &cells).unwrap()
    }

    #[test]
    fn no_clearable_board_is_refuted_and_most_lost_ones_are() {
        let mut rng = Rng::new(1);
        for &gravity in Gravity::ALL.iter().filter(|&&gravity| gravity != Gravity::Turning) {
            let mut clearable = 0;
            let mut lost = 0;
            let mut refuted = 0;
            for round in 0..3000 {
                let rules = Rules::new(gravity, Border::ALL[usize::from(round % 4 == 0)]);
                let board = crowded_board(&mut rng);
                if is_clearable(&board, rules, &mut FxHashSet::default()) {
                    assert!(!is_refuted(&board, rules), "{rules:?}\n{board}");
                    let verdict = board.solve(rules, Duration::MAX);
                    assert!(matches!(verdict, Verdict::Clearable(_)), "{rules:?}\n{board}");
                    clearable += 1;
                } else {
                    lost += 1;
                    refuted += usize::from(is_refuted(&board, rules));
                }
            }
            assert!(clearable > 300, "{gravity:?}: {clearable} clearable");
            assert!(2 * refuted > lost, "{gravity:?}: {refuted} of {lost}");
        }
    }

    #[test]
    fn ice_that_nothing_can_reach_is_plainly_lost_only_if_the_gravity_keeps_it_there() {
        let board: Board = "1 0 0 2/0 0 -1 1*/2 0 0 0".parse().unwrap();
        let under = |gravity| is_plainly_lost(&board, Rules::new(gravity, Border::Open));
        assert!(!under(Gravity::Left), "the 2 above thaws it at once");
        let board: Board = "1 2 0 0/0 0 -1 1*/2 0 0 0".parse().unwrap();
        let under = |gravity| is_plainly_lost(&board, Rules::new(gravity, Border::Open));
        assert!(under(Gravity::Left) && under(Gravity::Down));
        assert!(!under(Gravity::Right), "a tile may yet slide beside it");
    }
}
