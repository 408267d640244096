//! The moves and clocks since a large save was last written, so that it need not be written for each.

use std::io;

use super::{Save, Store};

/// The second is the same again, in case the first is damaged.
const NAMES: [&str; 2] = ["moves.json", "moves.copy.json"];

/// A small save of its own, which is merged into the large one.
#[derive(Default)]
pub(super) struct Journal {
    pub save: Save,
    /// The bytes last seen under the first name.
    bytes: Option<Vec<u8>>,
}

impl Journal {
    /// Takes up what another window or an earlier run has stored. If there is anything new, gives
    /// the blobs that are damaged and whether any was whole.
    pub fn read(&mut self, store: &dyn Store) -> io::Result<Option<(Vec<Vec<u8>>, bool)>> {
        let first = store.read(NAMES[0])?;
        if std::mem::replace(&mut self.bytes, first.clone()) == first || first.is_none() {
            return Ok(None);
        }
        let mut damaged = Vec::new();
        for bytes in first.into_iter().chain(store.read(NAMES[1]).ok().flatten()) {
            let read = Save::read(&bytes).ok();
            read.iter().for_each(|(save, _)| self.save.merge(save));
            if read.is_some_and(|(_, loss)| !loss.is_any()) {
                return Ok(Some((damaged, true)));
            }
            damaged.push(bytes);
        }
        Ok(Some((damaged, false)))
    }

    pub fn add(&mut self, change: &Save, store: &dyn Store) -> io::Result<()> {
        self.save.merge(change);
        let bytes = serde_json::to_vec(&self.save)?;
        store.write(NAMES[0], &bytes)?;
        let _ = store.write(NAMES[1], &bytes);
        self.bytes = Some(bytes);
        Ok(())
    }

    /// For when the large save has all of it. What cannot be removed does no harm when it is merged.
    pub fn clear(&mut self, store: &dyn Store) {
        if std::mem::take(self).bytes.is_some() {
            NAMES.iter().rev().for_each(|name| _ = store.remove(name));
        }
    }
}

impl Save {
    /// Whether this change only goes on with rounds that `stored` has.
    pub(super) fn only_plays_on(&self, stored: &Self) -> bool {
        let rest = Self { rounds: Default::default(), tried: Default::default(), ..self.clone() };
        rest == Self::default()
            && self.rounds.ended.is_empty()
            && self.rounds.exported.is_empty()
            && self.rounds.latest_first().all(|round| stored.rounds.get(round.id).is_some())
    }
}
