//! What the game asks of its host, and makes of the answers.

use bevy::prelude::*;
use linkslide_core::{begin::Request, round::Opening, save::Save};

use super::{
    harness::{Game, Requests},
    slide::given,
};
use crate::{
    language::Language,
    platform::{HostEvent, HostRequest, Risk},
    play::Begin,
    profile::{ChangeSetting, Profile},
};

impl Game {
    fn times_asked(&self, wanted: &HostRequest) -> usize {
        self.get::<Requests>().0.iter().filter(|request| *request == wanted).count()
    }

    fn keeps_screen_on(&self) -> bool {
        self.times_asked(&HostRequest::KeepScreenOn(true))
            > self.times_asked(&HostRequest::KeepScreenOn(false))
    }
}

#[test]
fn storage_advice_waits_until_there_is_something_to_lose_and_comes_once() {
    let refusal = || HostEvent::StorageAtRisk(Risk::NotKept);
    let mut game = Game::open(Opening::Title);
    game.write(refusal()).tour("slide-play");
    for _ in 0..6 {
        assert!(!game.solve_slide().has_button("export"));
        assert!(!game.tour("title-screen").has_button("export"));
        game.tour("slide-play");
    }
    assert_eq!(game.times_asked(&HostRequest::KeepStorage), 0);
    assert!(game.solve_slide().wait(20_000).shows("Export a copy"));
    assert_eq!(game.times_asked(&HostRequest::KeepStorage), 1);
    game.tour("export");
    assert!(matches!(game.get::<Requests>().0.last(), Some(HostRequest::Export(..))));
    assert!(!game.tour("title-screen").write(refusal()).rest().has_button("export"));
    assert_eq!(game.times_asked(&HostRequest::NoteStorageAdvice), 1);
}

#[test]
fn a_frame_that_forgets_is_mentioned_on_the_title_after_a_first_win() {
    let mut game = Game::open(Opening::Title);
    assert!(
        !game.write(HostEvent::StorageAtRisk(Risk::EndsWithBrowser)).rest().has_button("own-page")
    );
    assert!(!game.tour("slide-play").solve_slide().has_button("own-page"));
    assert!(game.tour("title-screen").shows("when the browser closes"));
    assert_eq!(game.tour("own-page").times_asked(&HostRequest::OpenOwnPage), 1);
}

#[test]
fn the_longest_advice_fits_every_result_and_the_title_on_a_small_phone() {
    let mut progress = Save::default();
    progress.records.slide_levels = (2..9).map(|number| (number, 99)).collect();
    for (width, height) in [(360.0, 640.0), (640.0, 340.0), (1280.0, 720.0)] {
        for (language, place) in
            ["english", "spanish"].into_iter().flat_map(|id| [0, 1, 2].map(|place| (id, place)))
        {
            let mut game = Game::open(Opening::Title);
            let id = Language::with_id(language).unwrap().id();
            game.write(ChangeSetting::new(move |settings| settings.language = Some(id.into())));
            game.app.world_mut().resource_mut::<Profile>().change(&progress);
            game.resize(width, height).rest();
            match place {
                0 => &mut game,
                1 => game.write(Begin::New(Request::Level(1))).rest().clear_board(),
                _ => game.write(Begin::New(Request::SlideLevel(1))).rest().solve_slide(),
            };
            game.write(HostEvent::StorageAtRisk(Risk::NotKeptOnIos))
                .assert_tidy(Rect::new(0.0, 0.0, width, height));
            assert!(game.has_button("export"));
        }
    }
}

#[test]
fn the_screen_is_kept_on_only_while_a_replay_or_a_solution_plays() {
    let mut game = given("8 2 0/4 6 1/3 7 5");
    assert!(!game.tour("menu more").keeps_screen_on());
    assert!(game.button("show-solution").wait(1500).keeps_screen_on());
    assert!(!game.wait(60_000).keeps_screen_on());
    assert!(game.button("replay").wait(1000).keeps_screen_on());
    assert!(!game.wait(60_000).keeps_screen_on());
    assert!(game.tour("back").button("replay").wait(1000).keeps_screen_on());
    assert!(!game.tour("back").keeps_screen_on());
}

#[test]
fn the_credits_give_the_version_and_link_to_the_licence_of_the_faces() {
    let mut game = Game::open(Opening::Title);
    assert!(game.tour("settings credits cc-by").shows(env!("CARGO_PKG_VERSION")));
    let link = HostRequest::Browse("https://creativecommons.org/licenses/by/4.0/");
    assert_eq!(game.times_asked(&link), 1);
}
