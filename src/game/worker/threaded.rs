//! A job on a thread of its own.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crate::{game::pace::Pace, job::Job};

pub(in crate::game) struct Worker<J> {
    thread: JoinHandle<J>,
    /// The thread stops once this is dropped.
    interest: Arc<()>,
}

impl<J: Job> Worker<J> {
    pub fn start(mut job: J, budget: Duration) -> Self {
        let (interest, start) = (Arc::new(()), Instant::now());
        let wanted = Arc::downgrade(&interest);
        let thread = thread::spawn(move || {
            while !job.is_done() && wanted.strong_count() > 0 && start.elapsed() < budget {
                job.step();
            }
            job
        });
        Self { thread, interest }
    }

    /// Whether the job is done or its budget spent.
    pub fn has_stopped(&mut self, _: &mut Pace) -> bool {
        self.thread.is_finished()
    }

    /// Stops the job, which takes at most one of its steps, and gives it back.
    pub fn finish(self) -> Option<J> {
        drop(self.interest);
        self.thread.join().ok()
    }
}
