//! The races that the player has had: with friends, and up the ladder of the game's own rivals.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};

use super::{Save, SavedRound, keep_latest};
use crate::{
    modes::daily,
    race::{Challenge, Course, LADDER, MAX_RUNS, Person, RaceRun, Racer},
    records::DailyPuzzle,
    round::{Day, Mode, Puzzle, PuzzleKind, Round, Stamp},
    with_round,
};

/// The most races that are kept: with others in them, and with only the player's run so far.
const MAX_RACES: [usize; 2] = [30, 20];
/// Several groups of friends may race on one board, such as a daily's.
const MAX_RACERS: usize = 12;
const MAX_FRIENDS: usize = 100;
/// A rival is raced together with those just below it.
const RIVALS_AT_ONCE: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Races {
    /// The ids that the player has sent runs under. An import can bring another device's.
    pub(super) own_ids: BTreeSet<u32>,
    /// The races, by [`Course::key`].
    pub(super) boards: BTreeMap<u32, SavedRace>,
    pub(super) friends: BTreeMap<u32, Friend>,
    /// The rank of each rival that has been beaten, and whether that was a first try without help.
    pub(super) beaten: BTreeSet<(PuzzleKind, u8, bool)>,
    /// The rank of each rival whose mark has been beaten, in a race with it or with slower ones.
    pub(super) marks: BTreeSet<(PuzzleKind, u8)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedRace {
    at: Stamp,
    course: Course,
    /// The runs, each with the stamp of its coming. The player's are first, and then the latest
    /// sender's. A racer's tries stand together, the earliest first.
    runs: Vec<(Stamp, RaceRun)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    at: Stamp,
    pub person: Person,
    /// For each board that both have run, when that was first seen and whether the player won.
    results: BTreeMap<u32, (Stamp, bool)>,
}

impl Friend {
    /// The player's.
    pub fn wins_and_losses(&self) -> (usize, usize) {
        let wins = self.results.values().filter(|(_, won)| *won).count();
        (wins, self.results.len() - wins)
    }

    fn merge(&mut self, other: &Self) {
        (self.at, self.person) =
            (self.at, self.person.clone()).max((other.at, other.person.clone()));
        for (&key, &new) in &other.results {
            let old = self.results.entry(key).or_insert(new);
            *old = new.min(*old);
        }
    }
}

impl SavedRace {
    fn has_others(&self) -> bool {
        self.runs.iter().any(|(_, run)| run.racer != Racer::Me)
    }

    /// Keeps each racer's first try, their quickest and their latest.
    fn merge(&mut self, other: &Self) {
        (self.at, self.course) =
            (self.at, self.course.clone()).max((other.at, other.course.clone()));
        let mut runs = [std::mem::take(&mut self.runs), other.runs.clone()].concat();
        runs.sort_by_key(|(at, run)| (run.tries, run.millis, Reverse(*at), run.clone()));
        let mut racers: Vec<Vec<(Stamp, RaceRun)>> = Vec::new();
        for (at, run) in runs {
            match racers.iter_mut().find(|tries| tries[0].1.racer.is_same(&run.racer)) {
                Some(tries) if tries.iter().any(|(_, kept)| kept.tries == run.tries) => {}
                Some(tries) => tries.push((at, run)),
                None => racers.push(vec![(at, run)]),
            }
        }
        racers.sort_by_key(|tries| {
            let latest = tries.iter().map(|(at, _)| *at).max();
            (tries[0].1.racer != Racer::Me, Reverse(latest))
        });
        for tries in racers.into_iter().take(MAX_RACERS) {
            let quickest = (0..tries.len()).min_by_key(|&index| tries[index].1.millis);
            let kept = [Some(0), quickest, Some(tries.len() - 1)];
            for (index, run) in tries.into_iter().enumerate() {
                if kept.contains(&Some(index)) {
                    self.runs.push(run);
                }
            }
        }
    }

    fn tries_by_racer(&self) -> impl Iterator<Item = &[(Stamp, RaceRun)]> {
        self.runs.chunk_by(|(_, a), (_, b)| a.racer.is_same(&b.racer))
    }

    /// The latest sender's runs, those of the quickest others, and then the player's.
    fn table(&self) -> Challenge {
        let (own, mut others): (Vec<_>, Vec<_>) =
            self.tries_by_racer().partition(|tries| tries[0].1.racer == Racer::Me);
        others.get_mut(1..).unwrap_or_default().sort_by_key(|tries| tries[0].1.millis);
        let mut race = Challenge::new(self.course.clone(), Vec::new());
        for tries in others.into_iter().take(MAX_RUNS).chain(own) {
            race.runs.push(tries[0].1.clone());
            race.retries.extend(tries[1..].iter().map(|(_, run)| run.clone()));
        }
        race
    }
}

impl Races {
    pub fn get(&self, key: u32) -> Option<Challenge> {
        self.boards.get(&key).map(SavedRace::table)
    }

    /// The runs of a day's Link or Slide, for as long as they are kept. A riddle is no race.
    pub fn of_daily(&self, puzzle: DailyPuzzle, day: Day) -> Option<Challenge> {
        if puzzle == DailyPuzzle::Riddle {
            return None;
        }
        self.get(Course::of_any(&daily::round(puzzle, day)).key())
    }

    /// The races that anybody else has run, the latest first.
    pub fn with_others(&self) -> Vec<(u32, Challenge)> {
        let mut races: Vec<_> = self.boards.iter().filter(|(_, race)| race.has_others()).collect();
        races.sort_by_key(|(_, race)| Reverse(race.at));
        races.into_iter().map(|(&key, race)| (key, race.table())).collect()
    }

    /// The one raced last comes first.
    pub fn friends(&self) -> Vec<&Friend> {
        let mut friends: Vec<_> = self.friends.values().collect();
        friends.sort_by_key(|friend| Reverse(friend.at));
        friends
    }

    /// The id to send runs under, once the player has one.
    pub fn own_id(&self) -> Option<u32> {
        self.own_ids.first().copied()
    }

    /// Whether a rival was beaten at a first try without help; none if it never was.
    pub fn victory(&self, puzzle: PuzzleKind, rank: u8) -> Option<bool> {
        [true, false].into_iter().find(|&clean| self.beaten.contains(&(puzzle, rank, clean)))
    }

    /// How many rivals the player has beaten, on both ladders.
    pub fn rivals_beaten(&self) -> usize {
        self.beaten.iter().map(|&(puzzle, rank, _)| (puzzle, rank)).collect::<BTreeSet<_>>().len()
    }

    /// The rank of the quickest rival that is open: the one after the last whose run or mark is beaten.
    pub fn next_rival(&self, puzzle: PuzzleKind) -> u8 {
        let is_passed = |&rank: &u8| {
            self.victory(puzzle, rank).is_some() || self.marks.contains(&(puzzle, rank))
        };
        (1..LADDER.len() as u8).rfind(is_passed).unwrap_or(0) + 1
    }

    /// The race that a round is part of, with the round's own run once it is won.
    pub fn of_round<P: Puzzle>(&self, round: &Round<P>) -> Option<Challenge> {
        let Some(top) = round.mode().race().map(|race| race.0) else {
            return self.get(round.mode().challenge()?.key);
        };
        let ranks = (top.saturating_sub(RIVALS_AT_ONCE) + 1..=top).rev();
        let mut race = Challenge::of_rivals(Course::of(round), ranks, 0)?;
        race.runs.extend(RaceRun::of(round));
        Some(race)
    }

    /// The friends' race on a won round's board, with that round among the player's tries.
    pub fn joined_by<P: Puzzle>(&self, round: &Round<P>) -> Option<Challenge> {
        let mut own = RaceRun::of(round)?;
        let course = Course::of(round);
        let kept =
            self.get(course.key()).unwrap_or_else(|| Challenge::new(course.clone(), Vec::new()));
        let mut race = Challenge { course, ..kept };
        let earlier: Vec<_> = race.tries_of(&own).map(|(_, run)| run.clone()).collect();
        match earlier.last() {
            None => race.runs.push(own),
            Some(_) if earlier.iter().any(|run| run.has_steps_of(&own)) => {}
            Some(latest) => {
                own.tries = latest.tries.saturating_add(1);
                race.retries.push(own);
            }
        }
        Some(race)
    }

    /// The change that keeps these runs, and any results against friends that they bring.
    fn change_of(&self, Challenge { course, runs, retries }: Challenge, at: Stamp) -> Self {
        let key = course.key();
        let stamped = runs.into_iter().chain(retries).enumerate();
        let stamped = stamped.map(|(index, run)| (at.saturating_add((index == 0).into()), run));
        let mut race = SavedRace { at, course, runs: stamped.collect() };
        let old = self.boards.get(&key).cloned();
        race.merge(&old.unwrap_or_else(|| race.clone()));

        let own = race.runs.iter().find(|(_, run)| run.racer == Racer::Me);
        let friend = |tries: &[(Stamp, RaceRun)]| {
            let Racer::Person(person) = tries.last()?.1.racer.clone() else { return None };
            let results = [(key, (at, own?.1.millis < tries[0].1.millis))].into();
            Some((person.id, Friend { at, person, results }))
        };
        let friends = race.tries_by_racer().filter_map(friend).collect();
        Self { boards: [(key, race)].into(), friends, ..Self::default() }
    }

    /// What a round that has just ended adds.
    pub(super) fn change_of_round<P: Puzzle>(&self, round: &Round<P>, at: Stamp) -> Self {
        // Only these are kept as the player's run of a board, for challenges on it.
        if matches!(round.mode(), Mode::Challenge(_) | Mode::Daily(_) | Mode::DailyRiddle(_)) {
            let mut change =
                self.joined_by(round).map(|race| self.change_of(race, at)).unwrap_or_default();
            // A day is shared without a question, so the id must be there by then.
            if self.own_ids.is_empty() && round.mode().day().is_some() {
                change.own_ids.insert((round.id() % (1 << Person::ID_BITS)) as u32);
            }
            return change;
        }
        let mut change = Self::default();
        if !round.is_won() {
            return change;
        }
        let Some(race) = self.of_round(round) else { return change };
        let millis = round.clock().millis();
        for run in race.runs {
            if let Racer::Computer(rank) = run.racer
                && millis < run.millis
            {
                change.beaten.insert((P::KIND, rank, round.can_set_best()));
            }
        }
        for (rank, rival) in (1..).zip(&LADDER) {
            if millis < rival.usual_millis(P::KIND) {
                change.marks.insert((P::KIND, rank));
            }
        }
        change
    }

    pub(super) fn stamps(&self) -> impl Iterator<Item = Stamp> {
        self.boards.values().map(|race| race.at.saturating_add(1))
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.own_ids.extend(&other.own_ids);
        self.beaten.extend(&other.beaten);
        self.marks.extend(&other.marks);
        for (&id, new) in &other.friends {
            self.friends.entry(id).or_insert_with(|| new.clone()).merge(new);
        }
        keep_latest(&mut self.friends, MAX_FRIENDS, |friend| friend.at);
        for (&key, new) in &other.boards {
            self.boards.entry(key).or_insert_with(|| new.clone()).merge(new);
        }
        if !other.boards.is_empty() {
            let mut alone = self.boards.extract_if(.., |_, race| !race.has_others()).collect();
            keep_latest(&mut self.boards, MAX_RACES[0], |race| race.at);
            keep_latest(&mut alone, MAX_RACES[1], |race: &SavedRace| race.at);
            self.boards.append(&mut alone);
        }
    }
}

impl Save {
    /// The change that keeps a challenge, which has come in or is being sent.
    pub fn change_of_challenge(&self, mut challenge: Challenge, now: Stamp) -> Self {
        for run in &mut challenge.runs {
            if matches!(&run.racer, Racer::Person(person) if self.races.own_ids.contains(&person.id))
            {
                run.racer = Racer::Me;
            }
        }
        Self { races: self.races.change_of(challenge, self.stamp(now)), ..Self::default() }
    }

    /// The change that gives the player an id made of these random bits, unless they have one.
    pub fn change_of_own_id(&self, entropy: u64) -> Self {
        let id = self.races.own_id().unwrap_or((entropy >> (64 - Person::ID_BITS)) as u32);
        Self { races: Races { own_ids: [id].into(), ..Races::default() }, ..Self::default() }
    }

    /// The player's run of a race as a won round, to show its result with. It records nothing.
    pub fn change_of_reopening(&self, key: u32, now: Stamp) -> Option<Self> {
        let race = self.races.get(key)?;
        let round = race.own_run()?.play(&race.course, race.course.mode(None))?;
        let saved = with_round!(round, round => SavedRound::of(&round, self.stamp(now)));
        Some(Self { rounds: super::Rounds::of(saved), ..Self::default() })
    }
}
