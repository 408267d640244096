//! What a friend may send: a puzzle code, a challenge, or the way to a day's puzzles.

use crate::{
    code,
    code::CodeError,
    race::{Challenge, ChallengeError},
    round::Day,
};

/// What stands before the date in the name of a day, as in `daily-2027-01-31`.
const DAY_MARK: &str = "daily-";

/// What stands before each run that follows the date.
const RUN_MARK: char = '_';

#[derive(Debug, PartialEq, Eq)]
pub enum Shared {
    Code(String),
    Challenge(Challenge),
    /// A day, with the sender's runs of its Link and its Slide.
    Day(Day, Vec<Challenge>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SharedError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Challenge(#[from] ChallengeError),
}

impl Shared {
    /// The text that leads a friend to a day's puzzles, where these runs can be raced.
    pub fn name_of_day(day: Day, runs: &[Challenge]) -> String {
        let mut name = format!("{DAY_MARK}{day}");
        for run in runs {
            name.push(RUN_MARK);
            name += &run.to_string();
        }
        name
    }

    /// What a message holds; none if nothing in it looks like any of them.
    pub fn find(text: &str) -> Option<Result<Self, SharedError>> {
        let day = text.split(DAY_MARK).skip(1).find_map(|rest| {
            let (date, rest) = rest.split_at_checked("2027-01-31".len())?;
            Some((date.parse().ok()?, rest.trim_start()))
        });
        if let Some((day, rest)) = day
            && let Some(runs) = rest.strip_prefix(RUN_MARK)
        {
            let runs: Result<_, _> = runs.splitn(2, RUN_MARK).filter_map(Challenge::find).collect();
            return Some(runs.map(|runs| Self::Day(day, runs)).map_err(Into::into));
        }
        if let Some(found) = Challenge::find(text) {
            return Some(found.map(Self::Challenge).map_err(Into::into));
        }
        if let Some((day, _)) = day {
            return Some(Ok(Self::Day(day, Vec::new())));
        }
        Some(code::find(text)?.map(Self::Code).map_err(Into::into))
    }

    /// Reads a text that is meant to be a code, a challenge or a day.
    pub fn open(text: &str) -> Result<Self, SharedError> {
        Self::find(text).unwrap_or_else(|| match code::open(text) {
            Ok(round) => Ok(Self::Code(round.code())),
            Err(_) if text.starts_with("R1") => Err(ChallengeError::Damaged.into()),
            Err(error) => Err(error.into()),
        })
    }
}
