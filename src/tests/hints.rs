use std::{cell::RefCell, time::Duration};

use bevy::{input::keyboard::Key, prelude::*};
use linkslide_core::{
    begin::Request,
    link::Gravity,
    modes::LinkChoice,
    round::{Link, PuzzleKind, Slide},
    task::Task,
};

use super::{
    harness::{Game, TODAY, work_at_once},
    link, slide,
};
use crate::{
    link::Hint,
    platform::{Environment, Outbox, Redraw},
    play::{Begin, Current, Progress},
    profile::ChangeSetting,
    slide::Guide,
    states::Menu,
};

#[test]
fn a_lost_position_is_named_and_going_back_leads_to_hints_that_win() {
    let mut game = link::given("AB.ADD/BA.ACC", Gravity::None);
    game.click(4, 0).click(5, 0).rest().click(3, 0).click(3, 1).letter("h").rest();
    assert!(game.shows("takes a shuffle") && game.shows("Go back 1"));
    game.tour("go-back").assert_link_board("AB.A../BA.ACC");
    while game.menu() == Menu::Closed {
        let [a, b] = game.tour("hint").get::<Hint>().path.unwrap().ends();
        assert!(game.notice().contains("clearable"));
        game.click(a.col, a.row).click(b.col, b.row).frame(0);
        assert!(!game.notice().contains("shuffled"));
        game.rest();
    }
    assert!(game.shows("With help it sets no best"));
}

#[test]
fn autoplay_plays_one_pair_or_all_stops_at_any_key_and_earns_nothing() {
    let mut game = Game::open(linkslide_core::round::Opening::Title);
    let left = |game: &mut Game| game.get::<Progress>().count;
    assert_eq!(left(game.tour("link-setup play menu more play-one")), 19);
    game.letter("a").frame(0).frame(600).frame(100).letter("q").frame(600).rest();
    assert_eq!(left(&mut game), 17);
    assert_eq!(game.tour("menu more play-all").menu(), Menu::Result);
    assert!(game.shows("Now you try") && game.records().boards.is_empty());
}

#[test]
fn a_slide_hint_names_its_aim_and_finds_another_when_it_is_not_followed() {
    let mut game = slide::given("1 5 2/4 0 3/7 8 6");
    assert_eq!(game.tour("hint").notice(), "Turn 2 and 3 in together.");
    assert_eq!(game.key(Key::ArrowDown).rest().notice(), "Turn 2 and 3 in together.");
    assert!(!game.key(Key::ArrowRight).rest().notice().is_empty());
    assert_eq!(game.tour("hint").notice(), "");
    game.write(ChangeSetting::new(|settings| settings.shortest_hints = true)).rest();
    assert_eq!(game.tour("hint").notice(), "The shortest way: 4 to go.");
}

#[test]
fn show_solution_plays_the_shortest_and_the_result_says_how_short_that_is() {
    let mut game = slide::given("8 2 0/4 6 1/3 7 5");
    game.click(1, 0).letter("z").tour("menu more show-solution");
    assert_eq!((game.menu(), game.get::<Progress>().count), (Menu::Result, 26));
    assert!(game.shows("SHORTEST") && game.shows("24"));
}

thread_local! {
    static HELD: RefCell<Vec<(Task, Duration, Outbox)>> = RefCell::default();
}

fn hold_searches(game: &mut Game) {
    let hold =
        |task, budget, outbox| HELD.with_borrow_mut(|held| held.push((task, budget, outbox)));
    game.app.world_mut().resource_mut::<Environment>().start_task = hold;
    // The searches are then started on this thread.
    let mut schedules = game.app.world_mut().resource_mut::<bevy::ecs::schedule::Schedules>();
    schedules
        .entry(bevy::app::PreUpdate)
        .set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
}

fn release_searches() {
    assert!(!HELD.with_borrow(Vec::is_empty));
    for (task, budget, outbox) in HELD.take() {
        work_at_once(task, budget, outbox);
    }
}

#[test]
fn a_worker_that_fails_leaves_a_hint_by_rows_and_no_wait() {
    let mut game = slide::given("1 5 2/4 0 3/7 8 6");
    game.write(ChangeSetting::new(|settings| settings.shortest_hints = true)).rest();
    hold_searches(&mut game);
    assert!(!game.letter("h").frame(0).frame(0).get::<Redraw>().is_resting());
    assert_eq!(HELD.take().len(), 1);
    assert_eq!(game.frame(0).notice(), "Turn 2 and 3 in together.");
}

#[test]
fn an_undecided_hint_says_so_is_free_and_is_corrected_when_the_search_ends() {
    let mut game = link::given("AB.ADD/BA.ACC", Gravity::None);
    hold_searches(&mut game);
    game.click(4, 0).click(5, 0).frame(0).click(3, 0).click(3, 1).letter("h").frame(0).frame(1000);
    assert!(game.notice().contains("may not lead to a win"), "{}", game.notice());
    let help = game.get::<Current<Link>>().help();
    assert_eq!((help.hints, help.free_hints), (0, 1));

    release_searches();
    assert!(game.rest().shows("takes a shuffle"));
    assert_eq!(game.get::<Current<Link>>().help(), help);
}

#[test]
fn a_key_during_slides_search_cancels_it_whole() {
    let state = "8 2 0/4 6 1/3 7 5";
    let mut game = slide::given(state);
    hold_searches(&mut game);
    assert!(game.letter("a").frame(16).frame(16).notice().contains("Looking"));
    game.letter("q").frame(0);
    release_searches();
    game.wait(6000).rest();
    assert_eq!((game.state().as_str(), game.notice()), (state, ""));
    assert!(game.get::<Current<Slide>>().can_set_best());
}

#[test]
fn levels_and_dailies_have_no_autoplay_and_a_helped_round_shows_that_it_is() {
    let mut game = Game::open(linkslide_core::round::Opening::Title);
    for begin in [
        Begin::New(Request::Level(2)),
        Begin::New(Request::Daily(PuzzleKind::Link, TODAY)),
        Begin::New(Request::Daily(PuzzleKind::Slide, TODAY)),
    ] {
        let before = game.write(begin).rest().get::<Progress>().count;
        assert!(game.letter("p").letter("a").rest().notice().contains("no autoplay"));
        assert_eq!((game.get::<Progress>().count, game.get::<Progress>().helped), (before, false));
        assert!(!game.tour("menu more").has_button("play-one"));
    }
    assert!(!game.tour("back title-screen link-setup play").shows("Helped"));
    assert!(game.letter("p").rest().letter("z").rest().shows("Helped"));
}

#[test]
fn a_spoiled_board_gets_the_same_offer_after_a_reload_with_no_new_search() {
    let mut game = link::given("AB.ADDEE/BA.ACCFF", Gravity::None);
    for [col, row] in [[6, 0], [6, 1], [4, 0]] {
        game.click(col, row).click(col + 1, row).rest();
    }
    game.click(3, 0).click(3, 1).rest().click(4, 1).click(5, 1).rest().tour("undo hint");
    assert!(game.shows("Go back 1"));
    let mut game = game.reload();
    hold_searches(&mut game);
    assert!(game.tour("hint").shows("Go back 1"));
    assert!(game.tour("go-back hint").notice().contains("clearable"));
    assert!(HELD.take().is_empty());
}

#[test]
fn the_guide_lies_under_the_numbers_and_all_of_its_arrow_slides_the_piece() {
    let mut game = Game::open(linkslide_core::round::Opening::Title);
    game.write(Begin::New(Request::SlideLevel(4))).rest().tour("hint");
    let world = game.app.world_mut();
    let depth = |at: &GlobalTransform| at.translation().z;
    let guide = world
        .query_filtered::<&GlobalTransform, With<Guide>>()
        .iter(world)
        .map(depth)
        .reduce(f32::max);
    let numbers = world
        .query_filtered::<&GlobalTransform, With<Text2d>>()
        .iter(world)
        .map(depth)
        .reduce(f32::min);
    assert!(guide.unwrap() < numbers.unwrap());

    for share in [0.35, 0.65] {
        let round = game.get::<Current<Slide>>();
        let piece = round.plan().unwrap().next_piece().unwrap();
        let gap = round.board().gap();
        game.click_at(game.point(piece).lerp(game.point(gap), share)).rest();
        assert_eq!(game.get::<Current<Slide>>().board().gap(), piece);
    }
}

#[test]
fn in_a_deadlock_a_hint_offers_the_way_back_but_only_once_that_has_been_searched_for() {
    let mut game = Game::open(linkslide_core::round::Opening::Title);
    let board = "AB.ADDEE/BA.ACCFF".parse().ok().map(Box::new);
    game.write(Begin::New(Request::Link(LinkChoice { strict: true, ..default() }, board))).rest();
    hold_searches(&mut game);
    for [a, b] in
        [[(6, 0), (7, 0)], [(6, 1), (7, 1)], [(3, 0), (3, 1)], [(4, 0), (5, 0)], [(4, 1), (5, 1)]]
    {
        game.click(a.0, a.1).click(b.0, b.1).frame(0);
    }
    assert!(
        game.letter("h").frame(0).frame(1000).shows("takes a shuffle")
            && !game.has_button("go-back")
    );
    release_searches();
    assert!(game.rest().shows("Go back 3"));
}

#[test]
fn a_hint_in_a_deadlocked_riddle_says_what_to_do_and_keeps_the_star() {
    let mut game = Game::open(linkslide_core::round::Opening::Title);
    game.write(Begin::New(Request::Riddle(1))).rest();
    for [a, b] in [[(0, 0), (1, 0)], [(3, 0), (0, 1)], [(2, 0), (3, 1)], [(0, 2), (3, 2)]] {
        game.click(a.0, a.1).click(b.0, b.1).rest();
    }
    assert!(game.get::<Current<Link>>().is_deadlocked());
    assert!(game.tour("hint hint").shows("No links are left") && game.has_button("offer-undo"));
    game.tour("undo undo").clear_board();
    assert!(game.records().has_riddle_star(PuzzleKind::Link, 1));
}
