//! How far from solved a board looks to the beam search. It is a guess, and no bound.
//!
//! It adds up three things: where each piece is, which pieces touch, and which must pass each other.
//! The weights were fitted by a random search, which compared two nearby sets at a time by the length
//! of the beam's solutions of fresh random boards.

use crate::{Cell, Direction, Size};

pub(super) const NO_CELL: u8 = u8::MAX;

/// A table by piece has room for this many, so that a masked number needs no check of its bounds.
const PIECES: usize = 128;

/// One step of a piece costs about 100.
#[derive(Clone, Copy)]
struct Weight {
    /// On boards of 5×5 or less, and on 10×10. Other sizes lie between.
    small: i32,
    large: i32,
    /// Where only some pieces are to go home. The fitted weights get stuck there.
    stage: i32,
}

const fn weight(small: i32, large: i32, stage: i32) -> Weight {
    Weight { small, large, stage }
}

/// What decides the weights.
#[derive(Clone, Copy)]
struct Goal {
    size: Size,
    is_stage: bool,
}

// A piece, by how many columns and rows it is from home.
const SQUARES: Weight = weight(63, 124, 30);
const PRODUCT: Weight = weight(73, 51, 60);
const AWAY: Weight = weight(-174, -268, 0);
const ONE_STEP_AWAY: Weight = weight(84, 75, 0);
const IN_NEITHER_LINE: Weight = weight(42, 94, 0);
const TOWARDS_GAPS_HOME: Weight = weight(-6, -19, 0);
// All that is raised by these per cents, for a home that is far from the gap's, or from the middle.
const FAR_HOME: Weight = weight(34, -83, 0);
const OUTER_HOME: Weight = weight(65, 128, 0);
/// The gap, for each step from its home.
const GAP: Weight = weight(-40, -84, 0);
// Two pieces that touch, unless they will touch in the same way at home.
const STRANGERS: Weight = weight(47, 113, 0);
const STEPS_APART: Weight = weight(29, 62, 0);
const WRONG_WAY_ROUND: Weight = weight(85, 50, 0);
const WRONG_WAY_IN_LINE: Weight = weight(22, 227, 0);
// Two pieces in one line that are in the wrong order, by the lines in which they belong.
const BOTH_HERE: Weight = weight(841, 809, 500);
const HERE_AND_BESIDE: Weight = weight(162, 85, 0);
const BOTH_IN_ANOTHER: Weight = weight(-144, -127, 0);
const ELSEWHERE: Weight = weight(-44, -61, 0);

/// The costs for one size of board. Piece 0 is the gap, or a piece that does not matter.
pub(super) struct Disorder {
    goal: Goal,
    /// By cell, for each of [`Direction::ALL`]: the cell whose piece would slide that way into it.
    pub sources: Vec<[u8; 4]>,
    /// By piece and cell.
    places: Vec<i32>,
    /// By cell.
    gaps: Vec<i32>,
    /// The same as `sources`, but a cell at the edge stands in for those that are missing.
    around: Vec<[u8; 4]>,
    /// By a piece, and the piece in each of its cell's `sources`. It costs nothing beside itself.
    neighbours: Vec<[[i16; 4]; PIECES]>,
    /// By line, piece and other piece: when the other comes after it in the line, and when before.
    /// The rows come first, and then the columns.
    orders: Vec<[[i16; 2]; PIECES]>,
    /// By cell: its row and its column.
    lines: Vec<[Line; 2]>,
}

/// A row or a column, as seen from one of its cells.
#[derive(Clone, Copy)]
struct Line {
    /// Its place among the rows and columns of [`Disorder::orders`].
    index: usize,
    first_cell: usize,
    stride: usize,
    length: usize,
}

impl Weight {
    fn on(self, Goal { size, is_stage }: Goal) -> i32 {
        if is_stage {
            return self.stage;
        }
        let growth = ((size.width() + size.height()) / 2 - 5).clamp(0, 5);
        self.small + (self.large - self.small) * growth / 5
    }
}

/// The weight if the condition holds, and otherwise nothing.
fn when(condition: bool, weight: Weight, goal: Goal) -> i32 {
    if condition { weight.on(goal) } else { 0 }
}

fn place_cost(home: Cell, cell: Cell, goal: Goal) -> i32 {
    let across = (cell.col - home.col).abs();
    let down = (cell.row - home.row).abs();
    let cost = 100 * (across + down)
        + SQUARES.on(goal) * (across * across + down * down)
        + PRODUCT.on(goal) * across * down
        + when(across + down > 0, AWAY, goal)
        + when(across + down == 1, ONE_STEP_AWAY, goal)
        + when(across > 0 && down > 0, IN_NEITHER_LINE, goal)
        + TOWARDS_GAPS_HOME.on(goal) * (cell.col - home.col + cell.row - home.row);
    let last = goal.size.cell(goal.size.area() - 1);
    let from_middle = (2 * home.col - last.col).abs() + (2 * home.row - last.row).abs();
    let raise = FAR_HOME.on(goal) * home.distance(last) + OUTER_HOME.on(goal) * from_middle;
    cost + cost * raise / (100 * (last.col + last.row))
}

/// `other` is the home of the piece that would slide this `way` into the cell of the first.
fn neighbour_cost(home: Cell, other: Cell, way: Direction, goal: Goal) -> i32 {
    let wanted = home.step(way, -1);
    let steps = other.distance(wanted);
    let is_wrong_way = other.distance(home.step(way, 1)) < steps;
    let is_in_line =
        if wanted.row == home.row { other.row == home.row } else { other.col == home.col };
    when(steps > 0, STRANGERS, goal)
        + STEPS_APART.on(goal) * steps
        + when(is_wrong_way, WRONG_WAY_ROUND, goal)
        + when(is_wrong_way && is_in_line, WRONG_WAY_IN_LINE, goal)
}

/// Each home is given as its line and its place along that.
fn order_costs(line: i32, home: (i32, i32), other: (i32, i32), goal: Goal) -> [i16; 2] {
    let weight = match (home.0 - line).abs() + (other.0 - line).abs() {
        0 => BOTH_HERE,
        1 => HERE_AND_BESIDE,
        _ if home.0 == other.0 => BOTH_IN_ANOTHER,
        _ => ELSEWHERE,
    };
    [other.1 < home.1, other.1 > home.1].map(|is_wrong| when(is_wrong, weight, goal) as i16)
}

impl Disorder {
    /// `is_stage` says whether some pieces do not matter.
    pub fn new(size: Size, is_stage: bool) -> Self {
        let goal = Goal { size, is_stage };
        let area = size.area();
        let width = size.width() as usize;
        let height = size.height() as usize;
        let last = size.cell(area - 1);
        let mut disorder = Self {
            goal,
            sources: Vec::new(),
            places: vec![0; area * area],
            gaps: size.cells().map(|cell| GAP.on(goal) * cell.distance(last)).collect(),
            around: Vec::new(),
            neighbours: vec![[[0; 4]; PIECES]; area],
            orders: vec![[[0; 2]; PIECES]; (width + height) * area],
            lines: Vec::new(),
        };
        for cell in size.cells() {
            let from = Direction::ALL.map(|way| cell.step(way, -1));
            let index = |from| if size.contains(from) { size.index(from) as u8 } else { NO_CELL };
            disorder.sources.push(from.map(index));
            disorder.around.push(
                from.map(|from| size.index(if size.contains(from) { from } else { cell }) as u8),
            );
            let row = cell.row as usize;
            let col = cell.col as usize;
            disorder.lines.push([
                Line { index: row, first_cell: row * width, stride: 1, length: width },
                Line { index: height + col, first_cell: col, stride: width, length: height },
            ]);
        }
        for (piece, home) in (1..area).zip(size.cells()) {
            disorder.add_piece(piece, home);
        }
        disorder
    }

    fn add_piece(&mut self, piece: usize, home: Cell) {
        let goal = self.goal;
        let size = goal.size;
        let area = size.area();
        for (index, cell) in size.cells().enumerate() {
            self.places[piece * area + index] = place_cost(home, cell, goal);
        }
        for (other_piece, other) in (1..area).zip(size.cells()) {
            if other_piece == piece {
                continue;
            }
            self.neighbours[piece][other_piece] =
                Direction::ALL.map(|way| neighbour_cost(home, other, way, goal) as i16);
            for row in 0..size.height() {
                self.orders[row as usize * area + piece][other_piece] =
                    order_costs(row, (home.row, home.col), (other.row, other.col), goal);
            }
            for col in 0..size.width() {
                self.orders[(size.height() + col) as usize * area + piece][other_piece] =
                    order_costs(col, (home.col, home.row), (other.col, other.row), goal);
            }
        }
    }

    /// How the cost changes when a piece slides into the gap, by the move with this index in
    /// [`Direction::ALL`].
    #[inline]
    pub fn change(&self, board: &[u8], gap: usize, way: usize) -> i32 {
        let from = usize::from(self.sources[gap][way]);
        let piece = usize::from(board[from]);
        // Up and down come first, and take a piece from one row to another.
        let crossed = usize::from(way >= 2);
        let after = self.cost_at(board, piece, gap, crossed) + self.gaps[from];
        let before = self.cost_at(board, piece, from, crossed) + self.gaps[gap];
        after - before
    }

    /// What a piece in this cell costs, with its neighbours and with the pieces of one of its lines.
    #[inline(always)]
    fn cost_at(&self, board: &[u8], piece: usize, cell: usize, line: usize) -> i32 {
        let area = board.len();
        let piece_in = |cell: usize| usize::from(board[cell]) % PIECES;
        let mut cost = self.places[piece * area + cell];
        let neighbours = &self.neighbours[piece];
        for (side, other) in self.around[cell].into_iter().enumerate() {
            cost += i32::from(neighbours[piece_in(other.into())][side]);
        }
        let Line { index, first_cell, stride, length } = self.lines[cell][line];
        let orders = &self.orders[index * area + piece];
        for place in 0..length {
            let other = first_cell + place * stride;
            cost += i32::from(orders[piece_in(other)][usize::from(other < cell)]);
        }
        cost
    }
}
