//! Slide's solver on one core: random large boards, and any files given as arguments.
//!
//! A file has a heading, then lines of `id<TAB>state<TAB>shortest length`.

use std::time::{Duration, Instant};

use linkslide_core::slide::{Board, Solution, Solver};

const SECOND: Duration = Duration::from_secs(1);
const BOARDS: u64 = 20;

/// A solution that has been replayed, and the time that finding it took.
fn solve(solver: &Solver, mut board: Board, limit: Duration) -> (Solution, Duration) {
    let start = Instant::now();
    let solution = solver.solve(&board, limit).expect("a solvable board");
    let time = start.elapsed();
    assert!(solution.moves.0.iter().all(|&way| board.slide(way)) && board.is_solved());
    (solution, time)
}

fn random(size: &str) {
    let mut moves = 0;
    let mut distance = 0;
    let mut slowest = Duration::ZERO;
    for seed in 0..BOARDS {
        let board = Board::shuffled(size.parse().expect("a size"), seed, None).expect("in range");
        distance +=
            board.pieces().map(|(piece, cell)| board.home(piece).distance(cell)).sum::<i32>();
        let (solution, time) = solve(&Solver::default(), board, SECOND);
        moves += solution.moves.0.len();
        slowest = slowest.max(time);
    }
    println!(
        "{BOARDS} random {size}: mean {:.1} moves, {:.3} times the distance, slowest {slowest:.2?}",
        moves as f64 / BOARDS as f64,
        moves as f64 / f64::from(distance)
    );
}

fn published(path: &str, limit: Duration) {
    let text = std::fs::read_to_string(path).expect("a readable file");
    let solver = Solver::default();
    let start = Instant::now();
    solve(
        &solver,
        "5 1 3 4/2 0 7 8/9 6 10 12/14 13 15 11".parse().expect("a state"),
        Duration::MAX,
    );
    let building = start.elapsed();

    let mut total = Duration::ZERO;
    let mut boards = 0;
    let mut proved = 0;
    let mut excess = 0;
    for line in text.lines().skip(1) {
        let [_, state, shortest] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line:?}")
        };
        let shortest: usize = shortest.parse().expect("a length");
        let (solution, time) = solve(&solver, state.parse().expect("a state"), limit);
        let length = solution.moves.0.len();
        assert!(!solution.optimal || length == shortest, "{line}: found {length}");
        total += time;
        boards += 1;
        proved += usize::from(solution.optimal);
        excess += length - shortest;
    }
    println!(
        "{path}, {limit:?} each: {proved} of {boards} proved, a mean of {:.2} moves over the shortest, \
         in {total:.2?} after {building:.2?} for the tables",
        excess as f64 / f64::from(boards)
    );
}

fn main() {
    for size in ["5x5", "6x6", "7x7", "10x10"] {
        random(size);
    }
    for path in std::env::args().skip(1).filter(|arg| arg != "--bench") {
        published(&path, SECOND);
        published(&path, 10 * SECOND);
    }
}
