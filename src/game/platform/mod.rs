//! What differs between the desktop and the browser. Both sides offer the same few items.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod web;

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
use desktop as host;
#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::run;
pub(super) use host::{is_probed, picture, publish_probe, window};
#[cfg(target_family = "wasm")]
use web as host;

pub(super) const IS_WEB: bool = cfg!(target_family = "wasm");

/// Something asked of the host.
#[derive(Message, Clone, Debug)]
pub(super) enum Request {
    /// Puts a puzzle code on the clipboard; on the web, as a link.
    CopyCode(String),
    Paste,
}

/// Something that came from the host.
#[derive(Message, Clone, Debug)]
pub(super) enum Arrival {
    /// Whether the copy worked.
    Copied(bool),
    /// The clipboard's text, if it could be read.
    Pasted(Option<String>),
    /// The page has fetched a file that it lacked before.
    #[cfg(target_family = "wasm")]
    File,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>().add_message::<Arrival>().add_plugins(host::plugin);
}
