//! What the coach remembers: the latest rounds in a few figures each, and what has been practised.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Habits, Hunts, is_coached, median, spot_it::Stall};
use crate::{
    link::PairClass,
    records::Kind,
    round::{Day, Drill, Link, Mode, Moment, Puzzle, Round, RoundRef, Slide, StageId, Stamp},
    slide::Method,
};

const LINK_NOTES: usize = 20;
/// A blind spot is sought in this many rounds, so that one which is cured is soon forgotten.
const ROUNDS_FOR_BLIND_SPOT: usize = 10;
/// This many of the latest rounds keep positions for Spot it, and each keeps this many.
const ROUNDS_WITH_STALLS: usize = 5;
const STALLS_A_ROUND: usize = 3;
/// The solves that are kept of each size and method, and of them all.
const SOLVES_ALIKE: usize = 24;
const SLIDE_NOTES: usize = 120;
/// A median of fewer solves says little.
const LEAST_SOLVES: usize = 3;
const PRACTICES: usize = 24;

/// Each list has its latest item first.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Notebook {
    pub(crate) link: Vec<LinkNote>,
    pub(crate) slide: Vec<SlideNote>,
    pub(crate) practised: Vec<Practice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LinkNote {
    /// The id of its round.
    id: u64,
    at: Stamp,
    habits: Habits,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stalls: Vec<Stall>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SlideNote {
    /// The id of its round.
    id: u64,
    at: Stamp,
    day: Day,
    /// How many solves like it there had been, with itself.
    number: usize,
    /// Its first stage, which says what solves it can be compared with.
    first: StageId,
    /// The milliseconds and the moves of each stage.
    stages: Vec<(u64, u64)>,
}

/// What a drill is meant to improve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// Finding pairs of one class, or of any.
    Pairs(Option<PairClass>),
    Stage(StageId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Practice {
    topic: Topic,
    /// When it was first practised, and what it took in milliseconds until then.
    since: Stamp,
    first_day: Day,
    before: u64,
    last_day: Day,
}

/// What a topic took before it was practised, and what it has taken in the rounds since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Improvement {
    pub topic: Topic,
    pub day: Day,
    pub before: u64,
    /// It is `None` until there have been enough rounds to tell.
    pub since: Option<u64>,
}

impl Improvement {
    pub fn is_better(self) -> bool {
        self.since.is_some_and(|since| since < self.before)
    }
}

impl Round<Slide> {
    /// Whether its stages can be compared with those of other solves: it is a timed first try at a
    /// board that was shuffled through.
    pub(super) fn is_comparable(&self) -> bool {
        let is_shuffled = self.mode() == Mode::Speed || Kind::of(self).is_some();
        // The clock may have run while the player was in another window.
        let was_away =
            self.asides().interrupted.iter().any(|turn| (1..self.log().len()).contains(turn));
        is_shuffled && !was_away && !self.is_repeat() && self.mode().shows_clock()
    }
}

impl Notebook {
    /// What a round that has just ended adds. `preferred` is the method of Speed's splits.
    pub(crate) fn change_of_round<P: Puzzle>(
        &self,
        round: &Round<P>,
        preferred: Method,
        now: Moment,
    ) -> Self {
        let mut change = Self::default();
        match (round.mode().drill(), round.concrete()) {
            (Some(Drill::SpotIt { class, .. }), _) => {
                change.practised.extend(self.practice(Topic::Pairs(class), now));
            }
            (Some(Drill::Stage(stage)), _) => {
                change.practised.extend(self.practice(Topic::Stage(stage), now));
            }
            _ if !is_coached(round) => {}
            (_, RoundRef::Link(round)) => change.link.extend(LinkNote::of(round, now)),
            (_, RoundRef::Slide(round)) => {
                change.slide.extend(SlideNote::of(round, round.method(preferred), self, now));
            }
        }
        change
    }

    /// Practice goes on from its first day until the topic has improved, and then begins anew.
    fn practice(&self, topic: Topic, now: Moment) -> Option<Practice> {
        let old = self.practised.iter().find(|practice| practice.topic == topic);
        if let Some(&old) = old
            && (old.last_day == now.day || !self.improvement(&old).is_better())
        {
            return Some(Practice { last_day: now.day.max(old.last_day), ..old });
        }
        let before = match topic {
            Topic::Pairs(class) => self.habits().mean_hunt(class),
            Topic::Stage(stage) => median(self.solves(stage).map(|(_, millis, _)| millis)),
        };
        Some(Practice {
            topic,
            since: now.stamp,
            first_day: now.day,
            before: before?,
            last_day: now.day,
        })
    }

    /// The sum of the rounds that are kept.
    pub fn habits(&self) -> Habits {
        Habits::sum(self.link.iter().map(|note| &note.habits))
    }

    pub fn blind_spot(&self) -> Option<PairClass> {
        Habits::sum(self.link.iter().take(ROUNDS_FOR_BLIND_SPOT).map(|note| &note.habits))
            .blind_spot()
    }

    /// Positions of the latest rounds' longest hunts, the latest round's first.
    pub(super) fn stalls(&self) -> impl Iterator<Item = &Stall> {
        self.link.iter().flat_map(|note| &note.stalls)
    }

    /// Each solve that has this stage, with the stage's milliseconds and moves. The latest is first.
    pub(super) fn solves(&self, stage: StageId) -> impl Iterator<Item = (&SlideNote, u64, u64)> {
        let alike =
            self.slide.iter().filter(move |note| note.first == StageId { index: 0, ..stage });
        alike.filter_map(move |note| {
            let &(millis, moves) = note.stages.get(stage.index)?;
            Some((note, millis, moves))
        })
    }

    /// The median milliseconds and moves of a stage, leaving out the round with this id.
    pub fn usual(&self, stage: StageId, round: u64) -> Option<(u64, u64)> {
        let others: Vec<_> = self.solves(stage).filter(|(note, ..)| note.id != round).collect();
        if others.len() < LEAST_SOLVES {
            return None;
        }
        Some((
            median(others.iter().map(|solve| solve.1))?,
            median(others.iter().map(|solve| solve.2))?,
        ))
    }

    fn improvement(&self, practice: &Practice) -> Improvement {
        let since = match practice.topic {
            Topic::Pairs(class) => {
                let later = self.link.iter().filter(|note| note.at > practice.since);
                Habits::sum(later.map(|note| &note.habits)).mean_hunt(class)
            }
            Topic::Stage(stage) => {
                let later = self.solves(stage).filter(|(note, ..)| note.at > practice.since);
                let times: Vec<_> = later.map(|(_, millis, _)| millis).collect();
                if times.len() < LEAST_SOLVES { None } else { median(times) }
            }
        };
        Improvement {
            topic: practice.topic,
            day: practice.first_day,
            before: practice.before,
            since,
        }
    }

    /// How each topic that was practised has changed, the latest first.
    pub fn improvements(&self) -> impl Iterator<Item = Improvement> {
        self.practised.iter().map(|practice| self.improvement(practice))
    }

    /// The stages that were practised on an earlier day and have not improved, each with the time
    /// that it is to beat.
    pub fn due_stages(&self, today: Day) -> impl Iterator<Item = (StageId, u64)> {
        self.practised.iter().filter_map(move |practice| {
            let Topic::Stage(stage) = practice.topic else { return None };
            let is_due = practice.last_day < today && !self.improvement(practice).is_better();
            is_due.then_some((stage, practice.before))
        })
    }

    /// The method of the round with this id, and which of the solves like it that was, from 1.
    pub(super) fn place_of(&self, round: u64) -> Option<(Method, usize)> {
        let note = self.slide.iter().find(|note| note.id == round)?;
        Some((note.first.method, note.number))
    }

    /// Whether any solve with this stage was made today, besides the round with this id.
    pub(super) fn has_other_solve_on(&self, today: Day, stage: StageId, round: u64) -> bool {
        self.solves(stage).any(|(note, ..)| note.day == today && note.id != round)
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        // Most changes are moves, which leave the notebook alone.
        if *other == Self::default() {
            return;
        }
        self.merge_link(&other.link);
        self.merge_slide(&other.slide);
        self.practised.extend(&other.practised);
        self.practised.sort_by_cached_key(|practice| {
            Reverse((practice.since, practice.last_day, serde_json::to_string(practice).ok()))
        });
        keep_first(&mut self.practised, 1, |a, b| a.topic == b.topic);
        self.practised.truncate(PRACTICES);
    }

    /// If two windows have ended the same round, the later ending stands.
    fn merge_link(&mut self, notes: &[LinkNote]) {
        self.link.extend_from_slice(notes);
        let rank = |note: &LinkNote| (note.at, note.id, note.habits.clone(), note.stalls.clone());
        self.link.sort_by_cached_key(|note| Reverse(rank(note)));
        keep_first(&mut self.link, 1, |a, b| a.id == b.id);
        self.link.truncate(LINK_NOTES);
        for note in self.link.iter_mut().skip(ROUNDS_WITH_STALLS) {
            note.stalls.clear();
        }
    }

    fn merge_slide(&mut self, notes: &[SlideNote]) {
        self.slide.extend_from_slice(notes);
        self.slide.sort_by(|a, b| (b.at, b.id, &b.stages).cmp(&(a.at, a.id, &a.stages)));
        keep_first(&mut self.slide, 1, |a, b| a.id == b.id);
        keep_first(&mut self.slide, SOLVES_ALIKE, |a, b| a.first == b.first);
        self.slide.truncate(SLIDE_NOTES);
    }
}

/// Keeps the first `most` of each set of items that are alike.
fn keep_first<T>(items: &mut Vec<T>, most: usize, are_alike: fn(&T, &T) -> bool) {
    for item in std::mem::take(items) {
        if items.iter().filter(|kept| are_alike(kept, &item)).count() < most {
            items.push(item);
        }
    }
}

impl LinkNote {
    fn of(round: &Round<Link>, now: Moment) -> Option<Self> {
        let hunts = Hunts::of(round);
        if !hunts.are_telling() {
            return None;
        }
        let border = round.puzzle().rules.border;
        let longest = hunts.long().into_iter().take(STALLS_A_ROUND);
        Some(Self {
            id: round.id(),
            at: now.stamp,
            habits: Habits::of(&hunts, round.asides().wrong_picks.len()),
            stalls: longest.map(|hunt| Stall::of(hunt, border)).collect(),
        })
    }
}

impl SlideNote {
    fn of(round: &Round<Slide>, method: Method, notebook: &Notebook, now: Moment) -> Option<Self> {
        if !round.is_won() || !round.is_comparable() || round.help().was_advised() {
            return None;
        }
        let stages = round.stages(method).into_iter();
        let first = round.stage_id(method, 0);
        let earlier = notebook.solves(first).next().map_or(0, |(note, ..)| note.number);
        Some(Self {
            id: round.id(),
            at: now.stamp,
            day: now.day,
            number: earlier.saturating_add(1),
            first,
            stages: stages.map(|stage| (stage.millis, stage.moves.len() as u64)).collect(),
        })
    }
}
