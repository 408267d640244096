//! The command line: one file a command.

mod failure;
mod link_args;
mod link_deal;
mod link_moves;
mod play;
mod slide_shuffle;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use failure::Failure;

/// Two tile puzzles: Link (Lianliankan) and Slide (the 15-puzzle).
///
/// With no command, opens the game.
#[derive(Parser)]
#[command(name = "linkslide", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the game, straight on a board if one is given
    Play(play::Args),
    /// Work with Link boards as text
    #[command(subcommand)]
    Link(LinkCommand),
    /// Work with Slide boards as text
    #[command(subcommand)]
    Slide(SlideCommand),
}

#[derive(Subcommand)]
enum LinkCommand {
    /// Print a board that can be cleared
    Deal(link_deal::Args),
    /// List every pair that links on a board
    Moves(link_moves::Args),
}

#[derive(Subcommand)]
enum SlideCommand {
    /// Print a shuffled board
    Shuffle(slide_shuffle::Args),
}

/// Runs the `linkslide` program with this process's arguments.
pub fn run() -> ExitCode {
    let outcome = Cli::try_parse().map_err(Failure::from).and_then(|cli| {
        let out = &mut io::stdout();
        match cli.command.unwrap_or_else(|| Command::Play(play::Args::default())) {
            Command::Play(args) => play::run(args),
            Command::Link(LinkCommand::Deal(args)) => link_deal::run(&args, out),
            Command::Link(LinkCommand::Moves(args)) => link_moves::run(&args, out),
            Command::Slide(SlideCommand::Shuffle(args)) => slide_shuffle::run(&args, out),
        }
    });
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Writes one answer as one line of JSON.
fn write_json(out: &mut impl Write, answer: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, answer)?;
    writeln!(out)
}

/// Tells the user something that is not a result.
fn tell(message: impl std::fmt::Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "linkslide: {message}");
}
