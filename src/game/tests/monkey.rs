//! Random play. `LINKSLIDE_MONKEY=INPUTS` makes the run longer.

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
};

use super::harness::Game;
use crate::{
    chance::Chance,
    game::{
        link::LinkGame,
        navigation::{Go, Menu, Screen},
        play::Progress,
        profile::Prefer,
        rounds::Begin,
    },
    opening::Opening,
    save::Settings,
};

fn inputs() -> usize {
    std::env::var("LINKSLIDE_MONKEY").map_or(3000, |count| count.parse().unwrap())
}

fn poke(game: &mut Game, chance: &mut Chance, window: &mut Vec2) {
    let point = Vec2::new(chance.below(1001) as f32, chance.below(1001) as f32) / 1000.0 * *window;
    let keys = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight, Key::Space];
    let phases = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
    let is_playing = game.menu() == Menu::Closed;
    match chance.below(40) {
        0 => {
            let mut side =
                || [1.0, 2.0, 40.0, 360.0, 640.0, 800.0, 1280.0, 3000.0][chance.below(8)];
            *window = Vec2::new(side(), side());
            game.resize(window.x, window.y)
        }
        1 => game.key(Key::Escape),
        2 => game.hover(point).mouse(MouseButton::Right, ButtonState::Pressed),
        3..8 => game.touch(chance.below(2) as u64, phases[chance.below(4)], point),
        8..14 => game
            .letter(["z", "y", "h", "s", "e", "n", "b", "p", "p", "a", "+", "-"][chance.below(12)]),
        14..24 if is_playing => game.key(keys[chance.below(5)].clone()),
        24..38 if is_playing => game.click_at(point),
        _ => {
            let mut buttons = game.buttons();
            buttons.sort_by(|a, b| a.0.cmp(&b.0));
            let Some((_, button)) = buttons.get(chance.below(buttons.len())) else { return };
            game.click_at(button.center())
        }
    };
}

#[test]
fn no_input_panics_and_entities_match_the_board_at_every_rest() {
    let (mut game, mut chance) = (Game::open(Opening::Title), Chance::new(1));
    let (mut window, mut checks) = (Vec2::new(1280.0, 720.0), [0, 0]);
    for input in 1..=inputs() {
        poke(&mut game, &mut chance, &mut window);
        if chance.below(3) == 0 {
            game.frame([0, 4, 16, 16, 90, 400, 9000][chance.below(7)]);
        }
        if input % 150 == 0 {
            game.touch(0, TouchPhase::Ended, Vec2::ZERO).touch(1, TouchPhase::Ended, Vec2::ZERO);
            // The key stops autoplay, which a slow frame may only just have started.
            game.frame(0).letter("q").rest();
            match game.get::<State<Screen>>().get() {
                Screen::Link => {
                    game.assert_tiles_rest_on_their_cells();
                    checks[0] += 1;
                }
                Screen::Slide => {
                    game.assert_pieces_rest_on_their_cells();
                    checks[1] += 1;
                }
                Screen::Title => {}
            }
            let next = Begin::Free([Screen::Link, Screen::Slide][input / 150 % 2]);
            game.write(next).frame(0).write(Begin::Replace).frame(0);
        }
    }
    assert!(checks.iter().all(|&count| count >= inputs() / 1000), "{checks:?}");
}

#[test]
fn entities_and_assets_return_to_their_baseline_after_many_rounds() {
    let mut game = Game::open(Opening::Title);
    game.write(Prefer::to(|settings| {
        *settings = Settings { autoplay: crate::save::Speed::Instant, ..default() }
    }));
    let mut play = |rounds: usize| {
        for round in 0..rounds {
            match round % 2 {
                0 => game.write(Begin::Level(2)),
                _ => game.write(Begin::SlideState("1 2 3/0 4 5/7 8 6".parse().unwrap())),
            };
            game.frame(0).letter("h").frame(16).letter("a").rest();
            assert!(game.get::<Progress>().won && game.get::<LinkGame>().round.is_won());
        }
        game.write(Go::To(Screen::Title)).rest();
        let world = game.app.world();
        (world.entities().count_spawned(), world.resource::<Assets<Image>>().len())
    };
    assert_eq!(play(2), play(inputs() / 1000 * 2));
}
