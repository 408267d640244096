//! Link's lister against a plain scan, and the solver on the largest deals.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use linkslide_core::{
    Cell, Size,
    link::{Board, Border, Deal, Face, Pair, Preset, Rules, Verdict},
};

/// Rows of face numbers inside an empty ring.
type Grid = Vec<Vec<u16>>;

fn padded(board: &Board) -> Grid {
    let size = board.size();
    let number = |col, row| board.face(Cell::new(col, row)).map_or(0, Face::number);
    let row = |row| (-1..=size.width()).map(|col| number(col, row)).collect();
    (-1..=size.height()).map(row).collect()
}

/// For each equal pair, tries each row and each column as the middle of the path, cell by cell.
fn plain_scan(grid: &Grid) -> usize {
    let width = grid[0].len();
    let height = grid.len();
    let cells = (0..height).flat_map(|row| (0..width).map(move |col| (col, row)));
    let mut tiles: Vec<_> = cells.filter(|&(col, row)| grid[row][col] != 0).collect();
    tiles.sort_by_key(|&(col, row)| grid[row][col]);
    let links = |a: (usize, usize), b: (usize, usize)| {
        let free =
            |col: usize, row: usize| grid[row][col] == 0 || (col, row) == a || (col, row) == b;
        let level =
            |row, from: usize, to: usize| (from.min(to)..=from.max(to)).all(|col| free(col, row));
        let upright =
            |col, from: usize, to: usize| (from.min(to)..=from.max(to)).all(|row| free(col, row));
        (0..height)
            .any(|row| upright(a.0, a.1, row) && level(row, a.0, b.0) && upright(b.0, row, b.1))
            || (0..width)
                .any(|col| level(a.1, a.0, col) && upright(col, a.1, b.1) && level(b.1, col, b.0))
    };
    let mut count = 0;
    for equals in tiles.chunk_by(|a, b| grid[a.1][a.0] == grid[b.1][b.0]) {
        for (index, &a) in equals.iter().enumerate() {
            count += equals[index + 1..].iter().filter(|&&b| links(a, b)).count();
        }
    }
    count
}

fn replay(mut board: Board, rules: Rules, solution: &[Pair]) -> Vec<Board> {
    let play = |&pair| {
        let before = board.clone();
        board.play(pair, rules).expect("each pair of a solution links");
        before
    };
    let positions = solution.iter().map(play).collect();
    assert!(board.is_clear());
    positions
}

fn listing() {
    let mut plain = Duration::ZERO;
    let mut ours = Duration::ZERO;
    let mut positions = 0;
    for seed in 0..200 {
        let deal = Deal::new(&Preset::Classic.options(), seed).expect("valid options");
        let game = replay(deal.board, Rules::default(), &deal.solution);
        let grids: Vec<_> = game.iter().map(padded).collect();
        let start = Instant::now();
        let expected: usize = grids.iter().map(|grid| plain_scan(black_box(grid))).sum();
        let middle = Instant::now();
        let found: usize =
            game.iter().map(|board| black_box(board.moves(Border::Open)).len()).sum();
        plain += middle - start;
        ours += middle.elapsed();
        positions += game.len() as u32;
        assert_eq!(found, expected);
    }
    let ratio = plain.as_secs_f64() / ours.as_secs_f64();
    println!(
        "All links of a Classic position: {:.2?}, plain scan {:.2?}, {ratio:.1}x",
        ours / positions,
        plain / positions
    );
}

/// The largest deals, which need the solver's sweep: its search alone takes seconds over them.
fn largest() {
    for faces in [4, 42] {
        let mut options = Preset::Classic.options();
        options.size = Size::new(60, 60).expect("in range");
        options.faces = faces;
        let board = Deal::new(&options, 1).expect("it can be dealt").board;
        let start = Instant::now();
        let Verdict::Clearable(solution) = board.solve(options.rules, Duration::MAX) else {
            panic!("a deal can be cleared")
        };
        println!("60x60 with {faces} faces: solved in {:.2?}", start.elapsed());
        replay(board, options.rules, &solution);
    }
}

fn main() {
    listing();
    largest();
}
