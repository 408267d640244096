//! One beam search: pair by pair, it goes on only from the most promising positions.
//!
//! Tiles keep their order, so a position is fixed by which tiles are gone. That gives each child a
//! key before its board is made, and repeats cost almost nothing.

use std::{collections::BinaryHeap, ops::Range};

use rustc_hash::FxHashSet;

use super::{promise::promise, still::safe_link};
use crate::{
    chance::Chance,
    link::{Board, Face, Gravity, Pair, Rules, lister::Lister},
};

/// The most that chance adds to a promise.
const LUCK: usize = 40;

pub(super) enum Ending {
    Cleared(Vec<Pair>),
    /// Every position that can be reached was tried.
    Exhausted,
    Stuck,
}

/// A tile is known by its cell on the start board, counted from 1.
type Tile = u16;
const NO_TILE: Tile = 0;

/// How a position came about: a link, by its cells' indices, in a position one pair earlier.
#[derive(Clone, Copy)]
struct Origin {
    parent: u32,
    cells: [u16; 2],
}

/// The positions with one number of pairs left.
#[derive(Default)]
struct Layer {
    /// 128 random bits for each tile that is gone, combined: too many for a coincidence.
    keys: Vec<u128>,
    /// Of the positions looked at so far: the cells, and which of `links` are theirs.
    tiles: Vec<Tile>,
    spans: Vec<Range<usize>>,
    links: Vec<[u16; 2]>,
    /// Those that have a link and are yet to be played on, by promise.
    waiting: BinaryHeap<(i32, u32)>,
}

pub(super) struct Sweep {
    rules: Rules,
    /// The most positions in a layer.
    width: usize,
    dropped_any: bool,
    pairs: usize,
    /// By tile.
    faces: Vec<Option<Face>>,
    keys: Vec<u128>,
    /// For each layer after the start, the origins of its positions.
    trail: Vec<Vec<Origin>>,
    parents: Layer,
    children: Layer,
    seen: FxHashSet<u128>,
    chance: Chance,
    lister: Lister,
    links: Vec<Pair>,
    parent: Board,
    child: Board,
}

impl Sweep {
    pub fn new(board: &Board, rules: Rules, width: usize, seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        let faces: Vec<_> = [None].iter().chain(board.faces()).copied().collect();
        let key = |_| u128::from(chance.bits()) << 64 | u128::from(chance.bits());
        let tiles = (1..).zip(board.faces()).map(|(tile, face)| face.map_or(NO_TILE, |_| tile));
        let mut sweep = Self {
            rules,
            width,
            dropped_any: false,
            pairs: board.tiles().count() / 2,
            keys: faces.iter().map(key).collect(),
            faces,
            trail: Vec::new(),
            parents: Layer::default(),
            children: Layer { keys: vec![0], tiles: tiles.collect(), ..Layer::default() },
            seen: FxHashSet::default(),
            chance,
            lister: Lister::default(),
            links: Vec::new(),
            parent: board.clone(),
            child: board.clone(),
        };
        sweep.look_at_child();
        sweep
    }

    /// Plays each link of the most promising position that is waiting.
    pub fn advance(&mut self) -> Option<Ending> {
        let is_full = self.children.keys.len() >= self.width;
        let Some((_, parent)) = self.parents.waiting.pop() else { return self.descend() };
        if is_full {
            self.dropped_any = true;
            return self.descend();
        }
        let area = self.parent.size().area();
        let (start, mut is_set_up) = (parent as usize * area, false);
        for (tried, link) in self.parents.spans[parent as usize].clone().enumerate() {
            // One position's children must not crowd out all the others'.
            if tried > self.width / 4 {
                self.dropped_any = true;
                break;
            }
            let origin = Origin { parent, cells: self.parents.links[link] };
            if self.trail.len() == self.pairs {
                return Some(Ending::Cleared(self.solution(origin)));
            }
            let tiles = &self.parents.tiles[start..][..area];
            let [a, b] = origin.cells.map(|cell| self.keys[usize::from(tiles[usize::from(cell)])]);
            let key = self.parents.keys[parent as usize] ^ a ^ b;
            if self.seen.insert(key) {
                if !std::mem::replace(&mut is_set_up, true) {
                    self.parent.refill(tiles.iter().map(|&tile| self.faces[usize::from(tile)]));
                }
                self.add_child(origin, key);
            }
        }
        None
    }

    fn add_child(&mut self, origin: Origin, key: u128) {
        let (size, pair) = (self.parent.size(), self.pair(origin));
        let start = self.children.tiles.len();
        let before = &self.parents.tiles[origin.parent as usize * size.area()..][..size.area()];
        self.children.tiles.extend_from_slice(before);
        let tiles = &mut self.children.tiles[start..];
        origin.cells.iter().for_each(|&cell| tiles[usize::from(cell)] = NO_TILE);
        self.child.copy_from(&self.parent);
        self.child.remove(pair, self.rules.gravity, |from, to| {
            tiles.swap(size.index(from), size.index(to));
        });
        self.children.keys.push(key);
        self.trail.last_mut().into_iter().for_each(|origins| origins.push(origin));
        self.look_at_child();
    }

    fn look_at_child(&mut self) {
        self.links.clear();
        self.lister.list(&self.child, self.rules.border, &mut self.links);
        let layer = &mut self.children;
        if !self.links.is_empty() {
            // Chance settles close calls, so that each sweep goes its own way.
            let promise = promise(&self.child, self.rules.gravity, self.links.len());
            let luck = self.chance.below(LUCK) as i32;
            layer.waiting.push((promise + luck, layer.spans.len() as u32));
        }
        if self.rules.gravity == Gravity::None
            && let Some(pair) = safe_link(&self.child, &self.links)
        {
            self.links.clear();
            self.links.push(pair);
        }
        if self.links.len() > self.width / 4 {
            self.chance.shuffle(&mut self.links);
        }
        let (size, start) = (self.child.size(), layer.links.len());
        layer.links.extend(self.links.iter().map(|pair| pair.map(|cell| size.index(cell) as u16)));
        layer.spans.push(start..layer.links.len());
    }

    fn descend(&mut self) -> Option<Ending> {
        if self.children.waiting.is_empty() {
            return Some(if self.dropped_any { Ending::Stuck } else { Ending::Exhausted });
        }
        std::mem::swap(&mut self.parents, &mut self.children);
        let Layer { keys, tiles, spans, links, waiting } = &mut self.children;
        keys.clear();
        tiles.clear();
        spans.clear();
        links.clear();
        waiting.clear();
        self.seen.clear();
        self.trail.push(Vec::new());
        None
    }

    fn pair(&self, origin: Origin) -> Pair {
        origin.cells.map(|index| self.parent.size().cell(index.into()))
    }

    fn solution(&self, mut origin: Origin) -> Vec<Pair> {
        let mut pairs = vec![self.pair(origin)];
        for origins in self.trail.iter().rev().skip(1) {
            origin = origins[origin.parent as usize];
            pairs.push(self.pair(origin));
        }
        pairs.reverse();
        pairs
    }
}
