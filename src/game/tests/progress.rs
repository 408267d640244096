use super::{harness::Game, slide};
use crate::{
    game::{
        link::{LinkGame, Marks},
        navigation::Menu,
        platform,
        play::Progress,
        profile::{Prefer, Prefs, Profile},
        rounds::Begin,
    },
    opening::Opening,
    save::Speed,
};

impl Game {
    fn link_on(&mut self, pairs: usize) -> &mut Self {
        for _ in 0..pairs {
            let link = self.get::<Marks>().hint.or(self.get::<LinkGame>().round.best_link());
            link.unwrap().ends().iter().for_each(|cell| _ = self.click(cell.col, cell.row));
            self.rest();
        }
        self
    }
}

#[test]
fn the_first_level_teaches_earns_stars_and_opens_the_next_for_good() {
    let mut game = Game::open(Opening::Title);
    assert!(game.tour("link-play").notice().contains("straight line"));
    assert!(game.link_on(6).shows("Under par"));
    let mut game = game.relaunch();
    assert_eq!(game.get::<Profile>().records().levels[&1].stars, 3);
    assert_eq!(game.tour("levels level-3").menu(), Menu::Levels);
    assert_eq!(game.tour("level-2").menu(), Menu::Closed);
}

#[test]
fn a_levels_clock_runs_from_the_start_its_hints_run_out_and_so_does_its_time() {
    let mut game = Game::open(Opening::Title);
    game.write(Begin::Level(2)).rest();
    for _ in 0..3 {
        game.tour("hint hint").link_on(1);
    }
    assert!(game.tour("hint").notice().contains("no hints left"));
    assert!(game.frame(200_000).rest().shows("Out of time"));
    assert_eq!(game.tour("retry").get::<Progress>().hints_left, Some(3));
    assert_eq!(game.frame(200_000).rest().menu(), Menu::Result);

    game.write(Prefer::to(|settings| settings.relaxed = true)).write(Begin::Level(2)).rest();
    assert_eq!(game.frame(200_000).rest().menu(), Menu::Closed);
    assert!(game.clock().starts_with("3:2"));
}

#[test]
fn both_rounds_their_histories_and_the_settings_outlast_a_relaunch() {
    let mut game = slide::given("8 2 0/4 6 1/3 7 5");
    game.click(0, 0).click(0, 2).letter("z").frame(0).frame(65_000);
    game.tour("menu settings symbols back title-screen link-setup gravity-down play")
        .link_on(3)
        .tour("shuffle undo menu");
    let (board, progress) = (game.link_board().clone(), *game.get::<Progress>());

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
    assert!(game.relaunch().buttons().iter().any(|(name, _)| name == "slide-play"));
}

#[test]
fn a_damaged_save_is_told_for_long_enough_however_quick_the_player_is() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("save.json"), "{\"vers").unwrap();
    let mut game = Game::open_in(home, Opening::Title);
    assert!(game.notice().contains("damaged"));
    assert!(game.write(Begin::Level(2)).rest().link_on(2).notice().contains("damaged"));
    assert_eq!(game.frame(20_000).notice(), "");
}

#[test]
fn a_daily_win_starts_a_streak_and_offers_its_result() {
    let mut game = Game::open(Opening::Title);
    game.write(Prefer::to(|settings| settings.animation = Speed::Instant));
    game.tour("daily daily-link").link_on(56);
    assert_eq!(game.get::<Profile>().records().streak(platform::today()), 1);
    assert!(game.tour("daily").shows("Days in a row: 1") && game.shows("Share "));
}

#[test]
fn a_strict_round_offers_undo_or_shuffle_at_a_deadlock() {
    let mut game = super::link::given("1233/21..", crate::link::Gravity::None);
    game.app.world_mut().resource_mut::<LinkGame>().round.terms.strict = true;
    assert!(game.click(2, 0).click(3, 0).rest().shows("No links are left"));
    game.tour("offer-undo").assert_link_board("1233/21..");
    assert!(!game.tour("redo offer-shuffle").shows("No links are left"));
}
