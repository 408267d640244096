//! `linkslide slide solve`

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, batch, folders, seconds, tell, write_json};
use crate::{
    notation,
    slide::{Board, Solution, Solver},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Such as "8 2 0/4 6 1/3 7 5" [default: one state on each line of standard input]
    state: Option<Board>,
    /// For each board; after it, the best solution so far is given
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// How many boards are solved at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print each answer as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let solver = folders::cache_folder().map_or_else(Solver::default, Solver::with_cache);
    let limit = args.time_limit;
    if let Some(board) = &args.state {
        return Ok(print(out, solver.solve(board, limit), args.json)?);
    }

    let solve = move |line: io::Result<String>| {
        let board = line.map_err(|cause| cause.to_string())?.parse::<Board>();
        board.map(|board| solver.solve(&board, limit)).map_err(|cause| cause.to_string())
    };
    let is_blank = |line: &String| notation::plain(line).trim().is_empty();
    let lines = move || {
        let lines = (1..).zip(notation::lines(io::stdin().lock()));
        lines.filter(move |(_, line)| !line.as_ref().is_ok_and(is_blank))
    };
    let threads = args.threads.or(thread::available_parallelism().ok()).map_or(1, usize::from);

    // It draws only on a terminal.
    let progress = ProgressBar::new_spinner();
    if let Ok(style) = ProgressStyle::with_template("{spinner} {pos} solved in {elapsed}") {
        progress.set_style(style);
    }
    progress.enable_steady_tick(Duration::from_millis(250));
    let mut outcome = Ok(());
    for (number, answer) in
        batch::in_order(lines, threads, move |(number, line): (usize, _)| (number, solve(line)))
    {
        progress.suspend(|| match answer {
            Ok(solution) => print(out, solution, args.json),
            // The line is answered too, so that the answers stay in step with the states.
            Err(cause) => {
                tell(format_args!("line {number}: {cause}"));
                outcome = Err(Failure::InputAlreadyTold);
                if args.json {
                    write_json(out, &serde_json::json!({ "error": cause }))
                } else {
                    writeln!(out, "error")
                }
            }
        })?;
        progress.inc(1);
    }
    progress.finish_and_clear();
    outcome
}

fn print(out: &mut impl Write, solution: Option<Solution>, json: bool) -> io::Result<()> {
    match (solution, json) {
        (None, true) => write_json(out, &serde_json::json!({ "solvable": false })),
        (None, false) => writeln!(out, "unsolvable"),
        (Some(Solution { moves, optimal }), true) => {
            let (length, moves) = (moves.0.len(), moves.to_string());
            write_json(
                out,
                &serde_json::json!({ "solvable": true, "moves": moves, "length": length, "optimal": optimal }),
            )
        }
        (Some(Solution { moves, optimal }), false) => {
            let claim = if optimal { "optimal" } else { "unproved" };
            writeln!(out, "{}\t{claim}\t{moves}", moves.0.len())
        }
    }
}
