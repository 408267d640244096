//! How the quickest people solve a 4×4: row by row too, but several pieces at a time.

use std::collections::{HashMap, VecDeque, hash_map::Entry};

use crate::{Direction, slide::Board};

/// The pieces that go home together, in turn.
const GROUPS: [&[u8]; 5] = [&[1], &[2, 3, 4], &[5], &[6, 7, 8], &[9, 10, 11, 12, 13, 14, 15]];

/// The index of the gap's cell, and then those of a group's pieces.
type State = [u8; 8];

/// The moves for each group. The board is a 4×4 that can be solved.
pub(super) fn solve(board: &Board) -> Option<Vec<Vec<Direction>>> {
    let mut board = board.clone();
    let mut parts = Vec::new();
    for group in GROUPS {
        let moves = bring_home(&board, group)?;
        for &way in &moves {
            board.slide(way);
        }
        parts.push(moves);
    }
    Some(parts)
}

/// A breadth-first search that leaves the pieces before the group in their places.
fn bring_home(board: &Board, group: &[u8]) -> Option<Vec<Direction>> {
    let size = board.size();
    let cells: Vec<_> = size.cells().collect();
    let slid = |mut state: State, way: Direction| {
        let next = cells[usize::from(state[0])].step(way, -1);
        let next = size.contains(next).then(|| size.index(next) as u8)?;
        if let Some(piece) = state[..=group.len()].iter().position(|&cell| cell == next) {
            state[piece] = state[0];
        }
        state[0] = next;
        (next + 1 >= group[0]).then_some(state)
    };

    let mut start = [size.index(board.gap()) as u8; 8];
    for (cell, &piece) in start[1..].iter_mut().zip(group) {
        *cell = size.index(board.cell_of(piece)) as u8;
    }
    let mut came_by = HashMap::from([(start, None)]);
    let mut queue = VecDeque::from([start]);
    while let Some(mut state) = queue.pop_front() {
        if group.iter().zip(&state[1..]).all(|(&piece, &cell)| cell + 1 == piece) {
            let mut moves = Vec::new();
            while let Some(way) = came_by[&state] {
                moves.insert(0, way);
                state = slid(state, Direction::opposite(way))?;
            }
            return Some(moves);
        }
        for way in Direction::ALL {
            if let Some(next) = slid(state, way)
                && let Entry::Vacant(entry) = came_by.entry(next)
            {
                entry.insert(Some(way));
                queue.push_back(next);
            }
        }
    }
    None
}
