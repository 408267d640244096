//! The share of Link boards that `link solve` decides in time.

use std::time::Duration;

use linkslide::link::{Board, Border, Deal, Face, Gravity, Pair, Preset, Rules};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

/// The solver was tuned on lower seeds.
const FIRST_SEED: u64 = 1_000_000;
const HINT_POSITIONS: u64 = 1000;

/// 18×8 with four tiles of each face, in any order.
fn shuffled(seed: u64) -> Board {
    let mut cells: Vec<_> = (0..144).map(|tile| Face::new(tile / 4 + 1)).collect();
    cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    Board::new("18x8".parse().expect("a size"), cells).expect("144 cells")
}

/// A deal of 16×9 with stones and ice, after 17 to 50 random links. Plain deals are far easier.
fn played_at_random(gravity: Gravity, seed: u64) -> Board {
    let mut options = Preset::Small.options();
    options.size = "16x9".parse().expect("a size");
    options.faces = 30;
    options.stones = 8;
    options.ice = 20;
    options.rules.gravity = gravity;
    let mut board = Deal::new(&options, seed).expect("the options can be dealt").board;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..rng.random_range(17..=50) {
        if let Some(&pair) = board.moves(Border::Open).choose(&mut rng) {
            board.play(pair, options.rules).expect("it was listed");
        }
    }
    board
}

fn decide(gravity: Gravity, count: u64, seconds: &str, make: impl Fn(u64) -> Board) {
    let arguments = ["link", "solve", "-", "--gravity", gravity.name(), "--time-limit", seconds];
    let mut clearable = 0;
    let mut impossible = 0;
    let mut total = Duration::ZERO;
    for seed in FIRST_SEED..FIRST_SEED + count {
        let mut board = make(seed);
        let (answers, time) = crate::run(&arguments, board.to_string());
        total += time;
        impossible += u64::from(answers[0]["verdict"] == "impossible");
        if answers[0]["verdict"] == "clearable" {
            let solution = answers[0]["solution"].clone();
            for pair in serde_json::from_value::<Vec<Pair>>(solution).expect("pairs") {
                board.play(pair, Rules::new(gravity, Border::Open)).expect("each pair links");
            }
            assert!(board.is_clear());
            clearable += 1;
        }
    }
    println!(
        "{:18} {clearable:4} clearable {impossible:4} impossible {:4} unknown in {seconds} s, mean {:.2?}",
        gravity.name(),
        count - clearable - impossible,
        total / count as u32
    );
}

pub fn shuffled_boards() {
    for &gravity in Gravity::ALL {
        let is_slow = matches!(gravity, Gravity::Left | Gravity::Right | Gravity::GatherHorizontal);
        decide(gravity, if is_slow { 100 } else { 1000 }, "1", shuffled);
    }
}

pub fn hints() {
    for &gravity in Gravity::ALL {
        decide(gravity, HINT_POSITIONS, "0.3", |seed| played_at_random(gravity, seed));
    }
}

/// Prints a line of JSON for each gravity.
pub fn print_hint_boards() {
    for &gravity in Gravity::ALL {
        let seeds = FIRST_SEED..FIRST_SEED + HINT_POSITIONS;
        let boards: Vec<_> =
            seeds.map(|seed| played_at_random(gravity, seed).to_string()).collect();
        println!("{}", serde_json::json!({ "gravity": gravity.name(), "boards": boards }));
    }
}
