//! Replay and review.

use bevy::{input::keyboard::Key, prelude::*};
use linkslide_core::{
    begin::Request,
    link::Gravity,
    modes::{LinkChoice, SlideChoice},
    round::{Link, Opening, PuzzleKind, Slide},
    save::AnimationSpeed,
};

use super::{
    harness::{Game, TODAY},
    link, slide,
};
use crate::{
    platform::Environment,
    play::{Begin, Current, Replay},
    profile::ChangeSetting,
    states::Menu,
};

#[test]
fn a_replay_ends_on_the_very_position_of_its_round_in_every_mode() {
    let mut game = Game::open(Opening::Title);
    game.write(ChangeSetting::new(|settings| settings.animation = AnimationSpeed::Instant));
    let timed = Begin::New(Request::Link(LinkChoice { timed: true, ..default() }, None));
    for begin in [
        timed,
        Begin::New(Request::Level(2)),
        Begin::New(Request::Arcade),
        Begin::New(Request::Riddle(1)),
        Begin::New(Request::Daily(PuzzleKind::Link, TODAY)),
    ] {
        game.write(begin).rest().link_on(2).letter("s").rest().link_on(1).letter("z").rest();
        // The timed modes are lost, and the others won.
        if game.get::<Current<Link>>().time_left().is_some() {
            game.wait(430_000).rest()
        } else {
            game.clear_board()
        };
        game.tour("replay").wait(60_000);
        assert_eq!(
            game.get::<Replay<Link>>().round().position(),
            game.get::<Current<Link>>().position()
        );
    }
    let small = SlideChoice { gentle: true, ..default() };
    for begin in [
        Begin::New(Request::Slide(small, None)),
        Begin::New(Request::SlideLevel(3)),
        Begin::New(Request::Daily(PuzzleKind::Slide, TODAY)),
    ] {
        game.write(begin).rest().solve_slide().button("replay").frame(0);
        assert!(!game.get::<Replay<Slide>>().round().is_won());
        assert!(game.frame(60_000).get::<Replay<Slide>>().round().is_won());
    }
}

#[test]
fn the_review_leads_to_the_link_that_spoiled_the_board_and_practice_goes_on_from_there() {
    let mut game = link::given("AB.ADD/BA.ACC", Gravity::None);
    game.click(4, 0).click(5, 0).rest().click(3, 0).click(3, 1).rest().clear_board();
    assert!(game.tour("replay").wait(30_000).shows("spoiled the board: 1"));
    let mut game = game.reload();
    assert!(game.rest().tour("next-mistake").shows("The gold pair"));
    game.tour("practise").assert_link_board("AB.A../BA.ACC");
    assert!(
        game.clear_board().shows("Well practised")
            && game.menu() == Menu::Result
            && game.records().boards.is_empty()
    );
}

#[test]
fn the_review_finds_a_losing_link_that_was_undone() {
    let mut game = Game::open(Opening::Title);
    game.write(Begin::New(Request::Riddle(1))).rest();
    for [(row, col), (other_row, other_col)] in
        [[(1, 1), (1, 2)], [(1, 4), (2, 1)], [(1, 3), (2, 4)], [(3, 1), (3, 4)]]
    {
        game.click(col - 1, row - 1).click(other_col - 1, other_row - 1).rest();
    }
    let mut game = game.reload();
    game.rest().tour("undo undo").clear_board();
    assert!(game.tour("replay").wait(60_000).shows("spoiled the board: 1"));
    assert!(game.tour("next-mistake").shows("The gold pair"));
    assert_eq!(game.get::<Replay<Link>>().cursor(), 2);
}

#[test]
fn slides_replay_has_as_many_moves_as_its_result_with_undos_runs_and_a_dailys_restart() {
    let mut game = slide::given("1 2 3/4 5 6/0 7 8");
    game.click(0, 0).rest().tour("undo").click(2, 2).rest();
    assert_eq!(game.get::<Current<Slide>>().tally().moves, 6);
    game.tour("replay").wait(60_000);
    assert!(game.shows("6 / 6") && game.shows("Par: 2"));

    game.write(Begin::New(Request::Daily(PuzzleKind::Slide, TODAY))).rest();
    game.key(Key::ArrowUp).key(Key::ArrowDown).rest().tour("menu restart replace").solve_slide();
    let moves = game.get::<Current<Slide>>().tally().moves;
    assert!(game.button("replay").frame(0).shows(&format!("0 / {moves}")));
}

#[test]
fn the_review_counts_down_from_the_number_of_links() {
    let mut game = link::given("AABB/CCDD", Gravity::None);
    game.clear_board();
    game.app.world_mut().resource_mut::<Environment>().start_task =
        |_, _, outbox| std::mem::forget(outbox);
    assert!(game.button("replay").frame(0).shows("4 to go"));
}
