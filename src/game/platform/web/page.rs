//! The page's functions, and the game's that the page calls. The other half of this bridge is
//! `web/src/app/host.js`.

use std::cell::RefCell;

use bevy::winit::{EventLoopProxy, WinitUserEvent};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::{
    game::platform::{Arrival, Contents},
    import::ImportError,
    picture::{self, Photo, PictureError},
    text,
};

#[wasm_bindgen(js_namespace = linkslideHost)]
extern "C" {
    pub fn ready();
    pub fn crashed(cause: &str);
    pub fn file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = showCode)]
    pub fn show_code(code: &str);
    #[wasm_bindgen(js_name = addressOf)]
    pub fn address_of(code: &str) -> String;
    pub fn copy(text: &str);
    pub fn paste();
    pub fn pick(picture: bool);
    pub fn play(samples: &[f32], rate: u32, gain: f32);
    pub fn locale() -> String;
    pub fn today() -> i32;
    #[wasm_bindgen(catch)]
    pub fn load(name: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn store(name: &str, bytes: Option<Vec<u8>>) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = isProbed)]
    pub fn is_probed() -> bool;
    pub fn probe(json: &str);
}

/// What the page has said since the last frame.
pub(super) enum Mail {
    Arrival(Arrival),
    Code(String),
}

thread_local! {
    pub(super) static INBOX: RefCell<Vec<Mail>> = const { RefCell::new(Vec::new()) };
    pub(super) static DOORBELL: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = const { RefCell::new(None) };
}

fn post(mail: Mail) {
    INBOX.with_borrow_mut(|inbox| inbox.push(mail));
    if let Some(doorbell) = DOORBELL.with_borrow(Option::clone) {
        // This fails only once the game has stopped.
        let _ = doorbell.send_event(WinitUserEvent::WakeUp);
    }
}

fn post_read(name: String, contents: Result<Contents, impl Into<ImportError>>) {
    post(Mail::Arrival(Arrival::Read(name, contents.map_err(Into::into))));
}

/// The address has a new code.
#[wasm_bindgen(js_name = openCode)]
pub fn open_code(code: String) {
    post(Mail::Code(code));
}

/// The answer to `copy`.
#[wasm_bindgen]
pub fn copied(done: bool) {
    post(Mail::Arrival(Arrival::Copied(done)));
}

/// The answer to `paste`, or the player's own paste.
#[wasm_bindgen]
pub fn pasted(text: Option<String>) {
    post(Mail::Arrival(Arrival::Pasted(text)));
}

/// A file that was asked for has been fetched.
#[wasm_bindgen(js_name = fileArrived)]
pub fn file_arrived() {
    post(Mail::Arrival(Arrival::Fetched));
}

/// The page has begun on a file of the player's. The answer is whether it starts as a picture does.
#[wasm_bindgen]
pub fn reading(name: String, start: &[u8]) -> bool {
    post(Mail::Arrival(Arrival::Reading(name)));
    picture::is_picture(start)
}

/// The file's first megabyte and a byte.
#[wasm_bindgen(js_name = textRead)]
pub fn text_read(name: String, bytes: &[u8]) {
    post_read(name, text::read(bytes).map(Contents::Text));
}

/// The browser has made the file an upright JPEG of at most 2048 px.
#[wasm_bindgen(js_name = photoRead)]
pub fn photo_read(name: String, jpeg: Vec<u8>) {
    post_read(name, Photo::from_jpeg(jpeg).map(Contents::Photo));
}

/// The browser could not or would not decode a file. Its sides are 0 where they are not known.
#[wasm_bindgen(js_name = photoRefused)]
pub fn photo_refused(name: String, start: &[u8], bytes: f64, width: u32, height: u32) {
    post_read(name, Err::<_, PictureError>(picture::refusal(start, bytes as u64, (width, height))));
}
