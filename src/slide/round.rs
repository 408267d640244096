//! One game of Slide: its board, history, move count and clock.

use super::{Board, Run, ShuffleError};
use crate::{
    Cell, Size,
    round::{Clock, History, Position},
};

impl Position for Board {
    type Step = Run;

    fn apply(&mut self, run: &Run) {
        for _ in 0..run.count {
            self.slide(run.direction);
        }
    }
}

/// Where a round's first board comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Shuffled { size: Size, seed: u64, moves: Option<u32> },
    Given(Board),
}

/// Why the game cannot play a board.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unplayable {
    #[error("no moves can solve this state: it is one swap of two pieces away from any that can")]
    Unsolvable,
    #[error("this state is already solved")]
    Solved,
    #[error(transparent)]
    Shuffle(#[from] ShuffleError),
}

/// Each action reports the run that it slid. A win is final.
pub(crate) struct Round {
    start: Start,
    history: History<Board>,
    moves: u32,
    pub clock: Clock,
}

impl Round {
    pub fn new(start: Start) -> Result<Self, Unplayable> {
        let board = match start.clone() {
            Start::Shuffled { size, seed, moves } => Board::shuffled(size, seed, moves)?,
            Start::Given(board) if board.is_solved() => return Err(Unplayable::Solved),
            Start::Given(board) if !board.is_solvable() => return Err(Unplayable::Unsolvable),
            Start::Given(board) => board,
        };
        Ok(Self { start, history: History::new(board), moves: 0, clock: Clock::default() })
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn history(&self) -> &History<Board> {
        &self.history
    }

    pub fn board(&self) -> &Board {
        self.history.current()
    }

    pub fn is_won(&self) -> bool {
        self.board().is_solved()
    }

    /// Pieces moved so far. An undo moves pieces too, so it counts.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// Slides the piece on `cell`, and those between it and the gap.
    pub fn slide(&mut self, cell: Cell) -> Option<Run> {
        let run = self.board().run_from(cell).filter(|_| !self.is_won())?;
        self.history.push(run);
        Some(self.count(run))
    }

    pub fn undo(&mut self) -> Option<Run> {
        if self.is_won() {
            return None;
        }
        let run = *self.history.undo()?;
        Some(self.count(run.reversed()))
    }

    pub fn redo(&mut self) -> Option<Run> {
        let run = *self.history.redo()?;
        Some(self.count(run))
    }

    pub fn restart(&mut self) {
        self.history.clear();
        self.moves = 0;
        self.clock = Clock::default();
    }

    fn count(&mut self, run: Run) -> Run {
        self.moves += run.count as u32;
        self.clock.note_move(self.is_won());
        run
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn given(state: &str) -> Result<Round, Unplayable> {
        Round::new(Start::Given(state.parse().unwrap()))
    }

    #[test]
    fn a_run_is_one_step_and_a_move_for_each_piece() {
        let mut round = given("8 2 0/4 6 1/3 7 5").unwrap();
        assert_eq!(round.slide(Cell::new(1, 1)), None);
        assert_eq!(round.slide(Cell::new(2, 0)), None);
        assert_eq!(round.slide(Cell::new(3, 0)), None);
        round.slide(Cell::new(0, 0)).unwrap();
        assert_eq!((round.board().to_string().as_str(), round.moves()), ("0 8 2/4 6 1/3 7 5", 2));
        round.undo().unwrap();
        assert_eq!((round.board().to_string().as_str(), round.moves()), ("8 2 0/4 6 1/3 7 5", 4));
        round.redo().unwrap();
        assert_eq!(round.board().to_string(), "0 8 2/4 6 1/3 7 5");
        round.restart();
        assert_eq!((round.board().to_string().as_str(), round.moves()), ("8 2 0/4 6 1/3 7 5", 0));
    }

    #[test]
    fn a_win_is_final() {
        let mut round = given("1 2/0 3").unwrap();
        round.slide(Cell::new(1, 1)).unwrap();
        assert!(round.is_won());
        assert_eq!((round.undo(), round.slide(Cell::new(0, 1))), (None, None));
    }

    #[test]
    fn solved_and_unsolvable_states_are_refused() {
        assert_eq!(given("1 2/3 0").err(), Some(Unplayable::Solved));
        assert_eq!(given("2 1/3 0").err(), Some(Unplayable::Unsolvable));
    }
}
