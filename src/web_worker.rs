//! All that the Web Worker's own small program exports, to `web/src/app/searcher/main.js`.

use linkslide_core::{job::Reporter, task::Task};
use wasm_bindgen::prelude::wasm_bindgen;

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
