//! The solvers, through the command line. Every solution is replayed through the rules.
//!
//! `solvers link`, `solvers hints` and `solvers slide [FILE…]` print the figures of
//! `docs/performance.md`. `solvers hint-boards` prints the positions for a browser to decide.

mod link;
mod slide;

use std::time::{Duration, Instant};

use assert_cmd::Command;
use serde_json::Value;

/// Runs a command, and gives the JSON of each line that it prints, and the time that it took.
fn run(arguments: &[&str], input: String) -> (Vec<Value>, Duration) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_linkslide"));
    command.args(arguments).arg("--json").write_stdin(input);
    let start = Instant::now();
    let output = command.unwrap();
    let time = start.elapsed();
    let answers = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    (answers.map(|answer| answer.expect("JSON")).collect(), time)
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    match arguments.first().map(String::as_str) {
        Some("link") => link::shuffled_boards(),
        Some("hints") => link::hints(),
        Some("hint-boards") => link::print_hint_boards(),
        Some("slide") => slide::all(&arguments[1..]),
        _ => eprintln!("Usage: solvers link | hints | hint-boards | slide [FILE…]"),
    }
}
