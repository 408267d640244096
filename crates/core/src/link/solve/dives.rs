//! A depth-first search that starts again from the top every few hundred positions.
//!
//! An early mistake can hide a huge barren tree, so many short dives in different orders find a
//! solution sooner than one long one. Dead positions are remembered from dive to dive, and a dead
//! first position is the proof that there is no solution.

use rustc_hash::FxHashSet;

use super::{
    safe::safe_link,
    table::{Table, Tile, table_for},
};
use crate::{
    link::{Axis, Board, Pair, Rules, board::fingerprint, lister::Lister},
    rng::Rng,
};

/// The positions that one dive looks at, unless the board has many pairs.
const BREATH: usize = 300;

// What makes a link appealing, tuned on shuffled 18×8 boards. Lines are those along which tiles fall.
/// The most that a dive may lean towards a line.
const LEANING: usize = 500;
/// Taken off for each tile in its lines: a board that gets thin shows more of its tiles.
const CROWDING: i32 = 30;
const LAST_OF_ITS_FACE: i32 = 200;
const WENT_DEEPEST: i32 = 150;
const NOISE: usize = 30;
/// The deepest path counts as this much shorter after each dive, so that no false lead stays.
const FADING: usize = 4;

/// The most links kept for one position. No search could finish where there are more.
const MAX_LINKS: usize = 256;

pub(super) enum Milestone {
    Cleared(Vec<Pair>),
    /// Nothing is left to try, which is a proof unless links were skipped.
    Exhausted {
        is_proof: bool,
    },
    /// Another dive begins.
    Surfaced,
}

/// A position on the way down.
struct Level {
    key: u128,
    /// Where its untried links begin in [`Dives::untried`].
    first_link: usize,
    /// The link being tried.
    played: [Tile; 2],
}

pub(super) struct Dives {
    table: Box<dyn Table>,
    pub dead: FxHashSet<u128>,
    path: Vec<Level>,
    /// The position at each level, as [`Table`] packs them.
    positions: Vec<u64>,
    /// Links and their appeal, level after level, and in each the best last.
    untried: Vec<(i32, [Tile; 2])>,
    /// The pairs that clear the board.
    pairs: usize,
    /// The positions that this dive may still look at.
    breath: usize,
    /// This dive's liking for each line.
    leaning: Vec<i32>,
    /// The length of the longest path so far, and for each tile its partner there.
    deepest: usize,
    partners: Vec<Option<Tile>>,
    has_skipped: bool,
    rng: Rng,
    lister: Lister,
    links: Vec<Pair>,
    position: Vec<u64>,
}

impl Dives {
    pub fn new(board: &Board, rules: Rules, seed: u64) -> Self {
        let table = table_for(board, rules);
        let position = table.first_position();
        Self {
            dead: FxHashSet::default(),
            path: Vec::new(),
            positions: Vec::new(),
            untried: Vec::new(),
            pairs: board.pairs(),
            breath: 0,
            leaning: vec![0; table.board().size().height() as usize],
            deepest: 0,
            partners: vec![None; 64 * position.len()],
            has_skipped: false,
            rng: Rng::new(seed),
            lister: Lister::default(),
            links: Vec::new(),
            position,
            table,
        }
    }

    /// Tries one link, or goes back one.
    pub fn advance(&mut self) -> Option<Milestone> {
        let words = self.position.len();
        let (Some(level), 1..) = (self.path.last_mut(), self.breath) else {
            self.begin_dive();
            return Some(Milestone::Surfaced);
        };
        if self.untried.len() == level.first_link {
            self.dead.insert(level.key);
            self.note_depth();
            self.path.pop();
            self.positions.truncate(self.path.len() * words);
            let is_proof = !self.has_skipped;
            return self.path.is_empty().then_some(Milestone::Exhausted { is_proof });
        }
        let (_, pair) = self.untried.pop()?;
        level.played = pair;
        if self.path.len() == self.pairs {
            let played: Vec<_> = self.path.iter().map(|level| level.played).collect();
            return Some(Milestone::Cleared(self.table.cells_of(&played)));
        }
        self.position.copy_from_slice(&self.positions[self.positions.len() - words..]);
        self.table.play(&mut self.position, pair);
        let key = self.key();
        if !self.dead.contains(&key) {
            self.descend(key);
        }
        None
    }

    fn key(&self) -> u128 {
        fingerprint(self.position.iter().copied())
    }

    fn begin_dive(&mut self) {
        self.path.clear();
        self.positions.clear();
        self.untried.clear();
        self.breath = BREATH.max(4 * self.pairs);
        self.leaning.fill_with(|| self.rng.below(LEANING) as i32);
        self.deepest = self.deepest.saturating_sub(FADING);
        self.position = self.table.first_position();
        self.descend(self.key());
    }

    /// Makes the present position the path's last level.
    fn descend(&mut self, key: u128) {
        self.breath -= 1;
        self.list_links();
        let first_link = self.untried.len();
        let occupancy = self.table.board().occupancy();
        let length = |row| occupancy.line(Axis::Rows, row).count_ones() as i32;
        for &cells in &self.links {
            let (tiles, is_last) = self.table.tiles_of(cells, &self.position);
            let line = |row: i32| self.leaning[row as usize] - CROWDING * length(row);
            let went_deep = self.partners[usize::from(tiles[0])] == Some(tiles[1]);
            let appeal = line(cells[0].row)
                + line(cells[1].row)
                + LAST_OF_ITS_FACE * i32::from(is_last)
                + WENT_DEEPEST * i32::from(went_deep)
                + self.rng.below(NOISE) as i32;
            self.untried.push((appeal, tiles));
        }
        self.untried[first_link..].sort_unstable_by_key(|&(appeal, _)| appeal);
        self.path.push(Level { key, first_link, played: [0; 2] });
        self.positions.extend_from_slice(&self.position);
    }

    fn list_links(&mut self) {
        self.links.clear();
        self.table.lay_and_list(&self.position, &mut self.lister, &mut self.links);
        if let Some(pair) = safe_link(&*self.table, &self.position, &self.links) {
            self.links.clear();
            self.links.push(pair);
        }
        if self.links.len() > MAX_LINKS {
            self.has_skipped = true;
            self.rng.shuffle(&mut self.links);
            self.links.truncate(MAX_LINKS);
        }
    }

    /// Remembers the path to a dead end, if none has gone further.
    fn note_depth(&mut self) {
        if self.path.len() > self.deepest {
            self.deepest = self.path.len();
            self.partners.fill(None);
            for &Level { played: [a, b], .. } in &self.path[..self.deepest - 1] {
                self.partners[usize::from(a)] = Some(b);
            }
        }
    }
}
