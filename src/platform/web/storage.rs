//! The browser's storage. The page keeps the save in local storage and photos in IndexedDB.

use std::io;

use linkslide_core::save::Store;
use wasm_bindgen::JsValue;

use super::page;

pub struct BrowserStorage;

fn refusal(cause: JsValue) -> io::Error {
    io::Error::other(cause.as_string().unwrap_or_default())
}

impl Store for BrowserStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        page::load(name).map_err(refusal)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        page::store(name, Some(bytes.to_vec())).map_err(refusal)
    }

    fn write_photo(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let is_stored = page::store_photo(name, bytes.to_vec()).map_err(refusal)?;
        if is_stored { Ok(()) } else { Err(io::ErrorKind::WouldBlock.into()) }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        page::store(name, None).map_err(refusal)
    }

    /// Local storage has no lock. If two tabs write in the same instant, the one whose change was
    /// overwritten hears of that, and writes it again.
    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()> {
        work();
        Ok(())
    }
}
