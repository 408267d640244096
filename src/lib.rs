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

// Rounds and pictures serve only the game, but are built and tested without it too.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

mod chance;
mod cli;
#[cfg(feature = "game")]
mod game;
mod grid;
pub mod link;
mod named;
mod opening;
mod picture;
mod round;
pub mod slide;
mod text;

pub use cli::run;
pub use grid::{Cell, Direction, Size, SizeError};
pub use named::UnknownName;
