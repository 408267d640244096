//! The search for one board. It soon has some solution, and then looks for shorter ones.

use std::time::{Duration, Instant};

use super::{Solution, Solver, beam::Beam, shortest::Shortest, tables::Scale};
use crate::{
    Direction,
    job::Job,
    slide::{Board, Lesson, Moves},
};

/// A larger board's shortest solution is proved only if it is near to solved.
pub const MAX_PROVED_CELLS: usize = 16;
/// A proof that has taken this many steps may not end in time, so a wide beam gets its turn.
const HARD_STEPS: u64 = 10_000;

/// The memory of the widest beam.
const BEAM_BYTES: usize = 90_000_000;
/// However little time is left, a beam keeps this many boards.
const LEAST_WIDTH: usize = 100;
/// The share of the time that a beam plans to use, so that it ends before the limit.
const TIME_SHARE: f64 = 0.95;
/// A wide beam is expected to take this share of a narrow one's moves. Its last ones need no width.
const DEPTH_SHARE: f64 = 0.8;

enum Task {
    /// Finishing row by row, from the board that these moves lead to.
    Lessons(Board, Vec<Direction>),
    Beam(Box<Beam>),
}

pub(crate) struct Search {
    board: Board,
    solver: Solver,
    best: Option<Vec<Direction>>,
    /// No solution is shorter.
    bound: usize,
    task: Option<Task>,
    /// The widths of the beams still to run, the next one last.
    beams: Vec<usize>,
    proof: Option<Box<Shortest>>,
    proof_steps: u64,
}

impl Search {
    /// Starts a search; none if the board is unsolvable.
    pub fn new(board: &Board, solver: &Solver) -> Option<Self> {
        let beams = match (board.size().area(), solver.scale) {
            (..=9, _) => vec![],
            (..=MAX_PROVED_CELLS, Scale::Full) => vec![100],
            (..=MAX_PROVED_CELLS, Scale::Light) => vec![500],
            (_, Scale::Light) => vec![2000, 200],
            // A solution takes about one and a half times the pieces' distance from home.
            (cells, Scale::Full) => {
                vec![BEAM_BYTES / Beam::bytes_for_each(cells, 3 * board.distance() / 2), 200]
            }
        };
        board.is_solvable().then(|| Self {
            board: board.clone(),
            solver: solver.clone(),
            best: None,
            bound: board.distance(),
            task: Some(Task::Lessons(board.clone(), Vec::new())),
            beams,
            proof: None,
            proof_steps: 0,
        })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn best(&self) -> Option<Solution> {
        Some(Solution { moves: Moves(self.best.clone()?), optimal: self.is_proved() })
    }

    fn is_proved(&self) -> bool {
        self.best_length() <= self.bound
    }

    fn offer(&mut self, moves: Vec<Direction>) {
        let mut straight: Vec<Direction> = Vec::with_capacity(moves.len());
        for way in moves {
            if straight.pop_if(|last| *last == way.opposite()).is_none() {
                straight.push(way);
            }
        }
        if straight.len() < self.best_length() {
            self.best = Some(straight);
        }
    }

    /// Gives back what is left of the task.
    fn work_on(&mut self, task: Task) -> Option<Task> {
        let (mut board, mut moves, more) = match task {
            Task::Beam(mut beam) => match beam.advance() {
                Some(ending) => {
                    self.bound = self.bound.max(ending.least.unwrap_or(0));
                    (self.board.clone(), Vec::new(), ending.moves)
                }
                None => return Some(Task::Beam(beam)),
            },
            Task::Lessons(board, moves) => match Lesson::next(&board) {
                Some(lesson) => (board, moves, lesson.moves),
                None => {
                    self.offer(moves);
                    return None;
                }
            },
        };
        for &way in &more {
            board.slide(way);
        }
        moves.extend(more);
        Some(Task::Lessons(board, moves))
    }

    fn best_length(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, Vec::len)
    }

    fn prove(&mut self) {
        let Some(proof) = &mut self.proof else {
            let tables = self.solver.advance_tables(self.board.size());
            let begin = |(solution, tables)| Box::new(Shortest::new(solution, tables));
            self.proof = self.best.as_deref().zip(tables).map(begin);
            return;
        };
        let found = proof.advance();
        self.bound = self.bound.max(proof.bound);
        if let Some(moves) = found {
            self.offer(moves);
        }
        self.proof_steps += 1;
        if self.proof_steps == HARD_STEPS && self.solver.scale == Scale::Full {
            self.beams.push(50_000);
        }
    }
}

impl Job for Search {
    fn step(&mut self) {
        if let Some(task) = self.task.take() {
            self.task = self.work_on(task);
        } else if let Some(width) = self.beams.pop() {
            self.task =
                Some(Task::Beam(Box::new(Beam::new(&self.board, width, self.best_length()))));
        } else {
            self.prove();
        }
    }

    /// A beam finds nothing until its end, so it is narrowed to what the time allows.
    fn run_for(&mut self, limit: Duration) {
        let start = Instant::now();
        let mut widest = 0;
        let mut boards = 0;
        while !self.is_done() && start.elapsed() < limit {
            let length = self.best_length();
            if let Some(Task::Beam(beam)) = &mut self.task
                && self.board.size().area() > MAX_PROVED_CELLS
            {
                if beam.depth() == 0 {
                    widest = beam.width;
                }
                boards += beam.boards();
                let spent = start.elapsed().as_secs_f64();
                let boards_left = boards as f64 * (TIME_SHARE * limit.as_secs_f64() / spent - 1.0);
                let moves_left = DEPTH_SHARE * length as f64 - beam.depth() as f64;
                let width = boards_left / moves_left.max(length as f64 / 16.0);
                beam.width = (width as usize).max(LEAST_WIDTH).min(widest);
            }
            self.step();
        }
    }

    fn is_done(&self) -> bool {
        let can_prove = self.board.size().area() <= MAX_PROVED_CELLS;
        self.is_proved() || (self.task.is_none() && self.beams.is_empty() && !can_prove)
    }
}
