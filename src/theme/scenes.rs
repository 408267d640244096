//! The built-in pictures.

use std::borrow::Cow;

use bevy::prelude::*;
use image::RgbaImage;
use linkslide_core::{picture, picture::Picture};

use super::texture;
use crate::{
    language::{MessageId, format_msg},
    platform::{Fetch, HostEvent, picture_file},
    schedule::FrameSet,
};

/// The names of the scenes, in the order of their numbers.
pub const SCENES: &[&str] = include!(concat!(env!("OUT_DIR"), "/scenes.rs"));

/// A scene's picture, if the platform has it by now. A code from a later release may name a scene
/// that this one lacks, and then gets another.
pub fn load_scene(index: usize, suffix: &str) -> Option<RgbaImage> {
    let Fetch::Ready(jpeg) = scene_file(index, suffix) else { return None };
    picture::decode_copy(&jpeg).ok()
}

/// A scene's file. On the web, the first call starts its download.
pub fn scene_file(index: usize, suffix: &str) -> Fetch<Cow<'static, [u8]>> {
    picture_file(&format!("{}{suffix}.jpg", SCENES[index % SCENES.len()]))
}

/// The side of a thumbnail, as the build draws it.
pub const THUMBNAIL_SIDE: u32 = 360;
pub const MIPMAPS: u32 = 3;

/// A small copy of each scene. On the web they arrive one by one.
#[derive(Resource)]
pub struct Thumbnails(Vec<Option<Handle<Image>>>);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Thumbnails(vec![None; SCENES.len()]));
    let may_have_come = run_once.or_eager(on_message::<HostEvent>);
    app.add_systems(Update, load_thumbnails.run_if(may_have_come).in_set(FrameSet::LoadArt));
}

impl Thumbnails {
    pub fn get(&self, scene: usize) -> Option<Handle<Image>> {
        self.0[scene % SCENES.len()].clone()
    }
}

/// The id of a scene's name, which is also its world's.
pub fn scene_id(scene: usize) -> MessageId {
    format_msg!("picture-{}", SCENES[scene % SCENES.len()])
}

fn load_thumbnails(mut thumbnails: ResMut<Thumbnails>, mut images: ResMut<Assets<Image>>) {
    for index in 0..SCENES.len() {
        if thumbnails.0[index].is_none()
            && let Some(thumbnail) = load_scene(index, "-small")
        {
            thumbnails.0[index] = Some(images.add(texture(thumbnail, MIPMAPS)));
        }
    }
}

/// The scene after this picture.
pub fn next_scene(picture: Picture) -> Picture {
    match picture {
        Picture::Scene(index) => Picture::Scene((index + 1) % SCENES.len()),
        Picture::Numbers | Picture::Photo(_) => Picture::Scene(0),
    }
}
