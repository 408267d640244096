//! One game of Slide: its board, history, move count and clock.

use serde::{Deserialize, Serialize};

use super::{Board, Moves, Run, ShuffleError};
use crate::{
    Cell, Size,
    round::{Clock, Help, History, Occasion, Position},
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedPlay {
    /// Runs, with spaces between them.
    steps: String,
    /// How many of them are played; the others can be redone.
    cursor: usize,
    moves: u32,
}

impl SavedPlay {
    pub fn has_steps(&self) -> bool {
        !self.steps.is_empty()
    }
}

/// Each action reports the run that it slid. A win is final.
pub(crate) struct Round {
    start: Start,
    history: History<Board>,
    moves: u32,
    pub occasion: Occasion,
    pub help: Help,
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
        Ok(Self {
            start,
            history: History::new(board),
            moves: 0,
            occasion: Occasion::Free,
            help: Help::default(),
            clock: Clock::default(),
        })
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
        (self.moves, self.help, self.clock) = Default::default();
        self.clock.set_running(self.occasion != Occasion::Free);
    }

    pub fn saved_play(&self) -> SavedPlay {
        let written = |run: &Run| Moves(vec![run.direction; run.count as usize]).to_string();
        let steps: Vec<_> = self.history.steps().iter().map(written).collect();
        SavedPlay { steps: steps.join(" "), cursor: self.history.done().len(), moves: self.moves }
    }

    /// Brings a new round to where `play` left off; none if that cannot have been played on it.
    pub fn replay(mut self, play: &SavedPlay) -> Option<Self> {
        for step in play.steps.split_whitespace() {
            let Moves(ways) = step.parse().ok()?;
            let direction = *ways.first().filter(|&first| ways.iter().all(|way| way == first))?;
            self.slide(self.board().gap().step(direction, -(ways.len() as i32)))?;
        }
        (play.cursor <= self.history.steps().len()).then(|| self.history.seek(play.cursor))?;
        Some(Self { moves: play.moves, ..self })
    }

    fn count(&mut self, run: Run) -> Run {
        self.moves = self.moves.saturating_add(run.count as u32);
        self.clock.set_running(!self.is_won());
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
