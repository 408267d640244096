//! All that was done in a round, in order. Unlike the history, it keeps what was undone.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{History, Puzzle, Round, Step};

/// One entry of a round's log.
pub enum Turn<P: Puzzle> {
    Step(Step<P>),
    /// A jump, and the time on the clock when it was made.
    Jump(Jump, Duration),
}

/// A change of position that is no new step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Jump {
    Undo,
    Redo,
    /// A restart is logged only where the clock runs on through it.
    Restart,
}

impl<P: Puzzle> Turn<P> {
    pub fn time(&self) -> Duration {
        match self {
            Self::Step(step) => P::time_of(step),
            Self::Jump(_, time) => *time,
        }
    }

    /// Gives none if the history has nothing to undo or to redo.
    fn apply_to(&self, history: &mut History<P::Position>) -> Option<()> {
        match self {
            Self::Step(step) => history.push(step.clone()),
            Self::Jump(Jump::Undo, _) => history.seek(history.cursor().checked_sub(1)?),
            Self::Jump(Jump::Redo, _) => {
                history.next_step()?;
                history.seek(history.cursor() + 1);
            }
            Self::Jump(Jump::Restart, _) => history.clear(),
        }
        Some(())
    }
}

impl<P: Puzzle> Round<P> {
    pub fn log(&self) -> &[Turn<P>] {
        &self.log
    }

    /// Changes the position and logs that. Gives none if there is nothing to undo or to redo.
    pub(crate) fn take_turn(&mut self, turn: Turn<P>) -> Option<()> {
        turn.apply_to(&mut self.history)?;
        self.log.push(turn);
        Some(())
    }

    /// Makes a jump at the present time on the clock.
    pub(crate) fn jump(&mut self, jump: Jump) -> Option<()> {
        self.take_turn(Turn::Jump(jump, Duration::from_millis(self.clock.millis())))
    }

    /// What a turn would do to the present position. A restart has no report.
    fn report_of(&self, turn: &Turn<P>) -> Option<P::Report> {
        let step = match turn {
            Turn::Step(step) => step,
            Turn::Jump(Jump::Redo, _) => self.history.next_step()?,
            Turn::Jump(Jump::Undo, _) => return self.history.done().last().map(P::report_undo),
            Turn::Jump(Jump::Restart, _) => return None,
        };
        Some(self.puzzle.report(self.position(), step))
    }

    /// The start, and the position after each turn of the log.
    pub fn positions_seen(&self) -> Vec<P::Position> {
        let mut history = History::new(self.history.start().clone());
        let mut positions = vec![history.current().clone()];
        for turn in &self.log {
            turn.apply_to(&mut history);
            positions.push(history.current().clone());
        }
        positions
    }

    /// The time on the clock after so many turns.
    pub fn time_at(&self, turns: usize) -> Duration {
        self.log[..turns].last().map_or(self.mode.starting_time(), Turn::time)
    }

    /// Each position that the player saw, with what was done there. Nothing was done at the last.
    pub fn as_played(self) -> Vec<(P::Position, Option<P::Report>)> {
        let mut recording = Recording::new(self);
        let mut positions = Vec::new();
        for cursor in 0..=recording.turns() {
            recording.seek(cursor);
            positions.push((recording.round().position().clone(), recording.next_report()));
        }
        positions
    }
}

/// A round that can be wound to any turn of its log.
pub struct Recording<P: Puzzle> {
    round: Round<P>,
    turns: Vec<Turn<P>>,
    /// How many of the turns the round has taken.
    cursor: usize,
    /// The moves made after each number of turns, as the round's result counts them.
    moves: Vec<usize>,
}

impl<P: Puzzle> Recording<P> {
    /// The recording begins at the round's start.
    pub fn new(mut round: Round<P>) -> Self {
        let turns = std::mem::take(&mut round.log);
        let mut moves = vec![0];
        let mut total = 0;
        round.history.clear();
        for turn in &turns {
            total += round.report_of(turn).map_or(0, |report| P::moves_in(&report));
            moves.push(total);
            turn.apply_to(&mut round.history);
        }
        round.history.clear();
        Self { round, turns, cursor: 0, moves }
    }

    pub fn round(&self) -> &Round<P> {
        &self.round
    }

    pub fn turns(&self) -> usize {
        self.turns.len()
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Goes to the position after so many turns, or to the last.
    pub fn seek(&mut self, cursor: usize) {
        let cursor = cursor.min(self.turns());
        if cursor < self.cursor {
            self.round.history.clear();
            self.cursor = 0;
        }
        for turn in &self.turns[self.cursor..cursor] {
            turn.apply_to(&mut self.round.history);
        }
        self.cursor = cursor;
    }

    /// What the next turn does, unless that is a restart or there is none.
    pub fn next_report(&self) -> Option<P::Report> {
        self.round.report_of(self.turns.get(self.cursor)?)
    }

    /// The time on the clock after so many turns.
    pub fn time_at(&self, cursor: usize) -> Duration {
        let start = self.round.mode.starting_time();
        self.turns[..cursor.min(self.turns())].last().map_or(start, Turn::time)
    }

    /// The fewest turns after which at least so many moves were made.
    pub fn turns_for(&self, moves: usize) -> usize {
        self.moves.partition_point(|&made| made < moves).min(self.turns())
    }

    /// The moves made after so many turns.
    pub fn moves_at(&self, cursor: usize) -> usize {
        self.moves[cursor.min(self.turns())]
    }
}
