//! Short solutions for boards on which some pieces never move.

use super::Board;
use crate::Direction;

impl Board {
    /// Slides one piece in `direction`, unless there is none or it is among the `pinned`.
    #[doc(hidden)]
    pub fn slide_past(&mut self, pinned: &[u8], direction: Direction) -> bool {
        let (size, from) = (self.size(), self.gap().step(direction, -1));
        size.contains(from)
            && !pinned.contains(&self.numbers()[size.index(from)])
            && self.slide(direction)
    }

    /// The steps that all pieces together are from home. No solution is shorter.
    #[doc(hidden)]
    pub fn distance(&self) -> usize {
        self.pieces().map(|(piece, cell)| cell.distance(self.home(piece)) as usize).sum()
    }

    /// A solution of at most `limit` moves, if there is one. It is quick for two dozen or so.
    #[doc(hidden)]
    pub fn solve_within(&self, pinned: &[u8], limit: usize) -> Option<Vec<Direction>> {
        let mut moves = Vec::new();
        self.clone().extend(pinned, limit, &mut moves).then_some(moves)
    }

    fn extend(&mut self, pinned: &[u8], limit: usize, moves: &mut Vec<Direction>) -> bool {
        let distance = self.distance();
        if distance == 0 || moves.len() + distance > limit {
            return distance == 0;
        }
        for way in Direction::ALL {
            if moves.last() != Some(&way.opposite()) && self.slide_past(pinned, way) {
                moves.push(way);
                if self.extend(pinned, limit, moves) {
                    return true;
                }
                moves.pop();
                self.slide(way.opposite());
            }
        }
        false
    }
}
