//! A table for turning gravity, under which tiles change their lines. A position then has to name
//! what every cell holds, two to a word, and a tile is known only by its cell.

use super::table::{Table, Tile};
use crate::link::{Board, CellKind, Pair, Rules, lister::Lister};

pub(super) struct Grids {
    start: Board,
    board: Board,
    rules: Rules,
}

fn pack(board: &Board, position: &mut [u64]) {
    position.fill(0);
    for (index, (_, kind)) in board.cells().enumerate() {
        position[index / 2] |= u64::from(kind.number()) << (index % 2 * 32);
    }
}

impl Grids {
    pub fn new(board: &Board, rules: Rules) -> Self {
        Self { start: board.clone(), board: board.clone(), rules }
    }

    fn lay(&mut self, position: &[u64]) {
        let numbers = position.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]);
        let size = self.start.size();
        self.board =
            Board::of_cells(size, size.cells().zip(numbers.filter_map(CellKind::of_number)));
    }

    fn pair(&self, tiles: [Tile; 2]) -> Pair {
        tiles.map(|tile| self.start.size().cell(tile.into()))
    }
}

impl Table for Grids {
    fn board(&self) -> &Board {
        &self.board
    }

    fn first_position(&self) -> Vec<u64> {
        let mut position = vec![0; self.start.size().area().div_ceil(2)];
        pack(&self.start, &mut position);
        position
    }

    fn lay_and_list(&mut self, position: &[u64], lister: &mut Lister, links: &mut Vec<Pair>) {
        self.lay(position);
        lister.list(&self.board, self.rules.border, links);
    }

    fn tiles_of(&self, pair: Pair, _: &[u64]) -> ([Tile; 2], bool) {
        let face = self.board.face(pair[0]);
        let equals = self.board.faces().iter().filter(|&&other| other == face);
        (pair.map(|cell| self.board.size().index(cell) as Tile), equals.count() == 2)
    }

    /// Every link turns the gravity.
    fn is_idle(&self, _: Pair, _: &[u64]) -> bool {
        false
    }

    fn play(&mut self, position: &mut [u64], pair: [Tile; 2]) {
        self.lay(position);
        self.board.remove(self.pair(pair), self.rules.gravity, |_, _| ());
        pack(&self.board, position);
    }

    fn cells_of(&self, pairs: &[[Tile; 2]]) -> Vec<Pair> {
        pairs.iter().map(|&pair| self.pair(pair)).collect()
    }
}
