//! Help stays with the board, however it is reached.

use bevy::{prelude::*, window::WindowFocused};
use linkslide_core::{
    begin::Request,
    round::{Discipline, Opening, PuzzleKind},
    save::AnimationSpeed,
};

use super::{
    event_loop::{CLOCK, DAY_MILLIS},
    harness::{Game, Requests, TODAY},
};
use crate::{
    platform::{HostEvent, HostRequest},
    play::{Begin, OnScreen, Progress},
    profile::{ChangeSetting, Profile},
    states::Menu,
};

fn open() -> Game {
    let mut game = Game::open(Opening::Title);
    game.write(ChangeSetting::new(|settings| {
        settings.animation = AnimationSpeed::Instant;
        settings.autoplay = AnimationSpeed::Instant;
    }));
    game
}

impl Game {
    fn code(&self) -> String {
        self.get::<OnScreen>().as_ref().unwrap().code.clone()
    }

    fn is_helped(&self) -> bool {
        self.get::<Progress>().helped
    }

    fn open_a_copy_of_the_board(&mut self) -> &mut Self {
        self.tour("menu more copy-board back title-screen open");
        let Some(HostRequest::Copy(text)) = self.get::<Requests>().0.last().cloned() else {
            panic!()
        };
        self.write(HostEvent::Pasted(Some(text))).rest();
        if self.menu() == Menu::GivenBoard { self.tour("play") } else { self }
    }

    fn watch_the_solution(&mut self) -> &mut Self {
        assert!(self.letter("a").rest().get::<Progress>().won);
        self
    }
}

#[test]
fn watching_a_copy_of_a_begun_daily_is_help_in_either_puzzle() {
    let mut game = open();
    game.tour("daily daily-link").link_on(50).open_a_copy_of_the_board().letter("p").rest();
    assert!(game.write(Begin::New(Request::Daily(PuzzleKind::Link, TODAY))).rest().is_helped());
    game.clear_board();

    game.tour("daily daily-slide").key(bevy::input::keyboard::Key::ArrowRight).rest();
    assert_eq!(game.get::<Progress>().count, 1);
    game.open_a_copy_of_the_board().watch_the_solution();
    let mut game = game.relaunch();
    game.tour("daily daily-slide").solve_slide();
    for puzzle in [PuzzleKind::Link, PuzzleKind::Slide] {
        assert!(game.records().dailies[&TODAY].first_win(puzzle).unwrap().helped);
    }
    assert!(game.records().boards.iter().all(|record| record.best.is_none()));
}

#[test]
fn a_copy_of_an_untouched_daily_is_that_daily() {
    let mut game = open();
    game.tour("daily daily-slide").open_a_copy_of_the_board();
    assert!(game.letter("a").rest().notice().contains("no autoplay"));
}

#[test]
fn watching_a_levels_or_a_riddles_code_costs_the_star_and_the_result_says_so() {
    let mut game = open();
    for (begin, note) in [
        (Begin::New(Request::Level(2)), "Watching the solution cost"),
        (Begin::New(Request::Riddle(3)), "on a later day"),
    ] {
        let code = game.write(begin.clone()).rest().link_on(1).code();
        game.write(Begin::New(Request::Code(code))).rest().watch_the_solution();
        assert!(game.write(begin).rest().clear_board().shows(note), "{:?}", game.texts());
    }
    let level = game.records().levels[&2];
    assert_eq!((level.stars, level.score, game.records().riddles[&3].helped), (2, 0, true));
}

#[test]
fn help_in_another_window_reaches_the_round_on_the_screen_and_voids_a_speed_solve() {
    let mut game = open();
    game.tour("speed speed-setup size-3x3").letter("w").letter("s").rest();
    Game::open_in(game.store.clone(), Opening::Code(game.code())).letter("h").rest();
    assert!(
        game.write(WindowFocused { window: Entity::PLACEHOLDER, focused: true }).rest().is_helped()
    );
    let solves =
        &game.solve_slide().get::<Profile>().solves.series(Discipline::single(3)).unwrap().solves;
    assert_eq!((solves.len(), solves[0].millis), (1, None));
}

#[test]
fn passing_through_a_position_that_once_had_help_is_no_help() {
    let mut game = open();
    game.write(Begin::New(Request::Slide(default(), "1 2 3/4 5 6/7 0 8".parse().ok())))
        .rest()
        .watch_the_solution();
    game.write(Begin::New(Request::Slide(default(), "1 2 3/4 5 6/0 7 8".parse().ok())))
        .rest()
        .click(1, 2)
        .rest();
    game.write(Begin::New(Request::Level(2))).rest().tour("hint menu title-screen slide-continue");
    assert!(!game.is_helped() && game.state() == "1 2 3/4 5 6/7 0 8");
}

#[test]
fn a_riddles_star_that_was_lost_to_a_hint_is_earned_on_a_later_day() {
    let mut game = open();
    assert!(game.tour("riddles").shows("on a later day"));
    assert!(game.tour("riddle-1 hint hint").notice().contains("later day"));
    assert!(game.clear_board().shows("without help on a later day"));
    assert!(game.tour("riddles riddle-1").notice().contains("later day"));
    assert!(
        !game.tour("menu restart").clear_board().records().has_riddle_star(PuzzleKind::Link, 1)
    );
    game.tour("riddles riddle-2 hint hint")
        .link_on(1)
        .tour("menu riddles riddle-3 hint hint")
        .link_on(1);

    CLOCK.set(CLOCK.get() + DAY_MILLIS);
    let mut game = game.relaunch();
    assert!(
        game.tour("riddles riddle-1").clear_board().records().has_riddle_star(PuzzleKind::Link, 1)
    );
    // A try that has had help still has it, but a new one has none.
    assert!(game.tour("riddles riddle-2").clear_board().shows("start again and"));
    assert!(
        game.tour("riddles riddle-2").clear_board().records().has_riddle_star(PuzzleKind::Link, 2)
    );
    assert!(!game.tour("riddles riddle-3 menu restart").is_helped());
    assert!(game.tour("hint hint menu restart").is_helped());
}

#[test]
fn a_levels_result_names_what_cost_a_star_and_practice_is_labelled() {
    let mut game = open();
    assert!(
        game.write(Begin::New(Request::Level(2)))
            .rest()
            .tour("hint hint")
            .clear_board()
            .shows("A hint cost")
    );
    assert!(game.tour("retry").wait(50_000).clear_board().shows("away, which cost two stars"));
    assert!(!game.shows("Practice") && game.tour("replay playback practise").shows("Practice"));
    game.resize(360.0, 640.0).assert_tidy(Rect::new(0.0, 0.0, 360.0, 640.0));
    assert!(game.shows("Practice"));
}
