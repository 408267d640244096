//! What a round of either puzzle has: a history, a clock and an occasion.

mod clock;
mod history;
mod occasion;

pub(crate) use clock::{Clock, as_clock};
pub(crate) use history::{History, Position};
pub(crate) use occasion::{Help, Occasion};
