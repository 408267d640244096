//! How likely a position looks to be cleared.

use crate::link::{Axis, Board};

/// Many links are good. So are rows of unequal length: a board that gets thin shows more of its
/// tiles than one that gets small all round. The weights were tuned on shuffled 18×8 boards.
pub(super) fn heuristic(board: &Board, links: usize) -> i32 {
    let length = |row| board.occupancy().line(Axis::Rows, row).count_ones() as f32;
    let lengths = (0..board.size().height()).map(length);
    let unevenness: f32 = lengths.map(|length| 3.0 * length * length - 100.0 * length.sqrt()).sum();
    (150.0 * (links as f32).sqrt() + unevenness) as i32
}
