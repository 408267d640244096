//! Races on the screen, for either puzzle: the countdown, the lanes, the result, and sending a run.

mod countdown;
mod entrant;
mod lanes;
mod lineup;
mod result;
mod sending;
mod table;

use bevy::prelude::*;
pub(super) use entrant::{Entrant, as_place, as_race_time};
pub(super) use lanes::lanes;
pub(super) use lineup::{Lineup, puzzle_plugin};
pub(super) use result::race_result;
pub(super) use sending::Outgoing;
pub(super) use table::{ReplayedRacer, table};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lineup::plugin, countdown::plugin, lanes::plugin, sending::plugin));
}
