//! A table for every gravity that keeps its direction.
//!
//! Tiles keep their line and their order, so a position is fixed by which tiles remain: a bit each.
//! Going from one position to another lays only the lines that differ. The board is turned so that
//! those lines are its rows. Which tiles are frozen depends on the order of play, so a board with
//! ice has a second set of bits for that.

use super::table::{Table, Tile};
use crate::{
    Cell, Direction, Size,
    link::{Axis, Board, CellKind, Face, Pair, Rules, lister::Lister, occupancy::places},
};

/// A tile is the number of its bit.
pub(super) struct Lines {
    board: Board,
    rules: Rules,
    start: Board,
    /// The axis of the given board that lies along the rows.
    axis: Axis,
    /// The tile of each cell.
    tiles: Vec<Tile>,
    /// The tiles of the start board, as many whole rows to a word as fit.
    all_tiles: Vec<u64>,
    /// The frozen tiles in the same form, or empty if the board has none.
    all_ice: Vec<u64>,
    /// The next tile of each tile's face, in a ring.
    next_equal: Vec<Tile>,
    /// The places of each row's stones: with the locks, and without them.
    stones: Vec<[u64; 2]>,
    /// One of the keys, and whether the laid rows have their locks open.
    key: Option<Tile>,
    is_open: bool,
    /// For each row: its first bit, and which of its tiles are laid; none until gravity has acted.
    rows: Vec<(usize, Option<u64>)>,
}

fn take(remaining: &mut [u64], pair: [Tile; 2]) {
    for tile in pair.map(usize::from) {
        remaining[tile / 64] ^= 1 << (tile % 64);
    }
}

fn has(set: &[u64], tile: Tile) -> bool {
    set[usize::from(tile) / 64] >> (tile % 64) & 1 == 1
}

impl Lines {
    pub fn new(given: &Board, rules: Rules) -> Self {
        let axis = rules.gravity.pull().map_or(Axis::Rows, |(axis, _)| axis);
        let gravity = if axis == Axis::Rows { rules.gravity } else { rules.gravity.transposed() };
        let (lines, length) = axis.extent(given.size());
        let size = Size::new(length as usize, lines as usize).expect("the same sides");
        let turned = |cell| {
            let (row, col) = axis.split(cell);
            Cell::new(col, row)
        };
        let thawed =
            |kind| if let CellKind::Frozen(face) = kind { CellKind::Tile(face) } else { kind };
        let board =
            Board::of_cells(size, given.cells().map(|(at, kind)| (turned(at), thawed(kind))));
        let per_word = 64 / length;
        let first_bit = |row: i32| (row / per_word * 64 + row % per_word * length) as usize;
        let tiles: Vec<_> =
            size.cells().map(|cell| (first_bit(cell.row) + cell.col as usize) as Tile).collect();
        let set_of = |cells: Vec<Cell>| {
            let mut set = vec![0; first_bit(lines - 1) / 64 + 1];
            for tile in cells.into_iter().map(|cell| usize::from(tiles[size.index(cell)])) {
                set[tile / 64] |= 1 << (tile % 64);
            }
            set
        };
        let all_tiles = set_of(board.tiles().map(|(cell, _)| cell).collect());
        let mut all_ice = set_of(given.ice().iter().copied().map(turned).collect());
        all_ice.retain(|_| !given.ice().is_empty());
        let mut by_face: Vec<_> =
            board.tiles().map(|(cell, face)| (face, tiles[size.index(cell)])).collect();
        by_face.sort_unstable();
        let mut next_equal = vec![0; 64 * all_tiles.len()];
        for equals in by_face.chunk_by(|a, b| a.0 == b.0) {
            for (tile, next) in equals.iter().zip(equals.iter().cycle().skip(1)) {
                next_equal[usize::from(tile.1)] = next.1;
            }
        }
        let masks = |row| [board.stones(), board.locks()].map(|cells| Axis::Rows.mask(row, cells));
        let stones = (0..lines).map(masks).map(|[all, locks]| [all, all ^ locks]).collect();
        let key = board.keys().map(|[cell, _]| tiles[size.index(cell)]);
        let rows = (0..lines).map(|row| (first_bit(row), None)).collect();
        Self {
            start: board.clone(),
            board,
            rules: Rules::new(gravity, rules.border),
            axis,
            tiles,
            all_tiles,
            all_ice,
            next_equal,
            stones,
            key,
            is_open: false,
            rows,
        }
    }

    /// Whether only one other tile of its face remains.
    fn is_last_pair(&self, tile: Tile, position: &[u64]) -> bool {
        let next =
            |&other: &Tile| Some(self.next_equal[usize::from(other)]).filter(|&next| next != tile);
        std::iter::successors(next(&tile), next)
            .filter(|&other| has(position, other))
            .nth(1)
            .is_none()
    }

    /// Whether gravity has acted on a row, and no lock in it has yet to let tiles through.
    fn is_settled_for_good(&self, row: i32) -> bool {
        let [with_locks, without] = self.stones[row as usize];
        self.rows[row as usize].1.is_some() && (self.is_open || with_locks == without)
    }

    /// Whether a row, or one beside it, has a frozen tile.
    fn has_ice_near(&self, row: i32, position: &[u64]) -> bool {
        let ice = &position[self.all_tiles.len()..];
        let row = row as usize;
        let near = row.saturating_sub(1)..self.rows.len().min(row + 2);
        !ice.is_empty() && near.into_iter().any(|row| self.row_of(ice, row) != 0)
    }

    /// A row's part of a set of tiles.
    fn row_of(&self, set: &[u64], row: usize) -> u64 {
        let first = self.rows[row].0;
        set[first / 64] >> (first % 64) & ((1 << self.board.size().width()) - 1)
    }

    fn cell_of(&self, tile: Tile) -> Cell {
        let row = self.rows.partition_point(|&(first, _)| first <= usize::from(tile)) as i32 - 1;
        let mut cells = (0..self.board.size().width()).map(|col| Cell::new(col, row));
        let found =
            cells.find(|&cell| self.board.face(cell).is_some() && self.tile_at(cell) == tile);
        found.expect("a tile is played only once")
    }

    fn tile_at(&self, cell: Cell) -> Tile {
        self.tiles[self.board.size().index(cell)]
    }

    fn lay(&mut self, remaining: &[u64]) {
        let width = self.board.size().width();
        // Gravity acts only after a link, so the first position may have tiles in the air.
        if remaining.starts_with(&self.all_tiles) {
            self.board.clone_from(&self.start);
            for (tiles, (first, laid)) in self.tiles.chunks_mut(width as usize).zip(&mut self.rows)
            {
                for (tile, place) in (*first as Tile..).zip(tiles) {
                    *place = tile;
                }
                *laid = None;
            }
            return;
        }
        let is_open = self.key.is_some_and(|key| !has(remaining, key));
        if self.is_open != is_open {
            self.is_open = is_open;
            for (_, laid) in &mut self.rows {
                *laid = None;
            }
        }
        for row in 0..self.rows.len() {
            let wanted = self.row_of(remaining, row);
            if self.rows[row].1.replace(wanted) != Some(wanted) {
                self.lay_row(row, wanted << 1);
            }
        }
    }

    /// `kept` holds the places on the start board of the row's remaining tiles.
    fn lay_row(&mut self, row: usize, kept: u64) {
        let width = self.board.size().width();
        let cells = row * width as usize..(row + 1) * width as usize;
        let stones = self.stones[row][usize::from(self.is_open)];
        let full = self.rules.gravity.settled(kept, stones, width);
        let tiles = &mut self.tiles[cells.clone()];
        let start = &self.start.faces()[cells];
        let faces = self.board.clear_row(row as i32, full | stones);
        for (from, to) in places(kept).zip(places(full)) {
            faces[to as usize] = start[from as usize];
            tiles[to as usize] = (self.rows[row].0 + from as usize) as Tile;
        }
    }
}

impl Table for Lines {
    fn board(&self) -> &Board {
        &self.board
    }

    /// The words of its tiles, and then those of its ice.
    fn first_position(&self) -> Vec<u64> {
        [&self.all_tiles[..], &self.all_ice].concat()
    }

    fn lay_and_list(&mut self, position: &[u64], lister: &mut Lister, links: &mut Vec<Pair>) {
        self.lay(position);
        lister.list(&self.board, self.rules.border, links);
        let ice = &position[self.all_tiles.len()..];
        if !ice.is_empty() {
            links.retain(|pair| !pair.iter().any(|&cell| has(ice, self.tile_at(cell))));
        }
    }

    fn tiles_of(&self, pair: Pair, position: &[u64]) -> ([Tile; 2], bool) {
        let tiles = pair.map(|cell| self.tile_at(cell));
        (tiles, self.is_last_pair(tiles[0], position))
    }

    fn is_idle(&self, pair: Pair, position: &[u64]) -> bool {
        let size = self.board.size();
        let direction_at = |cell| self.rules.gravity.direction_at(cell, size);
        pair.iter().all(|&cell| {
            let Some(down) = direction_at(cell) else { return true };
            let above = cell.step(down.opposite(), 1);
            let is_resting = self.board.face(above).is_some() && direction_at(above) == Some(down);
            // The keys hold up whatever rests on the locks.
            let is_key = self.key.is_some() && self.board.face(cell) == Some(Face::KEY);
            (!is_resting || pair.contains(&above))
                && !is_key
                && self.is_settled_for_good(cell.row)
                && !self.has_ice_near(cell.row, position)
        })
    }

    /// Takes a pair out of a position, and thaws its neighbours.
    fn play(&mut self, position: &mut [u64], pair: [Tile; 2]) {
        let (remaining, ice) = position.split_at_mut(self.all_tiles.len());
        if ice.iter().any(|&word| word != 0) {
            self.lay(remaining);
            let cells = pair.map(|tile| self.cell_of(tile));
            let beside =
                cells.into_iter().flat_map(|cell| Direction::ALL.map(|way| cell.step(way, 1)));
            for cell in beside.filter(|&cell| self.board.face(cell).is_some()) {
                let tile = self.tile_at(cell);
                ice[usize::from(tile) / 64] &= !(1 << (tile % 64));
            }
        }
        take(remaining, pair);
    }

    fn cells_of(&self, pairs: &[[Tile; 2]]) -> Vec<Pair> {
        let mut remaining = self.all_tiles.clone();
        let mut cells = Vec::new();
        let mut table = Self::new(&self.start, self.rules);
        for &pair in pairs {
            let find = |tile| {
                let cell = table.cell_of(tile);
                self.axis.cell(cell.row, cell.col)
            };
            cells.push(pair.map(find));
            take(&mut remaining, pair);
            table.lay(&remaining);
        }
        cells
    }
}
