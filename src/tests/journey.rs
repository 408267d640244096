//! The Journey: its worlds, its scores, and its Slide levels.

use linkslide_core::{
    begin::Request,
    modes::levels,
    round::{Opening, Slide, link::TileSet},
};

use super::harness::Game;
use crate::{
    board::Layout,
    play::{Begin, Current, Progress},
    theme::{Art, Backdrop, Music, Scenery},
};

#[test]
fn a_worlds_last_level_opens_the_next_with_its_own_scene_tiles_music_and_lesson() {
    let mut game = Game::open(Opening::Title);
    game.write(Begin::New(Request::Level(levels::of_world(0)[5].number))).rest();
    assert!(game.get::<Backdrop>().shade > 0.0);
    assert!(game.clear_board().shows("A new world") && game.get::<Backdrop>().shade == 0.0);
    assert!(game.tour("next-level").notice().contains("marked pair"));
    let look =
        (game.get::<Backdrop>().scenery, game.get::<Art>().set.unwrap(), game.get::<Music>().0);
    assert_eq!(look, (Scenery::Scene(1), TileSet::World(1), Some(1)));
}

#[test]
fn a_retry_is_dealt_afresh_and_a_higher_score_is_a_new_best() {
    let mut game = Game::open(Opening::Title);
    let first = game.tour("link-play").link_board().clone();
    for _ in 0..6 {
        game.wait(5000).link_on(1);
    }
    // A combo of three in the lesson, and three links without one.
    let score = 90;
    assert!(!game.shows("New best") && game.tour("retry").shows(&format!("best {score}")));
    assert_ne!(*game.link_board(), first);
    assert_eq!(game.link_on(2).get::<Progress>().combo.map(|(times, _)| times), Some(2));
    assert!(game.clear_board().shows("New best"));
}

#[test]
fn the_last_level_ends_the_journey() {
    let mut game = Game::open(Opening::Title);
    game.write(crate::profile::ChangeSetting::new(|settings| {
        settings.animation = linkslide_core::save::AnimationSpeed::Instant;
    }));
    game.write(Begin::New(Request::Level(levels::all()[71].number))).rest().clear_board();
    assert!(game.shows("The Journey is complete") && game.tour("next-level").shows("Level 73"));
}

#[test]
fn shisen_has_mahjong_tiles_on_felt_unless_symbols_are_wanted() {
    let mut game = Game::open(Opening::Title);
    game.tour("link-setup preset-shisen play");
    assert_eq!(
        (game.get::<Art>().set.unwrap(), game.get::<Backdrop>().scenery),
        (TileSet::Mahjong, Scenery::Felt)
    );
    assert!(game.get::<Layout>().aspect > 1.2);
    let Layout { cell, aspect, .. } = *game.resize(390.0, 760.0).rest().get::<Layout>();
    assert_eq!((cell, cell * aspect), (44.0, 30.0), "the tiles lie on their sides");
    game.link_on(3).assert_tiles_rest_on_their_cells();
    assert!(game.tour("menu settings symbols").get::<Art>().has(TileSet::Symbols));
    assert_eq!(game.tour("back resume").get::<Layout>().aspect, 1.0);
    game.assert_tiles_rest_on_their_cells();
}

#[test]
fn a_newcomer_is_offered_the_ladder_where_one_hint_lasts_until_it_is_dismissed() {
    let mut game = Game::open(Opening::Title);
    assert!(game.tour("slide-setup play learn").notice().contains("3 moves"));
    assert!(
        game.solve_slide().shows("Perfect")
            && !game.tour("title-screen slide-setup play").has_button("learn")
    );

    let next_piece =
        |game: &Game| game.get::<Current<Slide>>().plan().and_then(|plan| plan.next_piece());
    game.write(Begin::New(Request::SlideLevel(9))).rest().tour("hint menu");
    let mut game = game.reload();
    assert!(next_piece(game.rest().tour("resume")).is_some() && !game.notice().is_empty());
    assert!(next_piece(game.tour("hint")).is_none() && game.notice().is_empty());
    game.tour("hint");
    while let Some(cell) = next_piece(&game) {
        game.click(cell.col, cell.row).frame(16).frame(300);
    }
    assert!(game.rest().shows("Within par") && game.records().slide_levels.len() == 2);
}
