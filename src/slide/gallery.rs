//! The pictures to choose from.

use std::{collections::BTreeMap, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};
use image::{RgbaImage, imageops};
use linkslide_core::{
    Size,
    picture::{Framing, Photo, Picture},
};

use super::SlideDraft;
use crate::{
    language::{MessageId, msg},
    platform::Redraw,
    profile::Profile,
    schedule::FrameSet,
    states::Menu,
    theme::{MIPMAPS, SCENES, THUMBNAIL_SIDE, Thumbnails, scene_id, texture},
};

/// The id of a picture's name.
pub fn picture_id(picture: Picture) -> MessageId {
    match picture {
        Picture::Scene(index) => scene_id(index),
        Picture::Numbers => msg!("picture-numbers"),
        Picture::Photo(_) => msg!("picture-photo"),
    }
}

/// Small copies of the scenes and of the player's pictures.
#[derive(SystemParam)]
pub struct Gallery<'w> {
    scenes: Res<'w, Thumbnails>,
    photos: Res<'w, PhotoThumbnails>,
}

/// By id, with the turns that each was made for. A picture that is not on this device has none.
#[derive(Resource, Default)]
struct PhotoThumbnails(BTreeMap<u32, (u8, Option<Handle<Image>>)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PhotoThumbnails>();
    app.add_systems(
        Update,
        load_thumbnail.run_if(not(in_state(Menu::Closed))).in_set(FrameSet::LoadArt),
    );
}

/// The player's picture, after so many quarter turns clockwise.
pub(super) fn load_photo(id: u32, turns: u8, profile: &Profile) -> Option<RgbaImage> {
    let pixels = Arc::unwrap_or_clone(Photo::from_jpeg(profile.photo(id)?.clone()).ok()?.pixels);
    Some(match turns % 4 {
        0 => pixels,
        1 => imageops::rotate90(&pixels),
        2 => imageops::rotate180(&pixels),
        _ => imageops::rotate270(&pixels),
    })
}

/// One in each frame, since each takes a whole picture to be decoded.
fn load_thumbnail(
    profile: Res<Profile>,
    draft: Res<SlideDraft>,
    menu: Res<State<Menu>>,
    mut thumbnails: ResMut<PhotoThumbnails>,
    mut images: ResMut<Assets<Image>>,
    mut redraw: ResMut<Redraw>,
) {
    let album = profile.album.photos();
    if thumbnails.0.keys().any(|id| !album.contains(id)) {
        thumbnails.0.retain(|id, _| album.contains(id));
    }
    let shown = album
        .iter()
        .take(if **menu == Menu::Album { usize::MAX } else { 1 })
        .copied()
        .chain(draft.picture.photo());
    let mut wanted = shown
        .filter(|&id| profile.photo(id).is_some())
        .filter_map(|id| Some((id, profile.album.choice(id, draft.0)?.turns)));
    if let Some((id, turns)) = wanted
        .find(|(id, turns)| thumbnails.0.get(id).is_none_or(|(made_for, _)| made_for != turns))
    {
        let thumbnail = load_photo(id, turns, &profile).map(|photo| {
            let square = Size::of::<2, 2>();
            let ([left, top], half) =
                Framing::first_for(photo.dimensions()).window(photo.dimensions(), square);
            let side = (2.0 * half) as u32;
            let part = imageops::crop_imm(&photo, left as u32, top as u32, side, side);
            images
                .add(texture(imageops::thumbnail(&*part, THUMBNAIL_SIDE, THUMBNAIL_SIDE), MIPMAPS))
        });
        thumbnails.0.insert(id, (turns, thumbnail));
        redraw.stay_awake();
    }
}

impl Gallery<'_> {
    pub fn scenes() -> impl Iterator<Item = Picture> {
        (0..SCENES.len()).map(Picture::Scene)
    }

    /// A small square version.
    pub fn thumbnail(&self, picture: Picture) -> Option<Handle<Image>> {
        match picture {
            Picture::Scene(index) => self.scenes.get(index),
            Picture::Photo(id) => self.photos.0.get(&id)?.1.clone(),
            Picture::Numbers => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use linkslide_core::picture;

    use super::*;
    use crate::theme::load_scene;

    #[test]
    fn no_scene_has_two_pieces_alike_at_five_by_five() {
        assert!(SCENES.len() >= 12);
        for (index, name) in SCENES.iter().enumerate() {
            let alike = picture::lookalikes(&load_scene(index, "").unwrap(), Size::of::<5, 5>());
            assert_eq!(alike, None, "{name}");
        }
    }
}
