//! How the game looks, moves and sounds.

mod art;
mod audio;
mod backdrop;
mod faces;
mod metrics;
pub mod motion;
pub mod palette;
mod scenes;
mod squares;
mod tile_sheet;
mod visitor;

pub use art::{Art, FACE_RISE, FACE_SIZE, PART_SIZE, texture};
pub use audio::{Music, PlaySound};
pub use backdrop::{Backdrop, Scenery};
use bevy::prelude::*;
pub use faces::{WantedTiles, face_name};
pub use metrics::{Metrics, Radius, Space, TextRole, TextStyle};
pub use motion::{DespawnAfterTween, Motion, millis};
pub use scenes::{
    MIPMAPS, SCENES, THUMBNAIL_SIDE, Thumbnails, load_scene, next_scene, scene_file, scene_id,
};
pub use squares::{FaceArt, Icon, Part};
pub use visitor::{Visit, visitor};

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
