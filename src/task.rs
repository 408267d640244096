//! Work that is too long for a frame. A desktop gives it to a thread, and a browser to a Web Worker.

use serde::{Deserialize, Serialize};

use crate::{
    job::Reporter,
    round::{AnyRound, Link, Puzzle, Review, Search, Slide},
    save::SavedRound,
};

#[derive(Serialize, Deserialize)]
pub(crate) enum Task {
    Search(Box<Search>),
    Review(Box<SavedRound>),
}

impl Task {
    /// None if there is nothing to find.
    pub fn begin(self) -> Option<Box<dyn Reporter>> {
        match self {
            Self::Search(search) => search.begin(),
            Self::Review(saved) => Some(match saved.resume()? {
                AnyRound::Link(round) => Box::new(<Link as Puzzle>::Review::of(&round)),
                AnyRound::Slide(round) => Box::new(<Slide as Puzzle>::Review::of(&round)),
            }),
        }
    }
}

/// All that the Web Worker's own small program exports, to `web/src/app/searcher/main.js`.
#[cfg(all(feature = "web-worker", target_family = "wasm"))]
mod web_worker {
    use wasm_bindgen::prelude::wasm_bindgen;

    use super::{Reporter, Task};

    #[wasm_bindgen]
    struct Work(Option<Box<dyn Reporter>>);

    #[wasm_bindgen]
    impl Work {
        #[wasm_bindgen(constructor)]
        pub fn new(task: &str) -> Self {
            Self(serde_json::from_str(task).ok().and_then(Task::begin))
        }

        /// Works a little, and says whether anything is left to do.
        pub fn step(&mut self) -> bool {
            self.0.as_mut().filter(|job| !job.is_done()).map(|job| job.step()).is_some()
        }

        pub fn report(&self) -> Option<String> {
            self.0.as_ref()?.report()
        }
    }
}
