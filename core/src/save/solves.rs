//! Speed's solves and their averages. They are stored apart, so that saving a move never writes them.

use std::{collections::BTreeMap, fmt::Write, sync::Arc};

use serde::{Deserialize, Serialize};

use super::SavedRound;
use crate::round::{Round, Slide, Stamp};

/// For each size.
const KEPT: usize = 1000;
const REPLAYS: usize = 12;
/// A single solve, and the averages that speed-solvers go by.
pub const SPANS: [usize; 4] = [1, 5, 12, 100];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub at: Stamp,
    /// The time by the system's clock, if the stamp is ahead of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Stamp>,
    /// Its round's.
    pub id: u64,
    /// None if it was abandoned.
    pub millis: Option<u64>,
    pub moves: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<Box<SavedRound>>,
}

/// The solves of one size.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Series {
    /// The latest comes last.
    pub solves: Vec<Solve>,
    /// For each of [`SPANS`], the best that there has ever been.
    pub bests: [Option<u64>; 4],
}

/// By the board's side. A series is shared, because every move copies the save.
#[derive(Clone, Debug, Default)]
pub struct Solves(pub(super) BTreeMap<i32, Arc<Series>>);

/// The mean of the times, less the best and the worst 5%, rounded up. An abandoned solve is worse
/// than any time, and if one remains there is no average.
pub fn average(solves: &[Solve]) -> Option<u64> {
    let mut times: Vec<_> = solves.iter().map(|solve| solve.millis).collect();
    times.sort_by_key(|time| time.unwrap_or(u64::MAX));
    let dropped = if times.len() < 3 { 0 } else { times.len().div_ceil(20) };
    let counted = &times[dropped..times.len() - dropped];
    let sum = counted.iter().try_fold(0_u64, |sum, &time| sum.checked_add(time?))?;
    sum.saturating_add(counted.len() as u64 / 2).checked_div(counted.len() as u64)
}

/// For each of [`SPANS`], the best among these solves.
pub(super) fn bests(solves: &[Solve]) -> [Option<u64>; 4] {
    SPANS.map(|span| solves.windows(span).filter_map(average).min())
}

impl Solve {
    pub fn moves_per_second(&self) -> Option<f64> {
        Some(f64::from(self.moves) * 1000.0 / self.millis?.max(1) as f64)
    }
}

impl Series {
    /// The last `span` solves, if there are so many.
    pub fn latest(&self, span: usize) -> Option<&[Solve]> {
        self.solves.get(self.solves.len().checked_sub(span)?..)
    }

    fn merge(&mut self, other: &Self) {
        let solves = &mut self.solves;
        solves.extend_from_slice(&other.solves);
        // If two windows have ended the same solve, the first ending stands.
        solves.sort_by_key(|solve| {
            (solve.id, solve.at, solve.millis, solve.moves, solve.round.is_none())
        });
        solves.dedup_by_key(|solve| solve.id);
        solves.sort_by_key(|solve| (solve.at, solve.id));
        for (best, other) in self.bests.iter_mut().zip(other.bests) {
            *best = best.iter().copied().chain(other).min();
        }
        solves.drain(..solves.len().saturating_sub(KEPT));
        solves.iter_mut().rev().skip(REPLAYS).for_each(|solve| solve.round = None);
    }
}

impl Serialize for Solves {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(side, series)| (side, &**series)))
    }
}

impl PartialEq for Solves {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |((side, series), (other_side, other)): (
            (&i32, &Arc<Series>),
            (&i32, &Arc<Series>),
        )| {
            side == other_side && (Arc::ptr_eq(series, other) || series == other)
        };
        self.0.len() == other.0.len() && self.0.iter().zip(&other.0).all(is_same)
    }
}

impl Solves {
    /// The change that adds a round that has ended, if it is one of Speed. Only a win without help
    /// has a time. `now` is by the system's clock.
    pub(super) fn change_of_round(&self, round: &Round<Slide>, at: Stamp, now: Stamp) -> Self {
        if !round.policy().is_timed_solve {
            return Self::default();
        }
        let solve = Solve {
            at,
            date: (at != now).then_some(now),
            id: round.id,
            millis: (round.is_won() && !round.help.is_any()).then(|| round.clock.millis()),
            moves: round.tally.moves,
            round: Some(Box::new(SavedRound::of(round, at))),
        };
        self.change_of(round.board().size().width(), solve)
    }

    /// The averages that a solve completes are worked out once, here. Merging would find others
    /// whenever it met the solves out of order.
    fn change_of(&self, side: i32, solve: Solve) -> Self {
        let earlier = self.series(side).map_or(&[][..], |series| &series.solves);
        let longest = SPANS[SPANS.len() - 1];
        let mut solves = earlier[earlier.len().saturating_sub(longest)..].to_vec();
        solves.push(solve.clone());
        let series = Series { solves: vec![solve], bests: bests(&solves) };
        Self([(side, Arc::new(series))].into())
    }

    /// Of all sizes.
    pub(super) fn count(&self) -> usize {
        self.0.values().map(|series| series.solves.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn series(&self, side: i32) -> Option<&Arc<Series>> {
        self.0.get(&side)
    }

    /// The round of a recent solve.
    pub fn round(&self, id: u64) -> Option<&SavedRound> {
        self.0
            .values()
            .flat_map(|series| &series.solves)
            .find(|solve| solve.id == id)?
            .round
            .as_deref()
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&side, new) in &other.0 {
            let old = self.0.entry(side).or_default();
            if !Arc::ptr_eq(old, new) {
                Arc::make_mut(old).merge(new);
            }
        }
    }

    pub fn as_csv(&self) -> String {
        let mut csv = "size,date,seconds,moves,moves_per_second\r\n".to_owned();
        for (side, solve) in self
            .0
            .iter()
            .flat_map(|(side, series)| series.solves.iter().map(move |solve| (side, solve)))
        {
            let date =
                chrono::DateTime::from_timestamp_millis(solve.date.unwrap_or(solve.at) as i64)
                    .unwrap_or_default()
                    .naive_utc();
            let seconds = solve.millis.map_or("DNF".to_owned(), |millis| {
                format!("{}.{:03}", millis / 1000, millis % 1000)
            });
            let rate =
                solve.moves_per_second().map(|rate| format!("{rate:.3}")).unwrap_or_default();
            let _ = write!(
                csv,
                "{side}x{side},{}T{}Z,{seconds},{},{rate}\r\n",
                date.date(),
                date.time(),
                solve.moves
            );
        }
        csv
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In milliseconds, with 0 for an abandoned solve.
    fn solves(times: impl IntoIterator<Item = u64>) -> Vec<Solve> {
        let solve = |(at, millis)| Solve {
            at,
            date: None,
            id: at,
            millis: Some(millis).filter(|&millis| millis > 0),
            moves: 50,
            round: None,
        };
        (1..).zip(times).map(solve).collect()
    }

    #[test]
    fn averages_match_worked_examples() {
        assert_eq!(average(&solves([10_000, 50_000, 20_000, 30_001, 9000])), Some(20_000));
        assert_eq!(average(&solves([10_000, 0, 20_000, 30_000, 9000])), Some(20_000));
        assert_eq!(average(&solves([10_000, 0, 20_000, 0, 9000])), None);
        // Of 12, one is dropped at each end; of 100, five.
        assert_eq!(average(&solves((1..=11).map(|n| n * 1000).chain([0]))), Some(6500));
        assert_eq!(average(&solves((1..=95).map(|n| n * 1000).chain([0; 5]))), Some(50_500));
        assert_eq!(average(&solves((1..=94).map(|n| n * 1000).chain([0; 6]))), None);
    }

    #[test]
    fn a_thousand_solves_are_kept_and_a_best_outlasts_its_solve() {
        let mut all = Solves::default();
        for solve in solves((1..=1200).map(|n| 1000 + n)) {
            all.merge(&all.change_of(4, solve));
        }
        let series = all.series(4).unwrap();
        assert_eq!((series.solves.len(), series.solves[0].id), (1000, 201));
        assert_eq!(series.bests, [1001, 1003, 1007, 1051].map(Some));
        assert_eq!(
            all.as_csv().lines().nth(1),
            Some("4x4,1970-01-01T00:00:00.201Z,1.201,50,41.632")
        );
    }
}
