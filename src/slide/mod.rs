//! Slide (the 15-puzzle): bring every piece home through the one gap.

mod board;
mod notation;
pub(crate) mod round;
mod shuffle;

pub use board::{Board, BoardError};
pub(crate) use board::{MAX_SIDE, Run};
pub use notation::{Moves, ReadError};
pub use shuffle::ShuffleError;
