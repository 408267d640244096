//! The time a round has taken.

use std::{fmt, time::Duration};

/// A stopwatch that is told how much time passes, so it counts none while nobody tells it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clock {
    elapsed: Duration,
    running: bool,
}

impl Clock {
    /// Starts the clock after a move, or stops it if that move won.
    pub fn note_move(&mut self, won: bool) {
        self.running = !won;
    }

    pub fn pass(&mut self, time: Duration) {
        if self.running {
            self.elapsed += time;
        }
    }

    /// How long until the shown time changes, if it is going to.
    pub fn until_next_second(self) -> Option<Duration> {
        let next = Duration::from_secs(self.elapsed.as_secs() + 1);
        self.running.then(|| next - self.elapsed)
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = self.elapsed.as_secs();
        match (total / 3600, total / 60 % 60, total % 60) {
            (0, minutes, seconds) => write!(f, "{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => write!(f, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_from_the_first_move_to_the_win() {
        let mut clock = Clock::default();
        clock.pass(Duration::from_secs(9));
        assert_eq!((clock.to_string().as_str(), clock.until_next_second()), ("0:00", None));
        clock.note_move(false);
        clock.pass(Duration::from_millis(65_250));
        assert_eq!(clock.to_string(), "1:05");
        assert_eq!(clock.until_next_second(), Some(Duration::from_millis(750)));
        clock.pass(Duration::from_secs(3600));
        clock.note_move(true);
        clock.pass(Duration::from_secs(9));
        assert_eq!(clock.to_string(), "1:01:05");
    }
}
