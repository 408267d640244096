use std::time::Duration;

use linkslide_core::link::{Board, Border, Deal, Gravity, Preset, Rules, Verdict};
use rand::{RngExt, seq::SliceRandom};

use crate::reference;

/// Long enough never to be reached: these tests are about verdicts, not speed.
const NO_LIMIT: Duration = Duration::from_secs(600);

fn is_clearable(board: &Board, rules: Rules) -> bool {
    match board.solve(rules, NO_LIMIT) {
        Verdict::Clearable(solution) => {
            assert!(reference::clears(board, rules, &solution), "{rules:?}\n{board}");
            true
        }
        Verdict::Impossible => false,
        Verdict::Unknown => panic!("undecided under {rules:?}:\n{board}"),
    }
}

#[test]
fn verdicts_agree_with_trying_every_order() {
    let mut rng = reference::rng(1);
    for rules in reference::all_rules() {
        let mut clearable = 0;
        for _ in 0..500 {
            let width = rng.random_range(2..=5);
            let height = rng.random_range(2..=4);
            let pairs = (width * height / 2 - rng.random_range(0..2)) as u16;
            let faces = rng.random_range(3..=7);
            let mut cells: Vec<_> = (0..2 * pairs).map(|tile| tile / 2 % faces + 1).collect();
            cells.resize(width * height, 0);
            cells.shuffle(&mut rng);
            let grid: reference::Grid = cells.chunks(width).map(Vec::from).collect();
            let expected = reference::is_clearable(&grid, rules);
            assert_eq!(
                is_clearable(&reference::board(&grid), rules),
                expected,
                "{rules:?} {grid:?}"
            );
            clearable += usize::from(expected);
        }
        assert!((50..490).contains(&clearable), "{rules:?}: {clearable}");
    }
}

/// The keys are the last of their face and hold nothing up, but the locks that they open do.
#[test]
fn under_gravity_the_keys_may_have_to_wait() {
    let mut rng = reference::rng(2);
    let rules = Rules::new(Gravity::Down, Border::Closed);
    let mut clearable = 0;
    for _ in 0..5000 {
        let mut cells = vec![0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5];
        cells.extend([reference::KEY, reference::KEY, reference::LOCK, reference::LOCK]);
        cells.shuffle(&mut rng);
        let grid: reference::Grid = cells.chunks(4).map(Vec::from).collect();
        let expected = reference::is_clearable(&grid, rules);
        assert_eq!(is_clearable(&reference::board(&grid), rules), expected, "{grid:?}");
        clearable += usize::from(expected);
    }
    assert!(clearable > 200, "{clearable}");
}

#[test]
fn gravity_decides_the_designs_cases_and_an_odd_face_is_impossible() {
    let under = |text: &str, gravity| {
        is_clearable(&text.parse().unwrap(), Rules::new(gravity, Border::Open))
    };
    assert!(under("AB/CC/BA", Gravity::None) && !under("AB/CC/BA", Gravity::Down));
    assert!(under("AD/DA/CB/CB", Gravity::Down) && !under("AD/DA/CB/CB", Gravity::None));
    assert!(!under("AA/AB", Gravity::None) && under("../..", Gravity::Left));
}

#[test]
fn large_deals_are_solved_a_buried_cross_is_proved_impossible_and_no_time_is_unknown() {
    let mut options = Preset::Classic.options();
    for gravity in [Gravity::None, Gravity::Down, Gravity::SplitVertical] {
        options.rules.gravity = gravity;
        assert!(is_clearable(&Deal::new(&options, 1).unwrap().board, options.rules));
    }
    let board = Deal::new(&options, 2).unwrap().board;
    assert_eq!(board.solve(options.rules, Duration::ZERO), Verdict::Unknown);
    let mut grid = reference::grid(&board);
    grid.extend([[101, 102], [102, 101]].map(|cross| [&cross[..], &[0; 16]].concat()));
    assert!(!is_clearable(&reference::board(&grid), Rules::default()));
}
