//! A beam search for a good solution of any size: move by move, it keeps the boards that look nearest
//! to solved. One that never has to leave a board out has tried everything, and so is a proof.

use super::disorder::{Disorder, NO_CELL};
use crate::{Direction, rng::Rng, slide::Board};

/// Moves without a new best board after which the search is stuck.
const PATIENCE: usize = 150;
/// The boards that are remembered, for each one of the width and at the least.
const MEMORY: [usize; 2] = [3, 1 << 15];

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    /// The disorder, less that of the first board.
    cost: i32,
    /// The steps that the pieces are from home, which no solution can be shorter than.
    distance: u16,
    gap: u8,
    /// The index of the move that would take the last one back.
    back: u8,
}

pub(super) struct Beam {
    area: usize,
    disorder: Disorder,
    /// By piece and cell.
    hashes: Vec<u64>,
    distances: Vec<u8>,
    /// The most boards that are kept for the next move.
    pub width: usize,
    /// Only solutions shorter than this are sought.
    bound: usize,
    /// Whether no board has been left out that could lead to one.
    is_exhaustive: bool,

    layer: Vec<Node>,
    boards: Vec<u8>,
    next_layer: Vec<Node>,
    next_boards: Vec<u8>,
    /// For each board of the layer, its cost after each move; [`i32::MAX`] if that is not tried.
    costs: Vec<[i32; 4]>,
    ranking: Vec<i32>,
    /// Part of the hash of boards met. It forgets some, which only costs a repeat.
    met: Vec<u32>,
    /// For each board of each earlier layer, a bit for each of its moves that was kept. A layer is in
    /// the order of its parents, so this is enough to find the way back.
    trail: Vec<Vec<u8>>,
    /// The least cost so far, and that board's depth and index.
    best: (i32, usize, usize),
}

/// How a search has ended.
pub(super) struct Ending {
    /// The moves to the solved board, or if the search got stuck, to the best one.
    pub moves: Vec<Direction>,
    /// If the search was exhaustive: no solution is shorter than this.
    pub least: Option<usize>,
}

impl Beam {
    /// A search for a solution with fewer moves than `bound`.
    pub fn new(board: &Board, width: usize, bound: usize) -> Self {
        Self { bound, ..Self::for_pieces(board, width, |_| true) }
    }

    /// A search that brings only the wanted pieces home. It writes the others as 0, like the gap.
    pub fn for_pieces(board: &Board, width: usize, is_wanted: impl Fn(u8) -> bool) -> Self {
        let size = board.size();
        let area = size.area();
        let number = |&piece: &u8| if is_wanted(piece) { piece } else { 0 };
        let boards: Vec<_> = board.numbers().iter().map(number).collect();
        let mut distances = vec![0; area];
        for home in size.cells().take(area - 1) {
            distances.extend(size.cells().map(|cell| home.distance(cell) as u8));
        }
        let mut distance = 0;
        for (cell, &piece) in boards.iter().enumerate() {
            distance += u16::from(distances[usize::from(piece) * area + cell]);
        }
        let gap = size.index(board.gap()) as u8;
        let mut rng = Rng::new(0);
        Self {
            area,
            disorder: Disorder::new(size, board.pieces().any(|(piece, _)| !is_wanted(piece))),
            hashes: (0..area * area).map(|_| rng.bits()).collect(),
            distances,
            width,
            bound: usize::MAX,
            is_exhaustive: true,

            layer: vec![Node { hash: 0, cost: 0, distance, gap, back: u8::MAX }],
            boards,
            next_layer: Vec::new(),
            next_boards: Vec::new(),
            costs: Vec::new(),
            ranking: Vec::new(),
            met: vec![0; (width * MEMORY[0]).max(MEMORY[1]).next_power_of_two()],
            trail: Vec::new(),
            best: (0, 0, 0),
        }
    }

    /// The bytes that a search takes for each board of its width, if it goes so many moves deep.
    pub fn bytes_for_each(area: usize, depth: usize) -> usize {
        let layers = 2 * (area + size_of::<Node>());
        let choices = 2 * size_of::<[i32; 4]>();
        layers + choices + 2 * MEMORY[0] * size_of::<u32>() + depth
    }

    pub fn depth(&self) -> usize {
        self.trail.len()
    }

    /// The number of boards that the next step will work on.
    pub fn boards(&self) -> usize {
        self.layer.len()
    }

    /// Goes one move deeper, unless the search ends.
    pub fn advance(&mut self) -> Option<Ending> {
        if let Some(index) = self.layer.iter().position(|node| node.distance == 0) {
            let least = self.is_exhaustive.then_some(self.depth());
            return Some(Ending { moves: self.moves_to(self.depth(), index), least });
        }
        let (_, depth, index) = self.best;
        if self.layer.is_empty() || self.depth() >= depth + PATIENCE {
            let least = (self.is_exhaustive && self.layer.is_empty()).then_some(self.bound);
            return Some(Ending { moves: self.moves_to(depth, index), least });
        }
        self.weigh_moves();
        self.keep_best_moves();
        None
    }

    fn weigh_moves(&mut self) {
        let moves_left = self.bound.saturating_sub(self.depth() + 1);
        self.costs.clear();
        self.ranking.clear();
        for (node, board) in self.layer.iter().zip(self.boards.chunks_exact(self.area)) {
            let gap = usize::from(node.gap);
            // A piece that leaves its home's way adds a step, which may leave too few moves.
            let has_slack = usize::from(node.distance) + 1 < moves_left;
            let mut costs = [i32::MAX; 4];
            for (way, from) in self.disorder.sources[gap].into_iter().enumerate() {
                if from == NO_CELL || way == usize::from(node.back) {
                    continue;
                }
                if has_slack || usize::from(self.after(node, board, way).distance) < moves_left {
                    costs[way] = node.cost + self.disorder.change(board, gap, way);
                    self.ranking.push(costs[way]);
                }
            }
            self.costs.push(costs);
        }
    }

    /// The node after a move, but still with its parent's cost.
    #[inline]
    fn after(&self, node: &Node, board: &[u8], way: usize) -> Node {
        let from = self.disorder.sources[usize::from(node.gap)][way];
        let piece = usize::from(board[usize::from(from)]);
        let [before, after] = [from, node.gap].map(|cell| piece * self.area + usize::from(cell));
        Node {
            hash: node.hash ^ self.hashes[before] ^ self.hashes[after],
            cost: node.cost,
            distance: node.distance + u16::from(self.distances[after])
                - u16::from(self.distances[before]),
            gap: from,
            // Opposite moves are neighbours in `Direction::ALL`.
            back: way as u8 ^ 1,
        }
    }

    fn keep_best_moves(&mut self) {
        let mut worst = i32::MAX - 1;
        if self.ranking.len() > self.width {
            worst = *self.ranking.select_nth_unstable(self.width).1;
            self.is_exhaustive = false;
        }
        self.next_layer.clear();
        self.next_boards.clear();
        let mut kept = vec![0; self.layer.len()];
        for (parent, board) in self.boards.chunks_exact(self.area).enumerate() {
            let node = self.layer[parent];
            for (way, cost) in self.costs[parent].into_iter().enumerate() {
                // Many boards may tie with the worst, so those count only while there is room.
                if cost > worst || (cost == worst && self.next_layer.len() >= self.width) {
                    continue;
                }
                let child = Node { cost, ..self.after(&node, board, way) };
                // Two boards may share a mark, so a proof must not go by it.
                if !self.is_exhaustive && has_met(&mut self.met, child.hash) {
                    continue;
                }
                if cost < self.best.0 {
                    self.best = (cost, self.trail.len() + 1, self.next_layer.len());
                }
                kept[parent] |= 1 << way;
                self.next_layer.push(child);
                let start = self.next_boards.len();
                self.next_boards.extend_from_slice(board);
                self.next_boards[start..].swap(child.gap.into(), node.gap.into());
            }
        }
        self.trail.push(kept);
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        std::mem::swap(&mut self.boards, &mut self.next_boards);
    }

    /// The moves to the board with this index in the layer at this depth.
    fn moves_to(&self, depth: usize, mut index: usize) -> Vec<Direction> {
        let mut moves = Vec::new();
        for kept in self.trail[..depth].iter().rev() {
            let mut parent = 0;
            while index >= kept[parent].count_ones() as usize {
                index -= kept[parent].count_ones() as usize;
                parent += 1;
            }
            let mut ways = (0..4).filter(|way| kept[parent] >> way & 1 == 1);
            moves.extend(ways.nth(index).map(|way| Direction::ALL[way]));
            index = parent;
        }
        moves.reverse();
        moves
    }
}

/// Notes a board, and says whether it was noted before.
fn has_met(met: &mut [u32], hash: u64) -> bool {
    let mark = (hash >> 32) as u32;
    std::mem::replace(&mut met[hash as usize & (met.len() - 1)], mark) == mark
}
