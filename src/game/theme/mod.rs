//! How the game looks, moves and sounds.

mod art;
mod backdrop;
mod cues;
pub(super) mod motion;
pub(super) mod palette;

pub(super) use art::{Art, FACE_RISE, FACE_SIZE, Icon, PART_SIZE, Part, texture};
use bevy::prelude::*;
pub(super) use cues::Cue;
pub(super) use motion::{DespawnAfterTween, Motion};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((art::plugin, backdrop::plugin, cues::plugin, motion::plugin));
}
