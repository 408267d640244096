//! Progress over time, which is all that a race shows of a rival.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Position as _, Puzzle, Round};

/// When each pair was linked, or the pieces came a step nearer home than ever before. Nothing here looks beyond the time that it
/// is asked about, so the times may also come in while a race is run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<u32>", into = "Vec<u32>")]
pub struct Pace {
    /// The pairs or steps that there were to do.
    pub total: usize,
    /// The time of each step of progress, in milliseconds, the earliest first.
    pub times: Vec<u64>,
}

/// A part of a race: the times on one racer's clock between which it lay, and by how many
/// milliseconds the two racers differed over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub from: u64,
    pub to: u64,
    pub margin: u64,
}

impl Pace {
    pub fn of<P: Puzzle>(round: &Round<P>) -> Self {
        let mut position = round.history.start().clone();
        let total = P::remaining(&position);
        let mut times = Vec::new();
        for step in round.history.done() {
            position.apply(step);
            let done = total.saturating_sub(P::remaining(&position)).max(times.len());
            times.resize(done, P::time_of(step).as_millis() as u64);
        }
        Self { total, times }
    }

    /// An even pace, for a time whose steps are not known.
    pub(crate) fn even(total: usize, millis: u64) -> Self {
        let time = |done| millis.saturating_mul(done) / total as u64;
        Self { total, times: (1..=total as u64).map(time).collect() }
    }

    /// This pace on a board that has more or less to do: the same shares at the same times.
    pub(crate) fn scaled_to(&self, total: usize) -> Self {
        let time = |done: usize| self.time_of((done * self.times.len()).div_ceil(total));
        Self { total, times: (1..=total).map(time).collect() }
    }

    /// The time of the latest progress.
    pub fn millis(&self) -> u64 {
        self.time_of(self.times.len())
    }

    fn time_of(&self, done: usize) -> u64 {
        done.checked_sub(1).map_or(0, |index| self.times[index])
    }

    pub fn done_at(&self, now: u64) -> usize {
        self.times.partition_point(|&time| time <= now)
    }

    /// Sorts the leader first: who has done more, or else was there sooner.
    pub fn standing(&self, now: u64) -> (Reverse<usize>, u64) {
        let done = self.done_at(now);
        (Reverse(done), self.time_of(done))
    }

    /// The milliseconds between two racers: how much later the second came to where it is, or how
    /// long it has now been waiting to match the first's next step.
    pub fn gap_to(&self, other: &Self, now: u64) -> u64 {
        let (first, second) =
            if self.standing(now) <= other.standing(now) { (self, other) } else { (other, self) };
        let done = second.done_at(now);
        let wait =
            if first.done_at(now) > done { now.saturating_sub(first.time_of(done + 1)) } else { 0 };
        wait.max(second.time_of(done).saturating_sub(first.time_of(done)))
    }

    /// The fifth of the way over which the winner of two finished paces gained most. The times are
    /// this one's.
    pub fn deciding_stretch(&self, other: &Self) -> Option<Stretch> {
        let steps = self.times.len().min(other.times.len());
        let length = steps.div_ceil(5);
        let has_won = self.millis() < other.millis();
        let stretch = |first: usize| {
            let [own, others] =
                [self, other].map(|pace| pace.time_of(first + length) - pace.time_of(first));
            let margin =
                if has_won { others.saturating_sub(own) } else { own.saturating_sub(others) };
            Stretch { from: self.time_of(first), to: self.time_of(first + length), margin }
        };
        (0..=steps - length)
            .map(stretch)
            .filter(|stretch| stretch.margin > 0)
            .max_by_key(|stretch| stretch.margin)
    }

    /// The quicker of two finished ones.
    pub(crate) fn quicker(self, other: Self) -> Self {
        std::cmp::min_by_key(self, other, |pace| (pace.millis(), pace.times.clone()))
    }
}

/// A save holds the gaps between the times, which are shorter and cannot be out of order.
impl From<Vec<u32>> for Pace {
    fn from(gaps: Vec<u32>) -> Self {
        let sums = gaps.iter().scan(0, |sum, &gap| {
            *sum += u64::from(gap);
            Some(*sum)
        });
        Self { total: gaps.len(), times: sums.collect() }
    }
}

impl From<Pace> for Vec<u32> {
    fn from(pace: Pace) -> Self {
        let gap = |done| pace.time_of(done + 1).saturating_sub(pace.time_of(done));
        (0..pace.times.len()).map(|done| gap(done).try_into().unwrap_or(u32::MAX)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Cell,
        picture::Picture,
        round::{Command, Slide, slide::Start},
    };

    #[test]
    fn gaps_match_worked_examples_and_end_as_the_margin() {
        let pace = |times: [u64; 3]| Pace { total: 3, times: times.into() };
        let hare = pace([1000, 2000, 20_000]);
        let tortoise = pace([4000, 9000, 12_000]);
        for (now, hare_leads, gap) in [
            (1500, true, 500),
            (4000, true, 3000),
            (8000, true, 6000),
            (11_000, true, 7000),
            (15_000, false, 3000),
            (99_000, false, 8000),
        ] {
            assert_eq!(hare.standing(now) < tortoise.standing(now), hare_leads, "{now}");
            assert_eq!([hare.gap_to(&tortoise, now), tortoise.gap_to(&hare, now)], [gap; 2]);
        }
        assert_eq!(
            hare.deciding_stretch(&tortoise),
            Some(Stretch { from: 2000, to: 20_000, margin: 15_000 })
        );
        assert_eq!(
            tortoise.deciding_stretch(&hare),
            Some(Stretch { from: 9000, to: 12_000, margin: 15_000 })
        );
        assert_eq!(hare.deciding_stretch(&hare), None);
        assert_eq!(hare.scaled_to(6).times, [1000, 1000, 2000, 2000, 20_000, 20_000]);
        assert_eq!(Pace::from(Vec::from(hare.clone())), hare);
    }

    #[test]
    fn slide_counts_every_step_nearer_home_in_any_order_and_never_goes_back() {
        let start = Start::Given("1 0 2/4 5 3/7 8 6".parse().unwrap());
        let mut round = Slide::round(start, Picture::Numbers).unwrap();
        let mut done = Vec::new();
        for (col, row) in [(2, 0), (1, 0), (2, 0), (2, 1), (2, 2)] {
            round.apply(Command::Move(Cell::new(col, row))).unwrap();
            done.push(Pace::of(&round).times.len());
        }
        assert_eq!((Pace::of(&round).total, done), (3, vec![1, 1, 1, 2, 3]));
    }
}
