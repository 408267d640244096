//! `linkslide race new`

use std::io::Write;

use linkslide_core::{
    code,
    race::{Challenge, Course, LADDER, MAX_RUNS},
    rng::fresh_seed,
    round::{PuzzleKind, RaceMode},
};

use super::Failure;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_parser = ["link", "slide"])]
    puzzle: String,
    /// One to six of the game's rivals, from 1 for the slowest to 13, such as 1,4,10
    #[arg(long, value_name = "RANKS", value_delimiter = ',', required = true)]
    rivals: Vec<u8>,
    /// Deal the race board of this seed; with --code, it varies the runs [default: a random board]
    #[arg(long)]
    seed: Option<u64>,
    /// Race on the board of this puzzle code instead
    #[arg(long)]
    code: Option<String>,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let puzzle = if args.puzzle == "link" { PuzzleKind::Link } else { PuzzleKind::Slide };
    check_ranks(&args.rivals)?;
    let round = match &args.code {
        Some(text) => code::open(text).map_err(Failure::input)?,
        None => RaceMode::board(puzzle, args.seed.unwrap_or_else(fresh_seed)),
    };
    if round.puzzle() != puzzle {
        let other = round.puzzle().name();
        return Err(Failure::Input(format!("that code is for `race new {other}`")));
    }
    let course = Course::of_any(&round);
    let challenge = Challenge::of_rivals(
        course,
        args.rivals.iter().copied(),
        args.code.as_ref().and(args.seed).unwrap_or(0),
    );
    writeln!(out, "{}", challenge.ok_or(Failure::input("the rivals cannot finish that board"))?)?;
    Ok(())
}

fn check_ranks(ranks: &[u8]) -> Result<(), Failure> {
    if let Some(&rank) = ranks.iter().find(|&&rank| !(1..=LADDER.len()).contains(&rank.into())) {
        return Err(Failure::missing("rival", rank.into(), LADDER.len()));
    }
    if ranks.len() > MAX_RUNS {
        return Err(Failure::Input(format!("a race has at most {MAX_RUNS} rivals")));
    }
    if (1..ranks.len()).any(|index| ranks[..index].contains(&ranks[index])) {
        return Err(Failure::input("a rival can run only once in a race"));
    }
    Ok(())
}
