//! One figure a day for each thing that is played, which is all that a chart over time needs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{DailyPuzzle, DailyRecord, Kind, Outcome, Records, weekdays::PLAIN_GOLD_SECONDS};
use crate::round::Day;

/// A board with fewer pairs is over too soon to compare.
const LEAST_PAIRS: u32 = 12;
/// A chart has at most so many days on which there was play.
const DAYS_SHOWN: usize = 60;
/// Bests go up and down, so a comparison takes the mean of up to so many days at each end.
const DAYS_COMPARED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trend {
    /// Totals at the end of the day.
    Stars,
    Riddles,
    Rivals,
    /// The day's best score.
    Arcade,
    /// The day's best, in milliseconds: for a pair of Link, for a 4×4 Slide, for the daily Link.
    Link,
    Slide,
    Daily,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Trends(pub(crate) BTreeMap<Trend, BTreeMap<Day, u32>>);

/// Where the player stands, and where they stood on an earlier day.
#[derive(Debug, PartialEq, Eq)]
pub struct Comparison {
    pub now: u32,
    pub before: Option<(Day, u32)>,
}

impl Trend {
    pub fn is_total(self) -> bool {
        matches!(self, Self::Stars | Self::Riddles | Self::Rivals)
    }

    pub fn is_time(self) -> bool {
        matches!(self, Self::Link | Self::Slide | Self::Daily)
    }
}

impl Trends {
    /// Keeps the better figure of the day.
    pub(crate) fn note(&mut self, trend: Trend, day: Day, value: u32) {
        let old = self.0.entry(trend).or_default().entry(day).or_insert(value);
        *old = if trend.is_time() { value.min(*old) } else { value.max(*old) };
    }

    pub(crate) fn has(&self, trend: Trend) -> bool {
        self.0.contains_key(&trend)
    }

    fn note_win(&mut self, trend: Trend, win: Outcome, parts: u32) {
        if win.best().is_some() {
            self.note(
                trend,
                win.day,
                (win.millis / u64::from(parts)).try_into().unwrap_or(u32::MAX),
            );
        }
    }

    pub(crate) fn merge_days(&mut self, other: &Self) {
        for (&trend, days) in &other.0 {
            for (&day, &value) in days {
                self.note(trend, day, value);
            }
        }
    }

    /// Results give their figures as they come in, so those of earlier releases count too.
    pub(super) fn merge(&mut self, other: &Records) {
        self.merge_days(&other.trends);
        for record in &other.boards {
            for &win in record.top.iter().chain(&record.recent) {
                match record.kind {
                    Kind::Link { .. } if win.moves >= LEAST_PAIRS => {
                        self.note_win(Trend::Link, win, win.moves);
                    }
                    Kind::Slide { size: [4, 4] } => self.note_win(Trend::Slide, win, 1),
                    Kind::Link { .. } | Kind::Slide { .. } => {}
                }
            }
        }
        for (&day, record) in &other.dailies {
            if let Some(win) = record.first_win(DailyPuzzle::Link) {
                self.note_win(Trend::Link, win, win.moves.max(1));
                // The boards differ from day to day, so each time is taken as if on a plain one.
                let [gold, _] = DailyRecord::link_marks(day);
                let millis = win.millis.saturating_mul(PLAIN_GOLD_SECONDS) / gold;
                self.note_win(Trend::Daily, Outcome { millis, ..win }, 1);
            }
            if let Some(win) = record.first_win(DailyPuzzle::Slide) {
                self.note_win(Trend::Slide, win, 1);
            }
        }
        for run in &other.runs {
            self.note(Trend::Arcade, run.day, run.score);
        }
    }

    /// The latest days, the earliest first. A total never falls, although another device's may be lower.
    pub fn recent(&self, trend: Trend) -> Vec<(Day, u32)> {
        let latest = self.0.get(&trend).into_iter().flatten().rev().take(DAYS_SHOWN);
        let mut days: Vec<_> = latest.map(|(&day, &value)| (day, value)).collect();
        days.reverse();
        if trend.is_total() {
            for index in 1..days.len() {
                days[index].1 = days[index].1.max(days[index - 1].1);
            }
        }
        days
    }
}

impl Comparison {
    /// Compares the start and the end of these days; none if there are none.
    pub fn of(trend: Trend, days: &[(Day, u32)]) -> Option<Self> {
        let count = if trend.is_total() { 1 } else { (days.len() / 2).clamp(1, DAYS_COMPARED) };
        let mean = |days: &[(Day, u32)]| {
            (days.iter().map(|&(_, value)| u64::from(value)).sum::<u64>() / count as u64) as u32
        };
        let now = mean(days.last().map(|_| &days[days.len() - count..])?);
        let before = mean(&days[..count]);
        // A total begins with a zero on the eve of its first day.
        let first = if trend.is_total() && before == 0 { days.get(1) } else { days.first() };
        let since = first.map(|&(day, _)| day).filter(|&day| day < days[days.len() - 1].0);
        Some(Self { now, before: since.map(|day| (day, before)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comparisons_match_worked_examples() {
        let mut trends = Trends::default();
        for (day, value) in [(1, 50), (1, 40), (2, 60), (4, 99), (8, 20), (9, 30)] {
            trends.note(Trend::Link, Day(day), value);
            trends.note(Trend::Stars, Day(day), value);
        }
        let of = |trend| Comparison::of(trend, &trends.recent(trend));
        assert_eq!(of(Trend::Link), Some(Comparison { now: 25, before: Some((Day(1), 50)) }));
        assert_eq!(of(Trend::Stars), Some(Comparison { now: 99, before: Some((Day(1), 50)) }));
        assert_eq!(of(Trend::Arcade), None);

        let before = |trend, days: &[(i32, u32)]| {
            let days: Vec<_> = days.iter().map(|&(day, value)| (Day(day), value)).collect();
            Comparison::of(trend, &days).unwrap().before
        };
        assert_eq!(before(Trend::Stars, &[(0, 0), (1, 3)]), None, "a first day");
        assert_eq!(before(Trend::Stars, &[(0, 0), (1, 3), (5, 9)]), Some((Day(1), 0)));
        assert_eq!(before(Trend::Slide, &[(1, 9000), (1, 12_000)]), None, "solves of one day");
    }
}
