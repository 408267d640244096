//! Which cells are full, as one bit mask for each row and each column.
//!
//! Paths depend on nothing else. Lines and bits are shifted by one so that the ring around the
//! board has a place: bit 0 of `rows[0]` is the cell `[-1,-1]`.

use super::Border;
use crate::{Cell, Size};

/// The direction in which a line of cells runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Axis {
    Rows,
    Columns,
}

impl Axis {
    pub(super) const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    /// The line that holds `cell`, and the cell's place along it.
    pub fn split(self, cell: Cell) -> (i32, i32) {
        match self {
            Self::Rows => (cell.row, cell.col),
            Self::Columns => (cell.col, cell.row),
        }
    }

    /// The inverse of [`Self::split`].
    pub fn cell(self, line: i32, place: i32) -> Cell {
        match self {
            Self::Rows => Cell::new(place, line),
            Self::Columns => Cell::new(line, place),
        }
    }

    /// The places of those of `cells` that lie on a line.
    pub(super) fn mask(self, line: i32, cells: &[Cell]) -> u64 {
        let on_line = cells.iter().map(|&cell| self.split(cell)).filter(|&(own, _)| own == line);
        on_line.fold(0, |mask, (_, place)| mask | bit(place))
    }

    /// How many lines a board has, and how long each is.
    pub fn extent(self, size: Size) -> (i32, i32) {
        self.split(Cell::new(size.width(), size.height()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Occupancy {
    size: Size,
    rows: [u64; Size::MAX_SIDE + 2],
    columns: [u64; Size::MAX_SIDE + 2],
}

/// The mask of one place along a line.
pub(super) fn bit(place: i32) -> u64 {
    1 << (place + 1)
}

/// The places in a mask, lowest first.
pub(super) fn places(mut mask: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as i32 - 1);
        mask &= mask.wrapping_sub(1);
        place
    })
}

/// `seeds`, extended both ways through the bits of `free`.
fn spread(seeds: u64, free: u64) -> u64 {
    let mut up = seeds;
    let mut down = seeds;
    let mut free_up = free;
    let mut free_down = free;
    for shift in [1, 2, 4, 8, 16, 32] {
        up |= free_up & (up << shift);
        down |= free_down & (down >> shift);
        free_up &= free_up << shift;
        free_down &= free_down >> shift;
    }
    up | down
}

impl Occupancy {
    pub fn empty(size: Size) -> Self {
        Self { size, rows: [0; _], columns: [0; _] }
    }

    pub fn of<'a>(size: Size, full: impl IntoIterator<Item = &'a Cell>) -> Self {
        let mut occupancy = Self::empty(size);
        for &cell in full {
            occupancy.flip(cell);
        }
        occupancy
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Fills an empty cell or empties a full one.
    pub fn flip(&mut self, cell: Cell) {
        self.rows[(cell.row + 1) as usize] ^= bit(cell.col);
        self.columns[(cell.col + 1) as usize] ^= bit(cell.row);
    }

    /// Makes these places of a line full, and its others empty.
    pub fn set_line(&mut self, axis: Axis, line: i32, full: u64) {
        for place in places(self.line(axis, line) ^ full) {
            self.flip(axis.cell(line, place));
        }
    }

    /// The full places of one line.
    pub fn line(&self, axis: Axis, line: i32) -> u64 {
        match axis {
            Axis::Rows => self.rows[(line + 1) as usize],
            Axis::Columns => self.columns[(line + 1) as usize],
        }
    }

    /// The places along any line of `axis` that a path may use.
    fn allowed(&self, axis: Axis, border: Border) -> u64 {
        let (_, length) = axis.extent(self.size);
        match border {
            Border::Open => bit(length + 1) - 1,
            Border::Closed => bit(length) - bit(0),
        }
    }

    /// The tiles of a row that have an empty side.
    pub fn exposed(&self, row: i32, border: Border) -> u64 {
        let empty = |row: i32| {
            let usable = border == Border::Open || (0..self.size.height()).contains(&row);
            if usable { !self.line(Axis::Rows, row) & self.allowed(Axis::Rows, border) } else { 0 }
        };
        self.line(Axis::Rows, row)
            & (empty(row) << 1 | empty(row) >> 1 | empty(row - 1) | empty(row + 1))
    }

    /// The place of `cell` and the empty places that it sees along its line.
    pub fn span(&self, axis: Axis, cell: Cell, border: Border) -> u64 {
        let (line, place) = axis.split(cell);
        let own = bit(place);
        let walls = (self.line(axis, line) | !self.allowed(axis, border)) & !own;
        let above = walls & !(own - 1);
        let below = walls & (own - 1);
        let under_next_wall = (above & above.wrapping_neg()) - 1;
        let over_last_wall = u64::MAX << (u64::BITS - below.leading_zeros());
        under_next_wall & over_last_wall
    }

    /// The places where a path that leaves `a` and reaches `b` along `axis` can cross from the
    /// one's line to the other's. Over both axes these are all paths of at most two turns.
    pub fn crossings(&self, axis: Axis, a: Cell, b: Cell, border: Border) -> u64 {
        let first = axis.split(a).0;
        let second = axis.split(b).0;
        let mut open = self.span(axis, a, border) & self.span(axis, b, border);
        let mut line = first.min(second) + 1;
        while open != 0 && line < first.max(second) {
            open &= !self.line(axis, line);
            line += 1;
        }
        open
    }

    pub fn joins(&self, a: Cell, b: Cell, border: Border) -> bool {
        Axis::BOTH.into_iter().any(|axis| self.crossings(axis, a, b, border) != 0)
    }

    /// Replaces `found` with every tile that a path from `cell` can end on, in reading order.
    pub fn reach(&self, cell: Cell, border: Border, found: &mut Vec<Cell>) {
        found.clear();
        for axis in Axis::BOTH {
            let (lines, _) = axis.extent(self.size);
            let (start, _) = axis.split(cell);
            let span = self.span(axis, cell, border);
            let allowed = self.allowed(axis, border);
            for step in [-1, 1] {
                let mut open = span;
                let mut line = start + step;
                while open != 0 && (0..lines).contains(&line) {
                    let full = self.line(axis, line);
                    let met_head_on = open & full;
                    open &= !full;
                    let walked = spread(open, !full & allowed);
                    let met = met_head_on | (walked << 1 | walked >> 1) & full;
                    found.extend(places(met).map(|place| axis.cell(line, place)));
                    line += step;
                }
            }
        }
        found.sort_unstable();
        found.dedup();
    }
}
