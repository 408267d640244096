//! The game: Bevy plugins around the rules.
//!
//! Input becomes an [`input::Action`], a round applies it at once, and entities then follow the
//! round. [`schedule`] puts those steps in order.

mod art;
mod backdrop;
mod input;
mod launch;
mod layout;
mod link;
mod motion;
mod navigation;
mod pace;
mod palette;
mod play;
mod probe;
mod schedule;
mod screens;
mod slide;
#[cfg(test)]
mod tests;
mod ui;
mod viewport;
mod words;

use bevy::prelude::*;

use crate::opening::Opening;

/// Opens the window and plays until it is closed.
pub(crate) fn run(opening: Opening) -> Result<(), launch::LaunchError> {
    let mut app = launch::windowed_app()?;
    app.add_plugins(plugin);
    open(app.world_mut(), opening);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(launch::LaunchError::Stopped),
    }
}

fn plugin(app: &mut App) {
    app.add_plugins((schedule::plugin, navigation::plugin, viewport::plugin, pace::plugin))
        .add_plugins((art::plugin, words::plugin, backdrop::plugin, motion::plugin))
        .add_plugins((input::plugin, ui::plugin, layout::plugin, screens::plugin))
        .add_plugins((play::plugin, link::plugin, slide::plugin, probe::plugin));
}

fn open(world: &mut World, opening: Opening) {
    let mut commands = world.commands();
    match opening {
        Opening::Title => {}
        Opening::Link(round) => link::begin(&mut commands, *round),
        Opening::Slide(round, photo) => slide::begin(&mut commands, *round, photo),
    }
    world.flush();
}
