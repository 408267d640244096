//! `linkslide link moves`

use std::{
    io::{BufWriter, Write},
    num::NonZero,
    path::PathBuf,
    thread,
    time::Duration,
};

use linkslide_core::{
    Cell,
    link::{Board, Pair, Reading, Rules},
};

use super::{
    Failure, batch,
    link_args::{RuleArgs, TextArgs, read_board},
    link_solve::verdict_name,
    seconds, tell, write_json,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Board text, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    text: TextArgs,
    /// Also say of each move whether the board can be cleared after it
    #[arg(long)]
    judge: bool,
    /// With --judge, answer "unknown" for a move after this long
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Print the moves as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Answer {
    moves: Vec<Move>,
}

#[derive(serde::Serialize)]
struct Move {
    path: Vec<Cell>,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
}

fn describe(board: &Board, pair: Pair, rules: Rules, judge_for: Option<Duration>) -> Option<Move> {
    let (kind, _) = board.plainest_link(pair, rules.border)?;
    let path = board.link(pair, rules.border).ok()?;
    let mut verdict = None;
    if let Some(limit) = judge_for {
        let mut after = board.clone();
        after.play(pair, rules).ok()?;
        verdict = Some(verdict_name(&after.solve(rules, limit)));
    }
    Some(Move { path: path.points().to_vec(), kind: kind.name(), verdict })
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let Reading { board, rules, .. } = read_board(&args.file, &args.text)?;
    let rules = args.rules.over(rules);
    let mut pairs = board.moves(rules.border);
    pairs.sort_unstable();
    let judge_for = args.judge.then_some(args.time_limit);
    let describe = move |pair| describe(&board, pair, rules, judge_for);
    let moves: Vec<_> = if args.judge {
        let threads = thread::available_parallelism().map_or(1, NonZero::get);
        batch::in_order(|| pairs.into_iter(), threads, describe)?.flatten().collect()
    } else {
        pairs.into_iter().filter_map(describe).collect()
    };

    let mut out = BufWriter::new(out);
    if args.json {
        write_json(&mut out, &Answer { moves })?;
    } else if moves.is_empty() {
        tell("no two tiles link");
    } else {
        for Move { path, verdict, .. } in moves {
            let mut words: Vec<_> = path.iter().map(Cell::to_string).collect();
            words.extend(verdict.map(str::to_owned));
            writeln!(out, "{}", words.join(" "))?;
        }
    }
    Ok(out.flush()?)
}
