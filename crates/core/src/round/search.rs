//! The searches that a round asks for, and what they find, as data that can be sent to a worker.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{
    link::{Line, LineSearch},
    slide::Par,
};
use crate::{
    job::Reporter,
    slide::{self, Moves, Solution, Solver},
};

/// Every round shares the solver's tables, which take a moment to build.
pub(crate) static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::light);

#[derive(Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "one is made for a search, and soon sent")]
pub enum Search {
    Link(Line),
    Slide(#[serde(with = "as_text")] slide::Board),
}

#[derive(Serialize, Deserialize)]
pub struct SlideSolution {
    #[serde(with = "as_text")]
    pub board: slide::Board,
    #[serde(with = "as_text")]
    pub moves: Moves,
    pub optimal: bool,
}

/// Asks for the pars of a solve's stages.
#[derive(Serialize, Deserialize)]
pub struct ParRequest {
    #[serde(with = "as_text")]
    pub start: slide::Board,
    #[serde(with = "as_text")]
    pub moves: Moves,
    pub method: slide::Method,
}

impl ParRequest {
    pub fn begin(&self) -> slide::ParSearch {
        slide::ParSearch::new(self.method, &self.method.split(&self.start, &self.moves.0), &[])
    }
}

/// It reports a [`Par`] for each stage.
impl Reporter for slide::ParSearch {
    fn report(&self) -> Option<String> {
        let par = |Solution { moves, optimal }| Par { moves, is_proved: optimal };
        serde_json::to_string(&self.pars().into_iter().map(par).collect::<Vec<_>>()).ok()
    }
}

impl Search {
    /// Begins the search; none for a Slide board that cannot be solved.
    pub fn begin(self) -> Option<Box<dyn Reporter>> {
        Some(match self {
            Self::Link(line) => Box::new(LineSearch::new(line)?),
            Self::Slide(board) => Box::new(slide::Search::new(&board, &SOLVER)?),
        })
    }

    #[cfg(test)]
    pub fn finish<Found: serde::de::DeserializeOwned>(self) -> Found {
        let sent: Self = serde_json::from_str(&serde_json::to_string(&self).unwrap()).unwrap();
        let mut job = sent.begin().unwrap();
        job.run_for(std::time::Duration::MAX);
        serde_json::from_str(&job.report().unwrap()).unwrap()
    }
}

impl Reporter for slide::Search {
    fn report(&self) -> Option<String> {
        let Solution { moves, optimal } = self.best()?;
        serde_json::to_string(&SlideSolution { board: self.board().clone(), moves, optimal }).ok()
    }
}

/// Stores a value in its usual notation, for `#[serde(with)]`.
pub(super) mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'de, T, D>(from: D) -> Result<T, D::Error>
    where
        T: FromStr<Err: Display>,
        D: Deserializer<'de>,
    {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}
