//! The desktop: a window of our own, the system's clipboard, and pictures in the binary.

mod files;
mod fonts;
mod speaker;
mod writer;

use std::{
    borrow::Cow,
    panic::{self, AssertUnwindSafe},
};

use bevy::{
    log::{Level, LogPlugin, tracing},
    prelude::*,
    window::{WindowCreated, WindowMode, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};
pub(in crate::game) use {fonts::chinese_fonts, speaker::Speaker, writer::Writer};

use super::{Arrival, Request};
use crate::{
    day::Day,
    game::{self, engine::engine, pace::Pace, profile::Prefs, rounds, schedule::Step},
    home,
    opening::Opening,
    save::Folder,
};

/// File names and their bytes.
const PICTURES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

#[derive(Debug, thiserror::Error)]
pub(crate) enum LaunchError {
    #[error("there is no display to open a window on; run this on a desktop, or check DISPLAY")]
    NoDisplay,
    #[error("there is no graphics adapter; install a Vulkan driver, such as mesa-vulkan-drivers")]
    NoAdapter,
    #[error("the window could not be opened: {0}")]
    Other(String),
    #[error("the game stopped because of the error above")]
    Stopped,
}

/// Opens the window and plays until it is closed.
pub(crate) fn run(opening: Opening) -> Result<(), LaunchError> {
    let mut app = App::new();
    app.add_plugins(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() });
    start_engine(&mut app)?;
    game::install(&mut app, Folder(home::data_folder()));
    app.insert_resource(Speaker::open());
    rounds::open(app.world_mut(), opening);
    if app.run().is_success() { Ok(()) } else { Err(LaunchError::Stopped) }
}

/// Bevy has no way to report a missing display or adapter but to panic while its plugins are
/// built, so that panic is caught and put in words.
fn start_engine(app: &mut App) -> Result<(), LaunchError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let started = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(engine())));
    panic::set_hook(usual_hook);
    started.map_err(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        match message.or(panic.downcast_ref().copied()).unwrap_or_default() {
            text if text.contains("Unable to find a GPU") => LaunchError::NoAdapter,
            text if text.contains("event loop") && !text.contains("Library") => {
                LaunchError::NoDisplay
            }
            text => LaunchError::Other(text.lines().next().unwrap_or_default().to_owned()),
        }
    })
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(files::plugin);
    let (fill, badge) = (
        fill_screen.run_if(resource_changed::<Prefs>),
        set_icon.run_if(on_message::<WindowCreated>),
    );
    app.add_systems(Update, (use_clipboard, fill, badge).in_set(Step::Dress));
}

pub(in crate::game) fn window() -> Window {
    Window {
        title: "Linkslide".to_owned(),
        name: Some("linkslide".to_owned()),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
            min_height: 640.0,
            ..default()
        },
        ..default()
    }
}

pub(in crate::game) fn picture(file: &str) -> Option<Cow<'static, [u8]>> {
    PICTURES.iter().find(|&&(name, _)| name == file).map(|&(_, bytes)| bytes.into())
}

/// What to give a friend so that they get the round with this code.
pub(in crate::game) fn shareable(code: &str) -> String {
    code.to_owned()
}

pub(in crate::game) fn locale() -> String {
    // The tests read English, wherever they are run.
    sys_locale::get_locale().filter(|_| !cfg!(test)).unwrap_or_default()
}

pub(in crate::game) fn today() -> Day {
    Day(chrono::Local::now().date_naive().to_epoch_days())
}

fn fill_screen(prefs: Res<Prefs>, mut window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if prefs.full_screen { full } else { WindowMode::Windowed };
}

/// Bevy has no icon of its own to set. Wayland and macOS take it from the desktop entry or bundle.
fn set_icon(_: bevy::ecs::system::NonSendMarker) {
    let png = include_bytes!(concat!(env!("OUT_DIR"), "/icon-192.png"));
    let pixels = image::load_from_memory(png).expect("build.rs wrote a PNG").into_rgba8();
    let icon = winit::window::Icon::from_rgba(pixels.into_raw(), 192, 192).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}

pub(in crate::game) fn is_probed() -> bool {
    tracing::enabled!(Level::DEBUG)
}

pub(in crate::game) fn publish_probe(json: &str) {
    debug!("probe: {json}");
}

fn use_clipboard(
    mut requests: MessageReader<Request>,
    mut arrivals: MessageWriter<Arrival>,
    mut clipboard: ResMut<Clipboard>,
    mut pace: ResMut<Pace>,
) {
    for request in requests.read() {
        arrivals.write(match request {
            Request::Pick(_) => continue,
            Request::Copy(text) => Arrival::Copied(clipboard.set_text(text).is_ok()),
            Request::Paste => {
                Arrival::Pasted(clipboard.fetch_text().poll_result().and_then(Result::ok))
            }
        });
        pace.stay_awake();
    }
}
