//! Saved rounds: each is its puzzle code, and all that has been played since.

use std::{collections::BTreeMap, mem::discriminant, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Album, Best, Kind, Moment, Records, Save, Solves, Stamp, is_default, keep_latest};
use crate::round::{
    AnyRound, Clock, Help, Limits, Link, Mode, Puzzle, PuzzleKind, Round, Slide, Tally, arcade,
    code, link, slide,
};

/// A mode has one unfinished round, but each window or opened link may leave another.
const MAX_UNFINISHED: usize = 16;
/// Rounds that are untouched or over are kept only so that a reload can return to them.
const MAX_OTHERS: usize = 4;
const MAX_ABANDONED: usize = 64;

/// A puzzle whose rounds can be saved.
pub(crate) trait Saved: Puzzle {
    fn play(round: &Round<Self>) -> Play;

    /// What a round that has just ended adds to the save.
    fn result(round: &Round<Self>, now: Moment) -> Save;

    /// The round inside, if it is of this puzzle.
    fn from_any(round: AnyRound) -> Option<Round<Self>>;

    /// The round that follows one that has just ended, if its mode goes on by itself.
    fn sequel(_: &Round<Self>) -> Option<Round<Self>> {
        None
    }
}

impl Saved for Link {
    fn play(round: &Round<Self>) -> Play {
        Play::Link(round.saved_play())
    }

    fn result(round: &Round<Self>, now: Moment) -> Save {
        Save { records: Records::of_link(round, now), ..Save::default() }
    }

    fn from_any(round: AnyRound) -> Option<Round<Self>> {
        if let AnyRound::Link(round) = round { Some(*round) } else { None }
    }

    fn sequel(round: &Round<Self>) -> Option<Round<Self>> {
        arcade::next_board(round)
    }
}

impl Saved for Slide {
    fn play(round: &Round<Self>) -> Play {
        Play::Slide(round.saved_play())
    }

    fn result(round: &Round<Self>, now: Moment) -> Save {
        let best = Best { millis: round.clock.millis(), moves: round.tally.moves };
        let photo = round
            .puzzle
            .look
            .picture
            .photo()
            .filter(|_| round.can_set_best() && Kind::of_slide(round).is_some());
        Save {
            records: Records::of_slide(round, now),
            album: photo
                .map(|id| Album::of_best(id, round.board().size(), best))
                .unwrap_or_default(),
            solves: Solves::of_round(round, now.stamp),
            ..Save::default()
        }
    }

    fn from_any(round: AnyRound) -> Option<Round<Self>> {
        if let AnyRound::Slide(round) = round { Some(*round) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Play {
    Link(link::SavedPlay),
    Slide(slide::SavedPlay),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    /// The player has put nothing into it, so it may be dropped without asking.
    Untouched,
    Unfinished,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedRound {
    pub id: u64,
    /// The time of the last command. The clock alone does not change it.
    pub changed_at: Stamp,
    pub status: Status,
    pub code: String,
    pub mode: Mode,
    pub millis: u64,
    running: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    repeat: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    score_to_beat: u32,
    limits: Limits,
    help: Help,
    tally: Tally,
    /// How many of the steps are played; the others can be redone.
    cursor: usize,
    play: Play,
}

impl SavedRound {
    pub fn of<P: Saved>(round: &Round<P>, changed_at: Stamp) -> Self {
        let mut saved = Self {
            id: round.id,
            changed_at,
            status: Status::Untouched,
            code: round.code(),
            mode: round.mode,
            millis: round.clock.millis(),
            running: round.clock.is_running(),
            repeat: round.is_repeat,
            score_to_beat: round.score_to_beat,
            limits: round.limits,
            help: round.help,
            tally: round.tally,
            cursor: round.history.cursor(),
            play: P::play(round),
        };
        if round.is_over() {
            saved.status = Status::Over;
        } else if !round.history.steps().is_empty() || round.policy().is_kept_untouched {
            saved.status = Status::Unfinished;
        }
        saved
    }

    pub fn puzzle(&self) -> PuzzleKind {
        match self.play {
            Play::Link(_) => PuzzleKind::Link,
            Play::Slide(_) => PuzzleKind::Slide,
        }
    }

    pub fn is_unfinished(&self) -> bool {
        self.status == Status::Unfinished
    }

    pub fn photo(&self) -> Option<u32> {
        if let Play::Slide(play) = &self.play { play.look.picture.photo() } else { None }
    }

    /// The round as it was left; none if the saved steps cannot have been played.
    pub fn resume(&self) -> Option<AnyRound> {
        Some(match (code::open(&self.code).ok()?, &self.play) {
            (AnyRound::Link(round), Play::Link(play)) => {
                self.restore(*round, |round| round.replay(play))?.into()
            }
            (AnyRound::Slide(round), Play::Slide(play)) => {
                self.restore(*round, |round| round.replay(play))?.into()
            }
            _ => return None,
        })
    }

    fn restore<P: Puzzle>(
        &self,
        round: Round<P>,
        replay: impl FnOnce(Round<P>) -> Option<Round<P>>,
    ) -> Option<Round<P>> {
        let mut round = replay(round.in_mode(self.mode, self.limits))?;
        (self.cursor <= round.history.steps().len()).then(|| round.history.seek(self.cursor))?;
        self.restore_clock(&mut round);
        Some(Round {
            id: self.id,
            help: self.help,
            is_repeat: self.repeat,
            score_to_beat: self.score_to_beat,
            ..round
        })
    }

    /// Sets the clock, and the counts that go with it, of a round that is at the same position.
    pub fn restore_clock<P: Puzzle>(&self, round: &mut Round<P>) {
        round.clock = Clock::resumed(Duration::from_millis(self.millis), self.running);
        round.tally = self.tally;
    }

    /// Of two versions of a round, the one with the later command wins, and then the later clock.
    fn age(&self) -> (Stamp, u64, u64) {
        (self.changed_at, self.millis, self.id)
    }

    /// Rounds of one group make room for each other, but never for those of another mode.
    fn shares_room_with(&self, other: &Self) -> bool {
        let is_same_mode = discriminant(&self.mode) == discriminant(&other.mode);
        (self.puzzle(), self.status) == (other.puzzle(), other.status)
            && (is_same_mode || self.status != Status::Unfinished)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Rounds {
    /// The one changed last comes last. They are shared, because every move copies the list.
    #[serde(serialize_with = "serialize_shared")]
    pub(super) rounds: Vec<Arc<SavedRound>>,
    /// The id of each round that was given up, and its last stamp. Without this an idle window
    /// would put the round back.
    pub(super) abandoned: BTreeMap<u64, Stamp>,
}

fn serialize_shared<S: serde::Serializer>(
    rounds: &[Arc<SavedRound>],
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_seq(rounds.iter().map(AsRef::<SavedRound>::as_ref))
}

impl Rounds {
    pub(super) fn of(round: SavedRound) -> Self {
        Self { rounds: vec![Arc::new(round)], ..Self::default() }
    }

    pub(super) fn without(round: &SavedRound) -> Self {
        Self { abandoned: [(round.id, round.changed_at)].into(), ..Self::default() }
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

    pub(super) fn merge(&mut self, other: &Self) {
        for (&id, &stamp) in &other.abandoned {
            let old = self.abandoned.entry(id).or_default();
            *old = stamp.max(*old);
        }
        keep_latest(&mut self.abandoned, MAX_ABANDONED, |&stamp| stamp);

        let mut all = std::mem::take(&mut self.rounds);
        all.extend(other.rounds.iter().cloned());
        all.sort_by_key(|round| std::cmp::Reverse(round.age()));
        for (index, round) in all.iter().enumerate() {
            let is_outdated = all[..index].iter().any(|later| later.id == round.id)
                || self.abandoned.get(&round.id).is_some_and(|&at| at >= round.changed_at);
            let room = if round.status == Status::Unfinished { MAX_UNFINISHED } else { MAX_OTHERS };
            let taken = self.rounds.iter().filter(|later| later.shares_room_with(round)).count();
            if !is_outdated && taken < room {
                self.rounds.push(Arc::clone(round));
            }
        }
        self.rounds.reverse();
    }
}
