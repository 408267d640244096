//! Calendar days and moments.

use std::fmt;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

/// Days since 1 January 1970, by the player's own calendar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    pub fn yesterday(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub fn tomorrow(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub(super) fn date(self) -> NaiveDate {
        NaiveDate::from_epoch_days(self.0).unwrap_or_default()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

/// Milliseconds since 1970, or more if the system's clock has gone back. Of two versions of one
/// item, that with the later stamp wins.
pub type Stamp = u64;

/// The time, on the player's calendar and by the system's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub day: Day,
    pub stamp: Stamp,
}
