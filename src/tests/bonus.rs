//! The bonus boards and their rules: what opens them, what they teach, and the Journey's ending.

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    link::Gravity,
    modes::levels,
    round::{Link, Opening},
    save::AnimationSpeed,
};

use super::{harness::Game, link::given};
use crate::{
    board::Layout,
    link::{Hint, Stone},
    play::{Begin, Countdown, Current, Progress},
    profile::ChangeSetting,
    states::Menu,
    theme::{Backdrop, DespawnAfterTween, Scenery},
    ui::Go,
};

impl Game {
    fn level(&mut self, number: usize) -> &mut Self {
        self.write(Begin::New(Request::Level(number))).rest()
    }

    pub fn set_motion(&mut self, speed: AnimationSpeed) -> &mut Self {
        self.write(ChangeSetting::new(move |settings| settings.animation = speed)).rest()
    }

    /// Clears the board, and gives each notice that stood beside a marked link.
    fn lessons(&mut self) -> Vec<String> {
        let mut lessons = Vec::new();
        while !self.link_board().is_clear() {
            lessons.extend(self.get::<Hint>().path.map(|_| self.notice().to_owned()));
            self.link_on(1);
        }
        lessons
    }

    /// The seconds that have passed, and those that are left.
    fn whole_time(&self) -> u64 {
        let progress = self.get::<Progress>();
        (progress.clock.elapsed() + progress.countdown.unwrap().0).as_secs_f32().round() as u64
    }
}

fn without_motion() -> Game {
    let mut game = Game::open(Opening::Title);
    game.set_motion(AnimationSpeed::Instant);
    game
}

#[test]
fn a_worlds_fourteenth_star_opens_its_bonus_board_and_says_so_once() {
    let mut game = without_motion();
    for level in &levels::of_world(0)[..4] {
        assert!(!game.level(level.number).clear_board().has_button("bonus"));
    }
    assert_eq!(game.records().stars().0, 12);
    assert!(game.tour("levels").shows("2 more stars open") && !game.has_button("level-73"));
    game.level(levels::of_world(0)[4].number).clear_board();
    assert!(game.shows("open a bonus board") && game.shows("The strongroom"));
    assert!(game.tour("title-screen").shows("A bonus board is waiting"));
    game.tour("levels slide-level-1").solve_slide();
    assert!(!game.shows("open a bonus board"));
    assert!(game.tour("bonus").wait(20_000).clock() == "0:00");
    assert!(!game.clear_board().has_button("bonus") && game.has_button("next-level"));
    assert!(game.relaunch().tour("levels").has_button("level-73"));
}

#[test]
fn each_new_rule_is_taught_once_and_the_last_world_repeats_nothing() {
    let mut game = without_motion();
    for (first, later, words) in [(73, 76, "keys"), (74, 79, "bar"), (78, 81, "clocks")] {
        let lessons = game.level(first).lessons();
        assert!(!lessons.is_empty() && lessons.iter().all(|lesson| lesson.contains(words)));
        assert_eq!(game.level(later).lessons(), [""; 0]);
    }
    assert_eq!(game.level(levels::of_world(4)[0].number).lessons().len(), 1);
    assert_eq!(game.level(levels::of_world(4)[0].number).lessons().len(), 0);
    game.level(levels::of_world(11)[0].number);
    assert!(game.notice().is_empty() && game.get::<Hint>().path.is_none());
}

#[test]
fn the_first_levels_clock_waits_for_its_lesson() {
    let mut game = Game::open(Opening::Title);
    game.tour("link-play").wait(20_000).link_on(2).wait(20_000);
    assert_eq!(game.clock(), "0:00");
    assert_ne!(game.link_on(1).wait(2000).clock(), "0:00");
}

#[test]
fn locks_open_with_their_keys_and_shut_again_on_undo() {
    let mut game = given("1 -2 1/-3 0 -3/2 -1 2", Gravity::None);
    assert!(game.click(1, 0).rest().notice().contains("two keys"));
    game.click(0, 1).click(2, 1).frame(16).frame(16);
    assert!(game.notice() == "The locks open!" && game.count::<DespawnAfterTween>() > 25);
    game.assert_tiles_rest_on_their_cells();
    assert_eq!(game.count::<Stone>(), 1);
    let mut game = game.reload();
    game.rest().tour("undo").assert_tiles_rest_on_their_cells();
    assert_eq!(game.count::<Stone>(), 2);
}

#[test]
fn a_pair_of_clocks_gives_its_time_once_and_keeps_it_through_a_reload() {
    let mut game = without_motion();
    let before = game.level(78).whole_time();
    assert!(game.notice().contains("clocks"));
    assert_eq!(game.link_on(1).whole_time(), before + 10);
    assert_eq!(game.tour("undo").letter("y").rest().whole_time(), before + 10);
    assert_eq!(game.reload().rest().whole_time(), before + 10);
}

#[test]
fn pars_star_joins_the_bar_once_clocks_have_made_it_long_enough() {
    let has_star = |game: &mut Game| {
        let world = game.app.world_mut();
        let mut parts = world.query::<(&Countdown, &Node)>();
        parts.iter(world).all(|(_, node)| node.display != Display::None)
    };
    let mut game = without_motion();
    assert!(!has_star(game.level(78)));
    while game.whole_time() <= levels::get(78).unwrap().par().as_secs() {
        game.link_on(1);
    }
    assert!(has_star(&mut game));
}

#[test]
fn custom_deals_locks_and_clocks_under_turning_gravity() {
    let mut game = without_motion();
    game.tour("link-setup preset-small gravity-turning custom locks-more clock-tiles play");
    let round = game.get::<Current<Link>>();
    assert_eq!((round.puzzle().rules.gravity, round.features().len()), (Gravity::Turning, 3));
    assert!(game.clear_board().shows("Board cleared"));
}

#[test]
fn a_phone_turns_a_board_only_for_clearly_larger_tiles_and_shows_the_level_and_the_par() {
    let mut game = without_motion();
    game.resize(390.0, 760.0);
    assert!(!game.level(37).get::<Layout>().turned);
    assert!(game.shows("Level 3") && game.shows("par "));
    assert!(game.level(36).get::<Layout>().turned);
}

#[test]
fn the_finale_goes_through_every_scene_unless_it_is_skipped_or_motion_is_off() {
    let mut game = without_motion();
    game.level(levels::all()[71].number).clear_board();
    assert!(game.tour("finale").shows("12 bonus boards"));
    game.set_motion(AnimationSpeed::Normal).write(Go::Back).rest();
    game.button("finale").wait(1000);
    for world in 0..12 {
        assert_eq!(game.get::<Backdrop>().scenery, Scenery::Scene(world));
        assert!(game.shows(&format!("{} of 12", world + 1)));
        game.wait(3410);
    }
    assert!(game.rest().shows("3 / 324"));
    game.write(Go::Back).rest().button("finale").wait(5000);
    game.click_at(Vec2::splat(100.0)).wait(200);
    assert!(game.shows("3 / 324") && game.tour("arcade").menu() == Menu::Arcade);
}
