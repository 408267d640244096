//! The lengths that `slide solve` finds on one core.

use std::time::Duration;

use linkslide::slide::{Board, Moves};

/// The solver was tuned on other seeds.
const FIRST_SEED: u64 = 1_000_000;
const RANDOM_BOARDS: u64 = 20;

struct Solved {
    length: usize,
    is_proved: bool,
}

/// Solves the boards one after another, and gives the time for all.
fn solve(boards: &[Board], seconds: &str) -> (Vec<Solved>, Duration) {
    let states: Vec<_> = boards.iter().map(Board::to_string).collect();
    let arguments = ["slide", "solve", "--threads", "1", "--time-limit", seconds];
    let (answers, time) = crate::run(&arguments, states.join("\n"));
    assert_eq!(answers.len(), boards.len());
    let mut solved = Vec::new();
    for (board, answer) in boards.iter().zip(answers) {
        let moves: Moves = answer["moves"].as_str().expect("text").parse().expect("moves");
        let mut board = board.clone();
        assert!(moves.0.iter().all(|&way| board.slide(way)) && board.is_solved());
        solved.push(Solved { length: moves.0.len(), is_proved: answer["optimal"] == true });
    }
    (solved, time)
}

fn random(size: &str) {
    let mut boards = Vec::new();
    let mut distance = 0;
    for seed in FIRST_SEED..FIRST_SEED + RANDOM_BOARDS {
        let board = Board::shuffled(size.parse().expect("a size"), seed, None).expect("in range");
        for (piece, cell) in board.pieces() {
            distance += board.home(piece).distance(cell);
        }
        boards.push(board);
    }
    let (solved, time) = solve(&boards, "1");
    let moves: usize = solved.iter().map(|solved| solved.length).sum();
    println!(
        "{RANDOM_BOARDS} random {size}: mean {:.1} moves, {:.3} times the distance, in {time:.2?}",
        moves as f64 / RANDOM_BOARDS as f64,
        moves as f64 / f64::from(distance)
    );
}

/// The file has a heading, then lines of `id<TAB>state<TAB>shortest length`.
fn published(path: &str, seconds: &str) {
    let text = std::fs::read_to_string(path).expect("a readable file");
    let mut boards: Vec<Board> = Vec::new();
    let mut shortest: Vec<usize> = Vec::new();
    for line in text.lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        boards.push(fields[1].parse().expect("a state"));
        shortest.push(fields[2].parse().expect("a length"));
    }
    // The first run on a machine builds the tables.
    solve(&boards[..1], "1");
    let (solved, time) = solve(&boards, seconds);
    let mut proved = 0;
    let mut excess = 0;
    for (solved, shortest) in solved.iter().zip(shortest) {
        assert!(!solved.is_proved || solved.length == shortest);
        proved += usize::from(solved.is_proved);
        excess += solved.length - shortest;
    }
    println!(
        "{path}, {seconds} s each: {proved} of {} proved, a mean of {:.2} moves over the shortest, in {time:.2?}",
        boards.len(),
        excess as f64 / boards.len() as f64
    );
}

pub fn all(files: &[String]) {
    for size in ["5x5", "6x6", "7x7", "10x10"] {
        random(size);
    }
    for path in files {
        published(path, "1");
        published(path, "10");
    }
}
