//! How the game looks, moves and sounds.

mod art;
mod audio;
mod backdrop;
mod faces;
mod metrics;
pub(super) mod motion;
pub(super) mod palette;
mod scenes;
mod squares;
mod tile_sheet;
mod visitor;

pub(super) use art::{Art, FACE_RISE, FACE_SIZE, PART_SIZE, texture};
pub(super) use audio::{Music, PlaySound};
pub(super) use backdrop::{Backdrop, Scenery};
use bevy::prelude::*;
pub(super) use faces::{WantedTiles, face_name};
pub(super) use metrics::{Metrics, Radius, Space, TextRole, TextStyle};
pub(super) use motion::{DespawnAfterTween, Motion};
pub(super) use scenes::{
    MIPMAPS, SCENES, THUMBNAIL_SIDE, Thumbnails, load_scene, scene_file, scene_id,
};
pub(super) use squares::{FaceArt, Icon, Part};
pub(super) use visitor::{Visit, visitor};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        backdrop::plugin,
        audio::plugin,
        tile_sheet::plugin,
        faces::plugin,
        motion::plugin,
        scenes::plugin,
        visitor::plugin,
    ));
}
