//! `linkslide link deal`

use std::io::Write;

use super::{Failure, link_args::DealArgs, write_json};
use crate::{
    link::{Deal, Pair},
    rng::fresh_seed,
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    deal: DealArgs,
    /// Print the board, a solution and the seed as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Answer {
    board: Vec<Vec<u16>>,
    solution: Vec<Pair>,
    seed: u64,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let seed = args.deal.seed.unwrap_or_else(fresh_seed);
    let Deal { board, solution } = Deal::new(&args.deal.options(), seed).map_err(Failure::input)?;
    if args.json {
        write_json(out, &Answer { board: board.rows(), solution, seed })?;
    } else {
        writeln!(out, "{board}")?;
    }
    Ok(())
}
