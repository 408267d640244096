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

// Parts of the rules serve only the game or only the command line. The desktop build has both, and
// finds what is really unused.
#![cfg_attr(any(not(feature = "game"), target_family = "wasm"), allow(dead_code, unused_imports))]

#[cfg(feature = "bot")]
mod bot;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(feature = "game")]
mod game;
mod grid;
mod job;
mod language;
pub mod link;
mod notation;
mod picture;
mod rng;
mod round;
mod save;
#[cfg(not(target_family = "wasm"))]
mod scan;
pub mod slide;
mod sound;
mod task;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use grid::{Cell, Direction, Size, SizeError};
pub use link::names::UnknownName;
