//! Random play. `LINKSLIDE_MONKEY=INPUTS` makes the run longer.

use std::collections::HashSet;

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use linkslide_core::{
    Size,
    begin::Request,
    modes::{LinkChoice, SlideChoice},
    race::Challenge,
    records::Best,
    rng::Rng,
    round::{Link, Opening, PuzzleKind, Slide},
    save::{Save, Settings},
    slide::Reconstruction,
};

use super::{
    harness::{Game, TODAY, seed},
    races::challenge_on,
};
use crate::{
    play::{Begin, Current, Progress},
    profile::{ChangeSetting, Profile},
    states::{Menu, Screen},
    ui::Go,
};

fn inputs() -> usize {
    std::env::var("LINKSLIDE_MONKEY").map_or(3750, |count| count.parse().unwrap())
}

fn poke(game: &mut Game, rng: &mut Rng, window: &mut Vec2) {
    let point = Vec2::new(rng.below(1001) as f32, rng.below(1001) as f32) / 1000.0 * *window;
    let keys = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight, Key::Space];
    let phases = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
    let is_playing = game.menu() == Menu::Closed;
    match rng.below(40) {
        0 => {
            let mut side = || [1.0, 2.0, 40.0, 360.0, 640.0, 800.0, 1280.0, 3000.0][rng.below(8)];
            *window = Vec2::new(side(), side());
            game.resize(window.x, window.y)
        }
        1 if rng.below(3) == 0 => game.write(Begin::Restart),
        1 => game.key(Key::Escape),
        2 => game.hover(point).mouse(MouseButton::Right, ButtonState::Pressed),
        3..8 => game.touch(rng.below(2) as u64, phases[rng.below(4)], point),
        8..14 => {
            game.letter(["z", "y", "h", "s", "e", "n", "b", "p", "p", "a", "+", "-"][rng.below(12)])
        }
        14..24 if is_playing => game.key(keys[rng.below(5)].clone()),
        24..38 if is_playing => game.click_at(point),
        _ => {
            let mut buttons = game.buttons();
            buttons.sort_by(|a, b| a.0.cmp(&b.0));
            let Some((_, button)) = buttons.get(rng.below(buttons.len())) else { return };
            game.click_at(button.center())
        }
    };
}

/// A way into each mode.
fn any_mode(index: usize) -> Begin {
    let slide = SlideChoice { size: Size::of::<3, 2>(), ..default() };
    let mut link = LinkChoice::default();
    link.options.size = Size::of::<4, 2>();
    link.options.faces = 2;
    let friends =
        |round| Challenge::find(&challenge_on(round, &[(1, "Ana"), (9, "")])).unwrap().unwrap();
    let modes = [
        Begin::New(Request::Link(link, None)),
        Begin::New(Request::Slide(slide, None)),
        Begin::New(Request::Level(1)),
        Begin::New(Request::Daily(PuzzleKind::Slide, TODAY)),
        Begin::New(Request::Link(LinkChoice { timed: true, strict: true, ..link }, None)),
        Begin::New(Request::Slide(slide, None)),
        Begin::New(Request::Daily(PuzzleKind::Link, TODAY)),
        Begin::New(Request::Arcade),
        Begin::New(Request::Riddle(24)),
        Begin::New(Request::SlideRiddle(14)),
        Begin::New(Request::Level(84)),
        Begin::New(Request::Speed),
        Begin::New(Request::SlideLevel(2)),
        Begin::Receive(friends(link.round(None, 1).unwrap().into())),
        Begin::New(Request::Race(PuzzleKind::Link, 3)),
        Begin::Receive(friends(slide.round(None, 1).unwrap().into())),
        Begin::New(Request::Race(PuzzleKind::Slide, 10)),
        Begin::New(Request::DailyRiddle(TODAY.yesterday())),
        Begin::New(Request::Drill(linkslide_core::coach::Exercise::SpotIt(None))),
        Begin::New(Request::Pasted(
            Reconstruction::find("1 2 3/0 4 5/7 8 6 LDUL").unwrap().unwrap(),
        )),
    ];
    modes[index % modes.len()].clone()
}

/// The id of the round on the screen, and whether it could set a best.
fn shown(game: &Game) -> Option<(u64, bool)> {
    match game.get::<State<Screen>>().get() {
        Screen::Link => {
            Some(game.get::<Current<Link>>()).map(|round| (round.id(), round.can_set_best()))
        }
        Screen::Slide | Screen::Speed => {
            Some(game.get::<Current<Slide>>()).map(|round| (round.id(), round.can_set_best()))
        }
        Screen::Title => None,
    }
}

fn bests(game: &Game) -> Vec<Best> {
    let mut bests: Vec<_> = game.records().boards.iter().filter_map(|record| record.best).collect();
    bests.sort_by_key(|best| (best.millis, best.moves));
    bests
}

fn assert_reload_changes_nothing(mut game: Game) -> Game {
    if game.menu() == Menu::Confirm {
        game.write(Go::Back).rest();
    }
    // A pause saves the clock, which otherwise is saved only every few seconds.
    if game.menu() == Menu::Closed {
        game.write(Go::Open(Menu::Pause)).rest();
    }
    let describe = |game: &mut Game| {
        let progress = shown(game).map(|_| *game.get::<Progress>());
        (game.menu(), shown(game), progress, Save::clone(game.get::<Profile>()))
    };
    let before = describe(&mut game);
    let mut game = game.reload();
    assert_eq!(describe(&mut game), before);
    game
}

#[test]
fn no_input_panics_a_reload_changes_nothing_and_no_helped_board_sets_a_best() {
    let mut game = Game::open(Opening::Title);
    let mut rng = Rng::new(seed());
    let mut window = Vec2::new(1280.0, 720.0);
    let mut checks = [0, 0];
    // The rounds that have been seen with help. It is noted apart from the round's own count.
    let mut helped = HashSet::new();
    let mut helped_wins = HashSet::new();
    let mut run_frame = |game: &mut Game, millis: u64| {
        let before = bests(game);
        let progress = *game.frame(millis).get::<Progress>();
        if let Some((id, _)) = shown(game).filter(|(id, _)| progress.helped || helped.contains(id))
        {
            helped.insert(id);
            helped_wins.extend(progress.won.then_some(id));
            assert_eq!(bests(game), before);
        }
    };
    // Random play may never win a helped round, so one is played out first.
    game.write(any_mode(1)).rest().letter("a");
    for _ in 0..60 {
        run_frame(&mut game, 400);
    }
    let mut menus = HashSet::new();
    for input in 1..=inputs() {
        menus.insert(game.menu());
        poke(&mut game, &mut rng, &mut window);
        if rng.below(3) == 0 {
            run_frame(&mut game, [0, 4, 16, 16, 90, 400, 9000][rng.below(7)]);
        }
        if input % 150 == 0 {
            game.touch(0, TouchPhase::Ended, Vec2::ZERO).touch(1, TouchPhase::Ended, Vec2::ZERO);
            // The key stops autoplay, which a slow frame may only just have started. The last such
            // press may have fallen on the page for keys, and given it a meaning.
            game.write(ChangeSetting::new(|settings| settings.keys = default())).frame(0);
            game.frame(0).letter("q").rest();
            match game.get::<State<Screen>>().get() {
                Screen::Link => {
                    game.assert_tiles_rest_on_their_cells();
                    checks[0] += 1;
                }
                Screen::Slide | Screen::Speed => {
                    game.assert_pieces_rest_on_their_cells();
                    checks[1] += 1;
                }
                Screen::Title => {}
            }
            game = assert_reload_changes_nothing(game);
            // Random presses seldom come to these pages, so every fifth turn begins on one.
            let turn = input / 150;
            let pages = [Menu::Daily, Menu::Races, Menu::Records];
            match turn % 5 {
                0 => game.write(Go::Restore(Screen::Title, vec![Menu::Home, pages[turn % 3]])),
                _ => game.write(any_mode(turn - turn / 5)).frame(0).write(Begin::Confirmed),
            }
            .frame(0);
        }
    }
    assert!(checks.iter().all(|&count| count >= inputs() / 1000), "{checks:?}");
    assert!(!helped_wins.is_empty());
    let wanted = [Menu::Daily, Menu::Races, Menu::Records, Menu::Challenge, Menu::Countdown];
    assert!(wanted.iter().all(|menu| menus.contains(menu)), "{menus:?}");
}

#[test]
fn entities_and_assets_return_to_their_baseline_after_many_rounds() {
    let mut game = Game::open(Opening::Title);
    game.write(ChangeSetting::new(|settings| {
        *settings =
            Settings { autoplay: linkslide_core::save::AnimationSpeed::Instant, ..default() }
    }));
    let mut play = |rounds: usize| {
        for round in 0..rounds {
            match round % 2 {
                0 => game.write(Begin::New(Request::Link(default(), None))),
                _ => game
                    .write(Begin::New(Request::Slide(default(), "1 2 3/0 4 5/7 8 6".parse().ok()))),
            };
            game.frame(0).letter("h").frame(16).letter("a").rest();
            let screen = [Screen::Link, Screen::Slide][round % 2];
            assert!(game.get::<Progress>().won && *game.get::<State<Screen>>() == screen);
        }
        game.write(Go::To(Screen::Title)).rest();
        let world = game.app.world();
        (world.entities().count_spawned(), world.resource::<Assets<Image>>().len())
    };
    assert_eq!(play(2), play(inputs() / 1000 * 2));
}
