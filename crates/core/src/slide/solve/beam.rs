//! A beam search for a good solution of any size: move by move, it keeps the boards whose pieces
//! are nearest to home.

use crate::{Direction, Size, rng::Rng, slide::Board};

/// Moves without a new best board after which the search is stuck.
const PATIENCE: usize = 150;
/// The cost of two pieces that are in their own line but must pass each other.
const CONFLICT: i32 = 50;
const NO_CELL: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Node {
    cost: i32,
    hash: u64,
    gap: u8,
    /// The parent's index times four, plus the move's.
    origin: u32,
}

pub(super) struct Beam {
    size: Size,
    width: usize,
    /// The cost of each piece in each cell.
    costs: Vec<i32>,
    hashes: Vec<u64>,
    /// By cell: column and row, and for each move the cell of the piece that makes it.
    places: Vec<[u8; 2]>,
    sources: Vec<[u8; 4]>,

    layer: Vec<Node>,
    boards: Vec<u8>,
    spare_boards: Vec<u8>,
    children: Vec<Node>,
    /// Part of the hash of boards met. It forgets some, which only costs a repeat.
    met: Vec<u32>,
    trail: Vec<Vec<u32>>,
    /// The least cost so far, and that board's depth and index.
    best: (i32, usize, usize),
}

impl Beam {
    pub fn new(board: &Board, width: usize) -> Self {
        Self::for_pieces(board, width, |_| true)
    }

    /// A search that brings only the wanted pieces home. It writes the others as 0, like the gap.
    pub fn for_pieces(board: &Board, width: usize, is_wanted: impl Fn(u8) -> bool) -> Self {
        let number = |&piece: &u8| if is_wanted(piece) { piece } else { 0 };
        let size = board.size();
        let area = board.size().area();
        let cost = |entry: usize| {
            let Some(home) = (entry / area).checked_sub(1).map(|home| size.cell(home)) else {
                return 0;
            };
            // The square keeps far pieces from being left behind.
            let distance = home.distance(size.cell(entry % area));
            10 * distance + 3 * distance * distance
        };
        let sources = |cell: crate::Cell| {
            let from = Direction::ALL.map(|way| cell.step(way, -1));
            from.map(|from| if size.contains(from) { size.index(from) as u8 } else { NO_CELL })
        };
        let mut rng = Rng::new(0);
        let mut beam = Self {
            size,
            width,
            costs: (0..area * area).map(cost).collect(),
            hashes: (0..area * area).map(|_| rng.bits()).collect(),
            places: size.cells().map(|cell| [cell.col as u8, cell.row as u8]).collect(),
            sources: size.cells().map(sources).collect(),

            layer: Vec::new(),
            boards: board.numbers().iter().map(number).collect(),
            spare_boards: Vec::new(),
            children: Vec::new(),
            met: vec![0; (width * 32).next_power_of_two()],
            trail: Vec::new(),
            best: (i32::MAX, 0, 0),
        };
        let mut cost = 0;
        let mut conflicts = 0;
        for (cell, &piece) in beam.boards.iter().enumerate() {
            cost += beam.costs[usize::from(piece) * area + cell];
            conflicts += [0, 1]
                .map(|axis| beam.conflicts(&beam.boards, piece, cell, axis))
                .iter()
                .sum::<i32>();
        }
        let cost = cost + conflicts / 2 * CONFLICT;
        let gap = size.index(board.gap()) as u8;
        beam.layer.push(Node { cost, hash: 0, gap, origin: 0 });
        beam
    }

    /// If `cell` is in the piece's home column (`axis` 0) or row (1): how many others that belong
    /// there too it would have to pass.
    fn conflicts(&self, board: &[u8], piece: u8, cell: usize, axis: usize) -> i32 {
        let home = |piece: u8| self.places[usize::from(piece) - 1][axis];
        let line = self.places[cell][axis];
        if piece == 0 || home(piece) != line {
            return 0;
        }
        let width = self.size.width() as usize;
        let (first, stride, count) = match axis {
            0 => (usize::from(line), width, self.size.height() as usize),
            _ => (usize::from(line) * width, 1, width),
        };
        let is_in_the_way = |&at: &usize| {
            let other = board[at];
            other != 0 && other != piece && home(other) == line && (at < cell) != (other < piece)
        };
        (0..count).map(|step| first + step * stride).filter(is_in_the_way).count() as i32
    }

    /// Goes one move deeper. At the end it gives the moves to the best board, which is the solved
    /// one unless the search got stuck.
    pub fn advance(&mut self) -> Option<Vec<Direction>> {
        self.expand();
        self.select();
        let (cost, depth, mut index) = self.best;
        if cost > 0 && !self.layer.is_empty() && self.trail.len() < depth + PATIENCE {
            return None;
        }
        let mut moves = Vec::new();
        for origins in self.trail[..depth].iter().rev() {
            moves.push(Direction::ALL[origins[index] as usize % 4]);
            index = origins[index] as usize / 4;
        }
        moves.reverse();
        Some(moves)
    }

    fn expand(&mut self) {
        let area = self.size.area();
        let mut children = std::mem::take(&mut self.children);
        children.clear();
        for (index, (node, board)) in
            (0..).zip(self.layer.iter().zip(self.boards.chunks_exact(area)))
        {
            let to = usize::from(node.gap);
            for (way, gap) in (0..).zip(self.sources[to]) {
                // Opposite moves are neighbours in `Direction::ALL`.
                if gap == NO_CELL || (way ^ 1 == node.origin % 4 && !self.trail.is_empty()) {
                    continue;
                }
                let from = usize::from(gap);
                let piece = board[from];
                let [before, after] = [from, to].map(|cell| usize::from(piece) * area + cell);
                let crossed = usize::from(way < 2);
                let conflicts = self.conflicts(board, piece, to, crossed)
                    - self.conflicts(board, piece, from, crossed);
                children.push(Node {
                    cost: node.cost + self.costs[after] - self.costs[before] + conflicts * CONFLICT,
                    hash: node.hash ^ self.hashes[before] ^ self.hashes[after],
                    gap,
                    origin: index * 4 + way,
                });
            }
        }
        let mask = self.met.len() - 1;
        children.retain(|child| {
            let mark = (child.hash >> 32) as u32;
            std::mem::replace(&mut self.met[child.hash as usize & mask], mark) != mark
        });
        self.children = children;
    }

    fn select(&mut self) {
        if self.children.len() > self.width {
            self.children.select_nth_unstable_by_key(self.width, |child| child.cost);
            self.children.truncate(self.width);
        }
        let area = self.size.area();
        self.spare_boards.clear();
        for (index, child) in self.children.iter().enumerate() {
            let parent = child.origin as usize / 4;
            let start = self.spare_boards.len();
            self.spare_boards.extend_from_slice(&self.boards[parent * area..][..area]);
            self.spare_boards[start..].swap(child.gap.into(), self.layer[parent].gap.into());
            self.best = self.best.min((child.cost, self.trail.len() + 1, index));
        }
        self.trail.push(self.children.iter().map(|child| child.origin).collect());
        std::mem::swap(&mut self.boards, &mut self.spare_boards);
        std::mem::swap(&mut self.layer, &mut self.children);
    }
}
