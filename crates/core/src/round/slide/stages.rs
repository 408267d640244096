//! A round's stages, with the time that each took.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Slide;
use crate::{
    Direction,
    round::{Jump, Mode, ParRequest, Round, StageId, Turn, search::as_text},
    slide::{Board, Method, Moves},
};

/// A stage that has been completed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimedStage {
    pub start: Board,
    /// Which of the round's moves it took, counted from 0 as the result counts them.
    pub moves: Range<usize>,
    pub millis: u64,
    /// The longest time before one of its moves that the player spent at the board.
    pub longest_pause: u64,
}

/// The shortest way that is known through a stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    #[serde(with = "as_text")]
    pub moves: Moves,
    pub is_proved: bool,
}

/// The single moves of the last try, which is the one since the last restart.
#[derive(Default)]
struct Attempt {
    earlier_moves: usize,
    moves: Vec<Direction>,
    /// The time before each move, and whether the player was away for some of it.
    waits: Vec<(u64, bool)>,
}

impl Round<Slide> {
    fn attempt(&self) -> Attempt {
        let positions = self.positions_seen();
        let mut attempt = Attempt::default();
        for (number, turn) in self.log().iter().enumerate() {
            if let Turn::Jump(Jump::Restart, _) = turn {
                let earlier_moves = attempt.earlier_moves + attempt.moves.len();
                attempt = Attempt { earlier_moves, ..Attempt::default() };
                continue;
            }
            let Some(run) = positions[number].run_from(positions[number + 1].gap()) else {
                continue;
            };
            let millis = turn.time().saturating_sub(self.time_at(number)).as_millis() as u64;
            attempt.waits.push((millis, self.asides().interrupted.contains(&number)));
            attempt.moves.extend((0..run.count).map(|_| run.direction));
            attempt.waits.resize(attempt.moves.len(), (0, false));
        }
        attempt
    }

    /// The moves since the start or the last restart. An undo is a move like any other.
    pub fn moves_played(&self) -> Moves {
        Moves(self.attempt().moves)
    }

    /// The method that its stages go by. Now and then a solve by rows looks like one by fringes, so
    /// the player's own is taken for that only if they prefer fringes.
    pub fn method(&self, preferred: Method) -> Method {
        if let Some(stage) = self.mode().drilled_stage() {
            stage.method
        } else if preferred == Method::Fringes || self.mode() == Mode::Pasted {
            Method::of_solve(self.history().start(), &self.attempt().moves)
        } else {
            Method::Rows
        }
    }

    pub fn stage_id(&self, method: Method, index: usize) -> StageId {
        StageId { size: self.board().size(), method, is_speed: self.mode().is_speed(), index }
    }

    pub fn stages(&self, method: Method) -> Vec<TimedStage> {
        let attempt = self.attempt();
        let mut stages = Vec::new();
        let mut first = 0;
        for stage in method.split(self.history().start(), &attempt.moves) {
            let end = first + stage.moves.len();
            let waits = &attempt.waits[first..end];
            let at_the_board = waits.iter().filter(|(_, was_away)| !was_away);
            stages.push(TimedStage {
                start: stage.start,
                moves: attempt.earlier_moves + first..attempt.earlier_moves + end,
                millis: waits.iter().map(|&(millis, _)| millis).sum(),
                longest_pause: at_the_board.map(|&(millis, _)| millis).max().unwrap_or(0),
            });
            first = end;
        }
        stages
    }

    pub fn par_request(&self, method: Method) -> ParRequest {
        ParRequest { start: self.history().start().clone(), moves: self.moves_played(), method }
    }
}
