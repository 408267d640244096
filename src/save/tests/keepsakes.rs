//! The album, and Speed's solves.

use super::*;
use crate::round::SlideChoice;

fn solved(stamp: Stamp) -> Save {
    slide_won(Slide::scramble(Size::of::<3, 3>(), stamp).unwrap(), 10 + stamp, stamp)
}

#[test]
fn the_album_and_the_solves_survive_a_full_store_a_restart_and_an_export() {
    let (store, id) = (Memory::new(), crc32fast::hash(JPEG));
    let choice = SlideChoice {
        size: Size::of::<3, 3>(),
        picture: Picture::Photo(id),
        framing: Framing::Crop(7),
        turns: 3,
        gentle: false,
    };
    let mut whole = Save::default().change_of_photo(id, Some(choice), 1);
    whole.merge(&slide_won(choice.round(None, 0).unwrap(), 30, 2));
    whole.merge(&solved(3));

    let mut window = Keeper::new(store.clone());
    for room in [0, 10_000] {
        store.set_capacity(room);
        assert!(window.sync(&whole, photos()).unsaved.is_some());
    }
    store.set_capacity(usize::MAX);
    assert_eq!(window.look().unsaved, None);

    let later = Keeper::new(store).look();
    let save = later.save.unwrap();
    assert_eq!((&save, &later.photos), (&whole, &photos()));
    assert_eq!(
        (
            save.album.choice(id, SlideChoice::default()),
            save.album.best(id, choice.size).unwrap().millis
        ),
        (Some(choice), 30_000)
    );
    assert_eq!(Save::import(save.export(&later.photos)), Ok((whole, photos())));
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
    let mut window = Keeper::new(store.clone());
    (1..=30).for_each(|stamp| _ = window.send(&solved(stamp)));
    store.write("solves.json", b"{\"3").unwrap();
    window.send(&level_won(1));
    assert_eq!(store.read("solves.json").unwrap().unwrap().len(), 3);

    let synced = Keeper::new(store.clone()).look();
    assert_eq!(
        (synced.save.unwrap().solves.series(3).unwrap().solves.len(), synced.damage),
        (30, Some(Damage::Restored))
    );
    assert_eq!(Keeper::new(store).look().damage, None);
}
