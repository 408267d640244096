//! The desktop: a window of our own, the system's clipboard, and pictures in the binary.

use std::{
    borrow::Cow,
    panic::{self, AssertUnwindSafe},
};

use bevy::{
    log::{Level, LogPlugin, tracing},
    prelude::*,
    window::WindowResizeConstraints,
};

use super::{Arrival, Request};
use crate::{
    game::{self, engine::engine, pace::Pace, schedule::Step},
    opening::Opening,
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
    game::install(&mut app, opening);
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
    app.add_systems(Update, use_clipboard.in_set(Step::Dress));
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
            Request::CopyCode(code) => Arrival::Copied(clipboard.set_text(code).is_ok()),
            Request::Paste => {
                Arrival::Pasted(clipboard.fetch_text().poll_result().and_then(Result::ok))
            }
        });
        pace.stay_awake();
    }
}
