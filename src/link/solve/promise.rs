//! How likely a position looks to be cleared.

use crate::link::{Axis, Board, Gravity};

/// Many links are good. So are lines that are nearly empty: a board that gets thin shows more of
/// its tiles than one that gets small all round.
pub(super) fn promise(board: &Board, gravity: Gravity, links: usize) -> i32 {
    let axis = gravity.pull().map_or(Axis::Rows, |(axis, _)| axis);
    let lengths = (0..axis.extent(board.size()).0)
        .map(|line| board.occupancy().line(axis, line).count_ones());
    let bulk: f32 = lengths.map(|length| (length as f32).sqrt()).sum();
    (150.0 * (links as f32).sqrt() - 100.0 * bulk) as i32
}
