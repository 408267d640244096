//! A best-first search with one queue for each number of pairs played.
//!
//! A pass goes down the layers and plays on from the most promising positions of each, as a beam
//! search does. But what it passes over stays queued for the next, wider pass, so no work is done
//! twice, and empty queues prove that everything was tried.

use std::{collections::BinaryHeap, ops::Range};

use rustc_hash::FxHashSet;

use super::{
    heuristic::heuristic,
    still::safe_link,
    table::{Table, Tile, take},
};
use crate::{
    link::{Board, Gravity, Pair, Rules, board::fingerprint, lister::Lister},
    rng::Rng,
};

/// The largest random addition to a position's priority.
const NOISE: usize = 40;
/// The priority that a position loses each time it is expanded.
const WEAR: i32 = 20;
const MAX_WIDTH: usize = 4000;
/// The most links kept for one position. No search could finish where there are more.
const MAX_LINKS: usize = 256;
/// The most links tried in one step, which must be short.
const LINKS_A_STEP: usize = 32;
/// What one entry takes in the set of seen positions, counting the set's spare room.
const BYTES_A_FINGERPRINT: usize = 32;

pub(super) enum Milestone {
    Cleared(Vec<Pair>),
    /// Nothing is left to try, which is a proof unless links were skipped.
    Exhausted {
        is_proof: bool,
    },
    /// Another pass begins.
    PassOver,
}

/// A position that has a link.
struct Node {
    /// Its place in the layer above, and the pair that was played there.
    parent: u32,
    played: [Tile; 2],
    /// Which of the layer's links are its own, and untried.
    links: Range<u32>,
}

#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    /// For each node, its position as [`Table`] packs them.
    words: Vec<u64>,
    links: Vec<[Tile; 2]>,
    /// For each link, the ice that is left after it.
    ice: Vec<u64>,
    /// The nodes with untried links, by priority.
    waiting: BinaryHeap<(i32, u32)>,
    seen: FxHashSet<u128>,
}

pub(super) struct Layers {
    table: Table,
    layers: Vec<Layer>,
    /// The layer that the pass has come to.
    depth: usize,
    /// How many positions the pass adds to each layer, and how many it has added to the next.
    width: usize,
    added: usize,
    /// Roughly, the memory in use.
    pub bytes: usize,
    has_skipped: bool,
    rng: Rng,
    lister: Lister,
    links: Vec<Pair>,
    remaining: Vec<u64>,
}

impl Layers {
    pub fn new(board: &Board, rules: Rules, seed: u64) -> Self {
        let table = Table::new(board, rules);
        let mut search = Self {
            remaining: table.first_position(),
            table,
            layers: (0..board.tiles().count() / 2 + 1).map(|_| Layer::default()).collect(),
            depth: 0,
            width: 1,
            added: 0,
            bytes: 0,
            has_skipped: false,
            rng: Rng::new(seed),
            lister: Lister::default(),
            links: Vec::new(),
        };
        search.note(0, 0, [0; 2]);
        search
    }

    /// Plays on from one position.
    pub fn advance(&mut self) -> Option<Milestone> {
        let depth = self.depth;
        if self.added >= self.width {
            return self.descend();
        }
        let Some((priority, parent)) = self.layers[depth].waiting.pop() else {
            return self.descend();
        };
        let words = self.remaining.len();
        // One position's children must not crowd out all the others'.
        for _ in 0..=(self.width / 4).min(LINKS_A_STEP) {
            let layer = &mut self.layers[depth];
            // With no links left, the position leaves the queue for good.
            let link = layer.nodes[parent as usize].links.next()?;
            let pair = layer.links[link as usize];
            if depth + 2 == self.layers.len() {
                return Some(Milestone::Cleared(self.solution(parent, pair)));
            }
            self.remaining
                .copy_from_slice(&self.layers[depth].words[parent as usize * words..][..words]);
            take(&mut self.remaining, pair);
            let ice = &mut self.remaining[self.table.ice_start()..];
            if !ice.is_empty() {
                ice.copy_from_slice(
                    &self.layers[depth].ice[link as usize * ice.len()..][..ice.len()],
                );
            }
            if self.layers[depth + 1].seen.insert(fingerprint(self.remaining.iter().copied())) {
                self.table.lay(&self.remaining);
                self.note(depth + 1, parent, pair);
                self.added += 1;
            }
        }
        self.layers[depth].waiting.push((priority - WEAR, parent));
        None
    }

    /// Queues the position that is on the table, unless nothing in it links.
    fn note(&mut self, depth: usize, parent: u32, played: [Tile; 2]) {
        let (board, rules) = (&self.table.board, self.table.rules);
        self.links.clear();
        self.lister.list(board, rules.border, &mut self.links);
        let ice = &self.remaining[self.table.ice_start()..];
        if !ice.is_empty() {
            self.table.keep_unfrozen(&mut self.links, ice);
        }
        self.bytes += BYTES_A_FINGERPRINT;
        if self.links.is_empty() {
            return;
        }
        // Noise breaks near ties.
        let priority = heuristic(board, self.links.len()) + self.rng.below(NOISE) as i32;
        if rules.gravity == Gravity::None
            && let Some(pair) = safe_link(board, &self.links)
        {
            self.links.clear();
            self.links.push(pair);
        }
        if self.links.len() > (self.width / 4).min(LINKS_A_STEP) {
            self.rng.shuffle(&mut self.links);
        }
        self.has_skipped |= self.links.len() > MAX_LINKS;
        self.links.truncate(MAX_LINKS);
        let layer = &mut self.layers[depth];
        let first = layer.links.len() as u32;
        layer.links.extend(self.links.iter().map(|pair| pair.map(|cell| self.table.tile_at(cell))));
        if !ice.is_empty() {
            for &pair in &self.links {
                let start = layer.ice.len();
                layer.ice.extend_from_slice(ice);
                self.table.thaw(pair, &mut layer.ice[start..]);
            }
        }
        layer.waiting.push((priority, layer.nodes.len() as u32));
        layer.nodes.push(Node { parent, played, links: first..layer.links.len() as u32 });
        layer.words.extend_from_slice(&self.remaining);
        self.bytes += size_of::<(Node, i32, u32)>()
            + size_of_val(&self.remaining[..])
            + self.links.len() * (size_of::<[Tile; 2]>() + size_of_val(ice));
    }

    fn descend(&mut self) -> Option<Milestone> {
        let next_from = |depth: usize| {
            (depth..self.layers.len()).find(|&depth| !self.layers[depth].waiting.is_empty())
        };
        self.added = 0;
        if let Some(depth) = next_from(self.depth + 1) {
            self.depth = depth;
            return None;
        }
        let Some(depth) = next_from(0) else {
            return Some(Milestone::Exhausted { is_proof: !self.has_skipped });
        };
        (self.depth, self.width) = (depth, (self.width * 2).min(MAX_WIDTH));
        Some(Milestone::PassOver)
    }

    fn solution(&self, mut node: u32, last: [Tile; 2]) -> Vec<Pair> {
        let mut played = vec![last];
        for layer in self.layers[1..=self.depth].iter().rev() {
            let Node { parent, played: pair, .. } = layer.nodes[node as usize];
            played.push(pair);
            node = parent;
        }
        self.table.cells_of(played.into_iter().rev())
    }
}
