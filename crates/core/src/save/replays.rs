//! The rounds behind the player's best times.

use std::{cmp::Reverse, sync::Arc};

use serde::Serialize;

use super::{
    Save, SavedRound,
    rounds::{Rounds, serialize_shared},
};
use crate::{
    records::{Outcome, Records},
    round::{LevelMode, Mode, Stamp},
};

/// There are 84 levels, and five top times for each kind of board.
const MAX_REPLAYS: usize = 200;

/// The latest comes first. A round is kept only while its time stands in the records.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Replays(#[serde(serialize_with = "serialize_shared")] pub(super) Vec<Arc<SavedRound>>);

fn is_level_best(round: &SavedRound, records: &Records) -> bool {
    let Mode::Level(LevelMode(number)) = round.mode else { return false };
    records.level_paces.get(&number).is_some_and(|pace| pace.millis() == round.millis)
}

fn is_round_of(round: &SavedRound, outcome: &Outcome) -> bool {
    (round.changed_at, round.millis) == (outcome.at, outcome.millis)
}

impl Replays {
    /// The id of the round behind a top time.
    pub fn of_outcome(&self, outcome: &Outcome) -> Option<u64> {
        Some(self.0.iter().find(|round| is_round_of(round, outcome))?.id)
    }

    /// The id of the round behind a Link level's best time.
    pub fn of_level(&self, number: usize) -> Option<u64> {
        Some(self.0.iter().find(|round| round.mode == Mode::Level(LevelMode(number)))?.id)
    }

    /// `records` have been merged already.
    pub(super) fn merge(&mut self, other: &Self, records: &Records) {
        self.0.extend(other.0.iter().cloned());
        self.0.sort_by_key(|round| Reverse((round.changed_at, round.id)));
        self.0.dedup_by_key(|round| (round.changed_at, round.id));
        let tops = || records.boards.iter().flat_map(|record| &record.top);
        self.0.retain(|round| {
            is_level_best(round, records) || tops().any(|top| is_round_of(round, top))
        });
        self.0.truncate(MAX_REPLAYS);
    }
}

impl Save {
    /// The round with this id, if it is kept for a best time or among Speed's solves.
    pub fn replay(&self, id: u64) -> Option<&SavedRound> {
        let best = self.replays.0.iter().find(|round| round.id == id);
        best.map(AsRef::as_ref).or_else(|| self.solves.round(id))
    }

    /// The change that makes such a round a recent one, so that it can be shown.
    pub fn change_of_watching(&self, id: u64, now: Stamp) -> Option<Self> {
        let mut round = self.replay(id)?.clone();
        round.changed_at = self.stamp(now);
        Some(Self { rounds: Rounds::of(round), ..Self::default() })
    }
}
