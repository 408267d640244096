//! `linkslide slide check`

use std::{
    io::Write,
    time::{Duration, Instant},
};

use linkslide_core::{
    job::Job,
    notation,
    slide::{
        self, Board, MAX_PROVED_CELLS, Method, Moves, ParSearch, PinnedBoard, Reconstruction,
        Solver, opposite_moves_solve,
    },
};

use super::{Failure, folders, seconds, slide_solve::state, tell, write_json};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Such as "1 2 3/0 4 5/7 8 6", with * after a pinned piece
    #[arg(value_parser = state)]
    state: PinnedBoard,
    /// The ways that the pieces go, such as L2U
    #[arg(value_parser = moves)]
    moves: Moves,
    /// How the moves are split into stages
    #[arg(long, value_parser = ["rows", "fringes"], default_value = "rows", ignore_case = true)]
    method: String,
    /// For all the searches; what they have not proved by then is left out
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Answer {
    solved: bool,
    length: usize,
    shortest: Option<usize>,
    /// The moves that made the way longer, counted from 1.
    mistakes: Option<Vec<usize>>,
    /// The stages that the moves complete.
    stages: Vec<Stage>,
}

#[derive(serde::Serialize)]
struct Stage {
    moves: usize,
    par: usize,
    /// Whether no fewer moves than `par` would do.
    proved: bool,
}

fn stages(args: &Args, limit: Duration) -> Vec<Stage> {
    let method =
        if args.method.eq_ignore_ascii_case("rows") { Method::Rows } else { Method::Fringes };
    let played = method.split(&args.state.board, &args.moves.0);
    let mut search = ParSearch::new(method, &played, &args.state.pinned);
    search.run_for(limit);
    let mut stages = Vec::new();
    for (stage, par) in played.iter().zip(search.pars()) {
        stages.push(Stage {
            moves: stage.moves.len(),
            par: par.moves.0.len(),
            proved: par.optimal,
        });
    }
    stages
}

fn moves(text: &str) -> Result<Moves, slide::ReadError> {
    notation::normalize(text).replace(',', " ").parse()
}

/// A solver whose tables are ready, so that building them takes none of the time limit. None if it
/// could prove nothing.
fn prover(board: &Board) -> Option<Solver> {
    if board.size().area() > MAX_PROVED_CELLS || !board.is_solvable() {
        return None;
    }
    let solver = folders::cache_folder().map_or_else(Solver::default, Solver::with_cache);
    solver.finish_tables(board.size(), || ());
    Some(solver)
}

/// The fewest moves that solve each position, for as long as that can be proved.
fn distances(positions: &[Board], solver: &Solver, limit: Duration) -> Vec<usize> {
    let start = Instant::now();
    let distance = |board| {
        let solution = solver.solve(board, limit.saturating_sub(start.elapsed()))?;
        solution.optimal.then_some(solution.moves.0.len())
    };
    positions.iter().map_while(distance).collect()
}

/// The fewest moves from each position, on a board with pieces that never move.
fn pinned_distances(positions: &[Board], pinned: &[u8], limit: Duration) -> Vec<usize> {
    let start = Instant::now();
    let distance = |board: &Board| {
        let state = PinnedBoard { board: board.clone(), pinned: pinned.to_vec() };
        Some(state.solve(limit.saturating_sub(start.elapsed())).ok()?.moves.0.len())
    };
    positions.iter().map_while(distance).collect()
}

fn check_pins(state: &PinnedBoard, positions: &[Board]) -> Result<(), String> {
    for (number, position) in positions.iter().enumerate() {
        match state.moved_pin(position) {
            Some(piece) if number == 0 => return Err(format!("{piece} is pinned away from home")),
            Some(piece) => return Err(format!("move {number} slides {piece}, which is pinned")),
            None => {}
        }
    }
    Ok(())
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let PinnedBoard { board, pinned } = &args.state;
    let solve = Reconstruction::new(board, &args.moves).map_err(Failure::input)?;
    let positions = solve.positions();
    let length = args.moves.0.len();
    if !positions[length].is_solved() && opposite_moves_solve(board, args.moves.0.iter().copied()) {
        tell("the opposite letters would solve it; a letter says where a piece goes, not the gap");
    }
    check_pins(&args.state, positions).map_err(Failure::Input)?;
    let solver = if pinned.is_empty() { prover(board) } else { None };
    let start = Instant::now();
    let distances = match solver {
        Some(solver) => distances(positions, &solver, args.time_limit),
        None if pinned.is_empty() => Vec::new(),
        None => pinned_distances(positions, pinned, args.time_limit),
    };
    let stages = stages(args, args.time_limit.saturating_sub(start.elapsed()));
    let is_mistake = |&number: &usize| distances[number] > distances[number - 1];
    let answer = Answer {
        solved: positions[length].is_solved(),
        length,
        shortest: distances.first().copied(),
        mistakes: (distances.len() > length).then(|| (1..=length).filter(is_mistake).collect()),
        stages,
    };
    if args.json {
        return Ok(write_json(out, &answer)?);
    }
    let verdict = if answer.solved { "solved in" } else { "not solved after" };
    writeln!(out, "{verdict} {}", notation::counted(length, "move"))?;
    match answer.shortest {
        Some(shortest) => writeln!(out, "shortest: {shortest}")?,
        None if board.is_solvable() => writeln!(out, "shortest: not proved")?,
        None => writeln!(out, "shortest: none, because the state is unsolvable")?,
    }
    if let Some(mistakes) = answer.mistakes.filter(|mistakes| !mistakes.is_empty()) {
        let numbers: Vec<_> = mistakes.iter().map(usize::to_string).collect();
        writeln!(out, "moves that made the way longer: {}", numbers.join(" "))?;
    }
    for (number, Stage { moves, par, proved }) in (1..).zip(answer.stages) {
        let name = if proved { "par" } else { "best found" };
        writeln!(out, "stage {number}: {}, {name} {par}", notation::counted(moves, "move"))?;
    }
    Ok(())
}
