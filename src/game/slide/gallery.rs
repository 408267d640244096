//! The pictures to choose from.

use std::io::Cursor;

use bevy::prelude::*;
use image::{RgbaImage, imageops};

use crate::{
    Size,
    game::{
        art::texture,
        platform::{self, Arrival},
        schedule::Step,
        ui::Stale,
    },
    picture::{self, Framing, Photo, Picture},
};

/// As `build.rs` draws them.
pub(in crate::game) const THUMBNAIL_SIDE: u32 = 360;
pub(super) const MIPMAPS: u32 = 3;

/// The names of the built-in pictures.
pub(super) const SCENES: &[&str] = include!(concat!(env!("OUT_DIR"), "/scenes.rs"));

impl Picture {
    /// The id of its name.
    pub fn id(self) -> String {
        let name = match self {
            Self::Scene(index) => SCENES[index],
            Self::Numbers => "numbers",
            Self::Photo => "photo",
        };
        format!("picture-{name}")
    }

    pub(super) fn or_first_scene(self) -> Self {
        if matches!(self, Self::Scene(index) if index >= SCENES.len()) {
            Self::Scene(0)
        } else {
            self
        }
    }

    /// The scene after this one.
    pub fn next(self) -> Self {
        match self {
            Self::Scene(index) => Self::Scene((index + 1) % SCENES.len()),
            Self::Numbers | Self::Photo => Self::Scene(0),
        }
    }
}

#[derive(Resource)]
pub(in crate::game) struct Gallery {
    /// For each scene. On the web they arrive one by one.
    thumbnails: Vec<Option<Handle<Image>>>,
    /// The player's picture, its square thumbnail, and a small copy of all of it.
    photo: Option<(Photo, Handle<Image>, Handle<Image>)>,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Gallery { thumbnails: vec![None; SCENES.len()], photo: None });
    app.add_systems(
        Update,
        load_thumbnails.run_if(run_once.or_eager(on_message::<Arrival>)).in_set(Step::Fit),
    );
}

/// A scene's picture, if the platform has it by now.
pub(super) fn load(scene: &str, suffix: &str) -> Option<RgbaImage> {
    picture::decode(Cursor::new(platform::picture(&format!("{scene}{suffix}.jpg"))?)).ok()
}

pub(super) fn load_thumbnails(
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
    mut stale: ResMut<Stale>,
) {
    for (scene, slot) in
        SCENES.iter().zip(&mut gallery.thumbnails).filter(|(_, slot)| slot.is_none())
    {
        if let Some(thumbnail) = load(scene, "-small") {
            *slot = Some(images.add(texture(thumbnail, MIPMAPS)));
            stale.mark();
        }
    }
}

pub(super) fn set_photo(world: &mut World, photo: Photo) {
    const PREVIEW_SIDE: u32 = 900;
    if world.resource::<Gallery>().photo().is_some_and(|old| old.jpeg == photo.jpeg) {
        return;
    }
    let longest = photo.pixels.width().max(photo.pixels.height());
    let shrink = |side: u32| (side * PREVIEW_SIDE.min(longest) / longest).max(1);
    let preview = imageops::thumbnail(
        &*photo.pixels,
        shrink(photo.pixels.width()),
        shrink(photo.pixels.height()),
    );
    let square = Framing::default().apply(&preview, Size::of::<2, 2>());
    let square = imageops::thumbnail(&square, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
    let mut images = world.resource_mut::<Assets<Image>>();
    let [square, preview] = [square, preview].map(|picture| images.add(texture(picture, MIPMAPS)));
    world.resource_mut::<Gallery>().photo = Some((photo, square, preview));
}

impl Gallery {
    pub fn scenes() -> impl Iterator<Item = Picture> {
        (0..SCENES.len()).map(Picture::Scene)
    }

    pub fn photo(&self) -> Option<&Photo> {
        self.photo.as_ref().map(|(photo, ..)| photo)
    }

    pub fn photo_preview(&self) -> Option<Handle<Image>> {
        self.photo.as_ref().map(|(.., preview)| preview.clone())
    }

    /// A small square version.
    pub fn thumbnail(&self, picture: Picture) -> Option<Handle<Image>> {
        match picture {
            Picture::Scene(index) => self.thumbnails[index].clone(),
            Picture::Photo => self.photo.as_ref().map(|(_, thumbnail, _)| thumbnail.clone()),
            Picture::Numbers => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_scene_has_two_pieces_alike_at_five_by_five() {
        let grid = Size::of::<5, 5>();
        let alike = |scene: &&'static str| {
            Some((*scene, picture::lookalikes(&load(scene, "").unwrap(), grid)?))
        };
        assert_eq!((SCENES.len(), SCENES.iter().filter_map(alike).collect()), (12, vec![]));
    }
}
