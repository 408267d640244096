//! The game in a window of its own.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::Arc,
    thread,
};

use bevy::{
    log::{Level, LogPlugin, tracing},
    prelude::*,
};
use linkslide_core::{round::Opening, save::Folder};

use super::{engine::engine, probe};
use crate::game::{
    platform::{self, HostSender, Wanted, request_redraws},
    play::open,
    profile::Prefs,
    ui::Menu,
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

/// Opens the window and plays until it is closed.
pub(crate) fn run(opening: Opening, saves: Folder) -> Result<(), LaunchError> {
    let mut app = App::new();
    app.add_plugins(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() });
    start_engine(&mut app)?;
    super::install(&mut app, platform::desktop::environment(), Arc::new(saves));
    app.add_plugins(platform::desktop::plugin);
    app.add_systems(
        Update,
        (read_dropped_files, follow_full_screen.run_if(resource_changed::<Prefs>)),
    );
    let is_probed = || tracing::enabled!(Level::DEBUG);
    let publish = |In(json): In<String>| debug!("probe: {json}");
    app.add_systems(Last, probe::describe.pipe(publish).run_if(is_probed).after(request_redraws));
    open(app.world_mut(), opening);
    if app.run().is_success() { Ok(()) } else { Err(LaunchError::Stopped) }
}

/// Bevy has no way to report a missing display or adapter but to panic while its plugins are
/// built, so that panic is caught and put in words.
fn start_engine(app: &mut App) -> Result<(), LaunchError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let started = panic::catch_unwind(AssertUnwindSafe(|| {
        _ = app.add_plugins(engine(platform::desktop::new_window()))
    }));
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

fn follow_full_screen(prefs: Res<Prefs>, mut window: Single<&mut Window>) {
    platform::desktop::set_full_screen(&mut window, prefs.full_screen);
}

fn read_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    menu: Res<State<Menu>>,
    host: Res<HostSender>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            // On the page for opening boards a picture is a screenshot; anywhere else, a photo.
            let (wanted, host) =
                ((**menu == Menu::CodeEntry).then_some(Wanted::Board), host.clone());
            thread::spawn(move || platform::desktop::read_file(&path_buf, wanted, &host));
        }
    }
}
