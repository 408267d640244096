//! Work that is too long for a frame. A desktop gives it to a thread, and a browser to a Web Worker.

use serde::{Deserialize, Serialize};

use crate::{
    job::Reporter,
    round::{AnyRound, ParRequest, SOLVER, Search, link::LinkReview, slide::SlideReview},
    save::SavedRound,
};

#[derive(Serialize, Deserialize)]
pub enum Task {
    Search(Box<Search>),
    Review(Box<SavedRound>),
    Pars(ParRequest),
}

impl Task {
    /// Builds the tables that all tasks share, if this one needs them. Its steps then find the same
    /// whichever tasks came before it.
    pub fn finish_tables(&self) {
        if let Self::Search(search) = self
            && let Search::Slide(board) = &**search
        {
            SOLVER.finish_tables(board.size(), || ());
        }
    }

    /// Begins the task; none if there is nothing to find.
    pub fn begin(self) -> Option<Box<dyn Reporter>> {
        match self {
            Self::Search(search) => search.begin(),
            Self::Review(saved) => Some(match saved.resume()? {
                AnyRound::Link(round) => Box::new(LinkReview::of(*round)),
                AnyRound::Slide(round) => Box::new(SlideReview::of(*round)?),
            }),
            Self::Pars(request) => Some(Box::new(request.begin())),
        }
    }
}
