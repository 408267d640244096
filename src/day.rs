//! Calendar days, and the daily puzzles that follow from them. These are a promise: everyone gets
//! the same boards on a date, whichever release they play.

use std::fmt;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::{
    Size,
    link::{self, Gravity, Preset},
    picture::Picture,
    round::Occasion,
    slide,
};

/// One for each day of the week, from Monday.
const GRAVITIES: [Gravity; 7] = [
    Gravity::None,
    Gravity::Down,
    Gravity::SplitVertical,
    Gravity::GatherHorizontal,
    Gravity::Up,
    Gravity::SplitHorizontal,
    Gravity::GatherVertical,
];
const SCENES: i32 = 12;

/// Days since 1 January 1970, by the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Day(pub i32);

impl Day {
    fn date(self) -> NaiveDate {
        NaiveDate::from_epoch_days(self.0).unwrap_or_default()
    }

    fn seed(self) -> u64 {
        let date = self.date();
        u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() * 100 + date.day())
    }

    pub fn link(self) -> link::round::Round {
        let mut options = Preset::Small.options();
        (options.size, options.faces) = (Size::of::<14, 8>(), 28);
        options.rules.gravity = GRAVITIES[self.date().weekday().num_days_from_monday() as usize];
        let start = link::round::Start::Dealt(options, self.seed());
        let mut round =
            link::round::Round::new(start).expect("the options are fixed, and playable");
        round.occasion = Occasion::Daily(self);
        round.restart();
        round
    }

    pub fn slide(self) -> (slide::round::Round, Picture) {
        let (size, seed) = (Size::of::<4, 4>(), self.seed());
        let start = slide::round::Start::Shuffled { size, seed, moves: None };
        let mut round = slide::round::Round::new(start).expect("the size is fixed, and playable");
        round.occasion = Occasion::Daily(self);
        round.restart();
        (round, Picture::Scene(self.0.rem_euclid(SCENES) as usize))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::code;

    #[test]
    fn a_date_gives_its_pinned_puzzles_with_their_clocks_running() {
        let day = Day(20_812);
        let (link, (slide, picture)) = (day.link(), day.slide());
        assert_eq!(day.to_string(), "2026-12-25");
        assert_eq!(
            [code::of_link(&link), code::of_slide(&slide, picture)],
            ["L1-0E840-WKAAB-9NH", "S1-0444K-AAB9H-N"]
        );
        assert!(link.clock.is_running() && slide.clock.is_running());
        assert_ne!(link.board(), Day(20_819).link().board());
    }
}
