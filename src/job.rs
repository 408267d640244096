//! Long work in short steps, so that it can be stopped, or shared out between frames.

use std::time::{Duration, Instant};

pub(crate) trait Job: Send + 'static {
    /// Works for well under a millisecond, unless it is done.
    fn step(&mut self);

    fn is_done(&self) -> bool;

    /// Works until it is done or `limit` has passed. A browser has no such clock.
    fn run_for(&mut self, limit: Duration) {
        let start = Instant::now();
        while !self.is_done() && start.elapsed() < limit {
            self.step();
        }
    }
}
