//! Reads and writes the save so that no fault loses it.

use std::io;

use super::{Change, Save, Unreadable};

const MAIN: &str = "save.json";
/// The same again, written second, in case the first is damaged later.
const COPY: &str = "save.copy.json";

/// Named blobs: the files of a folder, or the items of a browser's storage.
pub(crate) trait Store: Send + Sync {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the whole blob, or else leaves it as it was.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Runs `work` while no other window does.
    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()>;
}

/// Something that the player should be told, once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// The save was set aside, and the last good copy used if there was one.
    Damaged {
        restored: bool,
    },
    /// The save is a later release's, so nothing is written.
    Newer,
    CannotSave(String),
}

pub(crate) struct Keeper {
    store: Box<dyn Store>,
    /// What this window wrote last. While the store still holds it, it need not be checked again.
    written: Option<(Vec<u8>, Save)>,
    /// Changes that have yet to reach the store.
    pending: Vec<Change>,
    troubles: Vec<Trouble>,
    told: usize,
}

fn photo_name(id: u32) -> String {
    format!("picture-{id:08x}.jpg")
}

impl Keeper {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, written: None, pending: Vec::new(), troubles: Vec::new(), told: 0 }
    }

    /// The stored save, or a new one if there is none that can be used.
    pub fn load(&mut self) -> Save {
        let mut troubles = Vec::new();
        let save = self.read(&mut troubles, false).map_err(|trouble| troubles.push(trouble));
        troubles.into_iter().for_each(|trouble| self.note(trouble));
        save.unwrap_or_default()
    }

    pub fn photo(&self, id: u32) -> Option<Vec<u8>> {
        self.store.read(&photo_name(id)).ok()?
    }

    /// Stores these changes, and any that failed before.
    pub fn commit(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            self.pending.retain(|earlier| !change.replaces(earlier));
            self.pending.push(change);
        }
        let (mut troubles, mut outcome) = (Vec::new(), None);
        let locked = self.store.exclusively(&mut || outcome = Some(self.write(&mut troubles)));
        match locked.map_err(Trouble::from).and(outcome.transpose()) {
            Ok(written) => (self.written, self.pending) = (written, Vec::new()),
            Err(trouble) => troubles.push(trouble),
        }
        troubles.into_iter().for_each(|trouble| self.note(trouble));
    }

    /// The troubles that have not been given out before.
    pub fn news(&mut self) -> Vec<Trouble> {
        self.troubles[std::mem::replace(&mut self.told, self.troubles.len())..].to_vec()
    }

    fn note(&mut self, trouble: Trouble) {
        let is_alike = |other| std::mem::discriminant(other) == std::mem::discriminant(&trouble);
        if !self.troubles.iter().any(is_alike) {
            self.troubles.push(trouble);
        }
    }

    /// A damaged blob is first kept under a name of its own, if it is `to_be_replaced`.
    fn read(&self, troubles: &mut Vec<Trouble>, to_be_replaced: bool) -> Result<Save, Trouble> {
        let (mut damaged, mut found) = (false, None);
        for name in [MAIN, COPY] {
            let Some(bytes) = self.store.read(name)? else { continue };
            let known = self.written.as_ref().filter(|(written, _)| *written == bytes);
            match known.map_or_else(|| Save::read(&bytes), |(_, save)| Ok(save.clone())) {
                Ok(save) => {
                    found = Some(save);
                    break;
                }
                Err(Unreadable::Newer) => return Err(Trouble::Newer),
                Err(Unreadable::Damaged) => damaged = true,
            }
            if to_be_replaced {
                self.store
                    .write(&format!("save.damaged-{:08x}.json", crc32fast::hash(&bytes)), &bytes)?;
            }
        }
        troubles.extend(damaged.then_some(Trouble::Damaged { restored: found.is_some() }));
        Ok(found
            .or_else(|| self.written.as_ref().map(|(_, save)| save.clone()))
            .unwrap_or_default())
    }

    fn write(&self, troubles: &mut Vec<Trouble>) -> Result<(Vec<u8>, Save), Trouble> {
        let mut save = self.read(troubles, true)?;
        let mut photos = save.photos();
        self.pending.iter().for_each(|change| save.apply(change));
        let needed = save.photos();
        let bytes = serde_json::to_vec(&save).map_err(io::Error::from)?;
        for change in &self.pending {
            // A picture too large for the store must not keep the rest from being saved.
            if let Change::Photo(id, jpeg) = change
                && needed.contains(id)
                && let Err(error) = self.store.write(&photo_name(*id), jpeg)
            {
                troubles.push(error.into());
            }
        }
        self.store.write(MAIN, &bytes)?;

        // The changes are stored now, and must not be applied twice whatever fails from here on.
        photos.retain(|id| !needed.contains(id));
        let tidied = self
            .store
            .write(COPY, &bytes)
            .and_then(|()| photos.iter().try_for_each(|&id| self.store.remove(&photo_name(id))));
        troubles.extend(tidied.err().map(Trouble::from));
        Ok((bytes, save))
    }
}

impl Change {
    /// Keeps the backlog short while nothing can be stored.
    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Settings(_), Self::Settings(_)) | (Self::Photo(..), Self::Photo(..)) => true,
            (Self::Round(round), Self::Round(other)) => round.id == other.id,
            (Self::Close(id), Self::Round(other)) => *id == other.id,
            _ => false,
        }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::CannotSave(error.to_string())
    }
}
