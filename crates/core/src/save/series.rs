//! One discipline's solves, with their averages and their splits.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::SavedRound;
use crate::{
    modes::Split,
    round::{DAY_MILLIS, Day, Slide, Stamp, moves_per_second},
    slide::Method,
};

/// The most solves that are kept for each discipline.
const KEPT: usize = 1000;
const REPLAYS: usize = 12;
const MAX_DELETED: usize = 200;
/// A single solve, and the averages that speed-solvers go by.
pub const SPANS: [usize; 4] = [1, 5, 12, 100];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub at: Stamp,
    /// The time by the system's clock, if the stamp is ahead of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Stamp>,
    /// The day of the solve, on the player's calendar. Version 2 did not keep it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) day: Option<Day>,
    /// The id of the solve's round.
    pub id: u64,
    /// The solve's time; none if it was abandoned.
    pub millis: Option<u64>,
    pub moves: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<Box<SavedRound>>,
    /// The fewest moves that would have done, once that is proved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shortest: Option<u32>,
    /// The milliseconds and the moves that each board of a relay or a marathon took.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boards: Vec<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub board_moves: Vec<u32>,
    /// An event has these in place of `round`, while it is the latest or the best.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub board_rounds: Vec<SavedRound>,
}

/// The solves of one discipline.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Series {
    /// The latest comes last.
    pub solves: Vec<Solve>,
    /// For each of [`SPANS`], the best that there has ever been.
    pub bests: [Option<u64>; 4],
    /// The ids of the solves that the player has deleted, so that no other window brings one back.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) deleted: BTreeMap<u64, Stamp>,
}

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

/// The best average among these solves, for each of [`SPANS`].
pub(super) fn bests(solves: &[Solve]) -> [Option<u64>; 4] {
    SPANS.map(|span| solves.windows(span).filter_map(average).min())
}

impl Solve {
    /// When the solve was made, by the system's clock.
    pub(super) fn date(&self) -> Stamp {
        self.date.unwrap_or(self.at)
    }

    pub fn day(&self) -> Day {
        self.day.unwrap_or(Day((self.date() / DAY_MILLIS) as i32))
    }

    /// What each stage took, or each board of an event. None if it was abandoned, or is too old to
    /// have its moves.
    pub fn splits(&self, method: Method) -> Option<Vec<Split>> {
        self.millis?;
        if let Some(round) = &self.round {
            return Some(round.resume()?.into_puzzle::<Slide>()?.splits(method));
        }
        let moves = self.board_moves.iter().copied().chain(std::iter::repeat(0));
        let splits = self.boards.iter().zip(moves).map(|(&millis, moves)| Split { millis, moves });
        (!self.boards.is_empty()).then(|| splits.collect())
    }

    pub fn moves_per_second(&self) -> Option<f64> {
        moves_per_second(self.moves, self.millis?)
    }
}

impl Series {
    /// The last `span` solves, if there are so many.
    pub fn latest(&self, span: usize) -> Option<&[Solve]> {
        self.solves.get(self.solves.len().checked_sub(span)?..)
    }

    /// The finished ones among those that still have their moves, the latest first.
    pub fn recent(&self) -> impl Iterator<Item = &Solve> {
        self.solves.iter().rev().take(REPLAYS).filter(|solve| solve.millis.is_some())
    }

    /// The mean of each split over the recent solves.
    pub fn mean_splits(&self, method: Method) -> Vec<Split> {
        let all: Vec<_> = self.recent().filter_map(|solve| solve.splits(method)).collect();
        let mean = |stage: usize| {
            let splits = || all.iter().filter_map(|splits| splits.get(stage));
            let millis = splits().map(|split| split.millis / all.len() as u64).sum();
            let moves: u64 = splits().map(|split| u64::from(split.moves)).sum();
            // An event of the third release has times without moves.
            let has_moves = splits().all(|split| split.moves > 0 || split.millis == 0);
            Split { millis, moves: if has_moves { (moves / all.len() as u64) as u32 } else { 0 } }
        };
        (0..all.first().map_or(0, Vec::len)).map(mean).collect()
    }

    /// How many times the fewest moves the recent solves took, as far as those are proved.
    pub fn times_the_fewest(&self) -> Option<f64> {
        let pairs = self.recent().filter_map(|solve| Some([solve.moves, solve.shortest?]));
        let sum = |[all, least]: [f64; 2], [moves, shortest]: [u32; 2]| {
            [all + f64::from(moves), least + f64::from(shortest)]
        };
        let [moves, shortest] = pairs.fold([0.0; 2], sum);
        (shortest > 0.0).then(|| moves / shortest)
    }

    pub fn best_solve(&self) -> Option<&Solve> {
        self.solves.iter().filter(|solve| solve.millis.is_some()).min_by_key(|solve| solve.millis)
    }

    /// The quickest solve cannot be deleted, since a best time never goes back.
    pub fn can_delete(&self, solve: &Solve) -> bool {
        solve.millis.is_none() || solve.millis != self.bests[0]
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&id, &stamp) in &other.deleted {
            let old = self.deleted.entry(id).or_default();
            *old = stamp.max(*old);
        }
        let solves = &mut self.solves;
        solves.extend_from_slice(&other.solves);
        solves.retain(|solve| !self.deleted.contains_key(&solve.id));
        super::keep_latest(&mut self.deleted, MAX_DELETED, |&stamp| stamp);
        // If two windows have ended the same solve, the first ending stands.
        solves.sort_by_key(|solve| {
            (
                solve.id,
                solve.at,
                solve.millis,
                solve.moves,
                solve.round.is_none(),
                solve.board_rounds.is_empty(),
            )
        });
        solves.dedup_by(|later, first| {
            let is_same = later.id == first.id;
            if is_same {
                first.shortest = first.shortest.max(later.shortest);
            }
            is_same
        });
        solves.sort_by_key(|solve| (solve.at, solve.id));
        for (best, other) in self.bests.iter_mut().zip(other.bests) {
            *best = best.iter().copied().chain(other).min();
        }
        // The best solve stays, with its replay, however old it is.
        let best = self.best_solve().map(|solve| solve.id);
        let mut age = self.solves.len();
        self.solves.retain_mut(|solve| {
            age -= 1;
            let is_best = Some(solve.id) == best;
            if age >= REPLAYS && !is_best {
                solve.round = None;
            }
            if age > 0 && !is_best {
                solve.board_rounds.clear();
            }
            age < KEPT || is_best
        });
    }
}
