//! Cuts the round's picture into one texture for each piece.

use bevy::prelude::*;
use image::{RgbaImage, imageops};

use super::{
    SlideGame,
    gallery::{Gallery, MIPMAPS, SCENES, load, load_thumbnails},
};
use crate::{
    game::{art::texture, navigation::Screen, schedule::Step, ui::Stale, viewport::Viewport},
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
    /// A piece's side in pixels, if it was halved to suit a small window.
    halved_to: Option<u32>,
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
    (game, gallery, viewport): (Res<SlideGame>, Res<Gallery>, Res<Viewport>),
    mut images: ResMut<Assets<Image>>,
    (mut cuts, mut stale): (ResMut<Cuts>, ResMut<Stale>),
) {
    let (picture, grid) = (game.picture, game.round.board().size());
    let (columns, rows) = (grid.width() as u32, grid.height() as u32);
    let room = viewport.stage().size() * viewport.density / UVec2::new(columns, rows).as_vec2();
    let is_sharp = |side: &u32| *side as f32 >= room.min_element();
    let is_current = cuts.round == Some(game.id) && cuts.halved_to.iter().all(is_sharp);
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
    let halved_to = whole.as_ref().map(|whole| whole.width() / columns / 2).filter(is_sharp);
    let whole = whole.map(|whole| match halved_to {
        Some(side) => imageops::thumbnail(&whole, side * columns, side * rows),
        None => whole,
    });
    let mut upload = |picture: RgbaImage| images.add(texture(picture, MIPMAPS));
    let pieces =
        whole.iter().flat_map(|whole| picture::slice(whole, grid)).map(&mut upload).collect();
    *cuts = Cuts { whole: whole.map(upload), pieces, round: Some(game.id), stand_in, halved_to };
    stale.mark();
}
