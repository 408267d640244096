//! The pages of the whole game, one to a file, and the files and news that come to it from outside.

mod arcade;
mod backup;
mod causes;
mod code_entry;
mod help;
mod intake;
mod journey;
mod keys;
mod news;
mod records;
mod riddles;
mod settings;
mod title;
mod today;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        journey::plugin,
        arcade::plugin,
        riddles::plugin,
        today::plugin,
        records::plugin,
        help::plugin,
    ));
    app.add_plugins((
        settings::plugin,
        keys::plugin,
        backup::plugin,
        code_entry::plugin,
        intake::plugin,
        news::plugin,
    ));
}
