//! One set of widgets, and the one page that shows them.
//!
//! A page is a function of the game's state. It is built afresh when that state or the window
//! changes; only what changes many times a second is updated in place.

mod builder;
mod button;
mod controls;
mod focus;
mod notice;
mod page;
mod widgets;

use bevy::prelude::*;

pub(super) use builder::{Kit, Type, Ui, at, column, row};
pub(super) use button::{Button, Control, Look};
pub(super) use controls::{Controls, Pointed, Shield};
pub(super) use focus::Focus;
pub(super) use notice::{Notices, Tone};
pub(super) use page::{PageApp, Scroll, Stale};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, controls::plugin, focus::plugin, notice::plugin));
}
