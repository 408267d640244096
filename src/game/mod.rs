//! The game: Bevy plugins around the rules.
//!
//! Input becomes an [`input::Action`], a round applies it at once, and entities then follow the
//! round. [`schedule`] puts those steps in order.

mod art;
mod backdrop;
mod codes;
mod engine;
mod imports;
mod input;
mod language;
mod layout;
mod link;
mod motion;
mod navigation;
mod pace;
mod palette;
mod platform;
mod play;
mod probe;
mod profile;
mod rounds;
mod schedule;
mod screens;
mod slide;
mod sounds;
#[cfg(test)]
mod tests;
mod ui;
mod viewport;
mod words;
mod worker;

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
pub(crate) use platform::run;

use crate::save::{Keeper, Store};

/// Adds the game to an app that has the engine. It shows the title until [`rounds::open`] is called.
fn install(app: &mut App, store: impl Store + 'static) {
    profile::install(app, Keeper::new(Box::new(store)));
    app.add_plugins((schedule::plugin, navigation::plugin, viewport::plugin, pace::plugin))
        .add_plugins((platform::plugin, art::plugin, words::plugin, language::plugin))
        .add_plugins((backdrop::plugin, motion::plugin, sounds::plugin, layout::plugin))
        .add_plugins((input::plugin, ui::plugin, screens::plugin, imports::plugin))
        .add_plugins((rounds::plugin, play::plugin, link::plugin, slide::plugin))
        .add_plugins((codes::plugin, probe::plugin));
    schedule::use_one_thread(app);
}
