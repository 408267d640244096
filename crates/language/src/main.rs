//! `scripts/language FILE`: lists what is wrong with a translation.

use std::{env, fs, process::ExitCode};

fn main() -> ExitCode {
    let Some(path) = env::args().nth(1) else {
        eprintln!("Usage: scripts/language assets/text/LANGUAGE.ftl");
        return ExitCode::from(2);
    };
    let faults = match fs::read_to_string(&path) {
        Ok(source) => linkslide_language::faults(&source),
        Err(cause) => vec![cause.to_string()],
    };
    for fault in &faults {
        println!("{path}: {fault}");
    }
    if !faults.is_empty() {
        return ExitCode::FAILURE;
    }
    println!("{path} is complete.");
    ExitCode::SUCCESS
}
