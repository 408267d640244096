//! Replay and review.

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    link::Gravity,
    round::{Link, LinkChoice, Opening, PuzzleKind, Slide, SlideChoice},
    save::AnimationSpeed,
};

use super::{
    harness::{Game, TODAY},
    link,
};
use crate::game::{
    play::{Begin, Current, Replay},
    profile::ChangeSetting,
    ui::Menu,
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
            game.get::<Replay<Link>>().round.position(),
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
        assert!(!game.get::<Replay<Slide>>().round.is_won());
        assert!(game.frame(60_000).get::<Replay<Slide>>().round.is_won());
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
