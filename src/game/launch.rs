//! Opens the window, or says what the machine lacks.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    picking::{InteractionPlugin, PickingPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    window::WindowResizeConstraints,
};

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

/// The engine as the game wants it, with or without a real window.
pub(super) fn engine() -> PluginGroupBuilder {
    let window = Window {
        title: "Linkslide".to_owned(),
        name: Some("linkslide".to_owned()),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
            min_height: 640.0,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() })
        // It shows each frame one frame late, to gain speed that a puzzle does not need.
        .disable::<PipelinedRenderingPlugin>()
        // Of picking only the pointer input is used: `input::pointer` says why.
        .disable::<PickingPlugin>()
        .disable::<InteractionPlugin>()
}

/// Bevy has no way to report a missing display or adapter but to panic while its plugins are
/// built, so that panic is caught and put in words.
pub(super) fn windowed_app() -> Result<App, LaunchError> {
    let mut app = App::new();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let built = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(engine())));
    panic::set_hook(usual_hook);
    let Err(panic) = built else { return Ok(app) };
    let message = panic.downcast_ref::<String>().map(String::as_str);
    Err(explain(message.or(panic.downcast_ref().copied()).unwrap_or_default()))
}

fn explain(panic: &str) -> LaunchError {
    if panic.contains("Unable to find a GPU") {
        LaunchError::NoAdapter
    } else if panic.contains("event loop") && !panic.contains("Library") {
        LaunchError::NoDisplay
    } else {
        LaunchError::Other(panic.lines().next().unwrap_or_default().to_owned())
    }
}
