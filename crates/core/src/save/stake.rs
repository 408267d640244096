//! The best medal that a daily can still earn, and what that takes.

use super::Save;
use crate::{
    records::{DailyPuzzle, DailyRecord, Medal},
    round::{Puzzle, Round},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stake {
    pub medal: Medal,
    /// Bronze has none. Nor has Slide's gold, until the fewest moves are proved.
    pub target: Option<Target>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Seconds(u64),
    Moves(u32),
    NoUndo,
    NoHint,
}

impl Save {
    /// None unless the round is a daily that has yet to be won.
    pub fn stake_of<P: Puzzle>(&self, round: &Round<P>) -> Option<Stake> {
        let (puzzle, day) = round.mode().daily(P::KIND)?;
        let record = self.records.daily(day);
        if record.first_win(puzzle).is_some() {
            return None;
        }
        let is_unhelped = !round.help().is_any();
        // For gold and for silver: the target, and whether it is still in reach.
        let targets = match (puzzle, record.slide_marks()) {
            (DailyPuzzle::Link, _) => DailyRecord::link_marks(day).map(|mark| {
                let is_in_time = round.clock().elapsed().as_secs() <= mark;
                (Some(Target::Seconds(mark)), is_unhelped && is_in_time)
            }),
            (DailyPuzzle::Slide, Some(marks)) => marks
                .map(|mark| (Some(Target::Moves(mark)), is_unhelped && round.tally().moves < mark)),
            (DailyPuzzle::Slide, None) => [(None, is_unhelped); 2],
            (DailyPuzzle::Riddle, _) => [
                (Some(Target::NoUndo), round.can_set_best()),
                (Some(Target::NoHint), !round.help().was_advised()),
            ],
        };
        Some(match targets {
            [(target, true), _] => Stake { medal: Medal::Gold, target },
            [_, (target, true)] => Stake { medal: Medal::Silver, target },
            _ => Stake { medal: Medal::Bronze, target: None },
        })
    }
}
