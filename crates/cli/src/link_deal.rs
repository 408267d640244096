//! `linkslide link deal`

use std::{io::Write, time::Duration};

use linkslide_core::{
    Cell,
    link::{Board, Border, Deal, Gravity, Pair, Rules, Verdict, riddle::FoundRiddle},
    modes::{levels, riddles},
    rng::fresh_seed,
    round::{DailyRiddleMode, Day},
};

use super::{Failure, link_args::DealArgs, write_json};

/// The options that a level or a riddle settles for itself.
const SETTLED: [&str; 9] =
    ["preset", "size", "faces", "gravity", "border", "difficulty", "stones", "ice", "locks"];

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    deal: DealArgs,
    /// Deal this level of the Journey; without --seed, the board that a player meets first
    #[arg(long, value_name = "N", conflicts_with_all = SETTLED)]
    level: Option<usize>,
    /// Print this riddle
    #[arg(long, value_name = "N", conflicts_with_all = SETTLED, conflicts_with_all = ["level", "seed"])]
    riddle: Option<usize>,
    /// Print the daily riddle of this date, such as 2027-01-31
    #[arg(long, value_name = "DATE", conflicts_with_all = SETTLED, conflicts_with_all = ["level", "seed", "riddle"])]
    daily_riddle: Option<Day>,
    /// Print the board, its rules, a solution and the seed as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Answer<'a> {
    board: Vec<Vec<i32>>,
    solution: Vec<Pair>,
    /// A riddle has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    gravity: Gravity,
    border: Border,
    ice: &'a [Cell],
}

/// A board, a way to clear it, its rules and its seed.
type Dealt = (Board, Vec<Pair>, Rules, Option<u64>);

fn solved(riddle: Board, rules: Rules) -> Dealt {
    let Verdict::Clearable(solution) = riddle.solve(rules, Duration::MAX) else {
        unreachable!("a riddle has been graded, so it has a solution")
    };
    (riddle, solution, rules, None)
}

fn deal(args: &Args) -> Result<Dealt, Failure> {
    if let Some(number) = args.level {
        let missing = || Failure::Input("there is no level 0; the first is 1".to_owned());
        let level = levels::get(number).ok_or_else(missing)?;
        let seed = args.deal.seed.unwrap_or(level.first_seed());
        let Deal { board, solution, .. } = level.deal(seed);
        return Ok((board, solution, level.options.rules, Some(seed)));
    }
    if let Some(number) = args.riddle {
        let riddle =
            riddles::get(number).ok_or(Failure::missing("riddle", number, riddles::all().len()))?;
        return Ok(solved(riddle.board.clone(), riddle.rules));
    }
    if let Some(day) = args.daily_riddle {
        let FoundRiddle { board, rules } = DailyRiddleMode(day).find();
        return Ok(solved(board, rules));
    }
    let options = args.deal.options();
    let seed = args.deal.seed.unwrap_or_else(fresh_seed);
    let Deal { board, solution, .. } = Deal::new(&options, seed).map_err(Failure::input)?;
    Ok((board, solution, options.rules, Some(seed)))
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let (board, solution, Rules { gravity, border, .. }, seed) = deal(args)?;
    if args.json {
        write_json(
            out,
            &Answer { board: board.rows(), solution, seed, gravity, border, ice: board.ice() },
        )?;
    } else {
        writeln!(out, "{board}")?;
    }
    Ok(())
}
