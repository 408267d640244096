//! Link's part of a saved round, and its replay, which checks every step.

use std::{collections::BTreeSet, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Link, Move, TileSet, position::Step};
use crate::{
    Size,
    link::{Border, Difficulty, Gravity, Options, Outline, Pair, Rules},
    round::Round,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedPlay {
    /// A way to clear a start board that has no seed in its code.
    solution: Vec<Pair>,
    steps: Vec<SavedStep>,
    /// The positions whose hints are paid for.
    #[serde(default)]
    hinted: BTreeSet<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tiles: Option<TileSet>,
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
        }
    }

    /// Plays the saved steps on a new round; none if they cannot have been played on it.
    pub fn replay(mut self, play: &SavedPlay) -> Option<Self> {
        self = self.with_solution(play.solution.clone());
        for step in &play.steps {
            let play = step.pair.map_or(Move::Shuffle, Move::Link);
            let step = self.make_step(play, Duration::from_millis(step.millis)).ok()?;
            self.history.push(step);
        }
        self.puzzle.hinted.clone_from(&play.hinted);
        self.puzzle.tiles = play.tiles;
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
    outline: Outline,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rules")]
struct SavedRules {
    gravity: Gravity,
    border: Border,
}
