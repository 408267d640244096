//! A job that gets a slice of each frame.

use std::time::Duration;

use bevy::platform::time::Instant;

use crate::{game::pace::Pace, job::Job};

const SLICE: Duration = Duration::from_millis(if cfg!(test) { 1000 } else { 4 });

pub(in crate::game) struct Worker<J> {
    job: J,
    budget: Duration,
}

impl<J: Job> Worker<J> {
    pub fn start(job: J, budget: Duration) -> Self {
        Self { job, budget }
    }

    /// Whether the job is done or its budget spent. Ask once a frame.
    pub fn has_stopped(&mut self, pace: &mut Pace) -> bool {
        let start = Instant::now();
        while !self.job.is_done() && start.elapsed() < SLICE {
            self.job.step();
        }
        self.budget = self.budget.saturating_sub(start.elapsed());
        pace.stay_awake();
        self.job.is_done() || self.budget.is_zero()
    }

    pub fn finish(self) -> Option<J> {
        Some(self.job)
    }
}
