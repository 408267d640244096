//! All of Speed's solves. They are stored apart, so that saving a move never writes them.

use std::{collections::BTreeMap, fmt::Write, sync::Arc};

use serde::Serialize;

use super::{
    Rounds, SavedRound,
    series::{SPANS, Series, Solve, bests},
};
use crate::round::{Discipline, EventMode, Moment, Round, Slide, SpeedEvent, Stamp};

/// A series is shared, because every move copies the save.
#[derive(Clone, Debug, Default)]
pub struct Solves(pub(super) BTreeMap<Discipline, Arc<Series>>);

impl Serialize for Solves {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(discipline, series)| (discipline, &**series)))
    }
}

impl PartialEq for Solves {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = self.0.values().zip(other.0.values());
        self.0.keys().eq(other.0.keys())
            && pairs.all(|(series, other)| Arc::ptr_eq(series, other) || series == other)
    }
}

impl Solves {
    /// The change that adds a round that has ended, if it ends a solve of Speed. Only a win without help
    /// has a time.
    pub(super) fn change_of_round(
        &self,
        round: &Round<Slide>,
        rounds: &Rounds,
        at: Stamp,
        now: Moment,
    ) -> Self {
        if !round.counts_for_speed() || round.sequel().is_some() {
            return Self::default();
        }
        let event = round.mode().event().map(|event| event.after(round));
        let splits = event.map(EventMode::splits).unwrap_or_default();
        let mut board_rounds = Vec::new();
        if let Some(event) = event
            && round.is_won()
        {
            let earlier = (0..event.done - 1).filter_map(|index| rounds.get(event.board_id(index)));
            board_rounds.extend(earlier.cloned().chain([SavedRound::of(round, at)]));
        }
        let solve = Solve {
            at,
            date: (at != now.stamp).then_some(now.stamp),
            day: Some(now.day),
            id: round.solve_id(),
            millis: (round.is_won() && !round.help().is_any()).then(|| round.clock().millis()),
            moves: event.map_or(round.tally().moves, |event| event.moves),
            round: event.is_none().then(|| Box::new(SavedRound::of(round, at))),
            shortest: None,
            boards: splits.iter().map(|split| split.millis).collect(),
            board_moves: splits.iter().map(|split| split.moves).collect(),
            board_rounds,
        };
        if self
            .series(round.discipline())
            .is_some_and(|series| series.deleted.contains_key(&solve.id))
        {
            return Self::default();
        }
        self.change_of(round.discipline(), solve)
    }

    /// The solves on either side of it may now make a better average than there has been.
    pub(super) fn change_of_deleting(&self, discipline: Discipline, id: u64, at: Stamp) -> Self {
        let mut solves =
            self.series(discipline).map(|series| series.solves.clone()).unwrap_or_default();
        solves.retain(|solve| solve.id != id);
        // The first may be an old best, which is no neighbour of the next.
        let latest = &solves[solves.len().saturating_sub(2 * SPANS[SPANS.len() - 1])..];
        let series =
            Series { solves: Vec::new(), bests: bests(latest), deleted: [(id, at)].into() };
        Self([(discipline, Arc::new(series))].into())
    }

    /// The change that notes the fewest moves for the solve with this id.
    pub(super) fn change_of_shortest(&self, id: u64, moves: u32) -> Self {
        let change = self.find(id).map(|(discipline, solve)| {
            let solves = vec![Solve { shortest: Some(moves), ..solve.clone() }];
            (discipline, Arc::new(Series { solves, ..Series::default() }))
        });
        Self(change.into_iter().collect())
    }

    /// The averages that a solve completes are worked out once, here. Merging would find others
    /// whenever it met the solves out of order.
    fn change_of(&self, discipline: Discipline, solve: Solve) -> Self {
        let earlier = self.series(discipline).map_or(&[][..], |series| &series.solves);
        let longest = SPANS[SPANS.len() - 1];
        let mut solves = earlier[earlier.len().saturating_sub(longest)..].to_vec();
        solves.push(solve.clone());
        let series = Series { solves: vec![solve], bests: bests(&solves), ..Series::default() };
        Self([(discipline, Arc::new(series))].into())
    }

    /// The number of solves in all disciplines.
    pub(super) fn count(&self) -> usize {
        self.0.values().map(|series| series.solves.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn series(&self, discipline: Discipline) -> Option<&Arc<Series>> {
        self.0.get(&discipline)
    }

    /// The disciplines that have any solves.
    pub fn disciplines(&self) -> impl Iterator<Item = Discipline> {
        self.0
            .iter()
            .filter(|(_, series)| !series.solves.is_empty())
            .map(|(&discipline, _)| discipline)
    }

    fn all(&self) -> impl DoubleEndedIterator<Item = (Discipline, &Solve)> {
        self.0.iter().flat_map(|(&of, series)| series.solves.iter().map(move |solve| (of, solve)))
    }

    fn find(&self, id: u64) -> Option<(Discipline, &Solve)> {
        self.all().rfind(|(_, solve)| solve.id == id)
    }

    /// The round with this id, of a recent solve or of a board of an event.
    pub fn round(&self, id: u64) -> Option<&SavedRound> {
        let mut rounds = self
            .all()
            .rev()
            .flat_map(|(_, solve)| solve.round.as_deref().into_iter().chain(&solve.board_rounds));
        rounds.find(|round| round.id == id)
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&discipline, new) in &other.0 {
            let old = self.0.entry(discipline).or_default();
            if !Arc::ptr_eq(old, new) {
                Arc::make_mut(old).merge(new);
            }
        }
    }

    pub fn as_csv(&self) -> String {
        let mut csv = "size,date,seconds,moves,moves_per_second\r\n".to_owned();
        for (Discipline { event, side }, solve) in self.all() {
            let event = if event == SpeedEvent::Single {
                String::new()
            } else {
                format!(" {}", event.name())
            };
            let date = chrono::DateTime::from_timestamp_millis(solve.date() as i64)
                .unwrap_or_default()
                .naive_utc();
            let seconds = solve.millis.map_or("DNF".to_owned(), |millis| {
                format!("{}.{:03}", millis / 1000, millis % 1000)
            });
            let rate =
                solve.moves_per_second().map(|rate| format!("{rate:.3}")).unwrap_or_default();
            let _ = write!(
                csv,
                "{side}x{side}{event},{}T{}Z,{seconds},{},{rate}\r\n",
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
    use crate::save::average;

    /// In milliseconds, with 0 for an abandoned solve.
    fn solves(times: impl IntoIterator<Item = u64>) -> Vec<Solve> {
        let solve = |(at, millis)| Solve {
            at,
            date: None,
            day: None,
            id: at,
            millis: Some(millis).filter(|&millis| millis > 0),
            moves: 50,
            round: None,
            shortest: None,
            boards: Vec::new(),
            board_moves: Vec::new(),
            board_rounds: Vec::new(),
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
    fn a_deleted_solve_stays_deleted_and_its_neighbours_make_an_average() {
        let discipline = Discipline::single(4);
        let mut all = Solves::default();
        for solve in solves([1000, 2000, 0, 0, 3000, 4000]) {
            all.merge(&all.change_of(discipline, solve));
        }
        let other_window = all.clone();
        all.merge(&all.change_of_deleting(discipline, 3, 9));
        let (mut all, is_whole) = Solves::read(&serde_json::to_vec(&all).unwrap());
        all.merge(&other_window);
        let series = all.series(discipline).unwrap();
        assert!(is_whole && series.solves.iter().map(|solve| solve.id).eq([1, 2, 4, 5, 6]));
        assert_eq!(series.bests, [Some(1000), Some(3000), None, None]);
        assert!(!series.can_delete(&series.solves[0]) && series.can_delete(&series.solves[2]));
    }

    #[test]
    fn a_thousand_solves_are_kept_and_the_best_however_old() {
        let mut all = Solves::default();
        for solve in solves((1..=1200).map(|n| 1000 + n)) {
            all.merge(&all.change_of(Discipline::single(4), solve));
        }
        let series = all.series(Discipline::single(4)).unwrap();
        assert_eq!((series.solves.len(), series.solves[0].id, series.solves[1].id), (1001, 1, 201));
        assert_eq!(series.bests, [1001, 1003, 1007, 1051].map(Some));
        assert_eq!(
            all.as_csv().lines().nth(2),
            Some("4x4,1970-01-01T00:00:00.201Z,1.201,50,41.632")
        );
    }
}
