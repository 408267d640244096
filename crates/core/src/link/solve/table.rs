//! The one board on which a search lays out its positions, each of which is a few words.

use super::{grids::Grids, lines::Lines};
use crate::link::{Board, Gravity, Pair, Rules, lister::Lister};

/// A tile, by a number below 64 for each word of a position.
pub(super) type Tile = u16;

pub(super) trait Table: Send + Sync {
    /// The board as it was laid last.
    fn board(&self) -> &Board;

    fn first_position(&self) -> Vec<u64>;

    /// Lays a position, and fills the empty `links` with those that can be played on it.
    fn lay_and_list(&mut self, position: &[u64], lister: &mut Lister, links: &mut Vec<Pair>);

    /// The tiles of a pair in the position that is laid, and whether they are their face's last.
    fn tiles_of(&self, pair: Pair, position: &[u64]) -> ([Tile; 2], bool);

    /// Whether a pair of the laid position can be of no use to other tiles by staying: by holding
    /// them up, or by thawing them somewhere else.
    fn is_idle(&self, pair: Pair, position: &[u64]) -> bool;

    fn play(&mut self, position: &mut [u64], pair: [Tile; 2]);

    /// Where, on the given board, these pairs lie when they are played in order.
    fn cells_of(&self, pairs: &[[Tile; 2]]) -> Vec<Pair>;
}

pub(super) fn table_for(board: &Board, rules: Rules) -> Box<dyn Table> {
    match rules.gravity {
        Gravity::Turning => Box::new(Grids::new(board, rules)),
        _ => Box::new(Lines::new(board, rules)),
    }
}
