//! The pictures to choose from, and the one that is cut up for the round.

use std::io::Cursor;

use bevy::prelude::*;
use image::{RgbaImage, imageops};

use super::SlideGame;
use crate::{
    Size,
    game::{art::texture, navigation::Screen, schedule::Step},
    picture,
};

/// As `build.rs` draws them.
pub(in crate::game) const THUMBNAIL_SIDE: u32 = 360;
const MIPMAPS: u32 = 3;

/// A built-in picture, as JPEG.
struct Scene {
    name: &'static str,
    thumbnail: &'static [u8],
    full: &'static [u8],
}

const SCENES: &[Scene] = include!(concat!(env!("OUT_DIR"), "/scenes.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Picture {
    Scene(usize),
    /// Plain numbered tiles.
    Numbers,
    /// The player's own.
    Photo,
}

impl Picture {
    /// The id of its name.
    pub fn id(self) -> String {
        let name = match self {
            Self::Scene(index) => SCENES[index].name,
            Self::Numbers => "numbers",
            Self::Photo => "photo",
        };
        format!("picture-{name}")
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
    thumbnails: Vec<Handle<Image>>,
    /// The player's picture, and its thumbnail.
    photo: Option<(RgbaImage, Handle<Image>)>,
}

/// The round's picture as textures. Numbered tiles have none.
#[derive(Resource, Default)]
pub(in crate::game) struct Cuts {
    pub whole: Option<Handle<Image>>,
    pub pieces: Vec<Handle<Image>>,
}

pub(super) fn plugin(app: &mut App) {
    let mut images = app.world_mut().resource_mut::<Assets<Image>>();
    let thumbnail = |scene: &Scene| images.add(texture(decode(scene.thumbnail), MIPMAPS));
    let thumbnails = SCENES.iter().map(thumbnail).collect();
    app.insert_resource(Gallery { thumbnails, photo: None }).init_resource::<Cuts>();
    app.add_systems(Update, cut.run_if(in_state(Screen::Slide)).in_set(Step::Fit));
}

fn decode(jpeg: &[u8]) -> RgbaImage {
    picture::decode(Cursor::new(jpeg)).expect("build.rs wrote a JPEG")
}

pub(super) fn set_photo(world: &mut World, photo: RgbaImage) {
    let square = picture::crop_to_grid(&photo, Size::of::<2, 2>());
    let thumbnail = texture(imageops::thumbnail(&square, THUMBNAIL_SIDE, THUMBNAIL_SIDE), MIPMAPS);
    let thumbnail = world.resource_mut::<Assets<Image>>().add(thumbnail);
    world.resource_mut::<Gallery>().photo = Some((photo, thumbnail));
}

impl Gallery {
    pub fn pictures(&self) -> impl Iterator<Item = Picture> {
        let photo = self.photo.as_ref().map(|_| Picture::Photo);
        (0..SCENES.len()).map(Picture::Scene).chain([Picture::Numbers]).chain(photo)
    }

    /// A small square version.
    pub fn thumbnail(&self, picture: Picture) -> Option<Handle<Image>> {
        match picture {
            Picture::Scene(index) => self.thumbnails.get(index).cloned(),
            Picture::Photo => self.photo.as_ref().map(|(_, thumbnail)| thumbnail.clone()),
            Picture::Numbers => None,
        }
    }

    fn cropped(&self, picture: Picture, grid: Size) -> Option<RgbaImage> {
        match picture {
            Picture::Scene(index) => Some(picture::crop_to_grid(&decode(SCENES[index].full), grid)),
            Picture::Photo => {
                self.photo.as_ref().map(|(photo, _)| picture::crop_to_grid(photo, grid))
            }
            Picture::Numbers => None,
        }
    }
}

fn cut(
    (game, gallery): (Res<SlideGame>, Res<Gallery>),
    mut images: ResMut<Assets<Image>>,
    mut cuts: ResMut<Cuts>,
    mut last: Local<Option<(Picture, Size)>>,
) {
    let (picture, grid) = (game.picture, game.round.board().size());
    if last.replace((picture, grid)) == Some((picture, grid)) && !gallery.is_changed() {
        return;
    }
    *cuts = gallery.cropped(picture, grid).map_or_else(Cuts::default, |whole| Cuts {
        pieces: picture::slice(&whole, grid)
            .map(|piece| images.add(texture(piece, MIPMAPS)))
            .collect(),
        whole: Some(images.add(texture(whole, MIPMAPS))),
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Compared as a glance would: shrunk to 8×8, by the mean difference of their channels.
    #[test]
    fn no_scene_has_two_pieces_alike_at_five_by_five() {
        assert!(SCENES.len() >= 6);
        for scene in SCENES {
            let grid = Size::of::<5, 5>();
            let whole = picture::crop_to_grid(&decode(scene.full), grid);
            let glances: Vec<_> = picture::slice(&whole, grid)
                .map(|piece| imageops::thumbnail(&piece, 8, 8))
                .collect();
            for (index, a) in glances.iter().enumerate() {
                for (other, b) in glances[..index].iter().enumerate() {
                    let difference: u32 =
                        a.iter().zip(b.iter()).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
                    let mean = difference / (8 * 8 * 3);
                    assert!(
                        mean >= 10,
                        "{}: pieces {other} and {index} differ by {mean}",
                        scene.name
                    );
                }
            }
        }
    }
}
