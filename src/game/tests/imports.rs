use std::path::Path;

use bevy::input::keyboard::Key;
use image::{Rgb, RgbImage};

use super::{
    harness::{Game, Requests},
    slide,
};
use crate::{
    game::{
        platform::{HostEvent, HostRequest, HostSender, desktop::read_file},
        play::Current,
        profile::Profile,
        slide::{Cuts, SlideDraft},
        ui::Menu,
    },
    picture::{Framing, Picture},
    round::{Opening, Slide},
};

impl Game {
    fn drop_file(&mut self, path: &Path) -> &mut Self {
        read_file(path, None, self.get::<HostSender>());
        self.rest()
    }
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
    let look = game.tour("crop-on play").get::<Current<Slide>>().puzzle.look;
    assert!(matches!(look.picture, Picture::Photo(_)) && look.framing == Framing::Crop(60));
    assert!(
        game.count::<bevy::prelude::Text2d>() >= 15,
        "the sky's pieces look alike, so they are numbered"
    );

    drop(file);
    game.key(Key::ArrowUp).key(Key::ArrowDown).rest();
    let mut game = game.relaunch();
    let resumed = game.tour("slide-continue").get::<Current<Slide>>();
    assert_eq!(resumed.puzzle.look, look);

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
fn the_album_keeps_each_cut_refuses_a_twenty_fifth_picture_and_deletes_only_when_asked_twice() {
    let (file, mut game) = (tempfile::NamedTempFile::new().unwrap(), Game::open(Opening::Title));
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

    (1..=24).for_each(|shade| add(&mut game, shade));
    let count = |game: &Game| game.get::<Profile>().album.photos().len();
    assert!(count(&game) == 24 && game.notice().contains("album is full"));
    assert_eq!([count(game.tour("photo-24 delete")), count(game.tour("delete"))], [24, 23]);
}
