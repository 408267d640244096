//! Daily puzzles around midnight, and links to them.

use linkslide_core::{
    begin::Request,
    link::{Deal, Preset},
    round::{Link, Mode, Opening, PuzzleKind, daily, link::Start, modes::DailyMode},
    save::Memory,
};

use super::{
    event_loop::{CLOCK, DAY_MILLIS},
    harness::{Game, TODAY},
};
use crate::game::{
    play::{Begin, Progress, open_address},
    profile::Prefs,
};

impl Game {
    fn follow_link(self, code: &str) -> Self {
        drop(self.app);
        let mut game = Self::start(self.store, |world| open_address(world, code));
        game.rest();
        game
    }

    fn mode(&self) -> Mode {
        self.get::<Progress>().mode
    }
}

#[test]
fn the_page_turns_at_midnight_and_yesterdays_begun_puzzle_can_be_finished() {
    CLOCK.set(CLOCK.get() + DAY_MILLIS / 2 - 200_000);
    let mut game = Game::open(Opening::Title);
    let board = game.tour("daily daily-link").link_on(2).link_board().clone();
    assert!(game.tour("menu title-screen daily").shows("2026-12-25") && game.shows("Continue"));
    game.wait(DAY_MILLIS - CLOCK.get() % DAY_MILLIS + 200);
    assert!(
        game.shows("2026-12-26") && !game.shows("Continue") && !game.has_button("yesterday-slide")
    );
    for (width, height) in [(360.0, 640.0), (640.0, 340.0), (1280.0, 720.0)] {
        game.resize(width, height).assert_tidy(bevy::math::Rect::new(0.0, 0.0, width, height));
    }

    assert_eq!(game.tour("daily-link").mode(), Mode::Daily(DailyMode(TODAY.tomorrow())));
    assert_eq!(game.tour("menu daily yesterday-link").link_board(), &board);
    assert!(game.clear_board().records().dailies[&TODAY].first_win(PuzzleKind::Link).is_some());
    assert!(!game.tour("daily").has_button("yesterday-link"));
}

#[test]
fn a_link_that_comes_a_day_early_is_that_days_daily_then_and_on_its_day() {
    let (day, game) = (TODAY.tomorrow(), Game::open_in(Memory::new(), Opening::Title));
    let code = daily::link(day).code();
    let mut game = game.follow_link(&code);
    let board = game.link_on(1).link_board().clone();
    assert_eq!(game.mode(), Mode::Daily(DailyMode(day)));
    for _ in 0..2 {
        CLOCK.set(CLOCK.get() + DAY_MILLIS);
        game = game.follow_link(&code);
        assert_eq!((game.mode(), game.link_board()), (Mode::Daily(DailyMode(day)), &board));
    }
}

#[test]
fn a_link_that_was_played_days_early_is_still_the_daily_on_its_day() {
    let day = TODAY.tomorrow().tomorrow();
    let mut game = Game::open(Opening::Title).follow_link(&daily::link(day).code());
    assert_eq!(game.link_on(1).mode(), Mode::Free);
    CLOCK.set(CLOCK.get() + 2 * DAY_MILLIS);
    assert_eq!(game.follow_link(&daily::link(day).code()).mode(), Mode::Daily(DailyMode(day)));
}

#[test]
fn no_link_code_or_pasted_board_changes_the_choices_of_free_play() {
    let mut game = Game::open(Opening::Title);
    game.tour("link-setup preset-small play menu title-screen slide-setup size-5x5 play");
    let chosen = game.get::<Prefs>().0.clone();
    let options = Preset::Shisen.options();
    let link = Link::round(Start::Dealt(options, 1)).unwrap().code();
    for code in [&link, "S1-04401-20"] {
        game = game.follow_link(code);
        game.tour("menu new-board").write(Begin::New(Request::Code(code.to_owned()))).rest();
        assert_eq!((game.mode(), &game.get::<Prefs>().0), (Mode::Free, &chosen));
    }
    game.write(Begin::New(Request::Slide(chosen.slide, "1 2/0 3".parse().ok()))).rest();
    game.write(Begin::New(Request::Link(
        Default::default(),
        Some(Deal::new(&options, 1).unwrap().board.into()),
    )));
    assert_eq!(game.rest().get::<Prefs>().0, chosen);
}
