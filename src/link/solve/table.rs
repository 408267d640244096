//! The one board on which a search lays out its positions.
//!
//! Tiles keep their line and their order, so a position is fixed by which tiles remain: a bit each.
//! Going from one position to another lays only the lines that differ. The board is turned so that
//! those lines are its rows.

use crate::{
    Cell, Size,
    link::{Axis, Board, Pair, Rules, occupancy::places},
};

/// A tile, by the number of its bit.
pub(super) type Tile = u16;

pub(super) struct Table {
    pub board: Board,
    pub rules: Rules,
    start: Board,
    /// The axis of the given board that lies along the rows.
    axis: Axis,
    /// For each cell, its tile.
    tiles: Vec<Tile>,
    /// The tiles of the start board, as many whole rows to a word as fit.
    all_tiles: Vec<u64>,
    /// For each row: its first bit, and which of its tiles are laid; none until gravity has acted.
    rows: Vec<(usize, Option<u64>)>,
}

pub(super) fn take(remaining: &mut [u64], pair: [Tile; 2]) {
    for tile in pair.map(usize::from) {
        remaining[tile / 64] ^= 1 << (tile % 64);
    }
}

impl Table {
    pub fn new(given: &Board, rules: Rules) -> Self {
        let axis = rules.gravity.pull().map_or(Axis::Rows, |(axis, _)| axis);
        let gravity = if axis == Axis::Rows { rules.gravity } else { rules.gravity.transposed() };
        let (lines, length) = axis.extent(given.size());
        let size = Size::new(length as usize, lines as usize).expect("the same sides");
        let turned = |cell| {
            let (row, col) = axis.split(cell);
            Cell::new(col, row)
        };
        let board = Board::with_tiles(size, given.tiles().map(|(cell, face)| (turned(cell), face)));
        let per_word = 64 / length;
        let first_bit = |row: i32| (row / per_word * 64 + row % per_word * length) as usize;
        let tiles: Vec<_> =
            size.cells().map(|cell| (first_bit(cell.row) + cell.col as usize) as Tile).collect();
        let mut all_tiles = vec![0; first_bit(lines - 1) / 64 + 1];
        for (cell, _) in board.tiles() {
            let tile = usize::from(tiles[size.index(cell)]);
            all_tiles[tile / 64] |= 1 << (tile % 64);
        }
        let rows = (0..lines).map(|row| (first_bit(row), None)).collect();
        Self {
            start: board.clone(),
            board,
            rules: Rules::new(gravity, rules.border),
            axis,
            tiles,
            all_tiles,
            rows,
        }
    }

    pub fn all_tiles(&self) -> &[u64] {
        &self.all_tiles
    }

    pub fn tile_at(&self, cell: Cell) -> Tile {
        self.tiles[self.board.size().index(cell)]
    }

    pub fn lay(&mut self, remaining: &[u64]) {
        let width = self.board.size().width();
        for row in 0..self.rows.len() {
            let (first, laid) = &mut self.rows[row];
            let wanted = remaining[*first / 64] >> (*first % 64) & ((1 << width) - 1);
            if laid.replace(wanted) != Some(wanted) {
                self.lay_row(row, wanted << 1);
            }
        }
    }

    /// `kept` holds the places on the start board of the row's remaining tiles.
    fn lay_row(&mut self, row: usize, kept: u64) {
        let width = self.board.size().width();
        let cells = row * width as usize..(row + 1) * width as usize;
        let full = self.rules.gravity.settled(kept, width);
        let (tiles, start) = (&mut self.tiles[cells.clone()], &self.start.faces()[cells]);
        let faces = self.board.clear_row(row as i32, full);
        for (from, to) in places(kept).zip(places(full)) {
            faces[to as usize] = start[from as usize];
            tiles[to as usize] = (self.rows[row].0 + from as usize) as Tile;
        }
    }

    /// Where, on the given board, these pairs lie when they are played in order.
    pub fn cells_of(&self, pairs: impl Iterator<Item = [Tile; 2]>) -> Vec<Pair> {
        let (mut remaining, mut cells) = (self.all_tiles.clone(), Vec::new());
        let mut table = Self::new(&self.start, self.rules);
        for pair in pairs {
            let find = |tile| {
                let found = table.board.tiles().find(|&(cell, _)| table.tile_at(cell) == tile);
                let (cell, _) = found.expect("a tile is played only once");
                self.axis.cell(cell.row, cell.col)
            };
            cells.push(pair.map(find));
            take(&mut remaining, pair);
            table.lay(&remaining);
        }
        cells
    }
}
