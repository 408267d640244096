//! Tours of every page, which must be tidy at every size and in every language.

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    modes::{LinkChoice, levels},
    records::LevelRecord,
    round::{Opening, PuzzleKind},
    save::{AnimationSpeed, Save},
};

use super::{
    event_loop::{CLOCK, DAY_MILLIS},
    harness::{Game, TODAY},
    races::challenge_on,
    slide::given,
    tidy::LONG_NAME,
};
use crate::{
    i18n::Locale,
    language::Language,
    play::Begin,
    profile::{ChangeSetting, Profile},
    states::{Menu, Screen},
    ui::Go,
};

/// Presses these buttons in turn, and checks the page after each.
fn tour(game: &mut Game, window: Rect, buttons: &str) {
    for button in buttons.split_whitespace() {
        // An analysis that has room beside the board has no button.
        if button != "analysis" || game.has_button(button) {
            game.reach(button).assert_tidy(window);
        }
    }
}

/// With as many rivals as there can be, and each rule that the landing can have to explain.
fn tour_races(game: &mut Game, window: Rect) {
    let names = [(1, LONG_NAME), (2, ""), (3, "李"), (5, ""), (9, "Åsa"), (10, "")];
    game.go_to_address(&challenge_on(levels::get(72).unwrap().round(1).into(), &names))
        .assert_tidy(window);
    game.go_to_address(&challenge_on(levels::get(84).unwrap().round(1).into(), &names))
        .assert_tidy(window);
    game.go_to_address(&challenge_on(levels::get(2).unwrap().round(1).into(), &names))
        .assert_tidy(window);
    tour(game, window, "warm-up menu to-challenge start");
    game.link_on(1).wait(14_000).assert_tidy(window);
    game.clear_board().assert_tidy(window);
    tour(
        game,
        window,
        "send-on animal-owl back replay-1 back title-screen races racer done slide-rival-1",
    );
    game.solve_slide().assert_tidy(window);
    game.write(Begin::New(Request::Level(6))).rest().link_on(1).assert_tidy(window);
    game.write(Begin::New(Request::Speed))
        .rest()
        .reach("speed-setup")
        .rest()
        .reach("size-3x3")
        .rest();
    game.solve_slide().assert_tidy(window);
}

/// A bonus board that opens, one with every new rule, the ending, and a riddle that has gone wrong.
fn tour_bonus(game: &mut Game, window: Rect) {
    let mut cleared = Save::default();
    let record = LevelRecord { stars: 1, score: 1234 };
    cleared.records.levels = levels::all().iter().map(|level| (level.number, record)).collect();
    game.app.world_mut().resource_mut::<Profile>().change(&cleared);
    game.write(Begin::New(Request::Level(2))).rest().clear_board().assert_tidy(window);
    tour(game, window, "levels back title-screen");
    game.write(Go::Open(Menu::Finale)).assert_tidy(window);
    game.write(Begin::New(Request::Level(84))).assert_tidy(window);
    game.write(Begin::New(Request::Level(1234))).assert_tidy(window);
    tour(game, window, "menu tile-set");
    game.write(Begin::New(Request::SlideRiddle(1))).rest().click(2, 1).rest();
    game.reach("hint").assert_tidy(window);
}

/// The coach's card, its replays and its drills, in both puzzles.
fn tour_coach(game: &mut Game, window: Rect) {
    game.write(Begin::New(Request::Level(4)))
        .rest()
        .reach("replace")
        .rest()
        .clear_with_stalls()
        .assert_tidy(window);
    tour(game, window, "replay next-mistake analysis practise-pairs");
    game.wait(61_000).assert_tidy(window);
    game.write(Begin::New(Request::Daily(PuzzleKind::Slide, TODAY)))
        .rest()
        .solve_slide()
        .assert_tidy(window);
    tour(game, window, "replay playback analysis try-stage");
    game.solve_slide().assert_tidy(window);
    tour(game, window, "title-screen records tab-link tab-slide back races back speed");
    // The stage that is practised today comes back tomorrow, in Speed's panel.
    game.solve_slide().reach("review").rest();
    tour(game, window, "analysis try-stage");
    game.solve_slide().assert_tidy(window);
    CLOCK.set(CLOCK.get() + DAY_MILLIS);
    tour(game, window, "end-practice");
    assert!(game.has_button("try-stage"));
}

fn tour_every_page(width: f32, height: f32, language: Language, text_size: u8) {
    let window = Rect::new(0.0, 0.0, width, height);
    let mut game = given("1 2 3/4 5 6/7 0 8");
    game.write(ChangeSetting::new(move |settings| {
        settings.language = Some(language.id().to_owned());
        settings.animation = AnimationSpeed::Instant;
        settings.text_size = text_size;
    }));
    game.resize(width, height).assert_tidy(window);
    game.click(2, 2).assert_tidy(window);
    tour(
        &mut game,
        window,
        "replay back slide-setup picture-numbers play hint menu more help link back back title-screen open play back \
        link-setup custom preset-classic gravity-right play menu resume shuffle menu title-screen records back \
        arcade new-run menu end-run replace title-screen riddles riddle-1 menu title-screen slide-riddles slide-riddle-1 menu title-screen daily back settings language back credits back keys back back \
        speed solves back speed-setup size-10x10 speed-setup marathon speed-setup single menu title-screen levels world-on world-back slide-level-1",
    );
    game.solve_slide().assert_tidy(window);
    tour(&mut game, window, "title-screen more-ways slide-setup for-child");
    game.solve_slide().assert_tidy(window);
    tour(&mut game, window, "title-screen levels level-1");
    game.clear_board().assert_tidy(window);
    game.write(Begin::New(Request::Level(6))).assert_tidy(window);
    game.clear_board().assert_tidy(window);
    tour_bonus(&mut game, window);
    game.write(Begin::New(Request::Link(
        LinkChoice { strict: true, timed: true, ..default() },
        "1233/21..".parse().ok().map(Box::new),
    )));
    game.rest().reach("replace").rest().click(2, 0).click(3, 0).assert_tidy(window);
    assert!(game.has_button("offer-undo") && **game.get::<State<Screen>>() == Screen::Link);
    tour_races(&mut game, window);
    tour(&mut game, window, "review playback back solves back");
    tour_coach(&mut game, window);
    tour(
        &mut game,
        window,
        "menu title-screen daily daily-link menu daily daily-riddle menu title-screen",
    );
    assert_eq!(game.get::<Locale>().language, language, "the test needs its font");
}

/// Every language, or the one that `LINKSLIDE_LANGUAGE` names.
fn languages() -> Vec<Language> {
    match std::env::var("LINKSLIDE_LANGUAGE") {
        Ok(id) => vec![Language::with_id(&id).expect("LINKSLIDE_LANGUAGE names no language")],
        Err(_) => Language::all().collect(),
    }
}

#[test]
fn every_page_is_tidy_on_a_small_phone_with_large_text_in_every_language() {
    // A thread for each, so that all cores help, and a failure names its language.
    std::thread::scope(|scope| {
        for language in languages() {
            let tour = move || tour_every_page(360.0, 640.0, language, 150);
            std::thread::Builder::new()
                .name(language.id().into())
                .spawn_scoped(scope, tour)
                .unwrap();
        }
    });
}

/// At the usual size more has to fit without scrolling.
#[test]
fn every_page_is_tidy_on_a_small_phone() {
    let languages = languages();
    let is_sample = !is_full() && languages.len() > 1;
    for language in languages {
        // Russian has the widest words.
        if !is_sample || ["english", "russian"].contains(&language.id()) {
            tour_every_page(360.0, 640.0, language, 100);
        }
    }
}

#[test]
fn every_page_is_tidy_from_a_phone_on_its_side_to_a_large_screen() {
    let spanish = Language::with_id("spanish").unwrap();
    tour_every_page(640.0, 340.0, Language::ENGLISH, 100);
    tour_every_page(640.0, 340.0, spanish, 150);
    tour_every_page(1280.0, 720.0, Language::ENGLISH, 100);
    tour_every_page(760.0, 360.0, Language::with_id("vietnamese").unwrap(), 150);
    tour_every_page(900.0, 640.0, spanish, 100);
    if is_full() {
        tour_every_page(700.0, 900.0, spanish, 100);
        tour_every_page(3840.0, 2160.0, Language::with_id("japanese").unwrap(), 100);
    }
}

/// Whether `scripts/test --full` has asked for every tour, instead of a sample.
fn is_full() -> bool {
    std::env::var_os("LINKSLIDE_FULL").is_some()
}

#[test]
fn changing_the_language_again_and_again_adds_no_fonts_or_glyphs() {
    let mut game = Game::open(Opening::Title);
    game.tour("settings language");
    let mut pass = || {
        for language in Language::all() {
            game.tour(&format!("language/{}", language.id()));
        }
        let atlases = game.get::<bevy::text::FontAtlasSet>().values().map(Vec::len).sum::<usize>();
        (game.get::<Assets<Font>>().len(), game.get::<Assets<Image>>().len(), atlases)
    };
    let [_, second, third] = [pass(), pass(), pass()];
    assert_eq!(second, third);
}

#[test]
fn with_motion_off_a_result_is_whole_at_once() {
    let mut game = Game::open(Opening::Title);
    game.write(ChangeSetting::new(|settings| settings.animation = AnimationSpeed::Instant))
        .tour("link-play")
        .link_on(5);
    let [first, second] = game.link_board().moves(linkslide_core::link::Border::Open)[0];
    game.click(first.col, first.row).click(second.col, second.row).frame(16).frame(1800).frame(16);
    assert_eq!((game.menu(), game.count::<bevy_tweening::TweenAnim>()), (Menu::Result, 0));
    game.frame(16).frame(16);
    let world = game.app.world_mut();
    assert!(
        world.query::<&UiTransform>().iter(world).all(|transform| transform.scale == Vec2::ONE)
    );
}
