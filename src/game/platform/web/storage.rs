//! Saves in the browser's local storage, which is quick enough to use within a frame.

use std::io;

use bevy::prelude::Resource;
use wasm_bindgen::JsValue;

use super::page;
use crate::save::{Change, Keeper, Store, Trouble};

pub(super) struct LocalStorage;

fn refusal(cause: JsValue) -> io::Error {
    io::Error::other(cause.as_string().unwrap_or_default())
}

impl Store for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        page::load(name).map_err(refusal)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        page::store(name, Some(bytes.to_vec())).map_err(refusal)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        page::store(name, None).map_err(refusal)
    }

    /// Local storage has no lock. Reading and writing within one frame leaves another tab well
    /// under a millisecond in which to slip a change between.
    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()> {
        work();
        Ok(())
    }
}

#[derive(Resource)]
pub(in crate::game) struct Writer(Keeper);

impl Writer {
    pub fn new(keeper: Keeper) -> Self {
        Self(keeper)
    }

    pub fn send(&mut self, changes: Vec<Change>) {
        self.0.commit(changes);
    }

    pub fn troubles(&mut self) -> Vec<Trouble> {
        self.0.news()
    }
}
