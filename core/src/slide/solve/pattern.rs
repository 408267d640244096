//! Pattern databases: for a few pieces, the moves that they alone need to get home.
//!
//! Only moves of a pattern's own pieces count, so the values of disjoint patterns add up to a
//! lower bound (Korf and Felner, 2002). An entry's index is its pieces' cells, four bits each.

use crate::Size;

/// Sets of cells as bit masks, on a board of at most 16.
#[derive(Clone, Copy)]
struct Grid {
    width: u32,
    all: u32,
    not_leftmost: u32,
    not_rightmost: u32,
}

impl Grid {
    fn new(size: Size) -> Self {
        let without_column = |col: i32| {
            size.cells().filter(|cell| cell.col != col).map(|cell| 1 << size.index(cell)).sum()
        };
        Self {
            width: size.width() as u32,
            all: (1 << size.area()) - 1,
            not_leftmost: without_column(0),
            not_rightmost: without_column(size.width() - 1),
        }
    }

    fn neighbours(self, cells: u32) -> u32 {
        let sideways = (cells & self.not_leftmost) >> 1 | (cells & self.not_rightmost) << 1;
        (sideways | cells >> self.width | cells << self.width) & self.all
    }

    /// The cells that the gap can reach from `region` without moving a piece on `taken`.
    fn flood(self, mut region: u32, taken: u32) -> u32 {
        loop {
            let wider = region | self.neighbours(region) & !taken;
            if wider == region {
                return region;
            }
            region = wider;
        }
    }
}

/// A breadth-first search from the solved board, over a pattern's places and the gap's region.
pub(super) struct PatternBuilder {
    grid: Grid,
    pieces: u32,
    /// For each entry, the gap cells with which it has been met.
    met: Vec<u16>,
    /// Entries and the gap's region: those at `depth`, and those one move further.
    frontier: Vec<(u32, u16)>,
    next: Vec<(u32, u16)>,
    depth: u8,
}

impl PatternBuilder {
    /// For the pieces whose homes are these cells.
    pub fn new(size: Size, homes: &[u8]) -> Self {
        let solved = homes.iter().rev().fold(0, |entry, &home| entry << 4 | u32::from(home));
        let (grid, pieces) = (Grid::new(size), homes.len() as u32);
        let region =
            grid.flood(1 << (size.area() - 1), homes.iter().map(|home| 1 << home).sum()) as u16;
        let mut met = vec![0; 1 << (4 * pieces)];
        met[solved as usize] = region;
        Self { grid, pieces, met, frontier: vec![(solved, region)], next: Vec::new(), depth: 0 }
    }

    /// Writes a few more entries of `table`, and says whether it is now complete.
    pub fn fill(&mut self, table: &mut [u8]) -> bool {
        for _ in 0..2000 {
            match self.frontier.pop() {
                Some(state) => self.visit(state, table),
                None if self.next.is_empty() => return true,
                None => {
                    // In order, neighbouring entries are visited together and memory keeps up.
                    self.next.sort_unstable_by_key(|&(entry, _)| entry >> 10);
                    std::mem::swap(&mut self.frontier, &mut self.next);
                    self.depth += 1;
                }
            }
        }
        false
    }

    fn visit(&mut self, (entry, region): (u32, u16), table: &mut [u8]) {
        let (mut taken, mut shifts) = (0, [0; 16]);
        for shift in (0..4 * self.pieces).step_by(4) {
            taken |= 1 << (entry >> shift & 15);
            shifts[(entry >> shift & 15) as usize] = shift as u8;
        }
        // For each way, sixteen bits: the pieces that can go that way.
        let Grid { width, not_leftmost, not_rightmost, .. } = self.grid;
        let (region, step) = (u32::from(region), width as i32);
        let sources = [
            region << width,
            region >> width,
            region << 1 & not_leftmost,
            region >> 1 & not_rightmost,
        ];
        let mut moves =
            sources.iter().rev().fold(0, |moves, cells| moves << 16 | u64::from(cells & taken));

        let (mut fresh, mut count) = ([(0, 0, 0); 32], 0);
        while moves != 0 {
            let (way, from) = (moves.trailing_zeros() / 16, moves.trailing_zeros() % 16);
            moves &= moves - 1;
            let to = from.wrapping_add_signed([-step, step, -1, 1][way as usize]);
            let moved = entry ^ (from ^ to) << shifts[from as usize];
            // Kept by a count, since a branch here could not be predicted.
            fresh[count % 32] = (moved, from as u8, to as u8);
            count += usize::from(self.met[moved as usize] >> from & 1 == 0);
        }
        for &(moved, from, to) in &fresh[..count] {
            let region = self.grid.flood(1 << from, taken ^ 1 << from ^ 1 << to) as u16;
            if self.met[moved as usize] == 0 {
                table[moved as usize] = self.depth + 1;
            }
            self.met[moved as usize] |= region;
            self.next.push((moved, region));
        }
    }
}
