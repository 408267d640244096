//! The game, as one plugin.
//!
//! Devices produce gestures, a puzzle turns gestures into commands, the round applies and saves
//! them, and entities then follow the round. [`schedule`] puts those steps in order.

use std::sync::Arc;

use bevy::prelude::*;
use linkslide_core::save::Store;

use crate::{
    board, coach, i18n, input, link, menus,
    platform::{self, Environment},
    play, profile, race, schedule, slide, states, theme, ui,
};

/// All of the game, for an app that has the engine. It shows the title until a round is opened.
pub struct GamePlugin {
    /// What differs between a desktop, a browser and a test.
    pub environment: Environment,
    /// Where the player's save is kept.
    pub store: Arc<dyn Store>,
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        // What every screen needs.
        app.insert_resource(self.environment.clone());
        app.add_plugins((schedule::plugin, states::plugin, platform::plugin));
        profile::install(app, Arc::clone(&self.store));
        app.add_plugins((theme::plugin, i18n::plugin, ui::plugin, input::plugin));

        // What any round needs, whichever its puzzle.
        app.add_plugins((board::plugin, play::plugin, race::plugin, coach::plugin));

        // The two puzzles, and the pages that lead to them.
        app.add_plugins((link::plugin, slide::plugin, menus::plugin));

        #[cfg(feature = "dev")]
        app.add_plugins(crate::dev::plugin);
        schedule::use_one_thread(app);
    }
}
