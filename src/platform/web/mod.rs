//! The browser: a canvas, and a page that does for the game what a desktop's system does.

pub mod page;
mod searcher;
mod storage;

use std::{borrow::Cow, time::Duration};

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::WindowResizeConstraints,
};
use linkslide_core::{
    round::{Day, Moment},
    sound::{SAMPLE_RATE, music::Piece},
};
pub use page::shareable;
use serde_json::{Value, json};
pub use storage::BrowserStorage;

use super::Narration;
use crate::{
    language::{Language, Script},
    platform::{Environment, Fetch, HostRequest, HostSender, Redraw, request_redraws},
};

pub fn plugin(app: &mut App) {
    page::SENDER.set(Some(app.world().resource::<HostSender>().clone()));
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::crashed(&error.description);
        RenderErrorPolicy::StopRendering
    }));
    // A page cannot tell whether a screen reader is running.
    app.insert_resource(Narration { is_wanted: true, ..default() });
    app.add_systems(
        Last,
        (
            (ask_page, set_alarm).after(request_redraws),
            narrate.run_if(resource_changed::<Narration>),
            announce_first_frame.after(request_redraws),
        ),
    );
}

pub fn environment() -> Environment {
    let now = || Moment { day: Day(page::today()), stamp: page::now() as u64 };
    let input_age = || Duration::try_from_secs_f64(page::input_age() / 1000.0).unwrap_or_default();
    Environment {
        locales: page::locales(),
        prefers_stillness: page::prefers_stillness,
        now,
        entropy: linkslide_core::rng::entropy,
        input_age,
        has_threads: false,
        can_vibrate: page::can_vibrate(),
        start_task: searcher::start,
    }
}

pub fn new_window() -> Window {
    Window {
        canvas: Some("#game".to_owned()),
        // The page sizes the canvas, and decides which keys and gestures stay the browser's.
        prevent_default_event_handling: false,
        resize_constraints: WindowResizeConstraints {
            min_width: 1.0,
            min_height: 1.0,
            ..default()
        },
        // Until the canvas is measured: Bevy's own default would pass a phone's texture limit.
        resolution: (320, 320).into(),
        title: "Linkslide".to_owned(),
        ..default()
    }
}

impl<T> Fetch<T> {
    fn map<U>(self, convert: impl FnOnce(T) -> U) -> Fetch<U> {
        match self {
            Self::Ready(file) => Fetch::Ready(convert(file)),
            Self::Pending => Fetch::Pending,
            Self::Missing => Fetch::Missing,
        }
    }
}

fn fetch(path: &str) -> Fetch<Vec<u8>> {
    match page::file(path) {
        Ok(Some(bytes)) => Fetch::Ready(bytes),
        Ok(None) => Fetch::Pending,
        Err(_) => Fetch::Missing,
    }
}

pub fn picture_file(file: &str) -> Fetch<Cow<'static, [u8]>> {
    fetch(&format!("pictures/{file}")).map(Cow::from)
}

pub fn messages(language: Language) -> Fetch<String> {
    if language == Language::ENGLISH {
        return Fetch::Ready(language.messages().to_owned());
    }
    fetch(&format!("text/{}.ftl", language.id()))
        .map(|bytes| String::from_utf8_lossy(&bytes).into())
}

/// The game's own font, regular and bold. The page has fetched them before the start.
pub fn latin_fonts() -> Vec<Vec<u8>> {
    let file = |weight| page::file(&format!("fonts/latin-{weight}.ttf")).ok().flatten();
    [400, 700].map(|weight| file(weight).expect("`main.js` waits for it")).into()
}

/// The fonts to try for a text in a script: a tiny one for the languages' names, and a whole one
/// for the names of players and files.
pub fn spare_fonts(script: Script) -> &'static [&'static str] {
    match script {
        Script::European => &["names-european", "whole-european"],
        Script::Han => &["names-han", "whole-han"],
        Script::Hangul => &["names-hangul", "whole-hangul"],
        Script::Thai => &["names-thai", "whole-thai"],
    }
}

/// The font of the first load has only the signs of English, so that no language adds to it.
pub fn has_own_font(language: Language) -> bool {
    language != Language::ENGLISH
}

/// The file of a spare font, or of the language with this id.
pub fn font_file(name: &str, weight: u16) -> Fetch<Vec<u8>> {
    fetch(&format!("fonts/{name}-{weight}.ttf"))
}

impl HostRequest {
    /// The request as the page knows it, if a browser allows it only during the player's gesture.
    pub fn as_gesture_task(&self) -> Option<Value> {
        Some(match self {
            Self::Copy(text) => json!(["copy", text]),
            Self::Share(text) => json!(["share", text]),
            Self::Paste => json!(["paste", ""]),
            Self::AskName(name) => json!(["askName", name]),
            Self::Browse(address) => json!(["browse", address]),
            Self::OpenOwnPage => json!(["openOwnPage", ""]),
            Self::Pick(wanted) => json!(["pick", wanted]),
            _ => return None,
        })
    }
}

fn ask_page(mut requests: MessageReader<HostRequest>) {
    for request in requests.read() {
        match request {
            HostRequest::Export(name, bytes) => page::export(name, bytes.clone()),
            HostRequest::KeepStorage => page::keep_storage(),
            HostRequest::NoteStorageAdvice => page::note_storage_advice(),
            HostRequest::KeepScreenOn(is_on) => page::keep_screen_on(*is_on),
            HostRequest::Vibrate(time) => page::vibrate(time.subsec_millis()),
            HostRequest::Play(sound, gain) => page::play(&sound.samples(), SAMPLE_RATE, *gain),
            HostRequest::Music(music) => {
                let piece = music.map(|(world, _)| json!(Piece::of_world(world)).to_string());
                page::play_music(piece, SAMPLE_RATE, music.map_or(0.0, |(_, gain)| gain));
            }
            _ => {
                if let Some(task) = request.as_gesture_task() {
                    page::perform(&task.to_string());
                }
            }
        }
    }
}

fn set_alarm(redraw: Res<Redraw>, time: Res<Time<Real>>) {
    let spent = time.last_update().map_or(Duration::ZERO, |frame| frame.elapsed());
    page::set_alarm(redraw.alarm().map(|wait| wait.saturating_sub(spent).as_secs_f64() * 1000.0));
}

fn narrate(narration: Res<Narration>) {
    page::narrate(&serde_json::to_string(&*narration).unwrap_or_default());
}

fn announce_first_frame(redraw: Res<Redraw>, mut announced: Local<bool>) {
    if redraw.has_drawn() && !*announced {
        *announced = true;
        page::ready();
    }
}
