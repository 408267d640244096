//! Iterative-deepening A* on boards of up to 16 cells.
//!
//! Its time goes in waiting for memory, so it takes nodes from its stack in batches and looks all
//! their children up at once. Having a stack of its own also lets it pause.

use std::sync::Arc;

use super::tables::Tables;
use crate::{Direction, slide::Board};

const BATCH: usize = 32;
const BATCHES_PER_STEP: usize = 100;
/// The moves that a node remembers. The rest of a solution is found again from where they lead.
const OPENING: u8 = 32;

#[derive(Clone, Copy, Default)]
struct Node {
    /// For each cell, four bits: the home of its piece. The gap's are 0.
    pieces: u64,
    /// The first moves from the root, two bits each.
    opening: u64,
    /// The board as it is, and reflected.
    views: [View; 2],
    pruning: u16,
    gap: u8,
    depth: u8,
}

#[derive(Clone, Copy, Default)]
struct View {
    /// The pieces' cells, by their slots.
    places: u64,
    /// For each pattern, a byte: the moves that it needs.
    needs: u32,
    /// The entry of the pattern that has just moved, and where its byte is in `needs`.
    entry: u32,
    shift: u8,
}

impl View {
    fn needed(self) -> u8 {
        (self.needs.wrapping_mul(0x0101_0101) >> 24) as u8
    }

    /// With the piece that belongs on `home` moved between two cells that differ by `change`.
    #[inline(always)]
    fn moved(self, home: u8, change: u8, tables: &Tables) -> Self {
        let slot = tables.slots[usize::from(home & 15)];
        let places = self.places ^ u64::from(change) << slot.shift;
        let entry =
            slot.pattern_start + ((places >> slot.pattern_shift) as u32 & slot.pattern_mask);
        let shift = 8 * slot.pattern;
        Self { places, needs: self.needs & !(0xff << shift), entry, shift }
    }

    fn look_up(&mut self, tables: &Tables) {
        self.needs |= u32::from(tables.moves[self.entry as usize]) << self.shift;
    }
}

pub(super) struct Shortest {
    tables: Arc<Tables>,
    /// The moves that are settled, and the board after them.
    played: Vec<Direction>,
    board: Board,
    /// No solution is shorter than this.
    pub bound: usize,
    stack: Vec<Node>,
    children: Vec<Node>,
}

fn root(board: &Board, tables: &Tables) -> Node {
    let gap = board.size().index(board.gap()) as u8;
    let mut root = Node { gap, pruning: gap.into(), ..Node::default() };
    for (piece, cell) in board.pieces() {
        let (home, cell) = (piece - 1, board.size().index(cell) as u8);
        root.pieces |= u64::from(home) << (4 * cell);
        root.views = [
            root.views[0].moved(home, cell, tables),
            root.views[1].moved(tables.reflect(home), tables.reflect(cell), tables),
        ];
        root.views.iter_mut().for_each(|view| view.look_up(tables));
    }
    root
}

impl Shortest {
    pub fn new(board: &Board, tables: Arc<Tables>) -> Self {
        let root = root(board, &tables);
        let bound = root.views[0].needed().max(root.views[1].needed()).into();
        let (stack, children) = (vec![root], Vec::with_capacity(4 * BATCH));
        Self { tables, played: Vec::new(), board: board.clone(), bound, stack, children }
    }

    /// Searches a little further; at the end, gives a shortest solution.
    pub fn advance(&mut self) -> Option<Vec<Direction>> {
        for _ in 0..BATCHES_PER_STEP {
            if self.board.is_solved() {
                return Some(self.played.clone());
            }
            if self.stack.is_empty() {
                // All solutions of a board are odd in length, or all even.
                self.bound += 2;
                self.stack.push(root(&self.board, &self.tables));
                break;
            }
            self.expand_batch();
            if let Some(goal) = self.keep_children() {
                self.settle(goal);
            }
        }
        None
    }

    fn expand_batch(&mut self) {
        let (tables, rest) = (&*self.tables, self.stack.len().saturating_sub(BATCH));
        self.children.clear();
        for node in self.stack.drain(rest..) {
            let exits = tables.pruning[usize::from(node.pruning)].exits();
            self.children.extend(exits.iter().map(|exit| {
                let home = node.pieces >> (4 * exit.cell) & 15;
                let reflected_change = tables.reflect(exit.cell) ^ tables.reflect(node.gap);
                Node {
                    pieces: node.pieces ^ home << (4 * exit.cell) ^ home << (4 * node.gap),
                    opening: node.opening
                        | u64::from(exit.way).unbounded_shl(2 * u32::from(node.depth)),
                    views: [
                        node.views[0].moved(home as u8, exit.cell ^ node.gap, tables),
                        node.views[1].moved(tables.reflect(home as u8), reflected_change, tables),
                    ],
                    pruning: exit.state,
                    gap: exit.cell,
                    depth: node.depth + 1,
                }
            }));
        }
        for child in &mut self.children {
            child.views.iter_mut().for_each(|view| view.look_up(tables));
        }
    }

    /// Stacks those that may still be within the bound, or gives one that is solved.
    fn keep_children(&mut self) -> Option<Node> {
        let (allowed, mut kept) = ((self.bound - self.played.len()) as u8, 0);
        for index in 0..self.children.len() {
            let child = self.children[index];
            let needed = child.views[0].needed().max(child.views[1].needed());
            if needed == 0 {
                return Some(child);
            }
            // Written always and kept by a count, since a branch here could not be predicted.
            self.children[kept] = child;
            kept += usize::from(child.depth + needed <= allowed);
        }
        self.stack.extend_from_slice(&self.children[..kept]);
        None
    }

    fn settle(&mut self, goal: Node) {
        for index in 0..goal.depth.min(OPENING) {
            let way = Direction::ALL[(goal.opening >> (2 * index) & 3) as usize];
            self.board.slide(way);
            self.played.push(way);
        }
        self.stack = vec![root(&self.board, &self.tables)];
    }
}
