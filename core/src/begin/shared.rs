//! What a friend may send: a puzzle code or a challenge.

use crate::{
    race::{Challenge, ChallengeError},
    round::code::{self, CodeError},
};

#[derive(Debug, PartialEq, Eq)]
pub enum Shared {
    Code(String),
    Challenge(Challenge),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SharedError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Challenge(#[from] ChallengeError),
}

impl Shared {
    /// What a message holds; none if nothing in it looks like either.
    pub fn find(text: &str) -> Option<Result<Self, SharedError>> {
        Some(match Challenge::find(text) {
            Some(found) => found.map(Self::Challenge).map_err(Into::into),
            None => code::find(text)?.map(Self::Code).map_err(Into::into),
        })
    }

    /// For a text that is meant to be one.
    pub fn open(text: &str) -> Result<Self, SharedError> {
        Self::find(text).unwrap_or_else(|| match code::open(text) {
            Ok(round) => Ok(Self::Code(round.code())),
            Err(_) if text.starts_with("R1") => Err(ChallengeError::Damaged.into()),
            Err(error) => Err(error.into()),
        })
    }
}
