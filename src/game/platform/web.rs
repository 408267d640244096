//! The browser. The other half of this bridge is `web/src/app/host.js`.

use std::{borrow::Cow, cell::RefCell};

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::WindowResizeConstraints,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Arrival, Request};
use crate::{
    code,
    game::{
        self,
        codes::RoundCode,
        engine::engine,
        pace::{self, Pace},
        schedule::Step,
    },
    opening::Opening,
};

mod page {
    use wasm_bindgen::prelude::wasm_bindgen;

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
        #[wasm_bindgen(js_name = isProbed)]
        pub fn is_probed() -> bool;
        pub fn probe(json: &str);
    }
}

/// What the page has said since the last frame.
enum Mail {
    Arrival(Arrival),
    Code(String),
}

thread_local! {
    static INBOX: RefCell<Vec<Mail>> = const { RefCell::new(Vec::new()) };
    static DOORBELL: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = const { RefCell::new(None) };
}

fn post(mail: Mail) {
    INBOX.with_borrow_mut(|inbox| inbox.push(mail));
    if let Some(doorbell) = DOORBELL.with_borrow(Option::clone) {
        // This fails only once the game has stopped.
        let _ = doorbell.send_event(WinitUserEvent::WakeUp);
    }
}

fn opening(text: &str) -> Opening {
    if text.is_empty() { Opening::Title } else { code::open(text).unwrap_or_else(Opening::BadCode) }
}

/// Starts the game, on the puzzle with this code unless it is empty.
#[wasm_bindgen]
pub fn play(code: &str) {
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
    let mut app = App::new();
    app.add_plugins(engine());
    DOORBELL.set(Some(EventLoopProxy::clone(app.world().resource::<EventLoopProxyWrapper>())));
    game::install(&mut app, opening(code));
    app.run();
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
    post(Mail::Arrival(Arrival::File));
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::crashed(&error.description);
        RenderErrorPolicy::StopRendering
    }));
    app.add_systems(PreUpdate, read_mail.in_set(Step::Listen));
    app.add_systems(
        Update,
        (ask_page, show_code.run_if(resource_changed::<RoundCode>)).in_set(Step::Dress),
    );
    app.add_systems(Last, announce_first_frame.after(pace::request_redraws));
}

pub(in crate::game) fn window() -> Window {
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

pub(in crate::game) fn picture(file: &str) -> Option<Cow<'static, [u8]>> {
    page::file(&format!("pictures/{file}")).map(Cow::Owned)
}

pub(in crate::game) fn is_probed() -> bool {
    page::is_probed()
}

pub(in crate::game) fn publish_probe(json: &str) {
    page::probe(json);
}

fn read_mail(mut commands: Commands, mut pace: ResMut<Pace>) {
    for mail in INBOX.take() {
        match mail {
            Mail::Arrival(arrival) => _ = commands.write_message(arrival),
            Mail::Code(code) => game::open(&mut commands, opening(&code)),
        }
        pace.stay_awake();
    }
}

fn ask_page(mut requests: MessageReader<Request>) {
    for request in requests.read() {
        match request {
            Request::CopyCode(code) => page::copy(&page::address_of(code)),
            Request::Paste => page::paste(),
        }
    }
}

fn show_code(code: Res<RoundCode>) {
    page::show_code(code.0.as_deref().unwrap_or_default());
}

fn announce_first_frame(pace: Res<Pace>, mut announced: Local<bool>) {
    if pace.has_drawn() && !std::mem::replace(&mut *announced, true) {
        page::ready();
    }
}
