//! The line drawn between two linked tiles.

use super::{
    Axis, Border, Pair,
    occupancy::{Occupancy, places},
};
use crate::Cell;

/// A link's way across the board: the first tile, up to two corners, the second tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    /// Unused slots repeat the last point.
    points: [Cell; 4],
    count: usize,
}

impl Path {
    /// The shortest path from `a` to `b`. Among equals it has the fewest turns, and then the
    /// corners that come first in reading order, whichever tile was chosen first.
    pub(super) fn shortest(cells: &Occupancy, a: Cell, b: Cell, border: Border) -> Option<Self> {
        let first = a.min(b);
        let last = a.max(b);
        let candidates = Axis::BOTH.into_iter().flat_map(|axis| {
            places(cells.crossings(axis, first, last, border)).map(move |place| {
                let corner = |cell| axis.cell(axis.split(cell).0, place);
                Self::through(first, [corner(first), corner(last)], last)
            })
        });
        let mut path = candidates.min_by_key(|path| (path.length(), path.turns(), path.points))?;
        if a != first {
            path.points[..path.count].reverse();
            path.points[path.count..].fill(b);
        }
        Some(path)
    }

    /// Keeps only the corners at which the path really turns.
    pub(super) fn through(start: Cell, corners: [Cell; 2], end: Cell) -> Self {
        let mut path = Self { points: [start, end, end, end], count: 2 };
        let straight = corners[0] == corners[1];
        for corner in corners {
            if !straight && corner != start && corner != end {
                path.points[path.count - 1] = corner;
                path.count += 1;
            }
        }
        path
    }

    /// The first tile, the corners and the second tile.
    pub fn points(&self) -> &[Cell] {
        &self.points[..self.count]
    }

    /// The two tiles.
    pub fn ends(&self) -> Pair {
        [self.points[0], self.points[self.count - 1]]
    }

    /// 0, 1 or 2.
    pub fn turns(&self) -> usize {
        self.count - 2
    }

    /// The number of steps from cell to cell.
    pub fn length(&self) -> i32 {
        self.points().windows(2).map(|leg| leg[0].distance(leg[1])).sum()
    }
}
