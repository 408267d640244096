//! Deals and reshuffles that can always be cleared.
//!
//! Paths depend only on which cells are full. So the board is played out with blank tiles, and
//! each removed pair is given a face afterwards: the play-through is then a solution.
//!
//! Seeds are promises. A change here that alters any board needs a new generator version.

use super::{
    Board, Difficulty, Face, Options, OptionsError, Outline, Pair, Rules,
    blanks::{Blanks, Plan},
    occupancy::{Axis, Occupancy, places},
    rivals::Rivals,
    shapes,
};
use crate::{Cell, rng::Rng};

/// Among stones and ice a play-through can get stuck. It is tried until this many tiles have been
/// dealt, so a small board gets many tries and a huge one still ends promptly.
const TILES_TO_TRY: usize = 60_000;
const MOST_TRIES: usize = 400;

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
        Self::in_shape(options, &cells, &mut rng).ok_or(options.crowded())
    }

    /// A deal on these cells, of which there are enough for the stones, the ice and the faces.
    pub(crate) fn in_shape(options: &Options, cells: &[Cell], rng: &mut Rng) -> Option<Self> {
        let faces = (1..=options.faces as u16).filter_map(Face::new).cycle();
        let faces: Vec<_> = faces.take((cells.len() - options.stones) / 2).collect();
        tries(cells).find_map(|_| {
            let mut tiles = cells.to_vec();
            // A plain deal draws no numbers here, which keeps the boards of its seeds.
            if options.has_obstacles() {
                rng.shuffle(&mut tiles);
            }
            let stones = tiles.split_off(cells.len() - options.stones);
            let plan =
                Plan { size: options.size, ice: tiles[..options.ice].to_vec(), tiles, stones };
            Self::onto(plan, faces.clone(), (options.rules, options.difficulty), rng)
        })
    }

    /// The same faces on the same cells, thawed and rearranged so that they can be cleared. If no
    /// way is found with the stones, they crumble. There is no such deal if a face occurs an odd
    /// number of times.
    pub fn reshuffle(board: &Board, rules: Rules, seed: u64) -> Option<Self> {
        let mut faces = Vec::new();
        for (face, count) in board.census() {
            if count % 2 == 1 {
                return None;
            }
            faces.extend(std::iter::repeat_n(face, count / 2));
        }
        let (tiles, mut rng): (Vec<_>, _) =
            (board.tiles().map(|(cell, _)| cell).collect(), Rng::new(seed));
        tries(&tiles).map(|_| board.stones()).chain([&[][..]]).find_map(|stones| {
            let plan = Plan {
                size: board.size(),
                tiles: tiles.clone(),
                stones: stones.to_vec(),
                ice: Vec::new(),
            };
            Self::onto(plan, faces.clone(), (rules, Difficulty::Normal), &mut rng)
        })
    }

    /// Deals one pair for each entry of `faces`; none if the play-through gets stuck.
    fn onto(
        plan: Plan,
        mut faces: Vec<Face>,
        (rules, difficulty): (Rules, Difficulty),
        rng: &mut Rng,
    ) -> Option<Self> {
        rng.shuffle(&mut faces);
        let mut blanks = Blanks::new(&plan, rules);
        let (mut origins, mut solution) = (Vec::new(), Vec::new());
        let mut rivals = (difficulty == Difficulty::Hard).then(|| Rivals::new(plan.size));
        for _ in 0..faces.len() {
            let pair = blanks.choose(difficulty, rng)?;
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
        Some(Self {
            board: Board::with_tiles(plan.size, tiles).with_obstacles(plan.stones, plan.ice),
            solution,
        })
    }
}

fn tries(tiles: &[Cell]) -> std::ops::Range<usize> {
    0..MOST_TRIES.min(TILES_TO_TRY / tiles.len().max(1))
}

/// A shape as gravity would leave it, so that the first link does not set everything moving.
fn settled(options: &Options, cells: Vec<Cell>) -> Vec<Cell> {
    let mut occupancy = Occupancy::of(options.size, &cells);
    options.rules.gravity.settle(&mut occupancy, &[], |_, _| ());
    let row = |row| places(occupancy.line(Axis::Rows, row)).map(move |col| Cell::new(col, row));
    (0..options.size.height()).flat_map(row).collect()
}
