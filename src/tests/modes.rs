//! Stones and ice on the screen, Arcade and Riddles.

use bevy::sprite::Sprite;
use linkslide_core::{
    Cell,
    begin::Request,
    link::Gravity,
    round::{Link, Opening},
    save::AnimationSpeed,
};

use super::{harness::Game, link::given};
use crate::{
    play::{Begin, Current, Progress},
    profile::ChangeSetting,
    states::Menu,
    theme::{DespawnAfterTween, palette},
};

#[test]
fn a_stone_and_a_frozen_tile_say_why_not_and_undo_freezes_again() {
    let mut game = given("2* 1 1/-1 3 3/2 . .", Gravity::None);
    assert!(game.click(0, 1).rest().notice().contains("Stones"));
    assert!(game.click(0, 0).rest().notice().contains("Frozen"));
    assert_eq!(game.selected(), None);
    game.click(1, 0).click(2, 0).rest().assert_link_board("2 . ./-1 3 3/2 . .");
    game.tour("undo").assert_link_board("2* 1 1/-1 3 3/2 . .");
    let mut game = game.reload();
    game.assert_tiles_rest_on_their_cells();
    assert_eq!(game.clear_board().menu(), Menu::Result);
}

#[test]
fn hovering_lights_up_a_tile_unless_it_is_frozen() {
    let mut game = given("2* 1 1/-1 3 3/2 . .", Gravity::None);
    for (col, lit) in [(1, 1), (0, 0)] {
        let world = game.hover(game.point(Cell::new(col, 0))).rest().app.world_mut();
        let is_lit =
            |sprite: &&Sprite| sprite.color.to_linear() == palette::HOVERED_TILE.to_linear();
        assert_eq!(world.query::<&Sprite>().iter(world).filter(is_lit).count(), lit);
    }
}

#[test]
fn stones_that_wall_a_tile_in_crumble_and_undo_brings_them_back() {
    let start = "2 -1 2 1/-1 1 -1 ./. -1 . .";
    let mut game = given(start, Gravity::None);
    game.click(0, 0).click(2, 0).frame(16);
    assert!(game.link_board().stones().is_empty() && game.count::<DespawnAfterTween>() > 36);
    game.assert_tiles_rest_on_their_cells();
    game.tour("undo").assert_link_board(start);
    game.assert_tiles_rest_on_their_cells();
}

#[test]
fn a_run_goes_through_three_boards_a_reload_and_a_loss() {
    let mut game = Game::open(Opening::Title);
    game.write(ChangeSetting::new(|settings| settings.animation = AnimationSpeed::Instant));
    assert!(!game.tour("arcade new-run").has_button("undo") && !game.has_button("shuffle"));
    let score = game.clear_board().get::<Progress>().score;
    assert_eq!(game.tour("next-board").get::<Progress>().score, score);
    // The run is safe even if the game is closed between two boards.
    game.clear_board();
    let mut game = game.relaunch();
    let before = *game.tour("arcade continue-run").link_on(5).tour("menu").get::<Progress>();
    let mut game = game.reload();
    assert_eq!((*game.get::<Progress>(), before.lives), (before, Some(5)));

    game.rest().tour("resume").clear_board().tour("next-board").link_on(1).wait(400_000).rest();
    assert!(game.shows("Out of time") && game.shows("number 1 in"));
    let [run] = game.records().runs[..] else { panic!() };
    assert_eq!((run.board, Some(run.score)), (4, game.get::<Progress>().score));
    assert!(!game.tour("arcade").has_button("continue-run") && game.shows("board 4"));
}

#[test]
fn a_riddle_names_a_dead_end_takes_undo_for_free_and_notes_a_hint() {
    let mut game = Game::open(Opening::Title);
    game.write(Begin::New(Request::Riddle(48))).rest();
    while let Some(&pair) =
        game.link_board().moves(game.get::<Current<Link>>().puzzle().rules.border).first()
    {
        for cell in &pair {
            game.click(cell.col, cell.row);
        }
        game.rest();
    }
    assert!(game.shows("No links are left") && !game.has_button("offer-shuffle"));
    game.tour("offer-undo menu restart").clear_board();
    assert!(game.shows("Riddle solved") && !game.records().riddles[&48].helped);

    assert!(game.tour("riddles riddle-1 hint hint").notice().contains("clearable"));
    assert!(game.clear_board().records().riddles[&1].helped);
}

#[test]
fn shisen_is_strict_unless_the_player_says_otherwise() {
    let mut game = Game::open(Opening::Title);
    let is_strict = |game: &mut Game| game.get::<Current<Link>>().limits().strict;
    assert!(is_strict(game.tour("link-setup preset-shisen play")));
    assert!(!is_strict(game.tour("menu more link-setup preset-small play")));
}
