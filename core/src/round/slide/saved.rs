//! Slide's part of a saved round, and its replay, which checks every step.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Look, Slide, Step};
use crate::{round::Round, slide::Moves};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPlay {
    #[serde(flatten)]
    pub look: Look,
    /// Runs in move notation, with spaces between them.
    steps: String,
    /// The time on the clock at each step.
    millis: Vec<u64>,
    #[serde(default)]
    guided: bool,
}

impl Round<Slide> {
    pub fn saved_play(&self) -> SavedPlay {
        let steps = self.history.steps();
        let written =
            |step: &Step| Moves(vec![step.run.direction; step.run.count as usize]).to_string();
        SavedPlay {
            look: self.puzzle.look,
            guided: self.puzzle.is_guided,
            steps: steps.iter().map(written).collect::<Vec<_>>().join(" "),
            millis: steps.iter().map(|step| step.time.as_millis() as u64).collect(),
        }
    }

    /// Plays the saved steps on a new round; none if they cannot have been played on it.
    pub fn replay(mut self, play: &SavedPlay) -> Option<Self> {
        for (index, step) in play.steps.split_whitespace().enumerate() {
            let Moves(moves) = step.parse().ok()?;
            let direction =
                *moves.first().filter(|&first| moves.iter().all(|next| next == first))?;
            let run =
                self.board().run_from(self.board().gap().step(direction, -(moves.len() as i32)))?;
            self.history.push(Step { run, time: Duration::from_millis(*play.millis.get(index)?) });
        }
        (self.puzzle.look, self.puzzle.is_guided) = (play.look, play.guided);
        Some(self)
    }
}
