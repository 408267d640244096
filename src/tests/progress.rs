use bevy::input::keyboard::Key;
use linkslide_core::{
    begin::Request,
    link::Gravity,
    modes::{LinkChoice, daily},
    round::{Link, Opening, PuzzleKind},
    save::{AnimationSpeed, Memory, Store},
};

use super::{
    harness::{Game, TODAY},
    link, slide,
};
use crate::{
    play::{Begin, Current, Progress, open_address},
    profile::{ChangeSetting, Prefs},
    states::Menu,
};

#[test]
fn the_first_level_teaches_earns_stars_and_opens_the_next_for_good() {
    let mut game = Game::open(Opening::Title);
    assert!(game.tour("link-play").notice().contains("straight line"));
    assert!(game.link_on(6).shows("Under par"));
    let mut game = game.relaunch();
    assert_eq!(game.records().levels[&1].stars, 3);
    assert_eq!(game.tour("levels level-4").menu(), Menu::Levels);
    assert_eq!(game.tour("level-2").menu(), Menu::Closed);
}

#[test]
fn a_levels_clock_runs_from_the_start_its_hints_run_out_and_so_does_its_time() {
    let mut game = Game::open(Opening::Title);
    game.write(Begin::New(Request::Level(2))).rest();
    for _ in 0..3 {
        game.tour("hint hint").link_on(1);
    }
    assert!(game.letter("h").rest().notice().contains("No hints left"));
    assert!(game.wait(200_000).rest().shows("Out of time"));
    assert_eq!(game.tour("retry").get::<Progress>().hints_left, Some(3));
    assert_eq!(game.wait(200_000).rest().menu(), Menu::Result);

    assert!(game.tour("retry").get::<Progress>().countdown.is_some());
    assert!(game.tour("menu settings relaxed back resume").get::<Progress>().countdown.is_none());
    assert_eq!(game.wait(200_000).rest().menu(), Menu::Closed);
    assert!(game.clock().starts_with("3:2"));
}

#[test]
fn both_rounds_their_histories_and_the_settings_outlast_a_relaunch() {
    let mut game = slide::given("8 2 0/4 6 1/3 7 5");
    game.click(0, 0).click(0, 2).letter("z").frame(0).wait(65_100);
    game.tour("menu settings symbols back title-screen link-setup gravity-down play")
        .link_on(3)
        .tour("shuffle undo menu");
    let board = game.link_board().clone();
    let progress = *game.get::<Progress>();

    let mut game = game.relaunch();
    assert!(game.get::<Prefs>().symbols);
    game.button("link-continue").frame(0);
    assert_eq!((game.link_board(), *game.get::<Progress>()), (&board, progress));
    game.rest().tour("menu title-screen slide-continue");
    assert_eq!((game.state().as_str(), game.clock().as_str()), ("0 8 2/4 6 1/3 7 5", "1:05"));
    assert_eq!(game.tour("redo").state(), "4 8 2/3 6 1/0 7 5");
}

#[test]
fn a_new_round_asks_before_it_replaces_an_unfinished_one() {
    let mut game = slide::given("8 2 0/4 6 1/3 7 5");
    assert_eq!(game.click(1, 0).tour("menu new-board").menu(), Menu::Confirm);
    assert_eq!(game.tour("keep-playing").state(), "8 0 2/4 6 1/3 7 5");
    assert_eq!(game.tour("menu new-board replace menu new-board").menu(), Menu::Closed);
    assert!(game.relaunch().has_button("slide-play"));
}

#[test]
fn a_damaged_save_is_told_for_long_enough_however_quick_the_player_is() {
    let store = Memory::new();
    store.write("save.json", b"{\"vers").unwrap();
    let mut game = Game::open_in(store, Opening::Title);
    assert!(game.notice().contains("damaged"));
    assert!(
        game.write(Begin::New(Request::Level(2))).rest().link_on(2).notice().contains("damaged")
    );
    assert_eq!(game.wait(20_000).notice(), "");
}

#[test]
fn a_daily_win_starts_a_streak_and_offers_its_result() {
    let mut game = Game::open(Opening::Title);
    game.write(ChangeSetting::new(|settings| settings.animation = AnimationSpeed::Instant));
    game.tour("daily daily-link").link_on(56);
    assert_eq!(game.records().streaks.current(TODAY), 1);
    assert!(game.shows("Gold · Streak begun") && game.shows("Next: Riddle"));
    assert!(game.tour("daily").shows("Streak begun") && game.has_button("share-day"));
}

#[test]
fn a_strict_round_offers_undo_or_shuffle_at_a_deadlock() {
    let choice = LinkChoice { strict: true, ..Default::default() };
    let round = choice.round("1233/21..".parse().ok(), 0).unwrap();
    let mut game = Game::open(Opening::Round(round.into(), None));
    assert!(game.click(2, 0).click(3, 0).rest().shows("No links are left"));
    game.tour("offer-undo").assert_link_board("1233/21..");
    assert!(!game.tour("redo offer-shuffle").shows("No links are left"));
}

#[test]
fn help_stays_with_a_board_through_a_restart_and_through_its_code() {
    let mut game = Game::open(Opening::Title);
    game.tour("link-setup play");
    let code = game.get::<Current<Link>>().code();
    assert!(game.tour("hint menu restart").clear_board().shows("With help it sets no best"));
    assert!(
        game.write(Begin::New(Request::Code(code)))
            .rest()
            .clear_board()
            .shows("With help it sets no best")
    );
    assert_eq!(game.records().boards[0].best, None);

    game.tour("play-again").link_on(2).tour("menu restart replace");
    assert!(game.clear_board().shows("Only a first try sets a best"));
    assert_eq!(game.records().boards[0].best, None);
    assert!(game.tour("play-again").clear_board().shows("New best"));
}

#[test]
fn a_dailys_clock_never_goes_back_and_its_help_is_in_what_is_shared() {
    let mut game = Game::open(Opening::Title);
    game.tour("daily daily-slide").wait(9000).tour("menu title-screen");
    let mut game = game.relaunch();
    game.tour("daily daily-slide hint hint menu restart");
    assert!(game.get::<Progress>().clock.millis() > 9000);
    game.solve_slide();
    let first = game.records().dailies[&TODAY].first_win(PuzzleKind::Slide).unwrap();
    assert!(first.helped && first.millis > 9000);
}

#[test]
fn a_reload_returns_to_a_result_a_pause_or_a_menu() {
    let mut game = Game::open(Opening::Title);
    game.tour("link-play").link_on(2).tour("menu");
    for next in ["settings", "back resume"] {
        let before = (game.menu(), game.texts(), *game.get::<Progress>());
        game = game.reload();
        assert_eq!((game.menu(), game.texts(), *game.get::<Progress>()), before);
        game.rest().tour(next);
    }
    let texts = game.clear_board().texts();
    let records = game.records().clone();
    let mut game = game.reload();
    assert_eq!((game.rest().texts(), game.records()), (texts, &records));
    assert!(game.has_button("next-level"));
}

#[test]
fn a_friends_link_to_todays_board_is_the_daily() {
    let code = daily::slide(TODAY).code();
    let mut game = Game::start(Memory::new(), |world| open_address(world, &code));
    assert!(game.rest().solve_slide().has_button("share-day"));
    assert_eq!(game.records().streaks.current(TODAY), 1);
}

#[test]
fn each_mode_keeps_its_own_unfinished_round() {
    let mut game = Game::open(Opening::Title);
    let starts =
        [Begin::New(Request::Daily(PuzzleKind::Link, TODAY)), Begin::New(Request::Level(2))];
    let boards =
        starts.clone().map(|begin| game.write(begin).rest().link_on(1).link_board().clone());
    game.write(Begin::New(Request::Link(LinkChoice::default(), None))).rest().link_on(1);
    assert!(game.tour("menu title-screen daily").shows("Continue"));
    let mut game = game.relaunch();
    assert_eq!(starts.map(|begin| game.write(begin).rest().link_board().clone()), boards);
}

#[test]
fn a_result_counts_the_shuffles_that_cost_a_star() {
    let shuffles = |game: &mut Game| game.get::<Current<Link>>().shuffles();
    let mut game = Game::open(Opening::Title);
    game.write(Begin::New(Request::Level(2))).rest().tour("shuffle shuffle undo").clear_board();
    assert!(shuffles(&mut game) == 1 && game.shows("A shuffle cost the third star"));

    let mut game = link::given("1233/21..", Gravity::None);
    game.click(2, 0).click(3, 0).rest().clear_board();
    assert!(shuffles(&mut game) == 1 && game.texts().contains(&"1".to_owned()));
}

#[test]
fn a_window_that_comes_to_the_front_takes_up_the_others_moves_and_settings() {
    let mut first = slide::given("8 2 0/4 6 1/3 7 5");
    first.click(1, 0).rest();
    let mut second = Game::open_in(first.store.clone(), Opening::Title);
    second.tour("settings symbols back slide-continue").click(0, 0).rest();
    first.wait(12_000).tour("menu settings relaxed back resume");
    assert_eq!(first.state(), "0 8 2/4 6 1/3 7 5");
    let window = bevy::prelude::Entity::PLACEHOLDER;
    second.write(bevy::window::WindowFocused { window, focused: true }).frame(0).rest();
    assert!(
        [&first, &second]
            .iter()
            .all(|game| game.get::<Prefs>().symbols && game.get::<Prefs>().relaxed)
    );
}

#[test]
fn a_win_on_a_full_disk_is_saved_when_room_returns() {
    let mut game = Game::open(Opening::Title);
    game.store.set_capacity(0);
    game.tour("link-play").link_on(6);
    assert!(game.tour("title-screen").shows("not saved"));
    game.store.set_capacity(usize::MAX);
    assert!(!game.wait(4000).rest().shows("not saved"));
    assert_eq!(Game::open_in(game.store.clone(), Opening::Title).records().levels[&1].stars, 3);
}

#[test]
fn a_level_says_why_it_set_no_best_and_a_run_that_timed_out_sets_none() {
    let mut game = Game::open(Opening::Title);
    game.write(Begin::New(Request::Level(2))).rest().wait(200_000).rest();
    assert!(game.tour("overtime").clear_board().records().level_paces.is_empty());
    game.tour("retry").link_on(1).tour("undo").clear_board();
    assert!(game.shows("With an undo it sets no best") && !game.shows("BEST TIME"));
}

#[test]
fn the_first_level_has_no_countdown_and_so_no_points_for_time() {
    let mut game = Game::open(Opening::Title);
    assert!(!game.tour("link-play").clear_board().shows("Points for"));
    let round = game.get::<Current<Link>>();
    assert_eq!(round.points(), round.score().points);
}

#[test]
fn a_gently_shuffled_picture_is_finished_and_says_why_it_has_no_best() {
    let mut game = Game::open(Opening::Title);
    game.tour("slide-setup gentle play").key(Key::ArrowUp).key(Key::ArrowDown).rest();
    assert!(game.solve_slide().shows("gentle shuffle sets no best"));
    assert!(game.tour("slide-setup").shows("4 × 4: finished"));
    assert_eq!(game.records().picture(0, [4, 4]).unwrap().best, None);
}
