//! A* for the fewest moves that bring some pieces home, on up to 16 cells.
//!
//! The other pieces are all alike to it, so a state is only the cells of the gap and of the wanted
//! pieces, in four bits each. It is guided by tables of the exact moves for a few pieces at a time.

use rustc_hash::FxHashMap;

use crate::{Direction, slide::Board};

/// The pieces of one table. With the gap they make 2²⁰ entries.
const GROUP: usize = 4;
const UNREACHED: u8 = u8::MAX;
/// The states that are expanded in one step, and in all.
const STATES_A_STEP: usize = 4000;
const MOST_STATES: usize = 1_700_000;

/// The gap's cell in the lowest four bits, and above them those of the pieces.
type State = u64;

pub(super) enum Progress {
    Searching,
    Shortest(Vec<Direction>),
    /// No way is shorter than the bound.
    NoneShorter,
    OutOfRoom,
}

pub(super) struct ParProof {
    /// For each cell of the gap and each of [`Direction::ALL`], the cell of the piece that can slide.
    sources: Vec<[Option<u8>; 4]>,
    /// The home of each wanted piece, and the cells where the gap can be once all are home.
    homes: Vec<u8>,
    last_gaps: Vec<u8>,
    start: State,
    /// The groups that have no table yet, each as indices of wanted pieces.
    groups: Vec<Vec<usize>>,
    tables: Vec<(Vec<usize>, Vec<u8>)>,
    /// States with their moves so far and their last move, by the least that their whole way can take.
    open: Vec<Vec<(State, u8, u8)>>,
    /// The index in `open` that is being emptied.
    least: usize,
    /// The last move of a shortest way to each state that has been expanded.
    closed: FxHashMap<State, u8>,
}

fn pack(gap: u8, pieces: impl DoubleEndedIterator<Item = u8>) -> State {
    pieces.rev().chain([gap]).fold(0, |state, cell| state << 4 | State::from(cell))
}

fn cell_of(state: State, piece: usize) -> u8 {
    (state >> (4 * piece + 4) & 15) as u8
}

impl ParProof {
    pub fn new(board: &Board, wanted: &[u8], pinned: &[u8]) -> Self {
        let size = board.size();
        let is_free = |cell: u8| !pinned.contains(&(cell + 1));
        let mut sources = Vec::new();
        for gap in size.cells() {
            sources.push(Direction::ALL.map(|way| {
                let from = gap.step(way, -1);
                size.contains(from).then(|| size.index(from) as u8).filter(|&cell| is_free(cell))
            }));
        }
        // In this order, neighbours in the list are neighbours along a row or round a fringe.
        let mut wanted = wanted.to_vec();
        wanted.sort_by_key(|&piece| board.home(piece).row - board.home(piece).col);
        let homes: Vec<_> = wanted.iter().map(|piece| piece - 1).collect();
        let cells = 0..size.area() as u8;
        let last_gaps = cells.filter(|&cell| is_free(cell) && !homes.contains(&cell)).collect();
        let places = wanted.iter().map(|&piece| size.index(board.cell_of(piece)) as u8);
        let start = pack(size.index(board.gap()) as u8, places);
        let count = wanted.len();
        let firsts = if count > GROUP { 0..count } else { 0..1 };
        let group =
            |first: usize| (first..first + count.min(GROUP)).map(|piece| piece % count).collect();
        Self {
            sources,
            homes,
            last_gaps,
            start,
            groups: firsts.step_by(2).map(group).collect(),
            tables: Vec::new(),
            open: vec![vec![(start, 0, 0)]],
            least: 0,
            closed: FxHashMap::default(),
        }
    }

    /// The state of so many pieces after the move with this index; none if no piece can make it.
    fn slid(&self, state: State, pieces: usize, way: usize) -> Option<State> {
        let gap = (state & 15) as u8;
        let from = self.sources[usize::from(gap)][way]?;
        let change = State::from(gap ^ from);
        match (0..pieces).find(|&piece| cell_of(state, piece) == from) {
            Some(piece) => Some(state ^ change ^ change << (4 * piece + 4)),
            None => Some(state ^ change),
        }
    }

    /// The moves that each state of a group needs, by a breadth-first search from its homes.
    fn table(&self, group: &[usize]) -> Vec<u8> {
        let mut moves = vec![UNREACHED; 1 << (4 * group.len() + 4)];
        let homes = || group.iter().map(|&piece| self.homes[piece]);
        let mut layer: Vec<_> = self.last_gaps.iter().map(|&gap| pack(gap, homes())).collect();
        for &state in &layer {
            moves[state as usize] = 0;
        }
        for depth in 1..UNREACHED {
            for state in std::mem::take(&mut layer) {
                for next in (0..4).filter_map(|way| self.slid(state, group.len(), way)) {
                    if moves[next as usize] == UNREACHED {
                        moves[next as usize] = depth;
                        layer.push(next);
                    }
                }
            }
        }
        moves
    }

    /// The least moves that the state can need. It is 0 only when every piece is home.
    fn estimate(&self, state: State) -> u8 {
        let mut most = 0;
        for (group, moves) in &self.tables {
            let part = pack((state & 15) as u8, group.iter().map(|&piece| cell_of(state, piece)));
            most = most.max(moves[part as usize]);
        }
        most
    }

    /// Looks a little further for a way that is shorter than `bound`.
    pub fn advance(&mut self, bound: usize) -> Progress {
        if let Some(group) = self.groups.pop() {
            let table = self.table(&group);
            self.tables.push((group, table));
            return Progress::Searching;
        }
        for _ in 0..STATES_A_STEP {
            if self.least >= bound.min(self.open.len()) {
                return Progress::NoneShorter;
            }
            let Some((state, depth, way)) = self.open[self.least].pop() else {
                self.open[self.least] = Vec::new();
                self.least += 1;
                continue;
            };
            if self.closed.contains_key(&state) {
                continue;
            }
            self.closed.insert(state, way);
            if usize::from(depth) >= self.least && self.estimate(state) == 0 {
                return Progress::Shortest(self.way_to(state));
            }
            self.expand(state, depth, bound);
        }
        if self.closed.len() < MOST_STATES { Progress::Searching } else { Progress::OutOfRoom }
    }

    fn expand(&mut self, state: State, depth: u8, bound: usize) {
        for way in 0..4 {
            let Some(next) = self.slid(state, self.homes.len(), way) else { continue };
            let estimate = self.estimate(next);
            let length = usize::from(depth) + 1 + usize::from(estimate);
            if estimate == UNREACHED || length >= bound || self.closed.contains_key(&next) {
                continue;
            }
            if self.open.len() <= length {
                self.open.resize(length + 1, Vec::new());
            }
            self.open[length].push((next, depth.saturating_add(1), way as u8));
        }
    }

    fn way_to(&self, mut state: State) -> Vec<Direction> {
        let mut moves = Vec::new();
        while state != self.start {
            let way = usize::from(self.closed[&state]);
            moves.push(Direction::ALL[way]);
            // Opposite moves are neighbours in `Direction::ALL`.
            state = self.slid(state, self.homes.len(), way ^ 1).expect("a move can be taken back");
        }
        moves.reverse();
        moves
    }
}
