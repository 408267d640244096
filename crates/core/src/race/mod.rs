//! Races: finished runs of one board, and the text that carries them between friends.

mod bits;
mod course;
mod expert;
mod puzzles;
mod racer;
mod rivals;
mod run;
mod shape;
#[cfg(test)]
mod tests;
mod text;

pub use course::Course;
use puzzles::Raceable;
pub use racer::{ANIMALS, Name, Person, Racer};
pub use rivals::{LADDER, Rival};
pub use run::RaceRun;
pub use shape::shape_of;
pub use text::ChallengeError;
#[cfg(any(test, fuzzing))]
pub(crate) use text::of_bytes;

/// The most runs that a challenge's text holds.
pub const MAX_RUNS: usize = 6;

/// A board and runs of it. The sender's comes first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub course: Course,
    /// One for each racer: the earliest try that is known, which is the one that counts.
    pub runs: Vec<RaceRun>,
    /// Later tries of the same racers. They take no place, and no challenge's text holds any.
    pub retries: Vec<RaceRun>,
}

impl Challenge {
    pub fn new(course: Course, runs: Vec<RaceRun>) -> Self {
        Self { course, runs, retries: Vec::new() }
    }

    /// The runs, and after them the retries.
    pub fn all_runs(&self) -> impl Iterator<Item = &RaceRun> {
        self.runs.iter().chain(&self.retries)
    }

    /// Every try of the racer of this run, each with its index among all the runs.
    pub fn tries_of<'a>(&'a self, run: &'a RaceRun) -> impl Iterator<Item = (usize, &'a RaceRun)> {
        self.all_runs().enumerate().filter(|(_, other)| other.racer.is_same(&run.racer))
    }

    /// The runs of the game's own rivals of these ranks; none if there is no such rank. They follow
    /// from the board, and another `seed` gives others.
    pub fn of_rivals(
        course: Course,
        ranks: impl IntoIterator<Item = u8>,
        seed: u64,
    ) -> Option<Self> {
        let course = course.with_waiting_clock(false);
        let runs =
            ranks.into_iter().map(|rank| rivals::run(&course, rank, seed)).collect::<Option<_>>();
        Some(Self::new(course, runs?))
    }

    pub fn own_run(&self) -> Option<&RaceRun> {
        self.runs.iter().find(|run| run.racer == Racer::Me)
    }

    /// The player's place, counted from 0.
    pub fn own_place(&self) -> Option<usize> {
        self.by_place().iter().position(|run| run.racer == Racer::Me)
    }

    /// The index of each run, the quickest first. The player wins no tie.
    pub fn order(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.runs.len()).collect();
        order.sort_by_key(|&index| (self.runs[index].millis, self.runs[index].racer == Racer::Me));
        order
    }

    /// The runs in that order.
    pub fn by_place(&self) -> Vec<&RaceRun> {
        self.order().into_iter().map(|index| &self.runs[index]).collect()
    }

    /// The challenge as the player sends it on: their own quickest try first and in their name, and
    /// then as many of the quickest others as there is room for.
    pub fn sent_by(&self, me: &Person) -> Self {
        let signed = |run: &RaceRun| RaceRun::by(Racer::Person(me.clone()), run);
        let others = self.by_place().into_iter().filter(|run| run.racer != Racer::Me).cloned();
        let own = self.all_runs().filter(|run| run.racer == Racer::Me).min_by_key(|run| run.millis);
        let runs = own.map(signed).into_iter().chain(others).take(MAX_RUNS).collect();
        Self::new(self.course.clone(), runs)
    }
}
