//! The character of each weekday's daily Link, and the times of its medals. These are promises.

use crate::round::Day;

/// Monday, 1 March 2027. The daily Link of every earlier date is a plain 14×8.
pub const FIRST_DAY: Day = Day(20_878);
/// Gold on a plain 14×8: the time of the goat, one of the rivals, for its 56 pairs.
pub const PLAIN_GOLD_SECONDS: u64 = 168;

/// From Monday: each character's name, and the levels that take turns at it from week to week, by
/// number. Each comes with its seconds for gold, which stand to those of a plain board as a
/// simulated player's times on the two do. A test keeps them true.
const WEEK: [(&str, &[(usize, u64)]); 7] = [
    ("shapes", &[(17, 90), (6, 50), (4, 50)]),
    ("falling", &[(60, 100), (11, 80), (32, 190), (59, 90)]),
    ("stones", &[(44, 70), (63, 110), (75, 60), (42, 70), (62, 130)]),
    ("ice", &[(64, 110), (50, 70), (66, 120), (77, 100), (70, 110)]),
    ("tides", &[(27, 110), (22, 80), (55, 90), (20, 60), (26, 80)]),
    ("walls", &[(24, 130), (57, 90), (58, 90), (12, 70)]),
    ("keys", &[(80, 70), (83, 60), (73, 50), (76, 50)]),
];

/// What a date's daily Link is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    pub name: &'static str,
    /// The number of the level whose shape and twists it has.
    pub level: usize,
    pub gold_seconds: u64,
}

impl Character {
    /// None before [`FIRST_DAY`].
    pub fn of(day: Day) -> Option<Self> {
        let week = usize::try_from(day.0.checked_sub(FIRST_DAY.0)?).ok()? / 7;
        let (name, levels) = WEEK[day.weekday()];
        let (level, gold_seconds) = levels[week % levels.len()];
        Some(Self { name, level, gold_seconds })
    }
}
