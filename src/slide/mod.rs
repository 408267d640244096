//! Slide (the 15-puzzle): bring every piece home through the one gap.

mod board;
mod lesson;
mod notation;
mod shuffle;
mod solve;

pub use board::{Board, BoardError};
pub(crate) use board::{MAX_SIDE, Run};
pub(crate) use lesson::{Aim, Lesson};
pub use notation::{Moves, ReadError};
pub use shuffle::ShuffleError;
pub(crate) use solve::{MAX_PROVED_CELLS, Search};
pub use solve::{Solution, Solver};
