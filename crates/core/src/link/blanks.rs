//! A board of faceless tiles, which a deal plays out before it gives them faces.

use super::{Board, CellKind, Difficulty, Face, Gravity, Pair, Rules, occupancy::Occupancy};
use crate::{Cell, Direction, Size, rng::Rng};

/// Where a deal puts its tiles, its stones and its locks, and which of the tiles are frozen.
#[derive(Clone)]
pub(crate) struct Plan {
    pub size: Size,
    pub tiles: Vec<Cell>,
    pub stones: Vec<Cell>,
    pub locks: Vec<Cell>,
    pub ice: Vec<Cell>,
}

impl Plan {
    pub fn of_tiles(size: Size, tiles: Vec<Cell>) -> Self {
        Self { size, tiles, stones: Vec::new(), locks: Vec::new(), ice: Vec::new() }
    }

    /// Whether gravity would leave every tile of a plan without stones where it is.
    pub fn is_settled(&self, gravity: Gravity) -> bool {
        let drawn = Occupancy::of(self.size, &self.tiles);
        let mut settled = drawn.clone();
        gravity.settle(&mut settled, &[], |_, _| ());
        settled == drawn
    }

    /// The board on which the `pairs` have these faces.
    pub(super) fn board(&self, pairs: &[Pair], faces: &[Face], keys: Option<Pair>) -> Board {
        let tile = |cell, face| {
            if self.ice.contains(&cell) {
                (cell, CellKind::Frozen(face))
            } else {
                (cell, CellKind::Tile(face))
            }
        };
        let tiles = pairs.iter().zip(faces).flat_map(|(pair, &face)| pair.map(|at| tile(at, face)));
        let others = [
            (&self.stones[..], CellKind::Stone),
            (&self.locks, CellKind::Lock),
            (keys.as_slice().as_flattened(), CellKind::Key),
        ];
        let others =
            others.iter().flat_map(|&(cells, kind)| cells.iter().map(move |&at| (at, kind)));
        Board::of_cells(self.size, tiles.chain(others))
    }
}

pub(super) struct Blanks<'a> {
    rules: Rules,
    plan: &'a Plan,
    /// The stones, which include the locks until those are opened.
    stones: Vec<Cell>,
    occupancy: Occupancy,
    /// The cells of the remaining tiles, in no particular order.
    remaining: Vec<Cell>,
    /// The tile of each full cell.
    tiles: Vec<Blank>,
    partners: Vec<Cell>,
    /// Gravity first acts after a link, so tiles may begin in the air.
    is_settled: bool,
}

#[derive(Clone, Copy)]
struct Blank {
    origin: Cell,
    /// The tile's index in `remaining`.
    slot: usize,
    /// False for a frozen tile, and for a stone.
    is_free: bool,
}

impl<'a> Blanks<'a> {
    pub fn new(plan: &'a Plan, rules: Rules) -> Self {
        let size = plan.size;
        let mut tiles: Vec<_> =
            size.cells().map(|origin| Blank { origin, slot: 0, is_free: true }).collect();
        for (slot, &cell) in plan.tiles.iter().enumerate() {
            tiles[size.index(cell)].slot = slot;
        }
        let stones = [&plan.stones[..], &plan.locks].concat();
        for &cell in stones.iter().chain(&plan.ice) {
            tiles[size.index(cell)].is_free = false;
        }
        let occupancy = Occupancy::of(size, plan.tiles.iter().chain(&stones));
        Self {
            rules,
            plan,
            stones,
            occupancy,
            remaining: plan.tiles.clone(),
            tiles,
            partners: Vec::new(),
            is_settled: false,
        }
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.tiles[self.index(cell)].is_free
    }

    fn index(&self, cell: Cell) -> usize {
        self.occupancy.size().index(cell)
    }

    /// Where the tile now on `cell` began.
    pub fn origin(&self, cell: Cell) -> Cell {
        self.tiles[self.index(cell)].origin
    }

    /// Where the tiles began that the one on `cell` could link to now.
    pub fn reached_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let mut reached = Vec::new();
        self.occupancy.reach(cell, self.rules.border, &mut reached);
        reached.into_iter().filter(|&cell| self.is_free(cell)).map(|cell| self.origin(cell))
    }

    /// A random linking pair. Tiles that began as neighbours always link, so a fair choice would
    /// deal five times too many equal neighbours: except in easy deals, they are taken only when
    /// nothing else links. Stones and ice can leave no pair at all.
    pub fn choose(&mut self, difficulty: Difficulty, rng: &mut Rng) -> Option<Pair> {
        let count = self.remaining.len();
        for untried in (1..=if difficulty == Difficulty::Easy { 0 } else { count }).rev() {
            let slot = rng.below(untried);
            let first = self.remaining[slot];
            self.swap_slots(slot, untried - 1);
            if let Some(second) = self.partner(first, 2, rng) {
                return Some([first, second]);
            }
        }
        // Without stones or ice the first of these has a partner: the nearest tile in its column,
        // or else one along the empty column in any row that has one.
        let start = rng.below(count);
        (start..start + count).find_map(|slot| {
            let first = self.remaining[slot % count];
            Some([first, self.partner(first, 0, rng)?])
        })
    }

    /// A random tile that links to the one on `cell`, and that began at least so far from it.
    fn partner(&mut self, cell: Cell, least_distance: i32, rng: &mut Rng) -> Option<Cell> {
        if !self.is_free(cell) {
            return None;
        }
        let mut partners = std::mem::take(&mut self.partners);
        let origin = self.origin(cell);
        self.occupancy.reach(cell, self.rules.border, &mut partners);
        partners.retain(|&other| {
            self.is_free(other) && self.origin(other).distance(origin) >= least_distance
        });
        self.partners = partners;
        rng.pick(&self.partners)
    }

    fn swap_slots(&mut self, a: usize, b: usize) {
        self.remaining.swap(a, b);
        for slot in [a, b] {
            let index = self.index(self.remaining[slot]);
            self.tiles[index].slot = slot;
        }
    }

    /// For just before the keys are removed.
    pub fn open_locks(&mut self) {
        for &lock in &self.plan.locks {
            self.occupancy.flip(lock);
        }
        self.stones.truncate(self.plan.stones.len());
        self.is_settled = false;
    }

    pub fn remove(&mut self, pair: Pair) {
        let size = self.occupancy.size();
        for cell in pair {
            self.swap_slots(self.tiles[self.index(cell)].slot, self.remaining.len() - 1);
            self.remaining.pop();
            self.occupancy.flip(cell);
            for neighbour in Direction::ALL.map(|direction| cell.step(direction, 1)) {
                if size.contains(neighbour) && !self.stones.contains(&neighbour) {
                    self.tiles[size.index(neighbour)].is_free = true;
                }
            }
        }
        let is_steady = self.rules.gravity != Gravity::Turning;
        let removed = std::mem::replace(&mut self.is_settled, is_steady).then_some(pair);
        let gravity = self.rules.gravity.at(self.remaining.len() / 2);
        gravity.settle_after(removed, &mut self.occupancy, &self.stones, |from, to| {
            let tile = self.tiles[size.index(from)];
            self.tiles[size.index(to)] = tile;
            self.remaining[tile.slot] = to;
        });
    }
}
