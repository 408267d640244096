//! The pictures to choose from.

use std::io::Cursor;

use bevy::prelude::*;
use image::{RgbaImage, imageops};

use crate::{
    Size,
    game::{
        platform::{Fetch, HostEvent, picture_file},
        profile::{Prefs, Profile},
        schedule::FrameSet,
        theme::texture,
    },
    picture::{self, Framing, Photo, Picture},
};

/// As `build.rs` draws them.
pub(super) const THUMBNAIL_SIDE: u32 = 360;
pub(super) const MIPMAPS: u32 = 3;

/// The names of the built-in pictures.
pub(super) const SCENES: &[&str] = include!(concat!(env!("OUT_DIR"), "/scenes.rs"));

impl Picture {
    /// The id of its name.
    pub fn id(self) -> String {
        let name = match self {
            Self::Scene(index) => SCENES[index % SCENES.len()],
            Self::Numbers => "numbers",
            Self::Photo(_) => "photo",
        };
        format!("picture-{name}")
    }

    /// The scene after this one.
    pub fn next(self) -> Self {
        match self {
            Self::Scene(index) => Self::Scene((index + 1) % SCENES.len()),
            Self::Numbers | Self::Photo(_) => Self::Scene(0),
        }
    }
}

#[derive(Resource)]
pub(in crate::game) struct Gallery {
    /// For each scene. On the web they arrive one by one.
    thumbnails: Vec<Option<Handle<Image>>>,
    pub(super) photo: Option<PhotoPreview>,
}

/// The last picture that the player brought.
pub(super) struct PhotoPreview {
    pub id: u32,
    pub pixels: (u32, u32),
    /// A small copy of all of it, and one of a square from its middle.
    pub whole: Handle<Image>,
    square: Handle<Image>,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Gallery { thumbnails: vec![None; SCENES.len()], photo: None });
    let may_have_come = || run_once.or_eager(on_message::<HostEvent>);
    let systems = (
        load_thumbnails.run_if(may_have_come()),
        load_preview.run_if(may_have_come().or_eager(resource_changed::<Prefs>)),
    );
    app.add_systems(Update, systems.in_set(FrameSet::FitLayout));
}

/// A scene's picture, if the platform has it by now. A code from a later release may name a scene
/// that this one lacks, and then gets another.
pub(super) fn load_scene(index: usize, suffix: &str) -> Option<RgbaImage> {
    let Fetch::Ready(jpeg) = picture_file(&format!("{}{suffix}.jpg", SCENES[index % SCENES.len()]))
    else {
        return None;
    };
    picture::decode(Cursor::new(jpeg)).ok()
}

pub(super) fn load_photo(id: u32, profile: &Profile) -> Option<Photo> {
    Photo::from_jpeg(profile.photo(id)?.clone()).ok()
}

fn load_thumbnails(mut gallery: ResMut<Gallery>, mut images: ResMut<Assets<Image>>) {
    for index in 0..SCENES.len() {
        if gallery.thumbnails[index].is_none()
            && let Some(thumbnail) = load_scene(index, "-small")
        {
            gallery.thumbnails[index] = Some(images.add(texture(thumbnail, MIPMAPS)));
        }
    }
}

fn load_preview(
    (prefs, profile): (Res<Prefs>, Res<Profile>),
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
) {
    const PREVIEW_SIDE: u32 = 900;
    let wanted =
        prefs.photo.filter(|&id| gallery.photo.as_ref().is_none_or(|photo| photo.id != id));
    let Some((id, photo)) = wanted.and_then(|id| Some((id, load_photo(id, &profile)?))) else {
        return;
    };
    let pixels @ (width, height) = photo.pixels.dimensions();
    let shrink =
        |side: u32| (side * PREVIEW_SIDE.min(width.max(height)) / width.max(height)).max(1);
    let whole = imageops::thumbnail(&*photo.pixels, shrink(width), shrink(height));
    let square = Framing::default().apply(&whole, Size::of::<2, 2>());
    let square = imageops::thumbnail(&square, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
    let [square, whole] = [square, whole].map(|picture| images.add(texture(picture, MIPMAPS)));
    gallery.photo = Some(PhotoPreview { id, pixels, whole, square });
}

impl Gallery {
    pub fn scenes() -> impl Iterator<Item = Picture> {
        (0..SCENES.len()).map(Picture::Scene)
    }

    /// A small square version.
    pub fn thumbnail(&self, picture: Picture) -> Option<Handle<Image>> {
        match picture {
            Picture::Scene(index) => self.thumbnails[index % SCENES.len()].clone(),
            Picture::Photo(id) => {
                self.photo.as_ref().filter(|photo| photo.id == id).map(|photo| photo.square.clone())
            }
            Picture::Numbers => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_scene_has_two_pieces_alike_at_five_by_five() {
        assert!(SCENES.len() >= 12);
        for (index, name) in SCENES.iter().enumerate() {
            let alike = picture::lookalikes(&load_scene(index, "").unwrap(), Size::of::<5, 5>());
            assert_eq!(alike, None, "{name}");
        }
    }
}
