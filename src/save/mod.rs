//! What the player keeps: settings, records and rounds. `docs/saves.md` has the format.
//!
//! Every change is itself a small [`Save`], and the only way to change a save is to merge another
//! into it. Merging in any order, or twice, gives the same result. That one property lets two
//! windows share a store, a failed write be tried again, and a backup be imported.

mod album;
mod backup;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod journey;
mod keeper;
mod migration;
mod read;
mod records;
mod rounds;
mod settings;
mod solves;
#[cfg(test)]
pub(crate) mod tests;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

pub(crate) use album::{ALBUM_SIZE, Album};
pub(crate) use backup::BackupError;
#[cfg(not(target_family = "wasm"))]
pub(crate) use folder::Folder;
pub(crate) use keeper::{Damage, Keeper, Store, Synced, Unsaved};
pub(crate) use read::Loss;
pub(crate) use records::{Best, BoardRecord, Kind, Outcome, Records};
use rounds::Rounds;
pub(crate) use rounds::{Saved, SavedRound};
use serde::Serialize;
use settings::StoredSettings;
pub(crate) use settings::{Settings, Speed, SpeedOptions};
pub(crate) use solves::{SPANS, Series, Solve, Solves, average};

use crate::round::{AnyRound, Day, Help, Mode, Round};

const VERSION: u32 = 2;
/// A board that was last tried more boards ago than this counts as new again.
const MAX_TRIED: usize = 500;

/// Milliseconds since 1970. Of two versions of one item, that with the later stamp wins.
pub(crate) type Stamp = u64;

/// The player's own pictures as JPEGs, by their ids.
pub(crate) type Photos = BTreeMap<u32, Arc<[u8]>>;

/// The time, on the player's calendar and as a stamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub day: Day,
    pub stamp: Stamp,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Save {
    version: u32,
    settings: StoredSettings,
    pub records: Records,
    pub album: Album,
    #[serde(skip)]
    pub solves: Solves,
    #[serde(flatten)]
    pub rounds: Rounds,
    /// By [`Round::board_key`].
    tried: BTreeMap<u32, Tried>,
}

/// A board that has been played, and the help that it has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, serde::Deserialize)]
struct Tried {
    at: Stamp,
    #[serde(default, skip_serializing_if = "is_default")]
    help: Help,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Default for Save {
    fn default() -> Self {
        let (settings, records, album, solves, rounds, tried) = Default::default();
        Self { version: VERSION, settings, records, album, solves, rounds, tried }
    }
}

impl Save {
    pub fn merge(&mut self, other: &Self) {
        self.settings.merge(&other.settings);
        self.records.merge(&other.records);
        self.album.merge(&other.album);
        self.solves.merge(&other.solves);
        self.rounds.merge(&other.rounds);
        for (&board, new) in &other.tried {
            let old = self.tried.entry(board).or_default();
            *old = Tried { at: old.at.max(new.at), help: old.help.max(new.help) };
        }
        keep_latest(&mut self.tried, MAX_TRIED, |tried| tried.at);
    }

    /// Those that the player has chosen, and `defaults` for the rest.
    pub fn settings_over(&self, defaults: &Settings) -> Settings {
        self.settings.get(defaults)
    }

    /// The change from the first settings to the second. It holds only those that differ.
    pub fn change_of_settings(&self, settings: [&Settings; 2], now: Stamp) -> Self {
        Self { settings: self.settings.difference(settings, now), ..Self::default() }
    }

    /// The change that stores a round after a command, with its result if that ended it.
    pub fn change_of_round<P: Saved>(&self, round: &Round<P>, now: Moment) -> Self {
        // The stamp must rise even if the system's clock has gone back.
        let earlier = self.rounds.get(round.id).map_or(0, |saved| saved.changed_at);
        let now = Moment { stamp: now.stamp.max(earlier.saturating_add(1)), ..now };
        let mut change = Self::of_round(round, now.stamp);
        if round.is_over() {
            change.merge(&P::result(round, now));
            P::sequel(round).iter().for_each(|next| change.merge(&Self::of_round(next, now.stamp)));
        }
        change
    }

    /// The change that stores only the time that has passed in a round. It cannot undo a later
    /// move, because it carries the stamp of the last change that this window knows of.
    pub fn of_round<P: Saved>(round: &Round<P>, changed_at: Stamp) -> Self {
        let tried = Tried { at: changed_at, help: round.help };
        Self {
            rounds: Rounds::of(SavedRound::of(round, changed_at)),
            // No scramble comes twice, and they would soon crowd out the other boards.
            tried: (round.is_tried() && round.mode != Mode::Speed)
                .then(|| (round.board_key(), tried))
                .into_iter()
                .collect(),
            ..Self::default()
        }
    }

    /// The change that gives up a round.
    pub fn change_of_abandoning(saved: &SavedRound) -> Self {
        let solves = match saved.resume() {
            Some(AnyRound::Slide(round)) => Solves::of_round(&round, saved.changed_at),
            _ => Solves::default(),
        };
        Self { rounds: Rounds::without(saved), solves, ..Self::default() }
    }

    /// The help that a board has had; none if it has not been played.
    pub fn help_taken(&self, board_key: u32) -> Option<Help> {
        self.tried.get(&board_key).map(|tried| tried.help)
    }

    /// The photos that must be kept: those of the album, and those of the rounds.
    pub fn photos(&self) -> BTreeSet<u32> {
        self.rounds
            .latest_first()
            .filter_map(SavedRound::photo)
            .chain(self.album.photos())
            .collect()
    }
}

/// Drops the oldest entries of a map until `most` are left.
fn keep_latest<K: Ord + Copy, V>(map: &mut BTreeMap<K, V>, most: usize, stamp: fn(&V) -> Stamp) {
    while map.len() > most {
        let oldest = map.iter().min_by_key(|&(_, value)| stamp(value)).map(|(&key, _)| key);
        oldest.and_then(|key| map.remove(&key));
    }
}
