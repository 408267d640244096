//! The pages of the whole game, one to a file, and the files and news that come to it from outside.

mod arcade;
mod backup;
mod challenge;
mod code_entry;
mod credits;
mod daily;
mod errors;
mod finale;
mod help;
mod import;
mod journey;
mod journey_card;
mod keys;
mod languages;
mod prover;
mod racer;
mod races;
mod records;
mod reports;
mod riddles;
mod settings;
mod standing;
mod tiles;
mod title;
mod ways;

use bevy::prelude::*;
#[cfg(any(target_family = "wasm", test))]
pub use records::{PickedTab, Tab};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        ways::plugin,
        journey::plugin,
        finale::plugin,
        arcade::plugin,
        riddles::plugin,
        daily::plugin,
        records::plugin,
        help::plugin,
        races::plugin,
        racer::plugin,
        challenge::plugin,
    ));
    app.add_plugins((
        settings::plugin,
        credits::plugin,
        tiles::plugin,
        keys::plugin,
        languages::plugin,
        backup::plugin,
        code_entry::plugin,
        import::plugin,
        reports::plugin,
        prover::plugin,
    ));
}
