//! Runs a [`Job`] without stalling a frame.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::platform::time::Instant;

use super::Pace;
use crate::job::Job;

/// How often the game looks whether a thread has finished.
const POLL: Duration = Duration::from_millis(250);

/// How work that is too long for a frame is done.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) enum Background {
    Threads,
    /// For this long in each frame.
    #[cfg_attr(not(any(target_family = "wasm", test)), expect(dead_code))]
    Slices(Duration),
}

pub(in crate::game) enum Worker<J> {
    Threaded {
        thread: JoinHandle<J>,
        /// The thread stops once this is dropped.
        interest: Arc<()>,
    },
    Sliced {
        job: J,
        budget: Duration,
    },
}

impl<J: Job> Worker<J> {
    /// Works on `job` until it is done or has had `budget`.
    pub fn start(mut job: J, budget: Duration, background: Background) -> Self {
        if background != Background::Threads {
            return Self::Sliced { job, budget };
        }
        let (interest, start) = (Arc::new(()), Instant::now());
        let wanted = Arc::downgrade(&interest);
        let thread = thread::spawn(move || {
            while !job.is_done() && wanted.strong_count() > 0 && start.elapsed() < budget {
                job.step();
            }
            job
        });
        Self::Threaded { thread, interest }
    }

    /// Whether the job is done or its budget spent. Ask once a frame.
    pub fn has_stopped(&mut self, background: Background, pace: &mut Pace) -> bool {
        match self {
            Self::Threaded { thread, .. } => {
                pace.wake_in(POLL);
                thread.is_finished()
            }
            Self::Sliced { job, budget } => {
                let Background::Slices(slice) = background else { return true };
                let start = Instant::now();
                while !job.is_done() && start.elapsed() < slice {
                    job.step();
                }
                *budget = budget.saturating_sub(start.elapsed());
                pace.stay_awake();
                job.is_done() || budget.is_zero()
            }
        }
    }

    /// Stops the job, which takes at most one of its steps, and gives it back.
    pub fn finish(self) -> Option<J> {
        match self {
            Self::Threaded { thread, interest } => {
                drop(interest);
                thread.join().ok()
            }
            Self::Sliced { job, .. } => Some(job),
        }
    }
}
