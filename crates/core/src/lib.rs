//! The rules, solvers, rounds and saves of Linkslide, with no engine and no command line.
//!
//! **Nothing here is a promise.** This crate serves the `linkslide` crate, and changes with it.
//! Depend on that one, with `default-features = false` if you want no window: it re-exports the
//! stable part at paths that keep working. Items that are hidden from its documentation are not
//! part of that.

#![forbid(unsafe_code)]

pub mod begin;
pub mod coach;
pub mod code;
#[cfg(fuzzing)]
pub mod fuzzing;
#[warn(missing_docs)]
mod grid;
pub mod import;
pub mod job;
#[warn(missing_docs)]
pub mod link;
pub mod modes;
pub mod notation;
pub mod picture;
pub mod race;
pub mod records;
pub mod rng;
pub mod round;
pub mod save;

#[warn(missing_docs)]
pub mod slide;
pub mod sound;
pub mod task;

pub use grid::{Cell, Direction, Size, SizeError};
pub use link::names::UnknownName;

/// For `skip_serializing_if`, which keeps saves short.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
