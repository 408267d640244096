//! Stages and their pars, against a plain breadth-first search.

use std::{
    collections::{HashSet, VecDeque},
    time::Duration,
};

use linkslide_core::{
    Direction, Size,
    job::Job,
    slide::{Board, Lesson, Method, ParSearch, Solution, Stage, riddles},
};
use rand::RngExt;

use crate::reference::rng;

/// The stage that brings each piece home. The gap, 0, has none.
fn stage_of(piece: u8, size: Size, method: Method) -> Option<usize> {
    let width = size.width() as usize;
    let height = size.height() as usize;
    let home = usize::from(piece).checked_sub(1)?;
    Some(match method {
        Method::Rows => (home / width).min(height - 2),
        Method::Fringes => (home / width).min(home % width).min(width.min(height) - 2),
    })
}

fn is_done(board: &Board, method: Method, stage: usize) -> bool {
    let is_due = |piece| stage_of(piece, board.size(), method).is_some_and(|own| own <= stage);
    board.pieces().all(|(piece, cell)| !is_due(piece) || cell == board.home(piece))
}

fn fewest_moves(start: &Board, method: Method, stage: usize, pinned: &[u8]) -> usize {
    let stage_of = |piece| stage_of(piece, start.size(), method);
    let earlier = |&piece: &u8| stage_of(piece).is_some_and(|own| own < stage);
    let fixed: Vec<_> =
        start.numbers().iter().copied().filter(earlier).chain(pinned.to_vec()).collect();
    let alike = |&piece: &u8| if stage_of(piece) > Some(stage) { u8::MAX } else { piece };
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    loop {
        let (board, moves) = queue.pop_front().unwrap();
        if is_done(&board, method, stage) {
            return moves;
        }
        for way in Direction::ALL {
            let mut next = board.clone();
            if next.slide_past(&fixed, way)
                && seen.insert(next.numbers().iter().map(alike).collect::<Vec<_>>())
            {
                queue.push_back((next, moves + 1));
            }
        }
    }
}

/// A solve by the hints' method, with slips that may disturb what was done.
fn clumsy_solve(start: &Board, seed: u64) -> Vec<Direction> {
    let mut rng = rng(seed);
    let mut board = start.clone();
    let mut moves = Vec::new();
    while let Some(mut lesson) = Lesson::next(&board) {
        if rng.random_bool(0.1) {
            lesson.moves.push(Direction::ALL[rng.random_range(0..4)]);
        }
        moves.extend(lesson.moves.into_iter().filter(|&way| board.slide(way)));
    }
    moves
}

/// Checks that the stages end when they should, and that each par really ends its stage.
fn pars(
    start: &Board,
    moves: &[Direction],
    method: Method,
    pinned: &[u8],
) -> Vec<(Stage, Solution)> {
    let stages = method.split(start, moves);
    let mut search = ParSearch::new(method, &stages, pinned);
    search.run_for(Duration::MAX);
    let mut played = start.clone();
    for (index, (stage, par)) in stages.iter().zip(search.pars()).enumerate() {
        assert_eq!(stage.start, played);
        for &way in &stage.moves {
            assert!(!is_done(&played, method, index) && played.slide(way));
        }
        let mut board = stage.start.clone();
        for way in par.moves.0 {
            assert!(board.slide_past(pinned, way));
            assert!(index == 0 || is_done(&board, method, index - 1), "{start}");
        }
        assert!(is_done(&played, method, index) && is_done(&board, method, index));
    }
    assert!(played.is_solved());
    stages.into_iter().zip(search.pars()).collect()
}

#[test]
fn pars_agree_with_a_breadth_first_search() {
    // A fringe of 4×4 has too many states for the reference, unless it is nearly done.
    for (width, height, method, shuffle, boards) in [
        (2, 2, Method::Rows, 7, 2),
        (3, 3, Method::Rows, 200, 12),
        (3, 3, Method::Fringes, 200, 12),
        (4, 2, Method::Fringes, 200, 4),
        (2, 5, Method::Rows, 200, 4),
        (3, 4, Method::Rows, 200, 4),
        (4, 4, Method::Rows, 200, 3),
        (4, 4, Method::Fringes, 20, 6),
    ] {
        for seed in 0..boards {
            let start =
                Board::shuffled(Size::new(width, height).unwrap(), seed, Some(shuffle)).unwrap();
            let found = pars(&start, &clumsy_solve(&start, seed), method, &[]);
            for (index, (stage, par)) in found.into_iter().enumerate() {
                assert!(par.optimal);
                assert_eq!(
                    par.moves.0.len(),
                    fewest_moves(&stage.start, method, index, &[]),
                    "{start}"
                );
            }
        }
    }
}

#[test]
fn a_par_leaves_pinned_pieces_alone() {
    for riddle in riddles::all().iter().filter(|riddle| !riddle.pinned.is_empty()).step_by(4) {
        let moves = riddle.board.solve_within(&riddle.pinned, riddle.length).unwrap();
        // The first stage, since pins can make a later one impossible by itself.
        let stages = Method::Rows.split(&riddle.board, &moves);
        let mut search = ParSearch::new(Method::Rows, &stages[..1], &riddle.pinned);
        search.run_for(Duration::MAX);
        let par = search.pars().remove(0);
        assert!(par.optimal);
        assert_eq!(par.moves.0.len(), fewest_moves(&riddle.board, Method::Rows, 0, &riddle.pinned));
    }
}

#[test]
fn every_par_of_4x4_is_proved_and_no_par_of_a_wide_row_is() {
    for seed in 0..6 {
        let method = [Method::Rows, Method::Fringes][seed as usize % 2];
        let small = Board::shuffled(Size::of::<4, 4>(), seed, None).unwrap();
        assert!(
            pars(&small, &clumsy_solve(&small, seed), method, &[])
                .iter()
                .all(|(_, par)| par.optimal)
        );
        let large = Board::shuffled(Size::of::<7, 6>(), seed, None).unwrap();
        let (stage, par) = pars(&large, &clumsy_solve(&large, seed), method, &[]).remove(0);
        assert!(!par.optimal && par.moves.0.len() < stage.moves.len());
    }
}

#[test]
fn the_method_is_told_from_the_order_in_which_pieces_come_home() {
    for seed in 0..10 {
        let start = Board::shuffled(Size::of::<4, 4>(), seed, None).unwrap();
        let by_rows = clumsy_solve(&start, seed);
        assert_eq!(Method::of_solve(&start, &by_rows), Method::Rows);
        let mut by_fringes = pars(&start, &by_rows, Method::Fringes, &[]).remove(0).1.moves.0;
        let mut board = start.clone();
        assert!(by_fringes.iter().all(|&way| board.slide(way)));
        by_fringes.extend(clumsy_solve(&board, seed));
        assert_eq!(Method::of_solve(&start, &by_fringes), Method::Fringes);
    }
}
