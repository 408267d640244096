//! Deals and reshuffles that can always be cleared.
//!
//! Paths depend only on which cells are full. So the board is played out with blank tiles, and
//! each removed pair is given a face afterwards: the play-through is then a solution.
//!
//! Seeds are promises. A change here that alters any board needs a new generator version.

use super::{
    Board, Difficulty, Face, Options, OptionsError, Outline, Pair, Rules,
    occupancy::{Axis, Occupancy, places},
    rivals::Rivals,
    shapes,
};
use crate::{Cell, Size, rng::Rng};

/// A board together with one way to clear it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The tiles as dealt.
    pub board: Board,
    /// Pairs that clear the board, in order, under the rules it was dealt for.
    pub solution: Vec<Pair>,
}

impl Deal {
    /// The deal for these options and this seed, the same on every platform.
    pub fn new(options: &Options, seed: u64) -> Result<Self, OptionsError> {
        options.check()?;
        let mut rng = Rng::new(seed);
        let cells = match options.outline {
            Outline::Full => options.size.cells().collect(),
            Outline::Arcade => settled(options, shapes::arcade(&mut rng)),
        };
        Ok(Self::in_shape(options, &cells, &mut rng))
    }

    /// A deal on these cells, of which there are enough for the faces, and an even number.
    pub(crate) fn in_shape(options: &Options, cells: &[Cell], rng: &mut Rng) -> Self {
        let faces = (1..=options.faces as u16).filter_map(Face::new).cycle();
        let faces = faces.take(cells.len() / 2).collect();
        Self::onto(options.size, cells, faces, (options.rules, options.difficulty), rng)
    }

    /// The same faces on the same cells, rearranged so that they can be cleared.
    /// There is no such deal if a face occurs an odd number of times.
    pub fn reshuffle(board: &Board, rules: Rules, seed: u64) -> Option<Self> {
        let mut faces = Vec::new();
        for (face, count) in board.census() {
            if count % 2 == 1 {
                return None;
            }
            faces.extend(std::iter::repeat_n(face, count / 2));
        }
        let cells: Vec<_> = board.tiles().map(|(cell, _)| cell).collect();
        Some(Self::onto(
            board.size(),
            &cells,
            faces,
            (rules, Difficulty::Normal),
            &mut Rng::new(seed),
        ))
    }

    /// Deals one pair for each entry of `faces` onto `cells`.
    fn onto(
        size: Size,
        cells: &[Cell],
        mut faces: Vec<Face>,
        (rules, difficulty): (Rules, Difficulty),
        rng: &mut Rng,
    ) -> Self {
        rng.shuffle(&mut faces);
        let mut blanks = Blanks::new(size, cells, rules);
        let (mut origins, mut solution) = (Vec::new(), Vec::new());
        let mut rivals = (difficulty == Difficulty::Hard).then(|| Rivals::new(size));
        for _ in 0..faces.len() {
            let pair = blanks.choose(difficulty, rng);
            if let Some(rivals) = &mut rivals {
                for cell in pair {
                    rivals.note(blanks.origin(cell), blanks.reached_from(cell));
                }
            }
            origins.push(pair.map(|cell| blanks.origin(cell)));
            blanks.remove(pair);
            solution.push(pair);
        }
        if let Some(rivals) = rivals {
            rivals.keep_apart(&origins, &mut faces);
        }
        let tiles =
            origins.into_iter().zip(faces).flat_map(|(pair, face)| pair.map(|cell| (cell, face)));
        Self { board: Board::with_tiles(size, tiles), solution }
    }
}

fn occupy(size: Size, cells: &[Cell]) -> Occupancy {
    let mut occupancy = Occupancy::empty(size);
    cells.iter().for_each(|&cell| occupancy.flip(cell));
    occupancy
}

/// A shape as gravity would leave it, so that the first link does not set everything moving.
fn settled(options: &Options, cells: Vec<Cell>) -> Vec<Cell> {
    let mut occupancy = occupy(options.size, &cells);
    options.rules.gravity.settle(&mut occupancy, |_, _| ());
    let row = |row| places(occupancy.line(Axis::Rows, row)).map(move |col| Cell::new(col, row));
    (0..options.size.height()).flat_map(row).collect()
}

/// A board of faceless tiles being played out.
struct Blanks {
    rules: Rules,
    occupancy: Occupancy,
    /// The cells of the remaining tiles, in no particular order.
    remaining: Vec<Cell>,
    /// For each full cell, its tile.
    tiles: Vec<Blank>,
    partners: Vec<Cell>,
}

#[derive(Clone, Copy)]
struct Blank {
    origin: Cell,
    /// Its index in `remaining`.
    slot: usize,
}

impl Blanks {
    fn new(size: Size, cells: &[Cell], rules: Rules) -> Self {
        let mut tiles: Vec<_> = size.cells().map(|origin| Blank { origin, slot: 0 }).collect();
        for (slot, &cell) in cells.iter().enumerate() {
            tiles[size.index(cell)].slot = slot;
        }
        let occupancy = occupy(size, cells);
        Self { rules, occupancy, remaining: cells.to_vec(), tiles, partners: Vec::new() }
    }

    fn index(&self, cell: Cell) -> usize {
        self.occupancy.size().index(cell)
    }

    /// Where the tile now on `cell` began.
    fn origin(&self, cell: Cell) -> Cell {
        self.tiles[self.index(cell)].origin
    }

    /// Where the tiles began that the one on `cell` could link to now.
    fn reached_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let mut reached = Vec::new();
        self.occupancy.reach(cell, self.rules.border, &mut reached);
        reached.into_iter().map(|cell| self.origin(cell))
    }

    /// A random linking pair. Tiles that began as neighbours always link, so a fair choice would
    /// deal five times too many equal neighbours: except in easy deals, they are taken only when
    /// nothing else links.
    fn choose(&mut self, difficulty: Difficulty, rng: &mut Rng) -> Pair {
        let mut partners = std::mem::take(&mut self.partners);
        let mut untried = if difficulty == Difficulty::Easy { 0 } else { self.remaining.len() };
        let pair = loop {
            let last_resort = untried == 0;
            let slot = rng.below(if last_resort { self.remaining.len() } else { untried });
            let first = self.remaining[slot];
            self.occupancy.reach(first, self.rules.border, &mut partners);
            if !last_resort {
                let origin = self.origin(first);
                partners.retain(|&partner| self.origin(partner).distance(origin) > 1);
                untried -= 1;
                self.swap_slots(slot, untried);
            }
            // Every tile reaches another: the nearest in its column, or else along the empty
            // column into any row that has one. So the last resort ends the loop.
            if let Some(second) = rng.pick(&partners) {
                break [first, second];
            }
        };
        self.partners = partners;
        pair
    }

    fn swap_slots(&mut self, a: usize, b: usize) {
        self.remaining.swap(a, b);
        for slot in [a, b] {
            let index = self.index(self.remaining[slot]);
            self.tiles[index].slot = slot;
        }
    }

    fn remove(&mut self, pair: Pair) {
        for cell in pair {
            self.swap_slots(self.tiles[self.index(cell)].slot, self.remaining.len() - 1);
            self.remaining.pop();
            self.occupancy.flip(cell);
        }
        let size = self.occupancy.size();
        self.rules.gravity.settle(&mut self.occupancy, |from, to| {
            let tile = self.tiles[size.index(from)];
            self.tiles[size.index(to)] = tile;
            self.remaining[tile.slot] = to;
        });
    }
}
