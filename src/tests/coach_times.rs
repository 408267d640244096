//! A benchmark, which `scripts/bench` runs: from the winning move until the coach has its sentence,
//! with real threads and a real clock.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use linkslide_core::{
    Size,
    link::{Gravity, Preset},
    modes::LinkChoice,
    rng::Rng,
    round::{AnyRound, Command, DailyMode, Limits, Mode, Opening, Round, Slide, link::Move},
    slide::{Board, Lesson},
};

use super::harness::{Game, TODAY};
use crate::{
    coach::{LinkVerdict, SlideVerdict},
    input::Gesture,
    platform::{Environment, desktop::environment},
};

/// Opens a round that lacks only its last move, makes that, and waits for the verdict.
fn time(
    round: AnyRound,
    last_move: &[linkslide_core::Cell],
    has_spoken: fn(&Game) -> bool,
) -> Duration {
    let mut game = Game::open(Opening::Round(round, None));
    game.app.world_mut().resource_mut::<Environment>().start_task = environment().start_task;
    let start = Instant::now();
    for &cell in last_move {
        game.write(Gesture::Pick(cell));
    }
    while !has_spoken(game.frame(0)) {
        assert!(start.elapsed().as_secs() < 10, "the coach said nothing");
        std::thread::sleep(Duration::from_millis(2));
    }
    start.elapsed()
}

/// Random play, which may meet deadlocks, with an undo so that the review has to search.
fn classic(seed: u64) -> Duration {
    let mut choice = LinkChoice::default().with_preset(Preset::Classic);
    choice.options.rules.gravity = Gravity::ALL[seed as usize % Gravity::ALL.len()];
    let mut round = choice.round(None, seed).unwrap();
    let mut rng = Rng::new(seed);
    loop {
        let pair = rng.pick(&round.board().moves(default())).unwrap();
        if round.pairs_left() == 1 {
            return time(round.into(), &pair, |game| game.get::<LinkVerdict>().0.is_some());
        }
        round.pass(Duration::from_millis(500 + (rng.below(90) * rng.below(90)) as u64));
        round.apply(Command::Move(Move::Link(pair))).unwrap();
        if round.log().len() == 100 {
            round.apply(Command::Undo(1)).unwrap();
        }
    }
}

fn slide(side: usize, seed: u64) -> Duration {
    let board = Board::shuffled(Size::new(side, side).unwrap(), seed, None).unwrap();
    let start = linkslide_core::round::slide::Start::Given(board.clone());
    let round = Slide::round(start, linkslide_core::picture::Picture::Numbers).unwrap();
    let mut round: Round<Slide> = round.in_mode(Mode::Daily(DailyMode(TODAY)), Limits::default());
    let mut board = board;
    let mut cells = Vec::new();
    while let Some(lesson) = Lesson::next(&board) {
        for way in lesson.moves {
            board.slide(way);
            cells.push(board.gap());
        }
    }
    let last = cells.pop().unwrap();
    for cell in cells {
        round.pass(Duration::from_millis(300));
        round.apply(Command::Move(cell)).unwrap();
    }
    time(round.into(), &[last], |game| game.get::<SlideVerdict>().advice.is_some())
}

#[test]
#[ignore = "a benchmark"]
fn coach_times() {
    let kinds: [(&str, &dyn Fn(u64) -> Duration); 3] = [
        ("Classic", &classic),
        ("4x4", &|seed| slide(4, seed)),
        ("10x10", &|seed| slide(10, seed)),
    ];
    for (name, time) in kinds {
        let mut times: Vec<_> = (0..30).map(time).collect();
        times.sort();
        println!(
            "the coach's sentence after {name}: median {:.0?}, at most {:.0?}",
            times[15], times[29]
        );
    }
}
