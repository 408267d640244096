//! A grid of tiles, and the moves that can be made on it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    num::NonZeroU16,
};

use super::{
    Axis, Border, CellKind, Gravity, Pair, Path, Refusal, Rules, lister::Lister,
    occupancy::Occupancy,
};
use crate::{Cell, Size};

/// What a tile shows. Tiles with the same face are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Face(NonZeroU16);

impl Face {
    /// What the keys show, on a board that has them.
    #[doc(hidden)]
    pub const KEY: Self = Self(NonZeroU16::MAX);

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
    /// There are this many keys, which is neither none nor a pair.
    #[error("a board has two keys (-3) or none, not {0}")]
    KeyCount(usize),
    /// Nothing could open the locks.
    #[error("a board with locks (-2) needs two keys (-3)")]
    LocksWithoutKeys,
    /// Some tiles would pass for keys.
    #[error("on a board with keys, faces go up to 65534")]
    KeyFaceTaken,
}

/// A Link position. It reads and prints as board text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    faces: Vec<Option<Face>>,
    /// The cells with a tile or a stone.
    occupancy: Occupancy,
    /// Each in reading order. The locks are among the stones too.
    stones: Vec<Cell>,
    locks: Vec<Cell>,
    ice: Vec<Cell>,
    /// Whether the tiles that show [`Face::KEY`] are keys.
    has_keys: bool,
}

impl Board {
    pub(super) const MAX_FACES: usize = 255;

    /// The board with these cells, in reading order.
    pub fn new(size: Size, cells: Vec<Option<Face>>) -> Result<Self, BoardError> {
        let kind = |face: Option<Face>| face.map_or(CellKind::Empty, CellKind::Tile);
        Self::checked(size, &cells.into_iter().map(kind).collect::<Vec<_>>())
    }

    /// Makes a board from cells of any kind, or says what is wrong with them.
    #[doc(hidden)]
    pub fn checked(size: Size, cells: &[CellKind]) -> Result<Self, BoardError> {
        if cells.len() != size.area() {
            return Err(BoardError::CellCount(size, cells.len()));
        }
        let (keys, others): (Vec<CellKind>, Vec<_>) =
            cells.iter().partition(|&&kind| kind == CellKind::Key);
        let faces: BTreeSet<_> = others.into_iter().filter_map(CellKind::face).collect();
        match keys.len() {
            _ if faces.len() > Self::MAX_FACES => Err(BoardError::TooManyFaces(faces.len())),
            0 if cells.contains(&CellKind::Lock) => Err(BoardError::LocksWithoutKeys),
            2 if faces.contains(&Face::KEY) => Err(BoardError::KeyFaceTaken),
            0 | 2 => Ok(Self::of_cells(size, size.cells().zip(cells.iter().copied()))),
            count => Err(BoardError::KeyCount(count)),
        }
    }

    /// The board with these cells, each named once, in any order. The others are empty.
    pub(crate) fn of_cells(size: Size, cells: impl Iterator<Item = (Cell, CellKind)>) -> Self {
        let faces = vec![None; size.area()];
        let occupancy = Occupancy::empty(size);
        let [stones, locks, ice] = Default::default();
        let mut board = Self { faces, occupancy, stones, locks, ice, has_keys: false };
        for (cell, kind) in cells {
            match kind {
                CellKind::Empty => continue,
                CellKind::Tile(_) => {}
                CellKind::Frozen(_) => board.ice.push(cell),
                CellKind::Stone => board.stones.push(cell),
                CellKind::Lock => board.locks.push(cell),
                CellKind::Key => board.has_keys = true,
            }
            board.faces[size.index(cell)] = kind.face();
            board.occupancy.flip(cell);
        }
        board.stones.extend(&board.locks);
        for list in [&mut board.stones, &mut board.locks, &mut board.ice] {
            list.sort_unstable();
        }
        board
    }

    /// Empties a row for the caller, who must put a face on each place of `full` but the stones.
    pub(super) fn clear_row(&mut self, row: i32, full: u64) -> &mut [Option<Face>] {
        self.occupancy.set_line(Axis::Rows, row, full);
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

    /// What `cell` holds. Off the board it is empty.
    #[doc(hidden)]
    pub fn kind(&self, cell: Cell) -> CellKind {
        let is_among = |cells: &[Cell]| cells.binary_search(&cell).is_ok();
        match self.face(cell) {
            Some(Face::KEY) if self.has_keys => CellKind::Key,
            Some(face) if is_among(&self.ice) => CellKind::Frozen(face),
            Some(face) => CellKind::Tile(face),
            None if is_among(&self.locks) => CellKind::Lock,
            None if is_among(&self.stones) => CellKind::Stone,
            None => CellKind::Empty,
        }
    }

    /// Every cell and what it holds, in reading order.
    #[doc(hidden)]
    pub fn cells(&self) -> impl Iterator<Item = (Cell, CellKind)> {
        self.size().cells().map(|cell| (cell, self.kind(cell)))
    }

    /// Every tile, in reading order. Keys are tiles, and show the face 65535.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Face)> {
        self.size().cells().zip(&self.faces).filter_map(|(cell, face)| Some((cell, (*face)?)))
    }

    /// The cells of the stones, in reading order. A stone blocks paths and never moves.
    /// The locks are among them.
    pub fn stones(&self) -> &[Cell] {
        &self.stones
    }

    /// The cells of the locks, in reading order. They are stones until the keys are linked.
    pub fn locks(&self) -> &[Cell] {
        &self.locks
    }

    /// The cells of the two keys, if the board has them.
    pub fn keys(&self) -> Option<Pair> {
        let mut keys = self.has_keys.then(|| self.tiles())?.filter(|tile| tile.1 == Face::KEY);
        Some([keys.next()?.0, keys.next()?.0])
    }

    /// The cells of the frozen tiles, in reading order. One cannot be picked until a tile that
    /// shares a side with it is removed.
    pub fn ice(&self) -> &[Cell] {
        &self.ice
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

    #[doc(hidden)]
    pub fn pairs(&self) -> usize {
        self.faces.iter().flatten().count() / 2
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

    /// Rows of numbers, as board text writes them.
    #[doc(hidden)]
    pub fn rows(&self) -> Vec<Vec<i32>> {
        let number = |cell| self.kind(cell).written();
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

    /// Removes a pair that links, thaws its neighbours, opens the locks if it is the keys, and
    /// lets gravity act. A refused pair changes nothing.
    pub fn play(&mut self, pair: Pair, rules: Rules) -> Result<Path, Refusal> {
        let path = self.link(pair, rules.border)?;
        self.remove(pair, rules.gravity, |_, _| ());
        Ok(path)
    }

    /// Removes two tiles unchecked, and calls `moved(from, to)` for each tile that then falls.
    #[doc(hidden)]
    pub fn remove(&mut self, pair: Pair, gravity: Gravity, mut moved: impl FnMut(Cell, Cell)) {
        let size = self.size();
        if self.has_keys && self.face(pair[0]) == Some(Face::KEY) {
            self.stones.retain(|stone| self.locks.binary_search(stone).is_err());
            for lock in self.locks.drain(..) {
                self.occupancy.flip(lock);
            }
            self.has_keys = false;
        }
        for cell in pair {
            self.faces[size.index(cell)] = None;
            self.occupancy.flip(cell);
        }
        self.ice.retain(|&frozen| pair.iter().all(|cell| cell.distance(frozen) > 1));
        let gravity = if gravity == Gravity::Turning { gravity.at(self.pairs()) } else { gravity };
        gravity.settle(&mut self.occupancy, &self.stones, |from, to| {
            self.faces.swap(size.index(from), size.index(to));
            for frozen in self.ice.iter_mut().filter(|frozen| **frozen == from) {
                *frozen = to;
            }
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
