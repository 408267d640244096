//! The results of the daily puzzles, their medals and their streaks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Ending, Outcome, Records,
    weekdays::{Character, PLAIN_GOLD_SECONDS},
};
use crate::round::{Day, PuzzleKind};

/// How many times the fewest moves.
const SLIDE_FACTORS: [u32; 2] = [2, 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyPuzzle {
    Link,
    Slide,
    Riddle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

/// The first win of each of a day's puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyRecord {
    link: Option<Outcome>,
    slide: Option<Outcome>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    riddle: Option<Outcome>,
    /// The fewest moves that solve its Slide, once that is proved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shortest: Option<u32>,
}

/// Each run of days in a row: its first day and its last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Streaks(BTreeMap<Day, Day>);

impl DailyPuzzle {
    pub const ALL: [Self; 3] = [Self::Link, Self::Slide, Self::Riddle];

    pub fn name(self) -> &'static str {
        if self == Self::Riddle { "riddle" } else { self.kind().name() }
    }

    pub fn kind(self) -> PuzzleKind {
        if self == Self::Slide { PuzzleKind::Slide } else { PuzzleKind::Link }
    }
}

impl From<PuzzleKind> for DailyPuzzle {
    fn from(puzzle: PuzzleKind) -> Self {
        match puzzle {
            PuzzleKind::Link => Self::Link,
            PuzzleKind::Slide => Self::Slide,
        }
    }
}

impl Medal {
    pub fn name(self) -> &'static str {
        match self {
            Self::Gold => "gold",
            Self::Silver => "silver",
            Self::Bronze => "bronze",
        }
    }
}

impl DailyRecord {
    pub(crate) fn of_shortest(moves: u32) -> Self {
        Self { shortest: Some(moves), ..Self::default() }
    }

    fn win_mut(&mut self, puzzle: DailyPuzzle) -> &mut Option<Outcome> {
        match puzzle {
            DailyPuzzle::Link => &mut self.link,
            DailyPuzzle::Slide => &mut self.slide,
            DailyPuzzle::Riddle => &mut self.riddle,
        }
    }

    pub fn first_win(mut self, puzzle: impl Into<DailyPuzzle>) -> Option<Outcome> {
        *self.win_mut(puzzle.into())
    }

    pub fn has_win(self) -> bool {
        self.link.is_some() || self.slide.is_some() || self.riddle.is_some()
    }

    /// The puzzles that have yet to be won.
    pub fn waiting(self) -> impl Iterator<Item = DailyPuzzle> {
        DailyPuzzle::ALL.into_iter().filter(move |&puzzle| self.first_win(puzzle).is_none())
    }

    /// The most whole seconds of a day's Link that earn gold and silver.
    pub fn link_marks(day: Day) -> [u64; 2] {
        let gold =
            Character::of(day).map_or(PLAIN_GOLD_SECONDS, |character| character.gold_seconds);
        [gold, gold * 3 / 2]
    }

    /// The most moves that win gold and silver in Slide.
    pub fn slide_marks(self) -> Option<[u32; 2]> {
        let shortest = self.shortest?;
        Some(SLIDE_FACTORS.map(|factor| shortest.saturating_mul(factor)))
    }

    /// The puzzle's medal, if this is the record of `day`; none if it is not won, or if the medal
    /// waits for a proof of the fewest moves.
    pub fn medal(self, puzzle: DailyPuzzle, day: Day) -> Option<Medal> {
        let win = self.first_win(puzzle)?;
        let [is_gold, is_silver] = match puzzle {
            _ if win.helped => [false; 2],
            DailyPuzzle::Link => Self::link_marks(day).map(|mark| win.time().as_secs() <= mark),
            DailyPuzzle::Slide => self.slide_marks()?.map(|mark| win.moves <= mark),
            DailyPuzzle::Riddle => [!win.repeat, true],
        };
        Some(match (is_gold, is_silver) {
            (true, _) => Medal::Gold,
            (_, true) => Medal::Silver,
            _ => Medal::Bronze,
        })
    }

    pub fn keeps_streak(self) -> bool {
        [self.link, self.slide, self.riddle].into_iter().flatten().any(|win| !win.late)
    }

    /// A later win can still be in time, for a player who has travelled west.
    pub(super) fn merge(&mut self, other: &Self) {
        for puzzle in DailyPuzzle::ALL {
            let wins = self.first_win(puzzle).into_iter().chain(other.first_win(puzzle));
            *self.win_mut(puzzle) =
                wins.reduce(|a, b| Outcome { late: a.late && b.late, ..a.min(b) });
        }
        self.shortest = self.shortest.max(other.shortest);
    }
}

fn length((first, last): (&Day, &Day)) -> usize {
    last.0.abs_diff(first.0) as usize + 1
}

impl Streaks {
    /// The run that has this day in it.
    fn around(&self, day: Day) -> Option<(&Day, &Day)> {
        self.0.range(..=day).next_back().filter(|&(_, &last)| last >= day)
    }

    pub(super) fn add(&mut self, day: Day) {
        if self.around(day).is_none() {
            let first = self.around(day.yesterday()).map_or(day, |(&first, _)| first);
            let last = self.0.remove(&day.tomorrow()).unwrap_or(day);
            self.0.insert(first, last);
        }
    }

    /// Today need not be one of its days yet. Tomorrow may be, for a player who has travelled west.
    pub fn current(&self, today: Day) -> usize {
        let run = [today, today.yesterday(), today.tomorrow()]
            .into_iter()
            .find_map(|day| self.around(day));
        run.map_or(0, |(first, &last)| length((first, &last.min(today.tomorrow()))))
    }

    /// The streak as it stood at the end of a day.
    pub fn on(&self, day: Day) -> usize {
        self.around(day).map_or(0, |(first, _)| length((first, &day)))
    }

    pub fn longest(&self) -> usize {
        self.0.iter().map(length).max().unwrap_or(0)
    }
}

impl Records {
    /// A puzzle that was begun on its day is in time until the next day ends.
    pub(crate) fn of_daily(puzzle: DailyPuzzle, day: Day, ending: &Ending) -> Self {
        let record = ending.win.map(|mut win| {
            // A race counts an undo as help, but to a riddle it is only a second try.
            if puzzle == DailyPuzzle::Riddle && !ending.was_advised {
                win.repeat |= win.helped;
                win.helped = false;
            }
            let mut record = DailyRecord::default();
            let late = win.late || win.day > day.tomorrow();
            *record.win_mut(puzzle) = Some(Outcome { late, ..win });
            (day, record)
        });
        Self { dailies: record.into_iter().collect(), ..Self::default() }
    }

    pub fn daily(&self, day: Day) -> DailyRecord {
        self.dailies.get(&day).copied().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{modes::daily, race::LADDER, rng::Rng};

    const WIN: Outcome = Outcome {
        at: 1,
        day: Day(0),
        millis: 0,
        moves: 0,
        shuffles: 0,
        helped: false,
        repeat: false,
        late: false,
    };

    #[test]
    fn medals_match_worked_examples() {
        use DailyPuzzle::*;
        use Medal::*;
        for (puzzle, win, expected) in [
            (Link, Outcome { millis: 168_999, ..WIN }, Gold),
            (Link, Outcome { millis: 169_000, ..WIN }, Silver),
            (Link, Outcome { millis: 252_999, late: true, ..WIN }, Silver),
            (Link, Outcome { millis: 253_000, ..WIN }, Bronze),
            (Link, Outcome { helped: true, ..WIN }, Bronze),
            (Slide, Outcome { moves: 96, millis: 9_000_000, ..WIN }, Gold),
            (Slide, Outcome { moves: 97, ..WIN }, Silver),
            (Slide, Outcome { moves: 144, ..WIN }, Silver),
            (Slide, Outcome { moves: 145, ..WIN }, Bronze),
            (Slide, Outcome { moves: 48, helped: true, ..WIN }, Bronze),
            (Riddle, WIN, Gold),
            (Riddle, Outcome { repeat: true, ..WIN }, Silver),
            (Riddle, Outcome { helped: true, ..WIN }, Bronze),
        ] {
            let mut record = DailyRecord::of_shortest(48);
            *record.win_mut(puzzle) = Some(win);
            assert_eq!(record.medal(puzzle, Day(0)), Some(expected), "{puzzle:?} {win:?}");
            assert_eq!(record.waiting().count(), 2);
        }
        assert_eq!(
            DailyRecord { slide: Some(WIN), ..Default::default() }.medal(Slide, Day(0)),
            None
        );
    }

    #[test]
    fn a_plain_links_marks_are_the_times_of_two_rivals() {
        let pairs = daily::link(Day(0)).pairs_left() as u64;
        let time = |rival: &crate::race::Rival| rival.usual_millis(PuzzleKind::Link) / 30 * pairs;
        let marks = [&LADDER[4], &LADDER[2]].map(|rival| (rival.animal, time(rival)));
        let [gold, silver] = DailyRecord::link_marks(Day(0));
        assert_eq!(marks, [("goat", 1000 * gold), ("hedgehog", 1000 * silver)]);
    }

    #[test]
    fn streaks_agree_with_counting_the_days_in_whatever_order_they_come() {
        for seed in 0..200 {
            let mut rng = Rng::new(seed);
            let days: Vec<i32> = (0..30).map(|_| rng.below(30) as i32).collect();
            let mut streaks = Streaks::default();
            for &day in &days {
                streaks.add(Day(day));
            }
            let back_from =
                |last: i32| (0..=last).rev().take_while(|day| days.contains(day)).count();
            assert_eq!(Some(streaks.longest()), (0..30).map(back_from).max());
            for today in (0..32).filter(|today| !days.contains(&(today + 1))) {
                assert_eq!(streaks.current(Day(today)), back_from(today).max(back_from(today - 1)));
            }
        }
    }
}
