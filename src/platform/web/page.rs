//! The page's functions, and the game's that the page calls. The other half of this bridge is
//! `web/src/app/host.js`.

use std::cell::RefCell;

use linkslide_core::{
    Direction, notation,
    picture::{self, Photo},
};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::platform::{Contents, HostEvent, HostSender, PadButton, Risk, Wanted, gamepad::Sticks};

#[wasm_bindgen(js_namespace = linkslideHost)]
extern "C" {
    pub fn ready();
    pub fn crashed(cause: &str);
    #[wasm_bindgen(catch)]
    pub fn file(path: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(js_name = showRoute)]
    pub fn show_route(code: &str, route: &str, is_title: bool);
    pub fn shareable(code: &str) -> String;
    #[wasm_bindgen(js_name = setAlarm)]
    pub fn set_alarm(millis: Option<f64>);
    #[wasm_bindgen(js_name = armButtons)]
    pub fn arm_buttons(json: &str);
    pub fn perform(task: &str);
    #[wasm_bindgen(js_name = startTask)]
    pub fn start_task(id: u32, json: &str, budget_millis: f64);
    #[wasm_bindgen(js_name = exportFile)]
    pub fn export(name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage();
    #[wasm_bindgen(js_name = noteStorageAdvice)]
    pub fn note_storage_advice();
    #[wasm_bindgen(js_name = keepScreenOn)]
    pub fn keep_screen_on(is_on: bool);
    pub fn vibrate(millis: u32);
    #[wasm_bindgen(js_name = canVibrate)]
    pub fn can_vibrate() -> bool;
    pub fn play(samples: &[f32], rate: u32, gain: f32);
    /// `piece` is JSON, or none for silence.
    #[wasm_bindgen(js_name = playMusic)]
    pub fn play_music(piece: Option<String>, rate: u32, gain: f32);
    #[wasm_bindgen(js_name = setMuted)]
    pub fn set_muted(muted: bool);
    pub fn narrate(json: &str);
    pub fn locales() -> Vec<String>;
    #[wasm_bindgen(js_name = prefersStillness)]
    pub fn prefers_stillness() -> bool;
    pub fn today() -> i32;
    pub fn now() -> f64;
    #[wasm_bindgen(js_name = inputAge)]
    pub fn input_age() -> f64;
    #[wasm_bindgen(catch)]
    pub fn load(name: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn store(name: &str, bytes: Option<Vec<u8>>) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = storePhoto)]
    pub fn store_photo(name: &str, bytes: Vec<u8>) -> Result<bool, JsValue>;
    #[wasm_bindgen(js_name = isProbed)]
    pub fn is_probed() -> bool;
    pub fn probe(json: &str);
}

thread_local! {
    static STICKS: RefCell<Sticks> = RefCell::default();
    pub static SENDER: RefCell<Option<HostSender>> = const { RefCell::new(None) };
}

fn send(event: HostEvent) {
    SENDER.with_borrow(|sender| sender.as_ref().map(|sender| sender.send(event)));
}

/// Brings a frame.
#[wasm_bindgen]
pub fn wake() {
    SENDER.with_borrow(|sender| {
        if let Some(sender) = sender {
            sender.wake();
        }
    });
}

/// A gamepad's button, by its number in the standard mapping.
#[wasm_bindgen(js_name = padButton)]
pub fn pad_button(index: usize, is_down: bool) {
    use PadButton::*;
    let buttons = [
        South,
        East,
        West,
        North,
        LeftBumper,
        RightBumper,
        LeftTrigger,
        RightTrigger,
        Select,
        Start,
    ];
    let arrow =
        index.checked_sub(12).and_then(|index| Direction::ALL.get(index)).copied().map(Arrow);
    if let Some(button) = buttons.get(index).copied().or(arrow) {
        send(HostEvent::Pad(button, is_down));
    }
}

/// The gamepad's sticks are at these positions, with y down.
#[wasm_bindgen(js_name = padSticks)]
pub fn pad_sticks(left_x: f32, left_y: f32, right_x: f32, right_y: f32) {
    let positions = [(left_x, -left_y).into(), (right_x, -right_y).into()];
    for event in STICKS.with_borrow_mut(|sticks| sticks.update(positions)) {
        send(event);
    }
}

#[wasm_bindgen(js_name = padGone)]
pub fn pad_gone() {
    send(HostEvent::PadGone);
}

/// One of the hidden elements for screen readers was clicked.
#[wasm_bindgen]
pub fn activated(id: String) {
    send(HostEvent::Activated(id));
}

/// One of them has got the focus.
#[wasm_bindgen]
pub fn focused(id: String) {
    send(HostEvent::Focused(id));
}

/// A copy has worked. If it has not, the page shows the text itself.
#[wasm_bindgen]
pub fn copied() {
    send(HostEvent::Copied(true));
}

/// The player has typed in the field for their name.
#[wasm_bindgen]
pub fn named(name: String) {
    send(HostEvent::Named(name));
}

/// The answer to a paste, or the player's own paste.
#[wasm_bindgen]
pub fn pasted(text: Option<String>) {
    send(HostEvent::Pasted(text));
}

/// An export has been handed to the browser's downloads.
#[wasm_bindgen]
pub fn exported() {
    send(HostEvent::Exported(Ok(())));
}

#[wasm_bindgen(js_name = storageNotKept)]
pub fn storage_not_kept(is_ios: bool) {
    send(HostEvent::StorageAtRisk(if is_ios { Risk::NotKeptOnIos } else { Risk::NotKept }));
}

#[wasm_bindgen(js_name = storageEndsWithBrowser)]
pub fn storage_ends_with_browser() {
    send(HostEvent::StorageAtRisk(Risk::EndsWithBrowser));
}

/// A file that was asked for has been fetched, or could not be.
#[wasm_bindgen]
pub fn fetched() {
    send(HostEvent::Fetched);
}

/// Another tab has written to the store, or a photo's write has ended.
#[wasm_bindgen(js_name = storeChanged)]
pub fn store_changed() {
    send(HostEvent::StoreChanged);
}

/// The page has begun on a file of the player's. The answer is what it seems to be, in JSON.
#[wasm_bindgen]
pub fn reading(name: String, start: &[u8]) -> String {
    let found = Wanted::of_file(&name, start);
    send(HostEvent::Reading(name));
    serde_json::json!(found).to_string()
}

/// The file's first megabyte and a byte.
#[wasm_bindgen(js_name = textRead)]
pub fn text_read(name: String, bytes: &[u8]) {
    send(HostEvent::Read(name, notation::read(bytes).map(Contents::Text).map_err(Into::into)));
}

/// A file that is meant to be a backup, up to a byte past the limit.
#[wasm_bindgen(js_name = backupRead)]
pub fn backup_read(name: String, bytes: &[u8]) {
    send(HostEvent::Read(name, Contents::of_backup(bytes)));
}

/// The number, from 1 to 8, by which EXIF data says how its picture is turned.
#[wasm_bindgen(js_name = exifOrientation)]
pub fn exif_orientation(exif: &[u8]) -> u8 {
    picture::orientation(exif).to_exif()
}

/// The browser has made the file an upright JPEG of at most 2048 px.
#[wasm_bindgen(js_name = photoRead)]
pub fn photo_read(name: String, jpeg: Vec<u8>) {
    send(HostEvent::Read(
        name,
        Photo::from_jpeg(jpeg.into()).map(Contents::Photo).map_err(Into::into),
    ));
}

/// The browser could not or would not decode a file. Its sides are 0 where they are not known.
#[wasm_bindgen(js_name = photoRefused)]
pub fn photo_refused(name: String, start: &[u8], bytes: f64, width: u32, height: u32) {
    send(HostEvent::Read(name, Err(picture::refusal(start, bytes as u64, (width, height)).into())));
}
