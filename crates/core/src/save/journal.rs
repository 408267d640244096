//! The moves and clocks since a large save was last written, so that it need not be written for each.

use std::io;

use super::{Damage, Save, Store};

/// The second is the same again, in case the first is damaged.
pub(super) const NAMES: [&str; 2] = ["moves.json", "moves.copy.json"];

/// A small save of its own, which is merged into the large one.
#[derive(Default)]
pub(super) struct Journal {
    pub save: Save,
    /// The bytes last seen under the first name, or under the second if the first was missing.
    bytes: Option<Vec<u8>>,
}

/// What was new in the store.
#[derive(Default)]
pub(super) struct News {
    pub damage: Option<Damage>,
    pub damaged_blobs: Vec<Vec<u8>>,
}

impl Journal {
    /// Takes up what another window or an earlier run has stored, if there is anything new.
    pub fn read(&mut self, store: &dyn Store) -> io::Result<Option<News>> {
        let first = store.read(NAMES[0])?;
        if first.is_some() && first == self.bytes {
            return Ok(None);
        }
        let mut news =
            News { damage: first.is_none().then_some(Damage::Missing), ..News::default() };
        let blobs: Vec<_> = first.into_iter().chain(store.read(NAMES[1]).ok().flatten()).collect();
        let seen = std::mem::replace(&mut self.bytes, blobs.first().cloned());
        if self.bytes.is_none() || self.bytes == seen {
            return Ok(None);
        }
        for bytes in blobs {
            if let Ok((save, loss)) = Save::read(&bytes) {
                self.save.merge(&save);
                if !loss.is_any() {
                    return Ok(Some(news));
                }
            }
            news.damage = Some(Damage::Restored);
            news.damaged_blobs.push(bytes);
        }
        Ok(Some(News { damage: Some(Damage::Moves), ..news }))
    }

    /// Says whether the copy was written too.
    pub fn add(&mut self, change: &Save, store: &dyn Store) -> io::Result<bool> {
        self.save.merge(change);
        let bytes = serde_json::to_vec(&self.save)?;
        store.write(NAMES[0], &bytes)?;
        let is_copied = store.write(NAMES[1], &bytes).is_ok();
        self.bytes = Some(bytes);
        Ok(is_copied)
    }

    /// Empties the journal, once the large save has all of it. What cannot be removed does no harm
    /// when it is merged.
    pub fn clear(&mut self, store: &dyn Store) {
        if std::mem::take(self).bytes.is_some() {
            for name in NAMES.iter().rev() {
                let _ = store.remove(name);
            }
        }
    }
}

impl Save {
    /// Whether this change only goes on with rounds that `stored` has.
    pub(super) fn only_plays_on(&self, stored: &Self) -> bool {
        let rest = Self {
            rounds: Default::default(),
            tried: Default::default(),
            played: Default::default(),
            ..self.clone()
        };
        rest == Self::default()
            && self.rounds.ended.is_empty()
            && self.rounds.exported.is_empty()
            && self.rounds.latest_first().all(|round| stored.rounds.get(round.id).is_some())
    }
}
