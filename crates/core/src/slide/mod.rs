//! Slide (the 15-puzzle): bring every piece home through the one gap.

mod board;
mod lesson;
mod notation;
mod pinned;
mod reconstruction;
#[doc(hidden)]
pub mod riddles;
mod shuffle;
mod solve;
mod stages;

pub use board::{Board, BoardError, MAX_SIDE, Run};
pub use lesson::{Aim, Lesson};
pub use notation::{Moves, ReadError, grid, read, read_pinned};
pub use pinned::{PinnedBoard, Unsolved};
pub use reconstruction::{IllegalMove, Reconstruction, opposite_moves_solve};
pub use shuffle::ShuffleError;
pub(crate) use solve::Search;
pub use solve::{MAX_PROVED_CELLS, ParSearch, Solution, Solver};
pub use stages::{Method, Stage};
