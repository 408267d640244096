//! What a piece of help would cost, so that the game can say so before it is taken.

use super::Save;
use crate::{
    modes::levels,
    records::{DailyPuzzle, DailyRecord},
    round::{LevelMode, Mode, Puzzle, RaceMode, RiddleMode, Round, RoundRef, SlideRiddleMode},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Hint,
    Undo,
    Shuffle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    /// The daily's medal would be bronze.
    Bronze,
    /// The medal would be silver at best.
    Silver,
    Star,
}

fn is_deadlocked<P: Puzzle>(round: &Round<P>) -> bool {
    matches!(round.concrete(), RoundRef::Link(round) if round.is_deadlocked())
}

impl Save {
    /// What the round can still earn now, and could not with this aid.
    pub fn price_of<P: Puzzle>(&self, round: &Round<P>, aid: Aid) -> Option<Price> {
        let is_help = aid == Aid::Hint || (aid == Aid::Undo && round.is_undo_help());
        let seconds = round.clock().elapsed().as_secs();
        if let Some((puzzle, day)) = round.mode().daily(P::KIND) {
            if self.records.daily(day).first_win(puzzle).is_some() {
                return None;
            }
            return match (puzzle, aid) {
                (DailyPuzzle::Riddle, Aid::Hint) => {
                    (!round.help().was_advised()).then_some(Price::Bronze)
                }
                // Where there is nothing else to do, the first try has been lost already.
                (DailyPuzzle::Riddle, Aid::Undo) => {
                    (round.can_set_best() && !is_deadlocked(round)).then_some(Price::Silver)
                }
                (DailyPuzzle::Link, _) if seconds > DailyRecord::link_marks(day)[1] => None,
                _ => (is_help && !round.help().is_any()).then_some(Price::Bronze),
            };
        }
        let costs_star = match round.mode() {
            Mode::Level(LevelMode(number)) => {
                let level = levels::get(number)?;
                let is_spotless = !round.help().was_advised()
                    && round.tally().shuffles == 0
                    && round.tally().deadlocks == 0;
                let is_in_reach =
                    is_spotless && !round.is_late() && seconds <= level.par().as_secs();
                aid != Aid::Undo && is_in_reach && self.records.link_stars(&level) != Some(3)
            }
            Mode::Riddle(RiddleMode(number)) | Mode::SlideRiddle(SlideRiddleMode(number)) => {
                is_help && !round.help().is_any() && !self.records.has_riddle_star(P::KIND, number)
            }
            Mode::Race(RaceMode(rank)) => {
                is_help && round.can_set_best() && self.races.victory(P::KIND, rank) != Some(true)
            }
            _ => false,
        };
        costs_star.then_some(Price::Star)
    }
}
