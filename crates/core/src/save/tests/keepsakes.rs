//! The album, and Speed's solves.

use super::*;
use crate::{modes::SlideChoice, round::Discipline};

fn solved(stamp: Stamp) -> Save {
    slide_won(Discipline::single(3).round(stamp).unwrap(), 10 + stamp, stamp)
}

#[test]
fn the_album_and_the_solves_survive_a_full_store_a_restart_and_an_export() {
    let store = Memory::new();
    let id = crc32fast::hash(JPEG);
    let choice = SlideChoice {
        size: Size::of::<3, 3>(),
        picture: Picture::Photo(id),
        framing: Framing::Crop(crate::picture::Crop { at: [7, 9], zoom: 2 }),
        turns: 3,
        gentle: false,
    };
    let mut whole = Save::default().change_of_photo(id, Some(choice), 1);
    whole.merge(&slide_won(choice.round(None, 0).unwrap(), 30, 2));
    whole.merge(&solved(3));

    let mut window = SaveSync::new(store.clone());
    for room in [0, 10_000] {
        store.set_capacity(room);
        assert!(window.sync(&whole, photos()).unsaved.is_some());
    }
    store.set_capacity(usize::MAX);
    assert_eq!(window.look().unsaved, None);

    let later = SaveSync::new(store).look();
    let save = later.save.unwrap();
    assert_eq!((&save, &later.photos), (&whole, &photos()));
    assert_eq!(
        (
            save.album.choice(id, SlideChoice::default()),
            save.album.best(id, choice.size).unwrap().millis
        ),
        (Some(choice), 30_000)
    );
    assert_eq!(Save::import(&save.export(&later.photos)), Ok((whole, photos())));
}

#[test]
fn a_deleted_picture_stays_deleted_when_an_idle_window_saves() {
    let mut save = Save::default().change_of_photo(1, Some(SlideChoice::default()), 9);
    let idle = save.clone();
    save.merge(&save.change_of_photo(1, None, 2));
    save.merge(&idle);
    assert!(save.photos().is_empty() && !idle.photos().is_empty());
}

#[test]
fn a_move_writes_no_solves_and_damaged_solves_come_back_from_their_copy() {
    let store = Memory::new();
    let mut window = SaveSync::new(store.clone());
    for stamp in 1..=30 {
        window.send(&solved(stamp));
    }
    store.write("solves.json", b"{\"3").unwrap();
    window.send(&level_won(1));
    assert_eq!(store.read("solves.json").unwrap().unwrap().len(), 3);

    let synced = SaveSync::new(store.clone()).look();
    assert_eq!(
        (
            synced.save.unwrap().solves.series(Discipline::single(3)).unwrap().solves.len(),
            synced.damage
        ),
        (30, vec![Damage::Restored])
    );
    assert_eq!(SaveSync::new(store).look().damage, []);
}

fn with_solves_changed(change: fn(Vec<u8>) -> Vec<u8>) -> (Save, Synced, Arc<Memory>) {
    let store = Memory::new();
    let mut save = Save::default();
    for stamp in 1..=14 {
        save.merge(&solved(stamp));
    }
    SaveSync::new(store.clone()).send(&save);
    for name in ["solves.json", "solves.copy.json"] {
        store.write(name, &change(store.read(name).unwrap().unwrap())).unwrap();
    }
    (save, SaveSync::new(store.clone()).look(), store)
}

#[test]
fn a_byte_order_mark_does_the_solves_no_harm() {
    let (save, synced, _) = with_solves_changed(|bytes| ["\u{feff}".as_bytes(), &bytes].concat());
    assert_eq!((synced.save, synced.damage), (Some(save), vec![]));
}

#[test]
fn of_solves_that_are_cut_off_in_both_files_the_whole_ones_are_kept_and_counted() {
    let cuts: [(fn(Vec<u8>) -> Vec<u8>, usize); 3] = [
        (|bytes| bytes[..bytes.len() - 5].to_vec(), 14),
        (|bytes| bytes[..bytes.len() - 90].to_vec(), 13),
        (|_| Vec::new(), 0),
    ];
    for (cut, kept) in cuts {
        let (_, synced, store) = with_solves_changed(cut);
        assert_eq!(synced.damage, [Damage::Solves(kept)]);
        let later = SaveSync::new(store).look();
        assert_eq!((later.save.unwrap().solves.count(), later.damage), (kept, vec![]));
    }
}

/// Dies after so many writes.
struct Doomed(Arc<Memory>, AtomicUsize);

impl Store for Doomed {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let left = self.1.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1));
        left.map_err(|_| io::ErrorKind::Interrupted)?;
        self.0.write(name, bytes)
    }

    fn write_photo(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.write(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()> {
        self.0.exclusively(work)
    }
}

#[test]
fn wherever_an_import_is_killed_or_runs_out_of_room_the_album_has_its_pictures() {
    let mut backup = level_won(1);
    let photos: Photos = (1..=3).map(|id| (id, JPEG.into())).collect();
    for id in 1..=3 {
        backup.merge(&backup.change_of_photo(id, Some(Default::default()), 0));
    }
    let found = |store: Arc<Memory>| {
        let later = SaveSync::new(store).look();
        let album = later.save.unwrap_or_default().album.photos();
        assert_eq!(album.len(), later.photos.len());
        album.len()
    };
    let killed = |writes: usize| {
        let store = Memory::new();
        SaveSync::new(Arc::new(Doomed(store.clone(), writes.into()))).sync(&backup, photos.clone());
        found(store)
    };
    assert_eq!([0, 1, 2, 3, 4].map(killed), [0, 0, 0, 0, 3]);

    let store = Memory::new();
    let mut window = SaveSync::new(store.clone());
    store.set_capacity(JPEG.len() + memory::HEADROOM);
    window.sync(&backup, photos);
    assert_eq!(found(store.clone()), 1);
    store.set_capacity(usize::MAX);
    assert_eq!((window.look().unsaved, found(store)), (None, 3));
}

#[test]
fn a_photo_that_is_finished_with_help_is_finished_and_has_no_best() {
    let look = slide::Look { picture: Picture::Photo(7), ..shuffled().puzzle().look };
    let mut round = shuffled().with_look(look);
    round.apply(Command::Hint).unwrap();
    let (save, _) = Save::read(&serde_json::to_vec(&slide_won(round, 9, 1)).unwrap()).unwrap();
    let size = Size::of::<3, 3>();
    assert_eq!((save.album.is_finished(7, size), save.album.best(7, size)), (true, None));
}
