//! Iterative-deepening A* on boards of up to 16 cells.
//!
//! Its time goes in waiting for memory, so it takes nodes from its stack in batches and looks all
//! their children up at once. Having a stack of its own also lets it pause.

use std::sync::Arc;

use super::{pruning::Exit, tables::Tables};
use crate::{Direction, slide::Board};

const BATCH: usize = 64;
const CHILDREN: usize = 4 * BATCH;
const BATCHES_PER_STEP: usize = 50;
/// The moves that a node remembers. The rest of a solution is found again from where they lead.
const OPENING: u8 = 32;

#[derive(Clone, Copy, Default)]
struct Node {
    /// For each cell, four bits: the home of its piece. The gap's are 0.
    pieces: u64,
    /// The first moves from the root, two bits each.
    opening: u64,
    /// The pieces' cells, by their slots: on the board as it is, and reflected.
    places: [u64; 2],
    /// For the same two views, a byte for each pattern: the moves that it needs.
    needs: [u32; 2],
    pruning: u16,
    gap: u8,
    depth: u8,
}

/// A move from one of the batch's nodes. Only those that stay within the bound become nodes.
#[derive(Clone, Copy, Default)]
struct Child {
    exit: Exit,
    parent: u8,
    /// The home of the piece that moves.
    home: u8,
    /// For each view: the entry of that piece's pattern, what the others need, and what it does.
    entries: [u32; 2],
    others: [u8; 2],
    needed: [u8; 2],
}

pub(super) struct Shortest {
    tables: Arc<Tables>,
    /// The moves that are settled, and the board after them.
    played: Vec<Direction>,
    board: Board,
    /// No solution is shorter than this.
    pub bound: usize,
    stack: Vec<Node>,
    batch: Box<[Node; BATCH]>,
    children: Box<[Child; CHILDREN]>,
}

fn sum(needs: u32) -> u8 {
    (needs.wrapping_mul(0x0101_0101) >> 24) as u8
}

fn root(board: &Board, tables: &Tables) -> Node {
    let gap = board.size().index(board.gap()) as u8;
    let mut root = Node { gap, pruning: gap.into(), ..Node::default() };
    for (piece, cell) in board.pieces() {
        let (home, cell) = (piece - 1, board.size().index(cell) as u8);
        root.pieces |= u64::from(home) << (4 * cell);
        for (view, slot) in tables.slots(home).iter().enumerate() {
            root.places[view] ^= slot.unit * u64::from(tables.views(cell)[view]);
            let needed = tables.moves[slot.entry(root.places[view]) as usize];
            root.needs[view] = root.needs[view] & slot.others | (u32::from(needed) * slot.own);
        }
    }
    root
}

impl Shortest {
    pub fn new(board: &Board, tables: Arc<Tables>) -> Self {
        let root = root(board, &tables);
        Self {
            tables,
            played: Vec::new(),
            board: board.clone(),
            bound: sum(root.needs[0]).max(sum(root.needs[1])).into(),
            stack: vec![root],
            batch: Box::new([root; _]),
            children: Box::new([Child::default(); _]),
        }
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
            let children = self.take_batch();
            let kept = self.look_up(children);
            if let Some(goal) = self.stack_children(kept) {
                self.settle(goal);
            }
        }
        None
    }

    /// Takes nodes off the stack, lists their moves, and gives the number of those.
    ///
    /// Here and below, things are written always and kept by a count, since a branch could not be
    /// predicted.
    fn take_batch(&mut self) -> usize {
        let (rest, mut count) = (self.stack.len().saturating_sub(BATCH), 0);
        self.batch[..self.stack.len() - rest].copy_from_slice(&self.stack[rest..]);
        for (parent, node) in (0..).zip(self.stack.drain(rest..)) {
            let state = &self.tables.pruning[usize::from(node.pruning)];
            for (index, exit) in (count..).zip(state.exits) {
                let child = &mut self.children[index % CHILDREN];
                (child.exit, child.parent) = (exit, parent);
            }
            count += usize::from(state.count);
        }
        count
    }

    /// Keeps the children that may still be within the bound, and gives their number.
    fn look_up(&mut self, count: usize) -> usize {
        let (tables, children) = (&*self.tables, &mut self.children[..count]);
        for child in &mut *children {
            let node = &self.batch[usize::from(child.parent) % BATCH];
            child.home = (node.pieces >> (4 * child.exit.cell)) as u8 & 15;
            for (view, slot) in tables.slots(child.home).iter().enumerate() {
                let change = slot.unit * u64::from(child.exit.change[view]);
                child.entries[view] = slot.entry(node.places[view] ^ change);
                child.others[view] = sum(node.needs[view] & slot.others);
            }
        }
        let moves = &tables.moves[..];
        for child in &mut *children {
            child.needed = child.entries.map(|entry| moves[entry as usize]);
        }
        let (allowed, mut kept) = ((self.bound - self.played.len()) as u8, 0);
        for index in 0..count {
            let child = self.children[index % CHILDREN];
            let needed = (child.needed[0] + child.others[0]).max(child.needed[1] + child.others[1]);
            self.children[kept % CHILDREN] = child;
            kept +=
                usize::from(self.batch[usize::from(child.parent) % BATCH].depth + needed < allowed);
        }
        kept
    }

    /// Makes nodes of the children, and gives one that is solved, if any is.
    fn stack_children(&mut self, count: usize) -> Option<Node> {
        let (tables, rest) = (&*self.tables, self.stack.len());
        self.stack.extend(self.children[..count].iter().map(|child| {
            let (node, exit) = (&self.batch[usize::from(child.parent) % BATCH], child.exit);
            let (home, slots) = (u64::from(child.home), tables.slots(child.home));
            Node {
                pieces: node.pieces ^ home << (4 * exit.cell) ^ home << (4 * node.gap),
                opening: node.opening
                    | u64::from(exit.way).unbounded_shl(2 * u32::from(node.depth)),
                places: [0, 1].map(|view| {
                    node.places[view] ^ (slots[view].unit * u64::from(exit.change[view]))
                }),
                needs: [0, 1].map(|view| {
                    node.needs[view] & slots[view].others
                        | (u32::from(child.needed[view]) * slots[view].own)
                }),
                pruning: exit.state,
                gap: exit.cell,
                depth: node.depth + 1,
            }
        }));
        self.stack[rest..].iter().find(|node| node.needs[0] == 0).copied()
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
