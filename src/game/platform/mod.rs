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
pub(super) use host::{
    Speaker, Writer, chinese_fonts, is_probed, locale, picture, publish_probe, shareable, today,
    window,
};
#[cfg(target_family = "wasm")]
use web as host;

use crate::{import::ImportError, picture::Photo};

pub(super) const IS_WEB: bool = cfg!(target_family = "wasm");

/// Something asked of the host.
#[derive(Message, Clone, Debug)]
pub(super) enum Request {
    Copy(String),
    Paste,
    /// Lets the player choose a file.
    Pick(Wanted),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    Picture,
    Board,
}

/// Something that came from the host.
#[derive(Message, Debug)]
pub(super) enum Arrival {
    /// Whether the copy worked.
    Copied(bool),
    /// The clipboard's text, if it could be read.
    Pasted(Option<String>),
    /// The player's file of this name is being read; then, what it turned out to hold.
    Reading(String),
    Read(String, Result<Contents, ImportError>),
    #[cfg(not(target_family = "wasm"))]
    NoDialog,
    /// The page has fetched a file of the game's that it lacked before.
    #[cfg(target_family = "wasm")]
    Fetched,
}

#[derive(Debug)]
pub(super) enum Contents {
    Photo(Photo),
    Text(String),
}

#[expect(dead_code, reason = "a desktop is never pending, and a browser never lacks a file")]
pub(super) enum Fetch<T> {
    Ready(T),
    Pending,
    Missing,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>().add_message::<Arrival>().add_plugins(host::plugin);
}
