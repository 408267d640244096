//! The saved rounds, and which of them are kept. A round that has ended never comes back.

use std::{
    cmp::Ordering,
    collections::{BTreeMap, BTreeSet},
    mem::discriminant,
    sync::Arc,
};

use serde::Serialize;

use super::{SavedRound, keep_latest, round::Status};
use crate::{
    records::DailyPuzzle,
    round::{Day, PuzzleKind, Stamp},
};

/// A mode has one unfinished round, but each window or opened link may leave another. Dailies are
/// all kept, since their moves, clock and help decide a medal.
const MAX_UNFINISHED: usize = 16;
/// A round that is untouched or over is kept, for a reload to return to, while it is among the
/// latest so many. They are counted whatever has become of them, so the order of merging cannot
/// change which are kept.
const RECENT: usize = 8;
const MAX_ENDED: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Rounds {
    /// The one changed last comes last. They are shared, because every move copies the list.
    #[serde(serialize_with = "serialize_shared")]
    pub(super) rounds: Vec<Arc<SavedRound>>,
    /// The id of each round that was won, lost or given up, and its last stamp. Without this an
    /// idle window would put the round back.
    pub(super) ended: BTreeMap<u64, Stamp>,
    /// The rounds that are unfinished in some backup. A backup may be far older than all of `ended`.
    pub(super) exported: BTreeSet<u64>,
}

pub(super) fn serialize_shared<S: serde::Serializer>(
    rounds: &[Arc<SavedRound>],
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_seq(rounds.iter().map(AsRef::<SavedRound>::as_ref))
}

/// The later command wins, and then the later clock. The contents settle a tie.
fn by_age(a: &Arc<SavedRound>, b: &Arc<SavedRound>) -> Ordering {
    let age = |round: &SavedRound| (round.changed_at, round.millis, round.id);
    let contents = |round: &SavedRound| serde_json::to_string(round).ok();
    age(a).cmp(&age(b)).then_with(|| {
        if Arc::ptr_eq(a, b) { Ordering::Equal } else { contents(a).cmp(&contents(b)) }
    })
}

/// Whether `round` has only been looked at, and `other` is the same puzzle with play in it.
fn is_outdone_by(round: &SavedRound, other: &SavedRound) -> bool {
    let is_same_daily = round.daily().is_some() && round.daily() == other.daily();
    let is_same = is_same_daily || (round.mode == other.mode && round.code == other.code);
    is_same
        && round.is_unfinished()
        && other.is_unfinished()
        && !round.has_play()
        && other.has_play()
}

/// Practice leads back to its round, and an event's boards become its replays when it ends.
fn is_needed_by(round: &SavedRound, later: &SavedRound) -> bool {
    let event = |round: &SavedRound| round.mode.event().map(|event| event.id);
    let is_same_event = event(round).is_some() && event(round) == event(later);
    later.mode.origin() == Some(round.id) || (is_same_event && later.is_unfinished())
}

/// Unfinished rounds make room for each other, but never for those of another mode.
fn compete(a: &SavedRound, b: &SavedRound) -> bool {
    let group = |round: &SavedRound| (round.puzzle(), round.status, discriminant(&round.mode));
    group(a) == group(b)
}

impl Rounds {
    pub(super) fn of(round: SavedRound) -> Self {
        Self { rounds: vec![Arc::new(round)], ..Self::default() }
    }

    pub(super) fn without(round: &SavedRound) -> Self {
        Self { ended: [(round.id, round.changed_at)].into(), ..Self::default() }
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &SavedRound> {
        self.rounds.iter().rev().map(AsRef::as_ref)
    }

    pub fn get(&self, id: u64) -> Option<&SavedRound> {
        self.latest_first().find(|round| round.id == id)
    }

    /// A puzzle's unfinished rounds, the one played last first.
    pub fn unfinished(&self, puzzle: PuzzleKind) -> impl Iterator<Item = &SavedRound> {
        self.latest_first().filter(move |round| round.puzzle() == puzzle && round.is_unfinished())
    }

    /// The round that the title's Continue leads to. A board that was only looked at is none.
    pub fn continued(&self, puzzle: PuzzleKind, today: Day) -> Option<&SavedRound> {
        self.unfinished(puzzle)
            .find(|round| round.is_begun() && round.mode.rules().is_continued(today))
    }

    /// A day's daily, if it is begun and unfinished. It may have been begun as a race.
    pub fn of_daily(&self, puzzle: DailyPuzzle, day: Day) -> Option<&SavedRound> {
        self.unfinished(puzzle.kind()).find(|round| round.daily() == Some((puzzle, day)))
    }

    pub fn has_daily(&self, puzzle: DailyPuzzle, day: Day) -> bool {
        self.of_daily(puzzle, day).is_some()
    }

    /// Whether one of that day's dailies was begun in time, and could still be finished in time.
    pub fn can_keep_streak(&self, day: Day, today: Day) -> bool {
        let is_in_time = |round: &SavedRound| {
            round.is_unfinished() && !round.late && round.mode.day() == Some(day)
        };
        today <= day.tomorrow() && self.latest_first().any(is_in_time)
    }

    /// The unfinished try at the race with this key.
    pub fn of_challenge(&self, key: u32) -> Option<&SavedRound> {
        let is_it =
            |round: &&SavedRound| round.mode.challenge().is_some_and(|mode| mode.key == key);
        self.latest_first().filter(|round| round.is_unfinished()).find(is_it)
    }

    pub fn has_ended(&self, id: u64) -> bool {
        self.ended.contains_key(&id) || (self.exported.contains(&id) && self.get(id).is_none())
    }

    /// The last stamp and the id of every round that is known.
    pub(super) fn stamps(&self) -> impl Iterator<Item = (Stamp, u64)> {
        let open = self.latest_first().filter(|round| round.status != Status::Over);
        let ended = self.ended.iter().map(|(&id, &stamp)| (stamp, id));
        open.map(|round| (round.changed_at, round.id)).chain(ended)
    }

    /// The change that notes which rounds a backup holds unfinished.
    pub(super) fn change_of_export(&self) -> Self {
        let unfinished = self.latest_first().filter(|round| round.is_unfinished());
        Self { exported: unfinished.map(|round| round.id).collect(), ..Self::default() }
    }

    /// A backup's rounds, less those that have ended here. Nor does a round end here that has been
    /// played since the backup saw it end. A round that has only been looked at, here or there, ends
    /// if the other side has played it.
    pub(super) fn change_of_import(&self, backup: &Self) -> Self {
        let mut change = backup.clone();
        change.ended.retain(|&id, &mut stamp| {
            self.get(id).is_none_or(|here| !here.is_unfinished() || here.changed_at <= stamp)
        });
        change.rounds.retain(|round| match round.status {
            Status::Over => change.ended.contains_key(&round.id),
            Status::Untouched | Status::Unfinished => !self.has_ended(round.id),
        });
        let all: Vec<_> = self.rounds.iter().chain(&change.rounds).collect();
        for round in &all {
            let is_elsewhere = |other: &SavedRound| other.id != round.id;
            if all.iter().any(|other| is_elsewhere(other) && is_outdone_by(round, other))
                && all.iter().all(|other| is_elsewhere(other) || !other.has_play())
            {
                change.ended.insert(round.id, round.changed_at);
            }
        }
        change
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.exported.extend(&other.exported);
        self.rounds.extend(other.rounds.iter().cloned());
        self.note_endings(&other.ended);

        self.rounds.sort_by(|a, b| by_age(b, a));
        let mut seen = BTreeSet::new();
        self.rounds.retain(|round| {
            (round.status == Status::Over || !self.ended.contains_key(&round.id))
                && seen.insert(round.id)
        });

        let stamps: Vec<_> = self.stamps().collect();
        let is_recent = |round: &SavedRound| {
            let stamp = self.ended.get(&round.id).unwrap_or(&round.changed_at);
            stamps.iter().filter(|&&other| other > (*stamp, round.id)).count() < RECENT
        };
        for round in std::mem::take(&mut self.rounds) {
            let is_kept = if !round.is_unfinished() {
                is_recent(&round) || self.rounds.iter().any(|later| is_needed_by(&round, later))
            } else if round.daily().is_some() {
                true
            } else {
                self.rounds.iter().filter(|later| compete(later, &round)).count() < MAX_UNFINISHED
            };
            if is_kept {
                self.rounds.push(round);
            }
        }
        self.rounds.reverse();
        keep_latest(&mut self.ended, MAX_ENDED, |&stamp| stamp);
    }

    /// An ended round keeps the latest stamp of any version of it.
    fn note_endings(&mut self, ended: &BTreeMap<u64, Stamp>) {
        let over = self.rounds.iter().filter(|round| round.status == Status::Over);
        for (&id, &stamp) in over.map(|round| (&round.id, &round.changed_at)).chain(ended) {
            let old = self.ended.entry(id).or_default();
            *old = stamp.max(*old);
        }
        for round in &self.rounds {
            self.ended.entry(round.id).and_modify(|stamp| *stamp = round.changed_at.max(*stamp));
        }
    }
}
