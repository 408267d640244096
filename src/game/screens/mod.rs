//! The menus, one page to a file.

mod code_entry;
mod help;
mod link_picture;
mod link_setup;
mod pause;
mod result;
mod slide_picture;
mod slide_setup;
mod title;

use bevy::prelude::*;
pub(super) use title::TitleWarning;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, link_setup::plugin, slide_setup::plugin));
    app.add_plugins((code_entry::plugin, help::plugin, pause::plugin, result::plugin));
}
