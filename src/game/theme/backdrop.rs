//! The camera, and the soft light behind everything.

use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use super::{art, palette};
use crate::game::{platform::Viewport, schedule::FrameSet};

const SIDE: u32 = 128;

#[derive(Component)]
struct Backdrop;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::BACKDROP_EDGE));
    app.add_systems(Startup, spawn);
    app.add_systems(
        Update,
        fill_window.run_if(resource_changed::<Viewport>).in_set(FrameSet::FitLayout),
    );
}

fn spawn(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    // Every edge is smoothed in its texture or shader already.
    commands.spawn((Camera2d, Msaa::Off));
    let light = RgbaImage::from_fn(SIDE, SIDE, |x, y| {
        let distance = (UVec2::new(x, y).as_vec2() / SIDE as f32).distance(Vec2::new(0.5, 0.36));
        let fade = EaseFunction::SineInOut.sample_clamped(distance / 0.8);
        Rgba(palette::BACKDROP_CENTRE.mix(&palette::BACKDROP_EDGE, fade).to_srgba().to_u8_array())
    });
    let sprite = Sprite::from_image(images.add(art::texture(light, 0)));
    commands.spawn((Backdrop, sprite, Transform::from_xyz(0.0, 0.0, -100.0)));
}

fn fill_window(viewport: Res<Viewport>, mut backdrop: Single<&mut Sprite, With<Backdrop>>) {
    backdrop.custom_size = Some(viewport.size * viewport.scale);
}
