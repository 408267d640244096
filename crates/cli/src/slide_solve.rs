//! `linkslide slide solve`

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use linkslide_core::{
    notation,
    slide::{self, MAX_PROVED_CELLS, Moves, PinnedBoard, Solution, Solver, Unsolved},
};

use super::{Failure, batch, folders, seconds, states, tell, write_json};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Such as "8 2 0/4 6 1/3 7 5", with * after a pinned piece [default: the states on standard input]
    #[arg(value_parser = state)]
    state: Option<PinnedBoard>,
    /// Only so that moves after the state can be answered with the right command.
    #[arg(hide = true)]
    moves: Vec<String>,
    /// Where the gap ends, with the pieces in order
    #[arg(long, value_enum, default_value_t)]
    goal: Goal,
    /// For each board; after it, the best solution so far is given [default: 10; above 16 cells, 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// How many boards are solved at once, up to one for each core [default: that many]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print each answer as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Goal {
    #[default]
    BlankLast,
    BlankFirst,
}

/// Reads a state from an argument.
pub(super) fn state(text: &str) -> Result<PinnedBoard, String> {
    let (board, title) = slide::read_pinned(text).map_err(|cause| states::explain(text, &cause))?;
    if let Some(title) = &title {
        tell(format_args!("skipped the title {title:?}"));
    }
    Ok(board)
}

/// Solves a state, or gives none if it is unsolvable.
fn solve(
    solver: &Solver,
    state: &PinnedBoard,
    goal: Goal,
    limit: Option<Duration>,
) -> Result<Option<Solution>, String> {
    // A proof ends when it is found, but the search of a large board uses all the time that it gets.
    let uses_all = state.board.size().area() > MAX_PROVED_CELLS && state.pinned.is_empty();
    let limit = limit.unwrap_or(Duration::from_secs(if uses_all { 1 } else { 10 }));
    let (state, other, other_goal) = match goal {
        Goal::BlankLast => (state.clone(), state.reversed(), "blank-first"),
        Goal::BlankFirst => (state.reversed(), state.clone(), "blank-last"),
    };
    let solution = if state.pinned.is_empty() {
        solve_unpinned(solver, &state.board, limit)
    } else {
        match state.solve(limit) {
            Ok(solution) => Some(solution),
            Err(Unsolved::Impossible) => None,
            Err(Unsolved::OutOfTime) => {
                return Err("no solution round the pinned pieces was found in time".to_owned());
            }
        }
    };
    let Some(mut solution) = solution else {
        if other.board.is_solvable() && state.pinned.is_empty() {
            tell(format_args!("it could be solved with --goal {other_goal}"));
        }
        return Ok(None);
    };
    if goal == Goal::BlankFirst {
        for way in &mut solution.moves.0 {
            *way = way.opposite();
        }
    }
    Ok(Some(solution))
}

fn solve_unpinned(solver: &Solver, board: &slide::Board, limit: Duration) -> Option<Solution> {
    let solution = solver.solve(board, limit)?;
    // Otherwise a short limit would never see the tables finished, in this run or in any later one.
    if !solution.optimal
        && !limit.is_zero()
        && solver.finish_tables(board.size(), || {
            tell("building the tables for this size takes a few seconds more, once");
        })
    {
        return solver.solve(board, limit);
    }
    Some(solution)
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    if !args.moves.is_empty() {
        return Err(Failure::input(match args.moves.concat().parse::<Moves>() {
            Ok(_) => states::HAS_MOVES,
            Err(_) => "give one state, in quotes, or several on standard input",
        }));
    }
    let solver = folders::cache_folder().map_or_else(Solver::default, Solver::with_cache);
    let goal = args.goal;
    let limit = args.time_limit;
    if let Some(board) = &args.state {
        let solution = solve(&solver, board, goal, limit).map_err(Failure::Input)?;
        return Ok(print(out, solution, args.json)?);
    }

    let states = || states::read(notation::lines(io::stdin().lock()));
    let answer = move |(number, state): (usize, Result<PinnedBoard, String>)| {
        (number, state.and_then(|board| solve(&solver, &board, goal, limit)))
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = args.threads.map_or(cores, |threads| cores.min(threads.into()));
    // It draws only on a terminal.
    let progress = ProgressBar::new_spinner();
    if let Ok(style) = ProgressStyle::with_template("{spinner} {pos} solved in {elapsed}") {
        progress.set_style(style);
    }
    progress.enable_steady_tick(Duration::from_millis(250));
    let mut outcome = Ok(());
    let answers = batch::in_order(states, threads, answer)
        .map_err(|cause| Failure::System(format!("cannot start a thread: {cause}")))?;
    for (number, answer) in answers {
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
        (Some(Solution { moves, optimal, .. }), true) => {
            let length = moves.0.len();
            let moves = moves.to_string();
            write_json(
                out,
                &serde_json::json!({ "solvable": true, "moves": moves, "length": length, "optimal": optimal }),
            )
        }
        (Some(Solution { moves, optimal, .. }), false) => {
            let claim = if optimal { "optimal" } else { "unproved" };
            writeln!(out, "{}\t{claim}\t{moves}", moves.0.len())
        }
    }
}
