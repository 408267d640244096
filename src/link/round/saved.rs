//! A round as it is saved, and its replay, which checks every step.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Round, Tally, Terms,
    position::{Reshuffle, Step},
};
use crate::{
    Cell,
    link::{Deal, Pair},
};

type SavedPair = [[i32; 2]; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedPlay {
    terms: Terms,
    tally: Tally,
    /// Of a start board that was dealt but has no seed in its code.
    solution: Vec<SavedPair>,
    steps: Vec<SavedStep>,
    /// How many of the steps are played; the others can be redone.
    cursor: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedStep {
    millis: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pair: Option<SavedPair>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reshuffle: Option<SavedDeal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedDeal {
    board: String,
    solution: Vec<SavedPair>,
}

impl SavedPlay {
    pub fn has_steps(&self) -> bool {
        !self.steps.is_empty()
    }
}

fn save_pair(pair: &Pair) -> SavedPair {
    pair.map(|cell| [cell.col, cell.row])
}

fn load_pair(pair: &SavedPair) -> Pair {
    pair.map(|[col, row]| Cell::new(col, row))
}

impl Round {
    pub fn saved_play(&self) -> SavedPlay {
        let save_step = |step: &Step| SavedStep {
            millis: step.time.as_millis() as u64,
            pair: step.pair.as_ref().map(save_pair),
            reshuffle: step.reshuffle.as_ref().map(|Reshuffle { deal, text }| SavedDeal {
                board: text.clone(),
                solution: deal.solution.iter().map(save_pair).collect(),
            }),
        };
        SavedPlay {
            terms: self.terms,
            tally: self.tally,
            solution: self.given_solution.iter().map(save_pair).collect(),
            steps: self.history.steps().iter().map(save_step).collect(),
            cursor: self.history.done().len(),
        }
    }

    /// Brings a new round to where `play` left off; none if that cannot have been played on it.
    pub fn replay(mut self, play: &SavedPlay) -> Option<Self> {
        self = self.with_solution(play.solution.iter().map(load_pair).collect());
        for step in &play.steps {
            let (mut board, pair) = (self.board().clone(), step.pair.as_ref().map(load_pair));
            if let Some(pair) = pair {
                board.play(pair, self.rules).ok()?;
            }
            let mut reshuffle = None;
            if let Some(saved) = &step.reshuffle {
                let solution = saved.solution.iter().map(load_pair).collect();
                let deal = Deal { board: saved.board.parse().ok()?, solution };
                let has_same_tiles = deal.board.occupancy() == board.occupancy()
                    && deal.board.census() == board.census();
                if !has_same_tiles
                    || !self.knowledge.note_solution(&deal.board, self.rules, &deal.solution)
                {
                    return None;
                }
                reshuffle = Some(deal.into());
            }
            self.history.push(Step { pair, reshuffle, time: Duration::from_millis(step.millis) });
        }
        (self.terms, self.tally) = (play.terms, play.tally);
        (play.cursor <= play.steps.len()).then(|| self.history.seek(play.cursor))?;
        Some(self)
    }
}
