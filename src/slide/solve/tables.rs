//! All that the shortest-way search looks up for one board size, and building it bit by bit.

use std::{path::PathBuf, sync::Arc};

use super::{
    cache,
    pattern::PatternBuilder,
    pruning::{PruningBuilder, State},
};
use crate::{Cell, Size};

/// How much memory and time the tables may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scale {
    /// Patterns of five pieces: 3 MB.
    Light,
    /// Patterns of six: 34 MB, and several times as fast on hard boards.
    #[default]
    Full,
}

/// Where a piece is found: among the places of all pieces, and in the pattern databases.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    pub shift: u8,
    pub pattern: u8,
    pub pattern_shift: u8,
    pub pattern_mask: u32,
    pub pattern_start: u32,
}

pub(super) struct Tables {
    /// The pattern databases, one after the other.
    pub moves: Vec<u8>,
    /// By the piece's home cell.
    pub slots: [Slot; 16],
    mirror: [u8; 16],
    pub pruning: Vec<State>,
}

impl Tables {
    /// A cell reflected in the diagonal, which keeps a square board's distance from solved. On
    /// other boards, the same cell.
    pub fn reflect(&self, cell: u8) -> u8 {
        self.mirror[usize::from(cell & 15)]
    }
}

/// The home cells of each pattern. Pieces that get in each other's way belong together.
fn patterns(size: Size, scale: Scale) -> Vec<Vec<u8>> {
    if size == Size::of::<4, 4>() {
        return match scale {
            Scale::Light => {
                vec![vec![0, 1, 4, 5, 8], vec![2, 3, 6, 7, 11], vec![9, 10, 12, 13, 14]]
            }
            Scale::Full => vec![vec![0, 1, 4, 5, 8, 9], vec![2, 3, 6, 7, 10, 11], vec![12, 13, 14]],
        };
    }
    let mut cells: Vec<_> = size.cells().take(size.area() - 1).collect();
    if size.width() > size.height() {
        cells.sort_by_key(|cell| cell.col);
    }
    let homes: Vec<_> = cells.into_iter().map(|cell| size.index(cell) as u8).collect();
    let pieces = match scale {
        _ if size.area() <= 9 => 4,
        Scale::Light => 5,
        Scale::Full => 6,
    };
    homes.chunks(pieces).map(Vec::from).collect()
}

pub(super) struct TableBuilder {
    size: Size,
    tables: Option<Tables>,
    /// Patterns still to be built, and the one under way.
    waiting: Vec<Vec<u8>>,
    building: Option<(PatternBuilder, usize)>,
    pruning: Option<PruningBuilder>,
    /// Where the patterns are to be kept, once built.
    cache: Option<PathBuf>,
    finished: Option<Arc<Tables>>,
}

impl TableBuilder {
    pub fn new(size: Size, scale: Scale, cache_folder: Option<&PathBuf>) -> Self {
        let patterns = patterns(size, scale);
        let (mut slots, mut shift, mut length) = ([Slot::default(); 16], 0, 0);
        for (pattern, homes) in (0..).zip(&patterns) {
            let (pattern_shift, pattern_mask) = (shift, (1 << (4 * homes.len())) - 1);
            for &home in homes {
                slots[usize::from(home)] =
                    Slot { shift, pattern, pattern_shift, pattern_mask, pattern_start: length };
                shift += 4;
            }
            length += pattern_mask + 1;
        }
        let mirror = std::array::from_fn(|index| match size.cell(index) {
            Cell { col, row } if size.width() == size.height() && index < size.area() => {
                size.index(Cell::new(row, col)) as u8
            }
            _ => index as u8,
        });

        let is_slow_to_build = size.area() > 9 && scale == Scale::Full;
        let cache =
            cache_folder.filter(|_| is_slow_to_build).map(|folder| cache::file(folder, size));
        let (moves, waiting, cache) =
            match cache.as_ref().and_then(|file| cache::read(file, &patterns, length)) {
                Some(moves) => (moves, Vec::new(), None),
                None => (vec![0; length as usize], patterns, cache),
            };
        Self {
            size,
            tables: Some(Tables { moves, slots, mirror, pruning: Vec::new() }),
            waiting,
            building: None,
            pruning: Some(PruningBuilder::new(size, if is_slow_to_build { 10 } else { 8 })),
            cache,
            finished: None,
        }
    }

    /// Does a little of the work; from when it is all done, gives the tables.
    pub fn advance(&mut self) -> Option<Arc<Tables>> {
        let Some(tables) = &mut self.tables else { return self.finished.clone() };
        if let Some((builder, start)) = &mut self.building {
            if builder.fill(&mut tables.moves[*start..]) {
                self.building = None;
            }
        } else if let Some(homes) = self.waiting.pop() {
            let start = tables.slots[usize::from(homes[0])].pattern_start as usize;
            self.building = Some((PatternBuilder::new(self.size, &homes), start));
        } else if let Some(file) = self.cache.take() {
            cache::write(&file, &patterns(self.size, Scale::Full), &tables.moves);
        } else if let Some(pruning) = self.pruning.as_mut().and_then(PruningBuilder::advance) {
            (tables.pruning, self.pruning) = (pruning, None);
            self.finished = self.tables.take().map(Arc::new);
        }
        None
    }
}
