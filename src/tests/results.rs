//! What a result says and offers.

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    round::{Link, Opening, Slide},
};

use super::{harness::Game, slide::given};
use crate::{
    platform::HostEvent,
    play::{Begin, Current, Progress, Replay},
    profile::ChangeSetting,
    states::Menu,
};

#[test]
fn a_level_can_be_finished_after_its_time_for_no_stars() {
    let mut game = Game::open(Opening::Title);
    game.write(Begin::New(Request::Level(2))).rest().link_on(2);
    assert!(game.has_button("undo") && !game.has_button("redo"));
    let board = game.wait(200_000).link_board().clone();
    assert!(game.shows("Out of time") && game.records().levels.is_empty());

    let mut game = game.reload();
    game.rest().tour("overtime").wait(20_000);
    let mut game = game.reload();
    assert_eq!((game.rest().menu(), game.link_board()), (Menu::Closed, &board));
    assert_eq!(game.get::<Progress>().countdown, None);
    assert!(game.clear_board().shows("so no stars") && !game.shows("SHUFFLES"));
    assert_eq!(game.records().levels[&2].stars, 0);

    game.tour("next-level").wait(300_000).tour("overtime menu restart");
    assert!(game.get::<Progress>().countdown.is_some());
}

#[test]
fn an_arcade_board_that_ran_out_of_time_is_finished_as_practice() {
    let mut game = Game::open(Opening::Title);
    game.tour("arcade new-run").link_on(1).wait(430_000).tour("overtime");
    assert!(game.shows("Practice") && game.get::<Current<Link>>().pairs_left() == 71);
}

#[test]
fn only_a_shortest_solution_is_perfect() {
    assert!(
        given("1 2 3/4 5 6/7 0 8").click(2, 2).rest().shows("1 move: it cannot be done in fewer")
    );
    let mut game = given("1 2 3/4 5 6/7 0 8");
    assert!(game.click(0, 2).click(2, 2).rest().shows("Puzzle solved") && !game.shows("Perfect"));
}

#[test]
fn an_icon_is_named_while_the_mouse_is_over_it() {
    let mut game = given("1 2 3/4 5 6/7 0 8");
    let home = game.click(2, 2).rest().find_button("title-screen").0.center();
    assert!(!game.shows("Title screen") && game.hover(home).rest().shows("Title screen"));
    assert!(!game.hover(Vec2::ONE).rest().shows("Title screen"));
    assert!(!game.tour("title-screen").shows("Title screen"));
}

#[test]
fn a_pasted_solve_opens_as_a_replay_with_its_review_and_sets_no_record() {
    let mut game = Game::open(Opening::Title);
    let paste = |game: &mut Game, moves: &str| {
        let text = format!("Scramble: 1 2 3/0 4 5/7 8 6\nSolution: {moves}");
        game.tour("open").write(HostEvent::Pasted(Some(text))).rest();
    };
    paste(&mut game, "L3");
    assert!(game.notice().contains("move 3 has no piece"));
    paste(game.tour("back"), "L D U L U");
    assert!(game.menu() == Menu::Replay && game.shows("Last two rows: 5") && game.shows("Par: 3"));
    assert!(!game.shows("0:0"), "no clock came with the moves");
    let mut game = game.reload();
    assert!(game.wait(9000).get::<Replay<Slide>>().round().is_won());
    assert!(game.tour("back").shows("These moves solve it") && !game.has_button("challenge"));

    paste(game.tour("title-screen"), "L");
    assert!(game.tour("back").shows("do not solve it"));
    assert!(!game.shows("opposite letters"));
    assert!(game.tour("try-it").solve_slide().records().boards.is_empty());

    let by_the_gap = "Time: 0.5\nMoves: 2\nScramble: 1 2 3/4 0 5/7 8 6\nSolution: R D".to_owned();
    game.tour("title-screen open").write(HostEvent::Pasted(Some(by_the_gap))).rest();
    assert!(game.tour("back").shows("opposite letters"));
}

#[test]
fn a_solve_that_is_dropped_on_another_replay_takes_its_place() {
    let mut game = Game::open(Opening::Title);
    game.tour("link-play").clear_board().tour("replay");
    let text = crate::platform::Contents::Text("1 2 3/0 4 5/7 8 6 L2U".to_owned());
    game.write(HostEvent::Read("solve.txt".to_owned(), Ok(text))).wait(9000);
    assert!(game.menu() == Menu::Replay && game.get::<Replay<Slide>>().round().is_won());
}

#[test]
fn a_timed_loss_and_a_pasted_solve_are_tidy_on_a_phone() {
    for (width, height, text_size) in
        [(360.0, 640.0, 100), (360.0, 640.0, 150), (640.0, 340.0, 100)]
    {
        let mut game = Game::open(Opening::Title);
        let window = Rect::new(0.0, 0.0, width, height);
        game.resize(width, height).write(ChangeSetting::new(move |settings| {
            settings.language = Some("spanish".to_owned());
            settings.text_size = text_size;
        }));
        game.write(Begin::New(Request::Level(2))).wait(120_000).assert_tidy(window);
        assert!(game.has_button("overtime"));
        for moves in ["L", "L2U"] {
            let text = format!("1 2 3/0 4 5/7 8 6 {moves}");
            game.tour("title-screen open").write(HostEvent::Pasted(Some(text))).rest();
            game.tour("back").assert_tidy(window);
        }
    }
}
