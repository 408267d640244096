use std::path::Path;

use bevy::input::keyboard::Key;
use image::{Rgb, RgbImage};
use linkslide_core::{
    picture::{Crop, Framing, Picture},
    round::{Opening, Slide},
    save::Store,
};

use super::{
    harness::{Game, Requests},
    slide,
};
use crate::{
    platform::{HostEvent, HostRequest, HostSender, desktop::read_file},
    play::{Current, Progress},
    profile::{Prefs, Profile},
    slide::{Cuts, SlideDraft},
    states::Menu,
};

impl Game {
    pub fn drop_file(&mut self, path: &Path) -> &mut Self {
        read_file(path, None, self.get::<HostSender>());
        self.rest()
    }
}

pub fn photo_file(width: u32, height: u32) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    let photo = RgbImage::from_fn(width, height, |x, y| Rgb([x as u8, y as u8, 99]));
    photo.save_with_format(file.path(), image::ImageFormat::Png).unwrap();
    file
}

#[test]
fn a_dropped_photo_is_cropped_numbered_and_still_there_when_its_file_is_gone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let sky = RgbImage::from_fn(900, 600, |x, y| {
        Rgb(if y < 300 { [90, 150, 220] } else { [x as u8, y as u8, 0] })
    });
    sky.save_with_format(file.path(), image::ImageFormat::Png).unwrap();
    let mut game = Game::open(Opening::Title);
    assert_eq!(game.drop_file(file.path()).menu(), Menu::Crop);
    let look = game.tour("crop-on play").get::<Current<Slide>>().puzzle().look;
    assert!(
        matches!(look.picture, Picture::Photo(_))
            && look.framing == Framing::Crop(Crop { at: [60, 50], zoom: 0 })
    );
    assert!(
        game.count::<bevy::prelude::Text2d>() >= 15,
        "the sky's pieces look alike, so they are numbered"
    );

    drop(file);
    game.key(Key::ArrowUp).key(Key::ArrowDown).rest();
    let mut game = game.relaunch();
    let resumed = game.tour("slide-continue").get::<Current<Slide>>();
    assert_eq!(resumed.puzzle().look, look);

    game.tour("menu new-board replace");
    let mut game = game.reload();
    assert!(game.rest().get::<Cuts>().whole.is_some());
}

#[test]
fn a_bad_file_is_named_and_the_round_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("{ $cause }.png");
    std::fs::write(&path, b"\x89PNG\r\n\x1a\n\0\0").unwrap();
    let mut game = slide::given("8 2 0/4 6 1/3 7 5");
    game.click(1, 0).drop_file(&path);
    assert_eq!(game.notice(), "Cannot use { $cause }.png: it is damaged or cut off.");
    assert_eq!((game.menu(), game.state().as_str()), (Menu::Closed, "8 0 2/4 6 1/3 7 5"));
}

#[test]
fn pasted_text_opens_either_puzzle_or_says_why_not() {
    let mut game = Game::open(Opening::Title);
    let mut paste = |text: &str| {
        game.tour(if game.menu() == Menu::Closed {
            "menu title-screen open"
        } else if game.menu() == Menu::Home {
            "open"
        } else {
            ""
        });
        game.write(HostEvent::Pasted(Some(text.to_owned()))).rest();
        (game.menu(), game.notice().to_owned())
    };
    for (text, cause) in [
        ("1 2\n2 1 3", "line 2 has 3 cells"),
        ("AB/BB", "“A” occurs an odd"),
        ("2 1/3 0", "no moves can solve"),
        ("3x3:1,1,2,3,4,5,6,7,0", "8 is missing"),
    ] {
        let (menu, notice) = paste(text);
        assert!(menu == Menu::CodeEntry && notice.contains(cause), "{notice}");
    }
    assert_eq!(paste("3x3:8,2,0,4,6,1,3,7,5").0, Menu::Closed);
    assert_eq!(paste("AB\r\nBA").0, Menu::GivenBoard);
    assert!(game.tour("border-closed play").notice().contains("shuffled"));
}

#[test]
fn a_file_that_is_no_board_is_refused_for_what_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::open(Opening::Title);
    let mut drop = |name: &str, bytes: &[u8]| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        (game.drop_file(&folder.path().join(name)).menu(), game.notice().to_owned())
    };
    assert!(drop("a.pdf", b"%PDF-1.4\n1 0 obj").1.contains("PDF format"));
    assert!(drop("a.jpg", b"Not found").1.contains("not a JPEG"));
    assert_eq!(drop("a.txt", b"BMMB\nCDDC").0, Menu::GivenBoard);
}

#[test]
fn an_abandoned_board_or_choice_is_not_dealt_and_a_played_one_is_remembered() {
    let mut game = Game::open(Opening::Title);
    let size = |game: &mut Game| game.link_board().size().to_string();
    assert_eq!(size(game.tour("link-setup preset-small play")), "12x8");
    game.tour("menu more link-setup preset-classic back back new-board");
    assert_eq!(size(&mut game), "12x8");

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "AB/AB").unwrap();
    assert_eq!(size(game.drop_file(file.path()).tour("back menu new-board")), "12x8");
    assert_eq!(size(game.relaunch().tour("link-setup play")), "12x8");

    let mut game = Game::open(Opening::Title);
    game.tour("slide-setup size-3x3 play change-picture size-5x5 back menu new-board");
    assert_eq!(game.get::<Current<Slide>>().board().size().to_string(), "3x3");
}

#[test]
fn exported_progress_is_imported_on_another_device_once() {
    let mut game = Game::open(Opening::Title);
    game.tour("link-play").link_on(6).tour("title-screen settings export");
    let Some(HostRequest::Export(name, bytes)) = game.get::<Requests>().0.last() else { panic!() };
    assert_eq!(name, "linkslide-2026-12-25.json");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();

    let mut other = Game::open(Opening::Title);
    assert!(other.drop_file(file.path()).notice().contains("added to yours"));
    assert!(other.drop_file(file.path()).notice().contains("already have"));
    assert_eq!(other.relaunch().records(), game.records());
}

#[test]
fn the_album_keeps_each_cut_refuses_a_twenty_fifth_picture_and_asks_before_it_deletes() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut game = Game::open(Opening::Title);
    let add = |game: &mut Game, shade: u8| {
        RgbImage::from_pixel(60, 30, Rgb([shade * 10, 0, 0]))
            .save_with_format(file.path(), image::ImageFormat::Png)
            .unwrap();
        game.drop_file(file.path());
    };
    let choice = |game: &Game| game.get::<SlideDraft>().0;
    add(&mut game, 0);
    let cropped = choice(game.tour("size-5x5 rotate crop-on"));
    assert!(
        choice(game.tour("whole")).size != cropped.size && choice(game.tour("crop")) == cropped
    );
    let mut game = game.relaunch();
    assert_eq!(
        (choice(game.tour("slide-setup picture-photo photo-1")), cropped.turns),
        (cropped, 1)
    );

    for shade in 1..=24 {
        add(&mut game, shade);
    }
    let count = |game: &Game| game.get::<Profile>().album.photos().len();
    assert!(count(&game) == 24 && game.notice().contains("album is full"));
    assert_eq!([count(game.tour("photo-24 delete")), count(game.tour("delete"))], [24, 23]);
}

fn stored_photos(game: &Game) -> Vec<String> {
    let blobs = game.store.blobs.lock().unwrap();
    blobs.keys().filter(|name| name.ends_with(".jpg")).cloned().collect()
}

#[test]
fn a_double_click_deletes_no_photo_and_a_deleted_one_is_neither_stored_nor_played() {
    let file = photo_file(90, 60);
    let mut game = Game::open(Opening::Title);
    game.drop_file(file.path()).tour("size-3x3 play").solve_slide();
    let delete = game.tour("slide-setup picture-photo photo-1").find_button("delete").0.center();
    for between in [0, 2] {
        game.click_at(delete);
        for _ in 0..between {
            game.frame(60);
        }
        game.click_at(delete).rest().key(Key::Enter).rest();
        assert_eq!((game.menu(), stored_photos(&game).len()), (Menu::Crop, 1));
    }

    assert_eq!(game.tour("delete delete").menu(), Menu::Album);
    assert!(
        stored_photos(&game).is_empty() && game.tour("back back").get::<Cuts>().whole.is_none()
    );
    assert_eq!(
        game.tour("play-again").get::<Current<Slide>>().puzzle().look.picture,
        Picture::Scene(0)
    );
}

#[test]
fn an_unfinished_round_of_a_deleted_photo_goes_on_with_numbers() {
    let file = photo_file(90, 60);
    let mut game = Game::open(Opening::Title);
    let state = game.drop_file(file.path()).tour("play").key(Key::ArrowRight).rest().state();
    game.tour("change-picture picture-photo photo-1 delete delete");
    let mut game = game.relaunch();
    assert_eq!((game.tour("slide-continue").state(), game.get::<Progress>().count), (state, 1));
    assert!(stored_photos(&game).is_empty() && game.get::<Cuts>().whole.is_none());
}

#[test]
fn a_whole_photo_gets_about_the_pieces_that_were_asked_for_and_says_how_many() {
    let file = photo_file(60, 90);
    let mut game = Game::open(Opening::Title);
    assert!(game.drop_file(file.path()).tour("size-3x3 whole").shows("Your picture · 3 × 4"));
    assert!(game.tour("rotate").shows("Your picture · 4 × 3"));
    assert!(game.tour("crop").shows("Your picture · 3 × 3"));
    assert_eq!(game.tour("whole play").get::<Current<Slide>>().board().size().to_string(), "4x3");
}

#[test]
fn an_import_brings_the_picture_of_an_album_entry_that_has_none() {
    let file = photo_file(90, 60);
    let mut game = Game::open(Opening::Title);
    let backup = game.drop_file(file.path()).tour("back settings").export();
    game.store.remove(&stored_photos(&game)[0]).unwrap();
    let mut game = game.relaunch();
    assert!(game.drop_file(backup.path()).notice().contains("added to yours"));
    assert_eq!(stored_photos(&game).len(), 1);
    assert!(game.drop_file(backup.path()).notice().contains("already have"));
}

#[test]
fn a_board_says_how_its_dashes_were_read_and_a_file_may_hold_a_code() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut game = Game::open(Opening::Title);
    std::fs::write(&file, "A-B\nB-A").unwrap();
    assert!(game.drop_file(file.path()).shows("Each “-” was read as an empty cell"));
    std::fs::write(&file, "Try S1-04401-20\r\n").unwrap();
    assert_eq!(game.drop_file(file.path()).get::<Current<Slide>>().code(), "S1-04401-20");
}

#[test]
fn one_press_gives_a_child_the_whole_photo_in_few_pieces_with_no_clock_or_advice() {
    let file = photo_file(600, 900);
    let mut game = Game::open(Opening::Title);
    let usual = game.get::<Prefs>().slide;
    game.drop_file(file.path()).tour("for-child");
    let mut game = game.reload();
    let round = game.rest().get::<Current<Slide>>();
    assert_eq!(
        (round.board().size().to_string(), round.puzzle().look.framing),
        ("2x3".into(), Framing::Whole)
    );
    assert!(game.notice().is_empty() && !game.shows("0:00"));
    assert!(!game.has_button("hint") && !game.has_button("learn"));
    game.solve_slide();
    assert_eq!(game.texts(), ["Next picture", "Play again", "Puzzle solved!"]);
    assert_eq!(game.tour("next-picture").get::<Current<Slide>>().board().size().area(), 9);
    assert_eq!(
        (game.mode(), game.get::<Prefs>().slide),
        (linkslide_core::round::Mode::Child, usual)
    );
}

#[test]
fn an_upright_photo_is_cropped_from_its_top_and_the_crop_zooms_and_moves_both_ways() {
    let file = photo_file(600, 900);
    let mut game = Game::open(Opening::Title);
    let crop = |game: &mut Game| game.get::<SlideDraft>().framing;
    assert_eq!(crop(game.drop_file(file.path())), Framing::Crop(Crop { at: [50, 0], zoom: 0 }));
    game.tour("crop-across-on zoom-in zoom-in crop-across-on crop-on whole crop");
    assert_eq!(crop(game.reload().rest()), Framing::Crop(Crop { at: [60, 10], zoom: 2 }));
}
