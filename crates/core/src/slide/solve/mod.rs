//! Solutions for Slide: the shortest up to 16 cells, and good ones at any size.

mod beam;
mod cache;
mod disorder;
mod memory;
mod par;
mod par_proof;
mod pattern;
mod pruning;
mod search;
mod shortest;
mod tables;

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

pub use par::ParSearch;
pub use search::MAX_PROVED_CELLS;
pub(crate) use search::Search;
use tables::{Scale, TableBuilder, Tables};

use super::{Board, Moves};
use crate::{Size, job::Job};

/// Boards of up to this many cells take moments, so their proof is never cut short.
const ALWAYS_PROVED_CELLS: usize = 12;

/// Moves that solve a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The moves, in the order to play them.
    pub moves: Moves,
    /// Whether it is proved that no fewer will do.
    pub optimal: bool,
}

/// Solves boards, and keeps the tables that it builds for each size. Threads and clones share them.
#[derive(Clone, Default)]
pub struct Solver {
    scale: Scale,
    cache: Option<PathBuf>,
    tables: Arc<Mutex<HashMap<Size, TableBuilder>>>,
}

impl Solver {
    /// A solver that also keeps its tables in `folder`, which saves later runs a few seconds.
    pub fn with_cache(folder: PathBuf) -> Self {
        Self { cache: Some(folder), ..Self::default() }
    }

    /// A solver for the game, with small tables and short steps.
    #[doc(hidden)]
    pub fn light() -> Self {
        Self { scale: Scale::Light, ..Self::default() }
    }

    /// The best solution found within `limit`; none if the board is unsolvable.
    ///
    /// There is always time for some solution, and up to 12 cells for a shortest one. Above 16 cells
    /// more time gives a shorter one, up to several seconds.
    pub fn solve(&self, board: &Board, limit: Duration) -> Option<Solution> {
        let mut search = Search::new(board, self)?;
        search.run_for(if board.size().area() > ALWAYS_PROVED_CELLS {
            limit
        } else {
            Duration::MAX
        });
        while search.best().is_none() {
            search.step();
        }
        search.best()
    }

    /// Builds what is missing of the tables for `size`, and says whether anything was. `warn` is
    /// called first.
    #[doc(hidden)]
    pub fn finish_tables(&self, size: Size, warn: impl FnOnce()) -> bool {
        let is_missing = size.area() <= MAX_PROVED_CELLS && self.advance_tables(size).is_none();
        if is_missing {
            warn();
            while self.advance_tables(size).is_none() {}
        }
        is_missing
    }

    /// Builds a little more of the tables for `size`; once they are whole, gives them.
    fn advance_tables(&self, size: Size) -> Option<Arc<Tables>> {
        let mut tables = self.tables.lock().unwrap_or_else(PoisonError::into_inner);
        let begin = || TableBuilder::new(size, self.scale, self.cache.as_ref());
        tables.entry(size).or_insert_with(begin).advance()
    }
}
