//! Reads and writes the save so that no fault loses it.

use std::{collections::BTreeSet, io, sync::Arc};

use super::{
    Album, Loss, Photos, Save, Solves,
    journal::{self, Journal},
    read::Unreadable,
};

const MAIN: &str = "save.json";
/// A copy of the save, which is written second, in case the first is damaged later.
const COPY: &str = "save.copy.json";

/// Speed's solves, and their copy.
const SOLVES: [&str; 2] = ["solves.json", "solves.copy.json"];

/// Once the save is longer than this, moves and clocks go to the journal.
const LARGE_BYTES: usize = 32_000;

/// Named blobs: the files of a folder, or the items of a browser's storage.
pub trait Store: Send + Sync {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the whole blob, or else leaves it as it was.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Writes a photo, but fails if that would leave the save no room to grow. The error
    /// [`io::ErrorKind::WouldBlock`] means that the write is under way: ask again later.
    fn write_photo(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Runs `work` while no other window does.
    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()>;
}

/// What was wrong with the stored save. The damaged original is kept under another name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    /// The copy was whole.
    Restored,
    /// A file was gone, and its copy was whole.
    Missing,
    /// Neither file of the latest moves was whole, so unfinished rounds go on from earlier positions.
    Moves,
    Lost(Loss),
    AllLost,
    /// Neither file of Speed's solves was whole. So many solves are left.
    Solves(usize),
}

impl Damage {
    /// What there is to tell once a whole file is found, which is the copy unless `index` is 0.
    fn of_whole_file(index: usize, so_far: Option<Self>) -> Option<Self> {
        match (index, so_far) {
            (0, _) => None,
            (_, None) => Some(Self::Missing),
            (_, Some(_)) => Some(Self::Restored),
        }
    }
}

/// Why changes are still waiting to be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsaved {
    /// The stored save is a later release's, so nothing is written.
    Newer,
    Progress(String),
    /// Everything is stored but a photo.
    Photo(String),
}

/// What a visit to the store found.
#[derive(Debug, Default)]
pub struct Synced {
    /// The stored save, if anything but this window has written it.
    pub save: Option<Save>,
    /// Stored photos that this window did not have.
    pub photos: Photos,
    pub damage: Vec<Damage>,
    pub unsaved: Option<Unsaved>,
}

pub struct SaveSync {
    store: Arc<dyn Store>,
    /// All that this window knows to have been stored.
    stored: Save,
    /// The bytes last seen in the store. While it holds them, they need not be checked again.
    bytes: Option<Vec<u8>>,
    journal: Journal,
    /// Whether every copy is known to equal its original. A full store can leave one behind, or none.
    has_copies: bool,
    /// Whether a file was damaged or missing, and all must be written anew.
    needs_repair: bool,
    /// Changes that have yet to reach the store.
    pending: Save,
    /// This window's last change, until it has been looked for in another window's write.
    latest: Option<Save>,
    photos: Photos,
    pending_photos: BTreeSet<u32>,
    /// A damaged save that cannot be replaced is met again and again, but told of once.
    told_damage: Vec<Damage>,
}

fn photo_name(id: u32) -> String {
    format!("picture-{id:08x}.jpg")
}

impl SaveSync {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self {
            store,
            stored: Save::default(),
            bytes: None,
            journal: Journal::default(),
            has_copies: false,
            needs_repair: false,
            pending: Save::default(),
            latest: None,
            photos: Photos::new(),
            pending_photos: BTreeSet::new(),
            told_damage: Vec::new(),
        }
    }

    /// Stores these changes and any that failed before, and takes up those of other windows.
    pub fn sync(&mut self, change: &Save, photos: Photos) -> Synced {
        self.pending.merge(change);
        self.pending_photos.extend(photos.keys());
        self.photos.extend(photos);

        let store = Arc::clone(&self.store);
        let mut synced = Synced::default();
        let mut outcome = None;
        let locked = store.exclusively(&mut || outcome = Some(self.exchange(&mut synced)));
        // A read-only store cannot be locked, but it can still be read.
        let outcome =
            outcome.unwrap_or_else(|| self.read(&mut synced).and(locked.map_err(Unsaved::from)));
        synced.unsaved = outcome.err();
        self.fetch_photos(&mut synced);
        if *change != Save::default() {
            self.latest = Some(change.clone());
        }

        let told = std::mem::replace(&mut self.told_damage, synced.damage.clone());
        synced.damage.retain(|damage| !told.contains(damage));
        synced
    }

    /// Takes up what is stored, and gives the blobs that are damaged.
    fn read(&mut self, synced: &mut Synced) -> Result<Vec<Vec<u8>>, Unsaved> {
        let mut damaged = self.read_save(synced)?;
        if let Some(news) = self.journal.read(&*self.store)? {
            self.stored.merge(&self.journal.save);
            synced.save = Some(self.stored.clone());
            synced.damage.extend(news.damage);
            damaged.extend(news.damaged_blobs);
        }
        synced.damage.dedup();
        Ok(damaged)
    }

    fn read_save(&mut self, synced: &mut Synced) -> Result<Vec<Vec<u8>>, Unsaved> {
        let main = self.store.read(MAIN);
        if main.as_ref().is_ok_and(|bytes| bytes.is_some() && *bytes == self.bytes) {
            return Ok(Vec::new());
        }
        self.bytes = None;
        // Every solve also changes the save, so the solves need reading only now.
        let mut damaged = self.read_solves(synced)?;
        let mut damage = None;
        let unreadable = main.as_ref().err().map(|error| Unsaved::Progress(error.to_string()));
        let mut main = main.ok().flatten();
        for index in 0..2 {
            let bytes = if index == 0 { main.take() } else { self.store.read(COPY).ok().flatten() };
            let Some(bytes) = bytes else { continue };
            let loss = match Save::read(&bytes) {
                Err(Unreadable::Newer) => return Err(Unsaved::Newer),
                Err(Unreadable::Damaged) => None,
                Ok((save, loss)) => {
                    self.resend_if_overwritten(&save);
                    self.stored.merge(&save);
                    synced.save = Some(self.stored.clone());
                    Some(loss)
                }
            };
            if loss.is_some_and(|loss| !loss.is_any()) {
                damage = Damage::of_whole_file(index, damage);
                self.bytes = (index == 0).then_some(bytes);
                break;
            }
            damage = loss.map(Damage::Lost).or(damage).or(Some(Damage::AllLost));
            damaged.push(bytes);
        }
        // A save that cannot be read may be whole, so it is neither missing nor replaced.
        if let Some(unreadable) = unreadable {
            return Err(unreadable);
        }
        synced.damage.extend(damage);
        Ok(damaged)
    }

    /// Browsers have no lock, so a tab that saves in the same instant may write over our change.
    /// It is sent again only once, or two tabs could go on answering each other.
    fn resend_if_overwritten(&mut self, found: &Save) {
        let Some(latest) = self.latest.take() else { return };
        let mut whole = found.clone();
        whole.merge(&latest);
        if whole != *found {
            self.pending.merge(&latest);
        }
    }

    /// Takes up the stored solves, and gives the blobs that are damaged.
    fn read_solves(&mut self, synced: &mut Synced) -> io::Result<Vec<Vec<u8>>> {
        let mut damaged = Vec::new();
        let mut damage = None;
        for (index, name) in SOLVES.into_iter().enumerate() {
            let Some(bytes) = self.store.read(name)? else { continue };
            let (solves, is_whole) = Solves::read(&bytes);
            self.stored.solves.merge(&solves);
            synced.save = Some(self.stored.clone());
            if is_whole {
                damage = Damage::of_whole_file(index, damage);
                break;
            }
            damage = Some(Damage::Solves(self.stored.solves.count()));
            damaged.push(bytes);
        }
        synced.damage.extend(damage);
        Ok(damaged)
    }

    fn exchange(&mut self, synced: &mut Synced) -> Result<(), Unsaved> {
        let is_first_visit = self.bytes.is_none();
        let damaged = self.read(synced)?;
        for bytes in &damaged {
            self.store
                .write(&format!("save.damaged-{:08x}.json", crc32fast::hash(bytes)), bytes)?;
        }
        // A deleted picture's file is left if the game was killed, or was an earlier release.
        for id in self.stored.album.deleted() {
            if is_first_visit && !self.pending.album.0.contains_key(&id) {
                let _ = self.store.remove(&photo_name(id));
            }
        }

        // The album names a picture only once its file is stored.
        let photos_written = self.write_photos();
        let waiting = self.pending.album.0.extract_if(.., |id, _| self.pending_photos.contains(id));
        let waiting = Album(waiting.collect());
        self.needs_repair |= !synced.damage.is_empty();
        let has_changes = self.pending != Save::default() || self.needs_repair;
        let written = if has_changes { self.write() } else { Ok(()) };
        self.pending.album.merge(&waiting);
        written?;
        if !self.has_copies {
            self.has_copies = self.write_copies().is_ok();
        }
        photos_written
    }

    /// Writes each copy that differs from its original, which has just been found whole.
    fn write_copies(&self) -> io::Result<()> {
        for [name, copy] in [[MAIN, COPY], SOLVES, journal::NAMES] {
            if let Some(bytes) = self.store.read(name)?
                && self.store.read(copy).ok().flatten().as_ref() != Some(&bytes)
            {
                self.store.write(copy, &bytes)?;
            }
        }
        Ok(())
    }

    fn write(&mut self) -> io::Result<()> {
        let is_repair = self.needs_repair;
        let is_large = self.bytes.as_ref().is_some_and(|bytes| bytes.len() > LARGE_BYTES);
        if is_large
            && !is_repair
            && self.pending.only_plays_on(&self.stored)
            && let Ok(is_copied) = self.journal.add(&self.pending, &*self.store)
        {
            self.has_copies &= is_copied;
            self.stored.merge(&std::mem::take(&mut self.pending));
            return Ok(());
        }
        let mut save = self.stored.clone();
        save.merge(&self.pending);
        let bytes = serde_json::to_vec(&save)?;
        // The solves go first, so that a window that sees the new save finds them too.
        let has_solves = !self.pending.solves.is_empty() || is_repair;
        let solves = has_solves.then(|| serde_json::to_vec(&save.solves)).transpose()?;
        let solves_written =
            solves.as_ref().map_or(Ok(()), |solves| self.store.write(SOLVES[0], solves));
        // On a full store the copy gives up its room, but only if the original is known to be whole.
        self.store.write(MAIN, &bytes).or_else(|error| {
            if self.bytes.is_none() {
                return Err(error);
            }
            self.has_copies = false;
            self.store.remove(COPY).and_then(|()| self.store.write(MAIN, &bytes)).or(Err(error))
        })?;

        // The changes are safe now. The rest is tidying, which the next write does again.
        let before = self.stored.photos();
        let after = save.photos();
        for &id in before.difference(&after) {
            let _ = self.store.remove(&photo_name(id));
        }
        self.photos.retain(|id, _| after.contains(id) || self.pending_photos.contains(id));
        self.needs_repair = false;
        self.has_copies &= self.store.write(COPY, &bytes).is_ok();
        self.journal.clear(&*self.store);
        let mut pending = Save::default();
        match (&solves_written, solves) {
            (Err(_), _) => pending.solves = save.solves.clone(),
            (_, Some(solves)) => self.has_copies &= self.store.write(SOLVES[1], &solves).is_ok(),
            _ => {}
        }
        self.stored = save;
        self.bytes = Some(bytes);
        self.pending = pending;
        solves_written
    }

    fn write_photos(&mut self) -> Result<(), Unsaved> {
        if self.pending_photos.is_empty() {
            return Ok(());
        }
        let mut save = self.stored.clone();
        save.merge(&self.pending);
        let wanted = save.photos();
        let mut outcome = Ok(());
        self.pending_photos.retain(|id| {
            if !wanted.contains(id) {
                return false;
            }
            let Some(jpeg) = self.photos.get(id) else { return false };
            let Err(error) = self.store.write_photo(&photo_name(*id), jpeg) else { return false };
            if error.kind() != io::ErrorKind::WouldBlock {
                outcome = Err(Unsaved::Photo(error.to_string()));
            }
            true
        });
        outcome
    }

    fn fetch_photos(&mut self, synced: &mut Synced) {
        for id in self.stored.photos().into_iter().filter(|id| !self.photos.contains_key(id)) {
            if let Ok(Some(jpeg)) = self.store.read(&photo_name(id)) {
                synced.photos.insert(id, jpeg.into());
            }
        }
        self.photos.extend(synced.photos.clone());
    }
}

impl From<io::Error> for Unsaved {
    fn from(error: io::Error) -> Self {
        Self::Progress(error.to_string())
    }
}
