//! Climbing the ladder, and keeping up with its quickest rivals.

use bevy::input::{keyboard::Key, touch::TouchPhase};
use linkslide_core::{
    Direction,
    begin::Request,
    round::{Opening, PuzzleKind, Slide},
    slide::Lesson,
};

use super::harness::Game;
use crate::{
    play::{Begin, Current},
    profile::Profile,
};

#[test]
fn a_win_opens_every_rival_whose_mark_it_beat_and_leads_to_the_next() {
    let mut game = Game::open(Opening::Title);
    game.tour("races").button("link-rival-1").wait(3000).link_on(29);
    game.wait(75_000 - game.get::<crate::play::Progress>().clock.millis()).clear_board();
    assert!(game.shows("Next on the ladder: Chipmunk"));
    let mut game = game.reload();
    let races = &game.rest().get::<Profile>().races;
    assert_eq!(
        [PuzzleKind::Link, PuzzleKind::Slide].map(|puzzle| races.next_rival(puzzle)),
        [6, 1]
    );
    assert_eq!(races.rivals_beaten(), 1);
    assert_eq!(game.button("next-rival").wait(100).mode().race().unwrap().0, 6);
}

#[derive(Clone, Copy, Debug)]
enum Device {
    Keys,
    Hover,
    Swipe,
    Taps,
}

/// Solves the board on the screen at 30 moves a second, with a frame after every `batch` of moves.
/// Gives the number of moves.
fn solve_quickly(game: &mut Game, device: Device, batch: u32) -> u32 {
    let mut board = game.get::<Current<Slide>>().board().clone();
    let start = game.point(board.gap());
    match device {
        Device::Hover => game.hover(start),
        Device::Swipe => game.touch(1, TouchPhase::Started, start),
        Device::Keys | Device::Taps => game,
    };
    let mut moves = 0;
    while let Some(lesson) = Lesson::next(&board) {
        for way in lesson.moves {
            board.slide(way);
            let at = game.point(board.gap());
            match device {
                Device::Keys => game.key(match way {
                    Direction::Up => Key::ArrowUp,
                    Direction::Down => Key::ArrowDown,
                    Direction::Left => Key::ArrowLeft,
                    Direction::Right => Key::ArrowRight,
                }),
                Device::Hover => game.hover(at),
                Device::Swipe => game.touch(1, TouchPhase::Moved, at),
                Device::Taps => {
                    game.touch(2, TouchPhase::Started, at).touch(2, TouchPhase::Ended, at)
                }
            };
            moves += 1;
            if moves % batch == 0 {
                game.frame(33 * u64::from(batch));
            }
        }
    }
    game.frame(33);
    moves
}

#[test]
fn thirty_moves_a_second_all_count_by_keys_hover_and_touch_even_in_slow_frames() {
    let steered = [Device::Keys, Device::Hover, Device::Swipe, Device::Taps].as_slice();
    for (request, devices) in [
        (Request::Speed, steered),
        (Request::Race(PuzzleKind::Slide, 13), steered),
        (Request::Race(PuzzleKind::Slide, 10), &[Device::Keys, Device::Taps]),
    ] {
        for &device in devices {
            for batch in [1, 4] {
                let mut game = Game::open(Opening::Title);
                game.write(Begin::New(request.clone())).wait(2300);
                let moves = solve_quickly(&mut game, device, batch);
                let round = game.get::<Current<Slide>>();
                assert_eq!(
                    (round.is_won(), round.tally().moves),
                    (true, moves),
                    "{request:?} {device:?} {batch}"
                );
            }
        }
    }
}
