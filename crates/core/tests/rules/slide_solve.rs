use std::{fs, time::Duration};

use linkslide_core::{
    Size,
    slide::{Board, Solution, Solver},
};

use crate::slide::distances;

const NO_LIMIT: Duration = Duration::from_secs(600);

/// The length of a solution that has been replayed, and whether it is claimed to be the least.
fn solve(solver: &Solver, board: &Board, limit: Duration) -> (usize, bool) {
    let Solution { moves, optimal, .. } = solver.solve(board, limit).unwrap();
    let mut board = board.clone();
    assert!(moves.0.iter().all(|&way| board.slide(way)) && board.is_solved());
    (moves.0.len(), optimal)
}

fn shuffled(size: &str, seed: u64, moves: Option<u32>) -> Board {
    Board::shuffled(size.parse().unwrap(), seed, moves).unwrap()
}

#[test]
fn lengths_agree_with_breadth_first_search_on_every_state() {
    // States at each distance on 3×3: OEIS A089473.
    const PUBLISHED: [usize; 32] = [
        1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
        10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
    ];
    let solver = Solver::default();
    for (width, height) in [(2, 2), (3, 2), (2, 4), (3, 3)] {
        let mut counts = [0; 40];
        for (state, distance) in distances(width, height) {
            let numbers: Vec<_> = state.into_iter().map(usize::from).collect();
            let board = Board::new(Size::new(width, height).unwrap(), &numbers).unwrap();
            assert_eq!(solve(&solver, &board, Duration::ZERO), (distance, true), "{board}");
            counts[distance] += 1;
        }
        assert!((width, height) != (3, 3) || counts[..32] == PUBLISHED);
    }
}

/// Iterative deepening on the sum of the pieces' distances, with no tables.
fn can_be_solved_in(numbers: &mut [u8], width: usize, moves: usize, came_from: usize) -> bool {
    let apart =
        |a: usize, b: usize| (a % width).abs_diff(b % width) + (a / width).abs_diff(b / width);
    let pieces = numbers.iter().enumerate().filter(|&(_, &number)| number != 0);
    let distance: usize = pieces.map(|(cell, &number)| apart(cell, usize::from(number) - 1)).sum();
    let gap = numbers.iter().position(|&number| number == 0).unwrap();
    let mut next = (0..numbers.len()).filter(|&cell| apart(cell, gap) == 1 && cell != came_from);
    distance == 0
        || distance <= moves
            && next.any(|cell| {
                numbers.swap(cell, gap);
                let solved = can_be_solved_in(numbers, width, moves - 1, gap);
                numbers.swap(cell, gap);
                solved
            })
}

#[test]
fn larger_boards_agree_with_a_plain_search_whatever_has_become_of_the_cache() {
    let folder = tempfile::tempdir().unwrap();
    let check = |size: &str, cache| {
        let solver = Solver::with_cache(cache);
        for seed in 0..12 {
            let board = shuffled(size, seed, Some(42));
            let (length, optimal) = solve(&solver, &board, NO_LIMIT);
            let width = board.size().width() as usize;
            assert!(
                optimal && !can_be_solved_in(&mut board.numbers().to_vec(), width, length - 2, 99),
                "{board}"
            );
        }
    };
    for size in &["4x4", "4x4", "2x6", "4x3"] {
        check(size, folder.path().to_owned());
    }
    let file = folder.path().join("slide-4x3.v2.tables");
    let whole = fs::read(&file).unwrap();
    for damaged in [whole[..999].to_vec(), vec![40; whole.len()]] {
        fs::write(&file, damaged).unwrap();
        check("4x3", folder.path().to_owned());
        assert!(fs::read(&file).unwrap() == whole);
    }
    check("5x2", file.join("not a folder"));
}

#[test]
fn any_size_is_solved_even_with_no_time_and_an_unsolvable_state_is_not() {
    let solver = Solver::default();
    for size in ["4x4", "8x2", "2x10", "10x3", "10x10"] {
        assert!(!solve(&solver, &shuffled(size, 1, None), Duration::ZERO).1);
    }
    for size in ["5x5", "7x7", "3x7"] {
        let board = shuffled(size, 1, None);
        let in_game = solve(&Solver::light(), &board, NO_LIMIT).0;
        assert!(in_game * 4 < solve(&solver, &board, Duration::ZERO).0 * 3, "{size}");
    }
    assert_eq!(solve(&solver, &shuffled("10x10", 1, Some(7)), NO_LIMIT), (7, true));
    assert_eq!(
        solver.solve(&"1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0".parse().unwrap(), NO_LIMIT),
        None
    );
}

#[test]
fn a_large_board_that_is_near_to_solved_is_proved_and_a_plain_search_agrees() {
    for solver in [Solver::default(), Solver::light()] {
        for (seed, size) in (0..60).zip(["5x5", "6x4", "2x10", "10x10"].into_iter().cycle()) {
            let board = shuffled(size, seed, Some(15));
            let (length, optimal) = solve(&solver, &board, NO_LIMIT);
            let width = board.size().width() as usize;
            let is_shortest = length < 2
                || !can_be_solved_in(&mut board.numbers().to_vec(), width, length - 2, 999);
            assert!(optimal && is_shortest, "{board}");
        }
    }
}

#[test]
fn whatever_is_called_shortest_is_so_on_boards_at_the_edge_of_a_proof() {
    let mut proved = 0;
    for seed in 0..60 {
        let board = shuffled("5x5", seed, Some(34));
        let (length, optimal) = solve(&Solver::light(), &board, NO_LIMIT);
        assert!(
            !optimal || !can_be_solved_in(&mut board.numbers().to_vec(), 5, length - 2, 999),
            "{board}"
        );
        proved += usize::from(optimal);
    }
    assert!((10..60).contains(&proved), "{proved}");
}
