//! Link (Lianliankan): join equal tiles by a path of at most two turns.

mod blanks;
mod board;
mod deal;
mod gravity;
mod kind;
mod lister;
pub mod names;
#[doc(hidden)]
pub mod near_miss;
mod notation;
mod occupancy;
mod options;
#[expect(missing_docs, reason = "it is no part of the public API")]
mod pair_kind;
mod path;
mod reach;
#[doc(hidden)]
pub mod riddle;
mod rules;
mod shapes;
mod solve;

pub(crate) use blanks::Plan;
pub use board::{Board, BoardError, Face};
pub use deal::Deal;
pub use gravity::{Gravity, Pull};
pub use kind::CellKind;
use names::UnknownName;
pub use notation::{Dialect, Note, ReadError, Reading, read};
pub use occupancy::Axis;
pub use options::{Difficulty, Options, OptionsError, Outline, Preset};
pub use pair_kind::{PairClass, PairKind};
pub use path::Path;
pub use rules::{Border, Pair, Refusal, Rules};
pub(crate) use solve::Search;
pub use solve::Verdict;
