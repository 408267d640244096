//! The par of each stage of a solve: the fewest moves that end the stage from where it began, with
//! the pieces of earlier stages left in place.

use super::{
    MAX_PROVED_CELLS, Solution,
    beam::{Beam, Ending},
    par_proof::{ParProof, Progress},
};
use crate::{
    Cell, Direction, Size,
    job::Job,
    slide::{Board, Lesson, Method, Moves, Stage},
};

/// Where a proof will follow, the beam only has to give it a bound.
const NARROW_BEAM: usize = 200;
const WIDE_BEAM: usize = 1000;

/// Looks for the pars of a solve. It has some way through every stage from the start.
pub struct ParSearch {
    stages: Vec<StageSearch>,
    /// What is still to do, each with its stage's index. The next comes last.
    tasks: Vec<(usize, Task)>,
}

struct StageSearch {
    /// The part of the board that is left to solve, as a board of its own.
    rest: Board,
    /// The pieces of `rest` that the stage brings home, and those that never move.
    wanted: Vec<u8>,
    pinned: Vec<u8>,
    best: Vec<Direction>,
    /// Whether `best` keeps to `rest`. Only pins can leave no other way than the player's.
    is_legal: bool,
    is_proved: bool,
}

/// A search is made only when its turn comes, so that just one holds any memory.
enum Task {
    Beam(Option<Box<Beam>>),
    Proof(Option<Box<ParProof>>),
}

impl ParSearch {
    /// `stages` are those of [`Method::split`], and `pinned` pieces never move.
    pub fn new(method: Method, stages: &[Stage], pinned: &[u8]) -> Self {
        let mut searches = Vec::new();
        let mut beams = Vec::new();
        let mut proofs = Vec::new();
        for (index, stage) in stages.iter().enumerate() {
            let search = StageSearch::new(method, index, stage, pinned);
            if !search.is_proved && search.pinned.is_empty() {
                beams.push((index, Task::Beam(None)));
            }
            if !search.is_proved && search.can_be_proved() {
                proofs.push((index, Task::Proof(None)));
            }
            searches.push(search);
        }
        // The proofs of the later stages are the quickest, and so come first.
        proofs.append(&mut beams);
        Self { stages: searches, tasks: proofs }
    }

    /// The shortest way that is known through each stage.
    pub fn pars(&self) -> Vec<Solution> {
        let par = |stage: &StageSearch| Solution {
            moves: Moves(stage.best.clone()),
            optimal: stage.is_proved,
        };
        self.stages.iter().map(par).collect()
    }
}

impl Job for ParSearch {
    fn step(&mut self) {
        let Some((index, task)) = self.tasks.last_mut() else { return };
        let stage = &mut self.stages[*index];
        let has_ended = match task {
            Task::Beam(beam) => stage.advance_beam(beam),
            Task::Proof(proof) => stage.advance_proof(proof),
        };
        if has_ended {
            self.tasks.pop();
        }
    }

    fn is_done(&self) -> bool {
        self.tasks.is_empty()
    }
}

impl StageSearch {
    fn new(method: Method, index: usize, stage: &Stage, pinned: &[u8]) -> Self {
        let whole = &stage.start;
        let corner = method.corner(index);
        let columns = whole.size().width() - corner.col;
        let rows = whole.size().height() - corner.row;
        let size =
            Size::new(columns as usize, rows as usize).expect("two rows and columns are left");
        let mut numbers = vec![0; size.area()];
        let mut wanted = Vec::new();
        let mut pins = Vec::new();
        let within = |cell: Cell| Cell::new(cell.col - corner.col, cell.row - corner.row);
        for (piece, cell) in whole.pieces().filter(|&(_, cell)| size.contains(within(cell))) {
            let home = whole.home(piece);
            let number = size.index(within(home)) + 1;
            numbers[size.index(within(cell))] = number;
            if pinned.contains(&piece) {
                pins.push(number as u8);
            } else if method.stage_of(home, whole.size()) == index {
                wanted.push(number as u8);
            }
        }
        let rest = Board::new(size, &numbers).expect("the earlier stages are home");
        let best = stage.moves.clone();
        let is_proved = best.is_empty();
        let mut search = Self { rest, wanted, pinned: pins, best, is_legal: false, is_proved };
        search.offer(&stage.moves);
        if !search.is_legal {
            search.offer(&search.finished_by_lessons(Vec::new()));
        }
        search
    }

    fn can_be_proved(&self) -> bool {
        let cells = self.rest.size().area();
        // Two whole rows of more than five pieces have too many states.
        let is_whole = self.wanted.len() + 1 == cells;
        cells <= if is_whole { 10 } else { MAX_PROVED_CELLS }
    }

    fn is_done_on(&self, board: &Board) -> bool {
        self.wanted.iter().all(|&piece| board.cell_of(piece) == board.home(piece))
    }

    /// These moves, and then those that the hints would teach until the stage is done.
    fn finished_by_lessons(&self, mut moves: Vec<Direction>) -> Vec<Direction> {
        let mut board = self.rest.clone();
        for &way in &moves {
            board.slide(way);
        }
        while !self.is_done_on(&board)
            && let Some(lesson) = Lesson::next(&board)
        {
            for way in lesson.moves {
                board.slide(way);
                moves.push(way);
            }
        }
        moves
    }

    /// Keeps these moves, as far as they are needed, if they are the shortest legal way so far.
    fn offer(&mut self, moves: &[Direction]) {
        let mut board = self.rest.clone();
        let mut length = 0;
        while !self.is_done_on(&board) {
            if !moves.get(length).is_some_and(|&way| board.slide_past(&self.pinned, way)) {
                return;
            }
            length += 1;
        }
        if !self.is_legal || length < self.best.len() {
            self.best = moves[..length].to_vec();
            self.is_legal = true;
        }
    }

    /// Says whether the search has ended.
    fn advance_beam(&mut self, beam: &mut Option<Box<Beam>>) -> bool {
        let width = if self.can_be_proved() { NARROW_BEAM } else { WIDE_BEAM };
        let is_wanted = |piece| self.wanted.contains(&piece);
        let beam =
            beam.get_or_insert_with(|| Box::new(Beam::for_pieces(&self.rest, width, is_wanted)));
        let Some(Ending { moves, .. }) = beam.advance() else { return false };
        // A beam can get stuck just short of the end.
        self.offer(&self.finished_by_lessons(moves));
        true
    }

    /// Says whether the search has ended.
    fn advance_proof(&mut self, proof: &mut Option<Box<ParProof>>) -> bool {
        let begin = || Box::new(ParProof::new(&self.rest, &self.wanted, &self.pinned));
        let bound = if self.is_legal { self.best.len() } else { usize::MAX };
        match proof.get_or_insert_with(begin).advance(bound) {
            Progress::Searching => return false,
            Progress::Shortest(moves) => {
                self.offer(&moves);
                self.is_proved = true;
            }
            Progress::NoneShorter => self.is_proved = self.is_legal,
            Progress::OutOfRoom => {}
        }
        true
    }
}
