//! Cuts the round's picture into one texture for each piece.

use bevy::prelude::*;
use image::RgbaImage;

use super::{
    SlideGame,
    gallery::{Gallery, MIPMAPS, SCENES, load, load_thumbnails},
};
use crate::{
    game::{art::texture, navigation::Screen, schedule::Step, ui::Stale},
    picture::{self, Picture},
};

/// The round's picture as textures. Numbered tiles have none.
#[derive(Resource, Default)]
pub(in crate::game) struct Cuts {
    pub whole: Option<Handle<Image>>,
    pub pieces: Vec<Handle<Image>>,
    /// The id of the round that they are for.
    round: Option<u64>,
    stand_in: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cuts>();
    app.add_systems(
        Update,
        cut.run_if(in_state(Screen::Slide)).after(load_thumbnails).in_set(Step::Fit),
    );
}

/// Until a scene has been fetched its thumbnail stands in, or else numbers do.
fn cut(
    (game, gallery): (Res<SlideGame>, Res<Gallery>),
    mut images: ResMut<Assets<Image>>,
    (mut cuts, mut stale): (ResMut<Cuts>, ResMut<Stale>),
) {
    let (picture, grid) = (game.picture, game.round.board().size());
    let is_current = cuts.round == Some(game.id);
    if is_current && !(cuts.stand_in && gallery.is_changed()) {
        return;
    }
    let crop = |whole: &RgbaImage| game.view.framing.apply(whole, grid);
    let (whole, stand_in) = match picture {
        Picture::Scene(index) => match load(SCENES[index], "") {
            Some(full) => (Some(crop(&full)), false),
            None => (load(SCENES[index], "-small").as_ref().map(crop), true),
        },
        Picture::Photo => (game.photo.as_ref().map(|photo| crop(&photo.pixels)), false),
        Picture::Numbers => (None, false),
    };
    let mut upload = |picture: RgbaImage| images.add(texture(picture, MIPMAPS));
    let pieces =
        whole.iter().flat_map(|whole| picture::slice(whole, grid)).map(&mut upload).collect();
    *cuts = Cuts { whole: whole.map(upload), pieces, round: Some(game.id), stand_in };
    stale.mark();
}
