//! The one board on which a search lays out its positions.
//!
//! Tiles keep their line and their order, so a position is fixed by which tiles remain: a bit each.
//! Going from one position to another lays only the lines that differ. The board is turned so that
//! those lines are its rows. Which tiles are frozen depends on the order of play, so a board with
//! ice has a second set of bits for that.

use crate::{
    Cell, Direction, Size,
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
    /// The same for its frozen tiles, or empty if it has none.
    all_ice: Vec<u64>,
    /// For each tile, the next of its face, in a ring.
    next_equal: Vec<Tile>,
    /// For each row, the places of its stones.
    stones: Vec<u64>,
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
        let board =
            board.with_obstacles(given.stones().iter().copied().map(turned).collect(), Vec::new());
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
        let stones = (0..lines).map(|row| Axis::Rows.mask(row, board.stones())).collect();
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
            rows,
        }
    }

    /// The first position: the words of its tiles, and then those of its ice.
    pub fn first_position(&self) -> Vec<u64> {
        [&self.all_tiles[..], &self.all_ice].concat()
    }

    /// Drops the links that need a tile that is frozen in the position on the table.
    pub fn keep_unfrozen(&self, links: &mut Vec<Pair>, position: &[u64]) {
        let ice = &position[self.all_tiles.len()..];
        if !ice.is_empty() {
            links.retain(|pair| !pair.iter().any(|&cell| has(ice, self.tile_at(cell))));
        }
    }

    /// Takes a pair out of a position, and thaws its neighbours.
    pub fn play(&mut self, position: &mut [u64], pair: [Tile; 2]) {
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

    /// Whether only one other tile of its face remains.
    pub fn is_last_pair(&self, tile: Tile, position: &[u64]) -> bool {
        let next =
            |&other: &Tile| Some(self.next_equal[usize::from(other)]).filter(|&next| next != tile);
        std::iter::successors(next(&tile), next)
            .filter(|&other| has(position, other))
            .nth(1)
            .is_none()
    }

    /// How many cells of a row are full.
    pub fn length(&self, row: i32) -> i32 {
        self.board.occupancy().line(Axis::Rows, row).count_ones() as i32
    }

    fn cell_of(&self, tile: Tile) -> Cell {
        let row = self.rows.partition_point(|&(first, _)| first <= usize::from(tile)) as i32 - 1;
        let mut cells = (0..self.board.size().width()).map(|col| Cell::new(col, row));
        let found =
            cells.find(|&cell| self.board.face(cell).is_some() && self.tile_at(cell) == tile);
        found.expect("a tile is played only once")
    }

    pub fn tile_at(&self, cell: Cell) -> Tile {
        self.tiles[self.board.size().index(cell)]
    }

    pub fn lay(&mut self, remaining: &[u64]) {
        let width = self.board.size().width();
        // Gravity acts only after a link, so the first position may have tiles in the air.
        if remaining.starts_with(&self.all_tiles) {
            self.board.clone_from(&self.start);
            for (tiles, (first, laid)) in self.tiles.chunks_mut(width as usize).zip(&mut self.rows)
            {
                (*first as Tile..).zip(tiles).for_each(|(tile, place)| *place = tile);
                *laid = None;
            }
            return;
        }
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
        let full = self.rules.gravity.settled(kept, self.stones[row], width);
        let (tiles, start) = (&mut self.tiles[cells.clone()], &self.start.faces()[cells]);
        let faces = self.board.clear_row(row as i32, full | self.stones[row]);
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
