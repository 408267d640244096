//! Links that cannot be a mistake, so that a search need try no other.

use super::table::Table;
use crate::link::Pair;

/// One of the links that remove all that is left of a face, and that take nothing from other tiles.
pub(super) fn safe_link(table: &dyn Table, position: &[u64], links: &[Pair]) -> Option<Pair> {
    let board = table.board();
    links.iter().copied().find(|&pair| {
        if !table.is_idle(pair, position) {
            return false;
        }
        let face = board.face(pair[0]);
        let is_the_rest = |&other: &Pair| {
            board.face(other[0]) == face
                && !other.iter().any(|cell| pair.contains(cell))
                && table.is_idle(other, position)
        };
        let has_four = || board.faces().iter().filter(|&&other| other == face).count() == 4;
        let (_, is_last) = table.tiles_of(pair, position);
        is_last || (links.iter().any(is_the_rest) && has_four())
    })
}
