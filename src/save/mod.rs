//! What the player keeps: settings, records and unfinished rounds. `docs/saves.md` has the format.
//!
//! A window never writes its own copy. It sends [`Change`]s, which are applied to whatever is
//! stored by then, so two windows keep each other's progress.

#[cfg(not(target_family = "wasm"))]
mod folder;
mod keeper;
mod records;
mod rounds;
mod settings;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[cfg(not(target_family = "wasm"))]
pub(crate) use folder::Folder;
pub(crate) use keeper::{Keeper, Store, Trouble};
pub(crate) use records::{Best, BoardRecord, Kind, Outcome, Records, Win};
pub(crate) use rounds::{SavedRound, SlideView};
pub(crate) use settings::{Language, Settings, Speed};

const VERSION: u32 = 1;
/// Each window leaves at most one unfinished round of a puzzle, so this is for many windows.
const MAX_ROUNDS: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Save {
    version: u32,
    pub settings: Settings,
    pub records: Records,
    /// The one played last comes last.
    pub rounds: Vec<SavedRound>,
}

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Settings(Settings),
    Round(Box<SavedRound>),
    /// The round with this id is finished or given up.
    Close(u64),
    Win(Box<Win>),
    /// A JPEG, under the id by which rounds name it.
    Photo(u32, Arc<[u8]>),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

impl Default for Save {
    fn default() -> Self {
        let (settings, records, rounds) = Default::default();
        Self { version: VERSION, settings, records, rounds }
    }
}

impl Save {
    /// Every round is replayed, so what this accepts can be continued.
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        match serde_json::from_slice(bytes) {
            Ok(Versioned { version: VERSION }) => {}
            Ok(Versioned { version }) if version > VERSION => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::Damaged),
        }
        let is_sound = |save: &Self| save.rounds.iter().all(|round| round.resume().is_some());
        serde_json::from_slice(bytes).ok().filter(is_sound).ok_or(Unreadable::Damaged)
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Settings(settings) => self.settings = *settings,
            Change::Round(round) => {
                self.rounds.retain(|other| other.id != round.id);
                self.rounds.push(SavedRound::clone(round));
                self.rounds.drain(..self.rounds.len().saturating_sub(MAX_ROUNDS));
            }
            Change::Close(id) => self.rounds.retain(|round| round.id != *id),
            Change::Win(win) => self.records.note(win),
            Change::Photo(..) => {}
        }
    }

    fn photos(&self) -> Vec<u32> {
        self.rounds.iter().filter_map(SavedRound::photo).collect()
    }
}
