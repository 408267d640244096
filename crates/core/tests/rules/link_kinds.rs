//! The kind of each pair, against a search that walks every path.

use linkslide_core::link::{Border, PairKind};

use crate::reference::{STONE, best_path, board, random_grid, rng};

#[test]
fn kinds_agree_with_walking_every_path() {
    let mut seen = [0; 5];
    for seed in 0..600 {
        let mut grid = random_grid(&mut rng(seed), 2 + seed as usize % 7, 2 + seed as usize % 5, 3);
        if seed % 3 == 0 {
            grid[1][1] = STONE;
        }
        let board = board(&grid);
        let border = Border::ALL[seed as usize % 2];
        for (first, _) in board.tiles() {
            for (second, _) in board.tiles() {
                let pair = [first, second];
                let expected = match best_path(&grid, Border::Closed, pair) {
                    Some((1, 0)) => Some(PairKind::Touching),
                    Some((_, 0)) => Some(PairKind::Straight),
                    Some((_, 1)) => Some(PairKind::Corner),
                    Some(_) => Some(PairKind::TwoTurns),
                    None => best_path(&grid, border, pair).map(|_| PairKind::Outside),
                };
                let found = board.plainest_link(pair, border);
                assert_eq!(found.map(|(kind, _)| kind), expected, "{pair:?} on\n{board}");
                if let Some((kind, path)) = found {
                    let leaves = path.points().iter().any(|&cell| !board.size().contains(cell));
                    assert_eq!(leaves, kind == PairKind::Outside);
                    seen[kind as usize] += 1;
                }
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}
