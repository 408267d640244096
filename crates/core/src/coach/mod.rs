//! The coach: after a round it names the one thing that cost most, and sets a drill for it.
//!
//! It says only what it has measured or proved. `docs/coach.md` gives its definitions.

mod exercise;
mod habits;
mod hunts;
mod link_advice;
mod notebook;
mod slide_advice;
mod spot_it;
#[cfg(test)]
mod tests;

pub use exercise::{Exercise, next_drill};
pub use habits::Habits;
pub use hunts::{Hunt, Hunts, OpenPair};
pub use link_advice::{LinkAdvice, LinkFinding};
pub use notebook::{Improvement, Notebook, Topic};
pub use slide_advice::{SlideAdvice, SlideFinding};

use crate::round::{Mode, Puzzle, Round};

/// Whether the round is the player's own play, which can be learnt from.
pub fn is_coached<P: Puzzle>(round: &Round<P>) -> bool {
    let is_practice = matches!(round.mode(), Mode::Practice(_) | Mode::Drill(_) | Mode::WarmUp(_));
    !is_practice && round.mode() != Mode::Child && !round.help().autoplay
}

/// The lower of the two middle values if there are two; none if there are no values.
fn median(values: impl IntoIterator<Item = u64>) -> Option<u64> {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_unstable();
    values.get(values.len().checked_sub(1)? / 2).copied()
}
