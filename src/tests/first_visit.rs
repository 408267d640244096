//! A newcomer's first minutes.

use linkslide_core::{
    begin::Request,
    modes::levels,
    records::LevelRecord,
    round::{LevelMode, Mode, Opening, SlideLevelMode, link::TileSet},
    save::Save,
};

use super::{
    event_loop::{CLOCK, DAY_MILLIS},
    harness::Game,
};
use crate::{
    play::{Begin, Progress},
    profile::Profile,
    states::Menu,
    theme::WantedTiles,
};

impl Game {
    pub fn mode(&self) -> Mode {
        self.get::<Progress>().mode
    }

    fn button_names(&mut self) -> String {
        let mut names: Vec<_> = self.buttons().into_iter().map(|(name, _)| name).collect();
        names.sort();
        names.join(" ")
    }
}

#[test]
fn a_first_title_has_six_buttons_and_a_mode_joins_them_with_its_first_move() {
    let first = "daily link-play more-ways quit settings slide-play";
    let mut game = Game::open(Opening::Title);
    assert_eq!(game.button_names(), first);
    game.tour("more-ways arcade new-run menu title-screen daily daily-slide menu title-screen");
    game.tour("more-ways speed menu title-screen link-play menu title-screen");
    assert_eq!(game.button_names(), first, "a look is not a move");

    game.tour("more-ways riddles riddle-1").link_on(1).tour("menu title-screen");
    let mut game = game.relaunch();
    assert_eq!(
        game.button_names(),
        "daily link-continue more-ways quit riddles settings slide-play"
    );
    game.tour("slide-play").solve_slide().tour("title-screen");
    assert!(game.has_button("levels") && game.has_button("records") && !game.has_button("speed"));
}

#[test]
fn each_play_leads_through_its_puzzles_levels_in_one_press() {
    let mut game = Game::open(Opening::Title);
    for number in 1..=2 {
        game.tour("link-play");
        assert_eq!((game.menu(), game.mode()), (Menu::Closed, Mode::Level(LevelMode(number))));
        game.clear_board().tour("title-screen slide-play");
        assert_eq!(
            (game.menu(), game.mode()),
            (Menu::Closed, Mode::SlideLevel(SlideLevelMode(number)))
        );
        game.solve_slide().tour("title-screen");
    }
}

#[test]
fn records_opens_on_what_has_been_done_and_draws_no_chart_before_there_is_a_trend() {
    let mut game = Game::open(Opening::Title);
    for day in 0..3 {
        game.tour("daily daily-link").clear_board().tour("title-screen records");
        assert!(game.shows("The daily Link takes you") && !game.has_button("play"));
        assert_eq!(game.shows("and the trend"), day == 2);
        assert!(game.tour("tab-arcade").has_button("play"));
        game.tour("back");
        CLOCK.set(CLOCK.get() + DAY_MILLIS);
    }
}

#[test]
fn a_levels_number_is_always_in_sight_and_par_runs_down_with_the_countdown() {
    let mut game = Game::open(Opening::Title);
    game.resize(360.0, 640.0).write(Begin::New(Request::Level(37))).frame(0).wait(10_500);
    // Its 19 pairs have 2:15, and a par of 1:10.
    assert!(game.shows("Level 3") && game.shows("2:05") && game.shows("par in 1:00"));
    game.button("menu").wait(100);
    assert!(game.shows("Level 3") && game.shows("2:05") && game.shows("1:00"));
    assert!(!game.button("resume").wait(62_000).shows("par in"));
    assert!(game.clear_board().shows("Level 3"));

    assert!(game.tour("title-screen slide-play").shows("Level 1"));
    assert!(
        game.tour("menu").shows("Level 1") && game.tour("resume").solve_slide().shows("Level 1")
    );
}

#[test]
fn a_result_shows_what_is_nearer_and_levels_go_on_after_the_journey() {
    let mut game = Game::open(Opening::Title);
    assert!(game.tour("link-play").clear_board().shows("5 more levels to Balloon morning"));
    let mut cleared = Save::default();
    let record = LevelRecord { stars: 1, score: 1 };
    cleared.records.levels = levels::all().iter().map(|level| (level.number, record)).collect();
    game.app.world_mut().resource_mut::<Profile>().change(&cleared);
    let stars = game.records().stars();
    assert!(game.tour("title-screen link-play").shows("Level 73"));
    assert!(game.clear_board().shows("5 more levels to Balloon morning"));
    assert!(game.tour("next-level").link_on(1).shows("Level 74"));
    let mut game = game.relaunch();
    assert!(game.tour("link-continue").clear_board().tour("title-screen").shows("Level 75"));
    assert_eq!(game.records().stars(), stars);
}

#[test]
fn a_reached_worlds_tiles_can_be_chosen_for_all_but_shared_boards() {
    let tiles = |game: &mut Game| game.get::<WantedTiles>().0;
    let mut game = Game::open(Opening::Title);
    assert_eq!(tiles(game.tour("tile-set")), TileSet::World(0));
    game.tour("back");
    assert!(!game.tour("link-play menu").has_button("tile-set"));
    game.write(Begin::New(Request::Level(6))).rest().clear_board();
    assert_eq!(tiles(game.tour("next-level menu tile-set picture-reef")), TileSet::World(1));
    assert_eq!(tiles(game.tour("picture-harbour back resume")), TileSet::World(0));
    let mut game = game.relaunch();
    game.tour("tile-set picture-balloons back");
    assert_eq!(tiles(game.tour("riddles riddle-1")), TileSet::World(1));
    assert_eq!(tiles(game.tour("menu title-screen arcade new-run")), TileSet::World(1));
    assert_eq!(tiles(game.tour("menu title-screen daily daily-link")), TileSet::Classic);
    assert!(!game.tour("menu").has_button("tile-set"));
    assert_eq!(
        tiles(game.tour("title-screen tile-set usual-tiles back arcade new-run replace")),
        TileSet::World(0)
    );
}
