use bevy::input::keyboard::Key;

use super::{harness::Game, link, slide};
use crate::{
    game::{
        link::Marks,
        navigation::Menu,
        play::Progress,
        profile::{Prefer, Profile},
    },
    link::Gravity,
};

#[test]
fn a_lost_position_is_named_and_going_back_leads_to_hints_that_win() {
    let mut game = link::given("AB.ADD/BA.ACC", Gravity::None);
    game.click(4, 0).click(5, 0).rest().click(3, 0).click(3, 1).letter("h").rest();
    assert!(game.shows("cannot be cleared") && game.shows("Go back 1"));
    game.tour("go-back").assert_link_board("AB.A../BA.ACC");
    while game.menu() == Menu::Closed {
        let [a, b] = game.tour("hint").get::<Marks>().hint.unwrap().ends();
        assert!(game.notice().contains("clearable"));
        game.click(a.col, a.row).click(b.col, b.row).frame(0);
        assert!(!game.notice().contains("shuffled"));
        game.rest();
    }
    assert!(game.shows("had help"));
}

#[test]
fn autoplay_plays_one_pair_or_all_stops_at_any_key_and_earns_nothing() {
    let mut game = Game::open(crate::opening::Opening::Title);
    let left = |game: &mut Game| game.get::<Progress>().count;
    assert_eq!(left(game.tour("link-play menu play-one")), 5);
    game.letter("a").frame(0).frame(600).frame(100).letter("q").frame(600).rest();
    assert_eq!(left(&mut game), 3);
    assert_eq!(game.tour("menu play-all").menu(), Menu::Result);
    assert!(game.shows("earns no stars") && game.get::<Profile>().records().levels.is_empty());
}

#[test]
fn a_slide_hint_names_its_aim_while_it_is_followed_and_is_dropped_when_it_is_not() {
    let mut game = slide::given("1 5 2/4 0 3/7 8 6");
    assert_eq!(game.tour("hint").notice(), "Turn 2 and 3 in together.");
    assert_eq!(game.key(Key::ArrowDown).rest().notice(), "Turn 2 and 3 in together.");
    assert_eq!(game.key(Key::ArrowRight).rest().notice(), "");
    game.write(Prefer::to(|settings| settings.shortest_hints = true)).rest();
    assert_eq!(game.tour("hint").notice(), "The shortest way: 4 to go.");
}

#[test]
fn show_solution_plays_the_shortest_and_the_result_says_how_short_that_is() {
    let mut game = slide::given("8 2 0/4 6 1/3 7 5");
    game.click(1, 0).letter("z").tour("menu show-solution");
    assert_eq!((game.menu(), game.get::<Progress>().count), (Menu::Result, 26));
    assert!(game.shows("SHORTEST") && game.shows("24"));
}
