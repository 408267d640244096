//! The game: Bevy plugins around the rules.
//!
//! Input becomes an [`input::Action`], a round applies it at once, and entities then follow the
//! round. [`schedule`] puts those steps in order.

mod art;
mod backdrop;
mod codes;
mod engine;
mod input;
mod layout;
mod link;
mod motion;
mod navigation;
mod pace;
mod palette;
mod platform;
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
#[cfg(not(target_family = "wasm"))]
pub(crate) use platform::run;

use crate::opening::Opening;
use navigation::{Go, Screen};

/// Adds the game to an app that has the engine.
fn install(app: &mut App, opening: Opening) {
    app.add_plugins((schedule::plugin, navigation::plugin, viewport::plugin, pace::plugin))
        .add_plugins((platform::plugin, art::plugin, words::plugin, backdrop::plugin))
        .add_plugins((motion::plugin, input::plugin, ui::plugin, layout::plugin, screens::plugin))
        .add_plugins((play::plugin, link::plugin, slide::plugin, codes::plugin, probe::plugin));
    open(&mut app.world_mut().commands(), opening);
    app.world_mut().flush();
}

fn open(commands: &mut Commands, opening: Opening) {
    match opening {
        Opening::Title => _ = commands.write_message(Go::To(Screen::Title)),
        Opening::BadCode(error) => {
            commands.insert_resource(screens::TitleWarning(codes::error_id(error)));
            open(commands, Opening::Title);
        }
        Opening::Link(round) => link::begin(commands, *round),
        Opening::Slide { round, picture, photo } => slide::begin(commands, *round, picture, photo),
    }
}
