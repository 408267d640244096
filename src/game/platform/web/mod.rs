//! The browser: a canvas, and a page that does for the game what a desktop's system does.

mod page;
mod storage;

use std::borrow::Cow;

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::WindowResizeConstraints,
    winit::{EventLoopProxy, EventLoopProxyWrapper},
};
use page::{DOORBELL, INBOX, Mail};
pub(in crate::game) use page::{address_of as shareable, locale};
pub(in crate::game) use storage::Writer;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Fetch, Request, Wanted};
use crate::{
    day::Day,
    game::{
        self,
        codes::RoundCode,
        engine::engine,
        pace::{self, Pace},
        rounds,
        schedule::Step,
    },
    sound::{SAMPLE_RATE, Sound},
};

/// Starts the game, on the puzzle with this code unless it is empty.
#[wasm_bindgen]
pub fn start(code: &str) {
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
    let mut app = App::new();
    app.add_plugins(engine());
    DOORBELL.set(Some(EventLoopProxy::clone(app.world().resource::<EventLoopProxyWrapper>())));
    game::install(&mut app, storage::LocalStorage);
    app.insert_resource(Speaker);
    rounds::open_address(app.world_mut(), code);
    app.run();
}

#[derive(Resource)]
pub(in crate::game) struct Speaker;

impl Speaker {
    pub fn play(&self, sound: Sound, gain: f32) {
        page::play(&sound.samples(), SAMPLE_RATE, gain);
    }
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

/// Regular, and bold.
pub(in crate::game) fn chinese_fonts() -> Fetch<[Vec<u8>; 2]> {
    match ["fonts/chinese-400.ttf", "fonts/chinese-700.ttf"].map(page::file) {
        [Some(regular), Some(bold)] => Fetch::Ready([regular, bold]),
        _ => Fetch::Pending,
    }
}

pub(in crate::game) fn today() -> Day {
    Day(page::today())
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
            Mail::Code(code) => {
                commands.queue(move |world: &mut World| rounds::open_address(world, &code))
            }
        }
        pace.stay_awake();
    }
}

fn ask_page(mut requests: MessageReader<Request>) {
    for request in requests.read() {
        match request {
            Request::Copy(text) => page::copy(text),
            Request::Pick(wanted) => page::pick(*wanted == Wanted::Picture),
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
