use std::path::Path;

use bevy::prelude::*;
use image::{Rgb, RgbImage};

use super::{harness::Game, slide};
use crate::{
    game::{navigation::Menu, platform::Arrival, slide::SlideGame},
    opening::Opening,
    picture::{Framing, Picture},
};

impl Game {
    fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.write(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf: path.to_owned(),
        });
        let menu = self.menu();
        while self.frame(0).menu() == menu && !self.notice().starts_with("Cannot") {
            std::thread::yield_now();
        }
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
    let view = game.tour("crop-on play").get::<SlideGame>().view;
    assert_eq!((view.framing, view.numbers), (Framing::Crop(60), true));

    drop(file);
    let mut game = game.relaunch();
    let resumed = game.tour("slide-continue").get::<SlideGame>();
    assert_eq!((resumed.picture, resumed.view), (Picture::Photo, view));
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
        game.write(Arrival::Pasted(Some(text.to_owned()))).rest();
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
