//! The limits that a round is played under, and its score.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// What each new link puts back on the time bar.
const REFILL: Duration = Duration::from_secs(2);
/// A link this soon after the last goes on with its combo.
const COMBO_WINDOW: Duration = Duration::from_secs(4);
const LONGEST_COMBO: u32 = 10;
const POINTS: u32 = 10;

/// Without a limit there is no end to the time, the hints or the shuffles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    /// The length of the time bar.
    pub seconds: Option<u16>,
    pub hints: Option<u32>,
    pub shuffles: Option<u32>,
    /// A deadlock waits for the player to undo or shuffle.
    pub strict: bool,
}

/// What has been spent and won back. Undoing changes none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    /// Those that the player asked for.
    pub shuffles: u32,
    /// The most pairs that have been off the board at once; only a new most refills the bar.
    pub most_links: usize,
    pub refilled_millis: u32,
}

impl Tally {
    pub(super) fn refilled(self) -> Duration {
        Duration::from_millis(self.refilled_millis.into())
    }

    /// The bar never holds more than its length.
    pub(super) fn note_links(&mut self, links: usize, elapsed: Duration) {
        if links > self.most_links {
            self.most_links = links;
            self.refilled_millis = (self.refilled() + REFILL).min(elapsed).as_millis() as u32;
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub points: u32,
    /// What the last link counted times.
    pub combo: u32,
}

impl Score {
    /// For links made at these times on the clock.
    pub(super) fn of(times: impl Iterator<Item = Duration>) -> Self {
        let (mut score, mut last) = (Self::default(), Duration::ZERO);
        for time in times {
            let goes_on = time.saturating_sub(std::mem::replace(&mut last, time)) <= COMBO_WINDOW;
            score.combo = if goes_on { LONGEST_COMBO.min(score.combo + 1) } else { 1 };
            score.points += POINTS * score.combo;
        }
        score
    }
}
