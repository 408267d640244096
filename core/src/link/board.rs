//! A grid of tiles, and the moves that can be made on it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    num::NonZeroU16,
};

use super::{
    Axis, Border, Gravity, Pair, Path, Refusal, Rules,
    lister::Lister,
    occupancy::{Occupancy, places},
};
use crate::{Cell, Size};

/// What a tile shows. Tiles with the same face are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Face(NonZeroU16);

impl Face {
    /// The face with this number; 0 is no face.
    pub fn new(number: u16) -> Option<Self> {
        NonZeroU16::new(number).map(Self)
    }

    /// The number that stands for the face in board text.
    pub fn number(self) -> u16 {
        self.0.get()
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why some cells make no [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are more or fewer cells than the size has.
    #[error("a {0} board cannot be made of {1} cells")]
    CellCount(Size, usize),
    /// There are more than 255 different faces.
    #[error("a board has at most 255 faces, not {0}")]
    TooManyFaces(usize),
}

/// A Link position. It reads and prints as board text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    faces: Vec<Option<Face>>,
    /// The cells with a tile or a stone.
    occupancy: Occupancy,
    /// The cells of the stones, and of the frozen tiles, each in reading order.
    stones: Vec<Cell>,
    ice: Vec<Cell>,
}

impl Board {
    pub(super) const MAX_FACES: usize = 255;

    /// The board with these cells, in reading order.
    pub fn new(size: Size, cells: Vec<Option<Face>>) -> Result<Self, BoardError> {
        if cells.len() != size.area() {
            return Err(BoardError::CellCount(size, cells.len()));
        }
        let faces = cells.iter().flatten().collect::<BTreeSet<_>>().len();
        if faces > Self::MAX_FACES {
            return Err(BoardError::TooManyFaces(faces));
        }
        let tiles = size.cells().zip(cells).filter_map(|(cell, face)| Some((cell, face?)));
        Ok(Self::with_tiles(size, tiles))
    }

    /// The board with these tiles, each on a cell of its own.
    pub(super) fn with_tiles(size: Size, tiles: impl Iterator<Item = (Cell, Face)>) -> Self {
        let (faces, occupancy) = (vec![None; size.area()], Occupancy::empty(size));
        let mut board = Self { faces, occupancy, stones: Vec::new(), ice: Vec::new() };
        for (cell, face) in tiles {
            board.faces[size.index(cell)] = Some(face);
            board.occupancy.flip(cell);
        }
        board
    }

    /// The same board with stones on these empty cells, and the tiles on those frozen.
    pub(crate) fn with_obstacles(mut self, mut stones: Vec<Cell>, mut ice: Vec<Cell>) -> Self {
        stones.sort_unstable();
        ice.sort_unstable();
        self.stones.iter().chain(&stones).for_each(|&cell| self.occupancy.flip(cell));
        Self { stones, ice, ..self }
    }

    /// Empties a row for the caller, who must put a face on each place of `full` but the stones.
    pub(super) fn clear_row(&mut self, row: i32, full: u64) -> &mut [Option<Face>] {
        for col in places(self.occupancy.line(Axis::Rows, row) ^ full) {
            self.occupancy.flip(Cell::new(col, row));
        }
        let width = self.size().width() as usize;
        let faces = &mut self.faces[row as usize * width..][..width];
        faces.fill(None);
        faces
    }

    /// The cells, in reading order.
    pub(super) fn faces(&self) -> &[Option<Face>] {
        &self.faces
    }

    pub(super) fn occupancy(&self) -> &Occupancy {
        &self.occupancy
    }

    /// Tells boards of one size apart.
    pub(crate) fn fingerprint(&self) -> u128 {
        let pack =
            |word: u64, face: &Option<Face>| word << 16 | u64::from(face.map_or(0, Face::number));
        let obstacles =
            self.stones.iter().chain(&self.ice).map(|&cell| self.size().index(cell) as u64);
        fingerprint(self.faces.chunks(4).map(|faces| faces.iter().fold(0, pack)).chain(obstacles))
    }

    /// Columns by rows.
    pub fn size(&self) -> Size {
        self.occupancy.size()
    }

    /// The face at `cell`; none if it is empty or off the board.
    pub fn face(&self, cell: Cell) -> Option<Face> {
        let size = self.size();
        size.contains(cell).then(|| self.faces[size.index(cell)]).flatten()
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Face)> {
        self.size().cells().zip(&self.faces).filter_map(|(cell, face)| Some((cell, (*face)?)))
    }

    /// The cells of the stones, in reading order. A stone blocks paths and never moves.
    pub fn stones(&self) -> &[Cell] {
        &self.stones
    }

    /// The cells of the frozen tiles, in reading order. One cannot be picked until a tile that
    /// shares a side with it is removed.
    pub fn ice(&self) -> &[Cell] {
        &self.ice
    }

    #[doc(hidden)]
    pub fn is_stone(&self, cell: Cell) -> bool {
        self.stones.binary_search(&cell).is_ok()
    }

    #[doc(hidden)]
    pub fn is_frozen(&self, cell: Cell) -> bool {
        self.ice.binary_search(&cell).is_ok()
    }

    pub(crate) fn has_obstacles(&self) -> bool {
        !self.stones.is_empty() || !self.ice.is_empty()
    }

    /// Whether no tile is left, which wins. Stones may remain.
    pub fn is_clear(&self) -> bool {
        self.faces.iter().all(Option::is_none)
    }

    /// Whether it is the same board but for the numbers of its faces.
    #[doc(hidden)]
    pub fn is_like(&self, other: &Self) -> bool {
        let matched: BTreeSet<_> =
            self.faces.iter().zip(&other.faces).filter(|(own, _)| own.is_some()).collect();
        self.occupancy == other.occupancy
            && [self, other].iter().all(|board| board.census().len() == matched.len())
    }

    /// Whether gravity would leave every tile where it is.
    #[cfg(test)]
    pub(crate) fn is_settled(&self, gravity: Gravity) -> bool {
        let mut settled = self.occupancy.clone();
        gravity.settle(&mut settled, &self.stones, |_, _| ());
        settled == self.occupancy
    }

    /// How many tiles show each face.
    #[doc(hidden)]
    pub fn census(&self) -> BTreeMap<Face, usize> {
        let mut counts = BTreeMap::new();
        for &face in self.faces.iter().flatten() {
            *counts.entry(face).or_default() += 1;
        }
        counts
    }

    /// Rows of face numbers, 0 for an empty cell and −1 for a stone.
    #[doc(hidden)]
    pub fn rows(&self) -> Vec<Vec<i32>> {
        let number = |cell| match self.face(cell) {
            Some(face) => face.number().into(),
            None => -i32::from(self.is_stone(cell)),
        };
        let row = |row| (0..self.size().width()).map(|col| number(Cell::new(col, row))).collect();
        (0..self.size().height()).map(row).collect()
    }

    /// The path that links the pair, or why there is none.
    pub fn link(&self, [a, b]: Pair, border: Border) -> Result<Path, Refusal> {
        match (self.face(a), self.face(b)) {
            (Some(_), Some(_)) if self.is_frozen(a) || self.is_frozen(b) => Err(Refusal::Frozen),
            (Some(first), Some(second)) if first != second => Err(Refusal::DifferentFaces),
            (Some(_), Some(_)) if a != b => {
                Path::shortest(&self.occupancy, a, b, border).ok_or(Refusal::NoPath)
            }
            _ => Err(Refusal::NotTwoTiles),
        }
    }

    /// Every pair that links, once each, in no promised order.
    pub fn moves(&self, border: Border) -> Vec<Pair> {
        let mut moves = Vec::with_capacity(self.faces.len() / 2);
        Lister::default().list(self, border, &mut moves);
        moves
    }

    /// Whether tiles remain and none link.
    pub fn is_deadlocked(&self, border: Border) -> bool {
        !self.is_clear() && self.moves(border).is_empty()
    }

    /// Removes a pair that links, thaws its neighbours and lets gravity act.
    /// A refused pair changes nothing.
    pub fn play(&mut self, pair: Pair, rules: Rules) -> Result<Path, Refusal> {
        let path = self.link(pair, rules.border)?;
        self.remove(pair, rules.gravity, |_, _| ());
        Ok(path)
    }

    /// Removes two tiles unchecked, and calls `moved(from, to)` for each tile that then falls.
    #[doc(hidden)]
    pub fn remove(&mut self, pair: Pair, gravity: Gravity, mut moved: impl FnMut(Cell, Cell)) {
        let size = self.size();
        for cell in pair {
            self.faces[size.index(cell)] = None;
            self.occupancy.flip(cell);
        }
        self.ice.retain(|&frozen| pair.iter().all(|cell| cell.distance(frozen) > 1));
        gravity.settle(&mut self.occupancy, &self.stones, |from, to| {
            self.faces.swap(size.index(from), size.index(to));
            self.ice.iter_mut().filter(|frozen| **frozen == from).for_each(|frozen| *frozen = to);
            moved(from, to);
        });
        self.ice.sort_unstable();
    }
}

/// 128 bits make a coincidence too rare ever to be met.
pub(super) fn fingerprint(words: impl Iterator<Item = u64>) -> u128 {
    const ODD: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;
    words.fold(ODD, |hash, word| (hash ^ hash >> 64 ^ u128::from(word)).wrapping_mul(ODD))
}
