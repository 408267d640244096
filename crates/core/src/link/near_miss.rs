//! Why two equal tiles do not link: the line that comes nearest to joining them.

use super::{Board, Border, CellKind, Pair, Path, occupancy::Axis};
use crate::Cell;

/// A line of at most two turns between two tiles, and what stands in its way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearMiss {
    pub path: Path,
    pub blockers: Vec<Cell>,
}

impl NearMiss {
    /// The line with the fewest blockers, and among those the shortest and straightest.
    pub fn of(board: &Board, [first, last]: Pair, border: Border) -> Option<Self> {
        let beyond = i32::from(border == Border::Open);
        let mut lines = Vec::new();
        for axis in Axis::BOTH {
            let (_, length) = axis.extent(board.size());
            for place in -beyond..length + beyond {
                let corner = |cell| axis.cell(axis.split(cell).0, place);
                let path = Path::through(first, [corner(first), corner(last)], last);
                lines.push(Self { path, blockers: blockers(board, &path) });
            }
        }
        lines
            .into_iter()
            .min_by_key(|line| (line.blockers.len(), line.path.length(), line.path.turns()))
    }
}

fn blockers(board: &Board, path: &Path) -> Vec<Cell> {
    let mut blockers = Vec::new();
    let [mut cell, end] = path.ends();
    for &corner in path.points() {
        while cell != corner {
            cell.col += (corner.col - cell.col).signum();
            cell.row += (corner.row - cell.row).signum();
            if cell != end && board.size().contains(cell) && board.kind(cell) != CellKind::Empty {
                blockers.push(cell);
            }
        }
    }
    blockers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::{Deal, Preset};

    #[test]
    fn taking_the_blockers_away_opens_the_pair_and_a_single_one_is_named_whenever_one_would_do() {
        for (seed, border) in (0..20).zip(Border::ALL.into_iter().cycle()) {
            let mut options = Preset::Starter.options();
            options.rules.border = border;
            options.stones = 2;
            let Deal { mut board, solution } = Deal::new(&options, seed).unwrap();
            for &pair in &solution[..4] {
                board.play(pair, options.rules).unwrap();
            }
            for (first, face) in board.tiles() {
                for (last, _) in board.tiles().filter(|tile| tile.1 == face && tile.0 != first) {
                    let links_without = |gone: &[Cell]| {
                        let kept = board.cells().filter(|(cell, _)| !gone.contains(cell));
                        Board::of_cells(board.size(), kept).link([first, last], border).is_ok()
                    };
                    let miss = NearMiss::of(&board, [first, last], border).unwrap();
                    assert!(links_without(&miss.blockers));
                    assert_eq!(miss.blockers.is_empty(), links_without(&[]));
                    let one_would_do = board.size().cells().any(|cell| links_without(&[cell]));
                    assert_eq!(miss.blockers.len() <= 1, one_would_do);
                }
            }
        }
    }
}
