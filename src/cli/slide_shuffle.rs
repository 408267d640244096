//! `linkslide slide shuffle`

use std::io::Write;

use linkslide_core::{Size, rng::fresh_seed, slide::Board};

use super::Failure;

#[derive(clap::Args)]
#[group(id = "shuffle")]
pub(super) struct Args {
    /// Columns by rows, 2 to 10 each
    #[arg(long, value_name = "WxH", default_value = "4x4")]
    pub size: Size,
    /// The same seed and options always give the same board [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Random moves from solved [default: 200; above 16 cells, any solvable state]
    #[arg(long, value_name = "N")]
    pub moves: Option<u32>,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let board = Board::shuffled(args.size, seed, args.moves).map_err(Failure::input)?;
    Ok(writeln!(out, "{board}")?)
}
