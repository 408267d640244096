//! `linkslide link solve`

use std::{
    io::{BufWriter, Write},
    path::PathBuf,
    time::Duration,
};

use linkslide_core::link::{Pair, Verdict};

use super::{
    Failure,
    link_args::{RuleArgs, TextArgs, read_board},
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
    /// Answer "unknown" after this long
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Print the verdict and the solution as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Answer {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<Pair>>,
}

pub(super) fn verdict_name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Clearable(_) => "clearable",
        Verdict::Impossible => "impossible",
        Verdict::Unknown => "unknown",
    }
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let reading = read_board(&args.file, &args.text)?;
    if let Some((face, count)) =
        reading.board.census().into_iter().find(|(_, count)| count % 2 == 1)
    {
        tell(format_args!(
            "face {:?} occurs an odd number of times ({count}), so one would be left over",
            reading.label(face)
        ));
    }
    let found = reading.board.solve(args.rules.over(reading.rules), args.time_limit);
    let verdict = verdict_name(&found);
    let solution = if let Verdict::Clearable(solution) = found { Some(solution) } else { None };
    let mut out = BufWriter::new(out);
    if args.json {
        write_json(&mut out, &Answer { verdict, solution })?;
    } else {
        writeln!(out, "{verdict}")?;
        for [a, b] in solution.unwrap_or_default() {
            writeln!(out, "{a} {b}")?;
        }
    }
    Ok(out.flush()?)
}
