//! Points and combos.

use std::time::Duration;

/// A link this soon after the last one continues the combo.
const COMBO_WINDOW: Duration = Duration::from_secs(4);
const LONGEST_COMBO: u32 = 10;
const POINTS: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub points: u32,
    /// The combo multiplier of the last link.
    pub combo: u32,
    /// The time on the clock when the last link was made.
    last_link: Duration,
}

impl Score {
    /// Counts a link made at this time on the clock.
    pub(super) fn add_link(&mut self, time: Duration) {
        let continues = time.saturating_sub(self.last_link) <= COMBO_WINDOW;
        self.combo = if continues { LONGEST_COMBO.min(self.combo + 1) } else { 1 };
        self.points += POINTS * self.combo;
        self.last_link = time;
    }
}
