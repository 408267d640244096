//! Speed: numbered boards one after another, timed to the millisecond.

mod controls;
mod hud;
mod pages;
mod statistics;

use bevy::prelude::*;
pub(super) use hud::{SpeedHud, arrange};
pub(super) use pages::pause_menu;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((controls::plugin, hud::plugin, pages::plugin, statistics::plugin));
}
