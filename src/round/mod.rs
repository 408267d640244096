//! What a round of either puzzle has: a history and a clock.

mod clock;
mod history;

pub(crate) use clock::Clock;
pub(crate) use history::{History, Position};
