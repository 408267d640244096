//! Link's part of a saved round, and its replay, which checks every step.

use std::{collections::BTreeSet, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Link, Move, Outlook, TileSet, position::Step};
use crate::{
    Size,
    link::{Board, Border, Difficulty, Gravity, Options, Outline, Pair, Rules},
    round::Round,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPlay {
    /// A way to clear a start board that has no seed in its code.
    solution: Vec<Pair>,
    steps: Vec<SavedStep>,
    /// The positions whose hints are paid for.
    #[serde(default)]
    hinted: BTreeSet<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tiles: Option<TileSet>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level_deal: Option<(usize, u64)>,
    /// The steps up to the last position that is known to be clearable, and the pairs that clear it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clearable: Option<(usize, Vec<Pair>)>,
    /// The steps up to the present position, if that is proved lost.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lost: Option<usize>,
}

/// A step without a pair is a shuffle. Shuffles follow from the code and the step's number, so
/// their boards are not stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedStep {
    millis: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pair: Option<Pair>,
}

impl Round<Link> {
    pub fn saved_play(&self) -> SavedPlay {
        let save_step = |step: &Step| SavedStep {
            millis: step.time.as_millis() as u64,
            pair: step.path.map(|path| path.ends()),
        };
        SavedPlay {
            solution: self.puzzle.given_solution.clone(),
            steps: self.history.steps().iter().map(save_step).collect(),
            hinted: self.puzzle.hinted.clone(),
            tiles: self.puzzle.tiles,
            level_deal: self.puzzle.level_deal,
            clearable: self.last_solution().filter(|_| !self.is_over()),
            lost: (self.outlook() == Outlook::Lost).then_some(self.history.cursor()),
        }
    }

    fn last_solution(&self) -> Option<(usize, Vec<Pair>)> {
        let done = self.history.done();
        let earlier = done.iter().map(|step| step.from).enumerate();
        earlier.chain([(done.len(), self.board().fingerprint())]).rev().find_map(
            |(steps, position)| Some((steps, self.puzzle.knowledge.solution(position)?.to_vec())),
        )
    }

    fn board_after(&mut self, steps: usize) -> Option<Board> {
        (steps <= self.history.steps().len()).then(|| self.history.seek(steps))?;
        Some(self.board().clone())
    }

    /// Plays the saved steps on a new round; none if they cannot have been played on it.
    pub fn replay(mut self, play: &SavedPlay) -> Option<Self> {
        self = self.with_solution(play.solution.clone());
        for step in &play.steps {
            let play = step.pair.map_or(Move::Shuffle, Move::Link);
            let step = self.make_step(play, Duration::from_millis(step.millis)).ok()?;
            self.history.push(step);
        }
        if let Some((steps, solution)) = &play.clearable {
            let board = self.board_after(*steps)?;
            self.puzzle.knowledge.note_solution(&board, self.puzzle.rules, solution);
        }
        if let Some(steps) = play.lost {
            let board = self.board_after(steps)?;
            self.puzzle.knowledge.note_lost(&board);
        }
        self.puzzle.hinted.clone_from(&play.hinted);
        (self.puzzle.tiles, self.puzzle.level_deal) = (play.tiles, play.level_deal);
        Some(self)
    }
}

/// For `#[serde(with)]`, which keeps the format out of the public [`Options`].
#[derive(Serialize, Deserialize)]
#[serde(remote = "Options")]
pub(crate) struct SavedOptions {
    #[serde(with = "crate::grid::as_sides")]
    size: Size,
    faces: usize,
    #[serde(flatten, with = "SavedRules")]
    rules: Rules,
    difficulty: Difficulty,
    #[serde(default)]
    stones: usize,
    #[serde(default)]
    ice: usize,
    #[serde(default)]
    locks: usize,
    outline: Outline,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rules")]
struct SavedRules {
    gravity: Gravity,
    border: Border,
}
