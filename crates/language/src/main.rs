//! `scripts/language FILE`: lists what is wrong with a translation.

use std::{
    env, fs,
    io::{self, Write},
    process::ExitCode,
};

fn main() -> io::Result<ExitCode> {
    let Some(path) = env::args().nth(1) else {
        eprintln!("Usage: scripts/language assets/text/LANGUAGE.ftl");
        return Ok(ExitCode::from(2));
    };
    let faults = match fs::read_to_string(&path) {
        Ok(source) => linkslide_language::faults(&source),
        Err(cause) => vec![cause.to_string()],
    };
    let mut out = io::stdout();
    for fault in &faults {
        writeln!(out, "{path}: {fault}")?;
    }
    if !faults.is_empty() {
        return Ok(ExitCode::FAILURE);
    }
    writeln!(out, "{path} is complete.")?;
    Ok(ExitCode::SUCCESS)
}
