use std::collections::HashMap;

use linkslide_core::link::Rules;

use crate::reference::{self, Grid};

fn chance(grid: &Grid, rules: Rules, known: &mut HashMap<Grid, f64>) -> f64 {
    if reference::is_clear(grid) {
        return 1.0;
    }
    if !known.contains_key(grid) {
        let moves = reference::moves(grid, rules.border);
        let sum: f64 = moves
            .iter()
            .map(|&pair| chance(&reference::played(grid, rules, pair), rules, known))
            .sum();
        known.insert(grid.clone(), sum / moves.len().max(1) as f64);
    }
    known[grid]
}

#[test]
fn every_riddle_has_its_recorded_grade_and_they_get_harder() {
    let mut grades = Vec::new();
    for line in include_str!("../../assets/riddles.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let (about, board) = line.split_once(':').unwrap();
        let about: Vec<_> = about.split_whitespace().collect();
        let rules = Rules::new(about[1].parse().unwrap(), about[2].parse().unwrap());
        let grid = reference::grid(&board.parse().unwrap());
        assert!(
            grid.concat().len() <= 36 && reference::settled(&grid, rules.gravity) == grid,
            "{line}"
        );
        let grade = 100.0 * chance(&grid, rules, &mut HashMap::new());
        assert!(
            grade > 0.0 && (grade - about[3].parse::<f64>().unwrap()).abs() < 0.00051,
            "{grade}: {line}"
        );
        grades.push(grade);
    }
    let means: Vec<_> = grades.chunks(12).map(|dozen| dozen.iter().sum::<f64>() / 12.0).collect();
    assert!(
        grades.len() == 48 && means[0] < 40.0 && means[3] < 2.0 && means.is_sorted_by(|a, b| a > b),
        "{means:?}"
    );
}
