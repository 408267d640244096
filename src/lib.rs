//! Two tile puzzles, [`link`] and [`slide`], and the Bevy game that plays them.
//!
//! The rules know nothing of Bevy; turn off the default `game` feature to use them alone.
//!
//! ```
//! use linkslide::link::{Deal, Gravity, Preset};
//!
//! let mut options = Preset::Classic.options();
//! options.rules.gravity = Gravity::Down;
//! let deal = Deal::new(&options, 7)?;
//!
//! let mut board = deal.board;
//! for pair in deal.solution {
//!     board.play(pair, options.rules)?;
//! }
//! assert!(board.is_clear());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

#[cfg(feature = "game")]
mod app;
#[cfg(feature = "game")]
mod board;
#[cfg(feature = "game")]
mod coach;
#[cfg(feature = "dev")]
mod dev;
#[cfg(feature = "game")]
mod i18n;
#[cfg(feature = "game")]
mod input;
#[cfg(feature = "game")]
mod language;
#[cfg(feature = "game")]
mod launch;
#[cfg(feature = "game")]
pub mod link;
#[cfg(feature = "game")]
mod menus;
#[cfg(feature = "game")]
mod modes;
#[cfg(feature = "game")]
mod platform;
#[cfg(feature = "game")]
mod play;
#[cfg(feature = "game")]
mod profile;
#[cfg(feature = "game")]
mod race;
mod rules;
#[cfg(feature = "game")]
mod schedule;
#[cfg(feature = "game")]
pub mod slide;
#[cfg(feature = "game")]
mod states;
#[cfg(all(feature = "game", test))]
mod tests;
#[cfg(feature = "game")]
mod theme;
#[cfg(feature = "game")]
mod ui;

pub use linkslide_core::{Cell, Direction, Size, SizeError, UnknownName};
#[cfg(not(feature = "game"))]
pub use rules::{link, slide};

/// Runs the `linkslide` program with this process's arguments.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    #[cfg(feature = "game")]
    return linkslide_cli::run(Some(launch::run));
    #[cfg(not(feature = "game"))]
    return linkslide_cli::run(None);
}
