//! The menus, one page to a file.

mod code_entry;
mod confirm;
mod crop;
mod daily;
mod given_board;
mod help;
mod levels;
mod link_picture;
mod link_setup;
mod pause;
mod records;
mod result;
mod settings;
mod slide_picture;
mod slide_setup;
mod title;

use bevy::prelude::*;
pub(super) use title::TitleWarning;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, levels::plugin, link_setup::plugin, slide_setup::plugin));
    app.add_plugins((crop::plugin, daily::plugin, records::plugin, settings::plugin));
    app.add_plugins((
        code_entry::plugin,
        given_board::plugin,
        help::plugin,
        confirm::plugin,
        pause::plugin,
        result::plugin,
    ));
}
