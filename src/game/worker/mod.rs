//! Runs a [`Job`](crate::job::Job) without stalling a frame: on a thread, or in a browser in slices.

#[cfg(any(target_family = "wasm", test))]
mod sliced;
#[cfg(not(any(target_family = "wasm", test)))]
mod threaded;

use std::time::Duration;

// Tests take slices too, so that no thread's timing decides them.
#[cfg(any(target_family = "wasm", test))]
pub(super) use sliced::Worker;
#[cfg(not(any(target_family = "wasm", test)))]
pub(super) use threaded::Worker;

use super::platform::IS_WEB;

/// How long a hint waits for a search before it makes do with what is known.
pub(super) const HINT_PATIENCE: Duration = Duration::from_millis(if IS_WEB { 600 } else { 150 });
