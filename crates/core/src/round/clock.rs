//! The time a round has taken.

use std::{fmt, time::Duration};

/// A stopwatch that is told how much time passes, so it counts none while nobody tells it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    elapsed: Duration,
    running: bool,
}

impl Clock {
    pub fn resumed(elapsed: Duration, running: bool) -> Self {
        Self { elapsed, running }
    }

    pub fn elapsed(self) -> Duration {
        self.elapsed
    }

    pub fn millis(self) -> u64 {
        self.elapsed.as_millis() as u64
    }

    pub fn is_running(self) -> bool {
        self.running
    }

    pub fn set_running(&mut self, running: bool) {
        self.running = running;
    }

    pub fn pass(&mut self, time: Duration) {
        if self.running {
            self.elapsed = self.elapsed.saturating_add(time);
        }
    }

    /// How long until the shown time changes, if it is going to.
    pub fn until_next_second(self) -> Option<Duration> {
        let next = Duration::from_secs(self.elapsed.as_secs() + 1);
        self.running.then(|| next - self.elapsed)
    }
}

/// None for less than a tenth of a second, in which one push or one slow frame may hold all the moves.
pub fn moves_per_second(moves: u32, millis: u64) -> Option<f64> {
    (millis >= 100).then(|| f64::from(moves) * 1000.0 / millis as f64)
}

/// A time in whole seconds, as in `1:05`.
pub fn as_clock(time: Duration) -> String {
    let total = time.as_secs();
    match (total / 3600, total / 60 % 60, total % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Writes a time with its tenths, as in `1:05.2`.
pub fn as_tenths(millis: u64) -> String {
    format!("{}.{}", as_clock(Duration::from_millis(millis)), millis / 100 % 10)
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&as_clock(self.elapsed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_that_were_made_at_once_have_no_rate() {
        assert_eq!(moves_per_second(3, 1), None);
        assert_eq!(moves_per_second(3, 250), Some(12.0));
    }

    #[test]
    fn counts_from_the_first_move_to_the_win() {
        let mut clock = Clock::default();
        clock.pass(Duration::from_secs(9));
        assert_eq!((clock.to_string().as_str(), clock.until_next_second()), ("0:00", None));
        clock.set_running(true);
        clock.pass(Duration::from_millis(65_250));
        assert_eq!(clock.to_string(), "1:05");
        assert_eq!(clock.until_next_second(), Some(Duration::from_millis(750)));
        clock.pass(Duration::from_secs(3600));
        clock.set_running(false);
        clock.pass(Duration::from_secs(9));
        assert_eq!(clock.to_string(), "1:01:05");
    }
}
