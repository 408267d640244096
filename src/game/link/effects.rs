//! A link as it happens: its path flashes, and its two tiles pop.

use std::f32::consts::TAU;

use bevy::{prelude::*, sprite::Text2dShadow};
use linkslide_core::{
    link::Path,
    round::{Event, Link, link::Report},
};

use super::{FacePictures, tiles::LIFTED_SCALE};
use crate::game::{
    board::{BoardRoot, Layout},
    i18n::Fonts,
    platform::Viewport,
    play::{Current, RoundEvent},
    schedule::FrameSet,
    theme::{Art, DespawnAfterTween, FACE_RISE, Motion, Part, TextStyle, motion, palette},
    ui::{Menu, Screen},
};

const BEAM_WIDTH: f32 = 0.1;
/// How long the path and the pair stay whole.
const SHOW: u64 = 130;
const SPARKS: usize = 7;
const DEPTH: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_links, float_points).run_if(in_state(Screen::Link)).in_set(FrameSet::SyncEntities),
    );
}

/// The sprites of a glowing line along `path`.
pub(super) fn beam(
    path: &Path,
    layout: Layout,
    art: &Art,
    color: Color,
    depth: f32,
) -> Vec<(Sprite, Transform)> {
    let spots: Vec<_> = path.points().iter().map(|&cell| layout.spot(cell)).collect();
    let mut parts = Vec::new();
    for leg in spots.windows(2) {
        let (length, angle) = (leg[0].distance(leg[1]), (leg[1] - leg[0]).to_angle());
        let place = |depth: f32| {
            Transform::from_translation(leg[0].midpoint(leg[1]).extend(depth))
                .with_rotation(Quat::from_rotation_z(angle))
        };
        let glow = Vec2::new(length + BEAM_WIDTH, 4.5 * BEAM_WIDTH);
        parts.push((art.bare_part(Part::Glow, glow, color.with_alpha(0.3)), place(depth)));
        parts.push((Sprite::from_color(color, Vec2::new(length, BEAM_WIDTH)), place(depth + 0.1)));
    }
    let corner = |spot: &Vec2| {
        (
            art.part(Part::Disc, BEAM_WIDTH, color),
            Transform::from_translation(spot.extend(depth + 0.1)),
        )
    };
    parts.extend(spots[1..spots.len() - 1].iter().map(corner));
    parts
}

fn show_links(
    mut commands: Commands,
    mut events: MessageReader<RoundEvent<Link>>,
    pictures: Res<FacePictures>,
    layout: Res<Layout>,
    art: Res<Art>,
    root: Single<Entity, With<BoardRoot>>,
) {
    let effect = || (DespawnAfterTween, ChildOf(*root));
    for event in events.read() {
        let Event::Changed(Report::Linked { path, face, .. }) = &**event else { continue };
        for (sprite, place) in beam(path, *layout, &art, palette::PATH, DEPTH) {
            let fade = Motion::new().wait(SHOW + 90).fade(170, sprite.color.alpha(), 0.0);
            commands.spawn((effect(), sprite, place, fade.start()));
        }
        // The tiles' own entities are gone already, so copies of them pop.
        for spot in path.ends().map(|cell| layout.spot(cell)) {
            let mut place = Transform::from_translation(spot.extend(DEPTH + 1.0));
            motion::resize(&mut place, LIFTED_SCALE);
            let pop = Motion::new().wait(SHOW).grow(200, EaseFunction::BackIn, LIFTED_SCALE, 0.0);
            let face = (art.face(pictures.of(*face)), Transform::from_xyz(0.0, FACE_RISE, 0.1));
            let tile = art.tile(Part::ChosenTile, Color::WHITE);
            commands.spawn((effect(), tile, place, pop.start(), children![face]));
            for index in 0..SPARKS {
                commands.spawn((effect(), spark(&art, spot, index)));
            }
        }
    }
}

fn spark(art: &Art, from: Vec2, index: usize) -> impl Bundle {
    let (reach, color) =
        if index.is_multiple_of(2) { (0.85, palette::PATH) } else { (0.6, palette::TEXT) };
    let heading = Vec2::from_angle(index as f32 * TAU / SPARKS as f32 + from.x + from.y);
    let burst = Motion::new().wait(SHOW + 110).then(
        340,
        EaseFunction::QuadraticOut,
        move |transform, progress| {
            motion::place(transform, from + heading * 0.15_f32.lerp(reach, progress));
            motion::resize(transform, 1.0 - progress * progress);
        },
    );
    let hidden = Transform::from_translation(from.extend(DEPTH + 2.0)).with_scale(Vec3::Z);
    (art.part(Part::Spark, 0.3, color), hidden, burst.start())
}

/// The points of each link float up from the middle of its path.
fn float_points(
    mut commands: Commands,
    mut events: MessageReader<RoundEvent<Link>>,
    round: Res<Current<Link>>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    fonts: Res<Fonts>,
) {
    for event in events.read().filter(|_| round.policy().shows_score) {
        let Event::Changed(Report::Linked { path, points, .. }) = &**event else { continue };
        let middle = &path.points()[path.points().len() / 2 - 1..];
        let from = viewport
            .to_world(layout.to_screen(layout.spot(middle[0]).midpoint(layout.spot(middle[1]))));
        let (scale, rise) = (viewport.scale, Vec2::Y * 46.0 * viewport.scale);
        let float = Motion::new().then(850, EaseFunction::Linear, move |transform, time| {
            motion::place(
                transform,
                from + rise * (0.4 + EaseFunction::CubicOut.sample_clamped(time)),
            );
            motion::resize(transform, (6.0 * time).min(5.0 * (1.0 - time)).min(1.0));
        });
        let text = format!("+{points}");
        let font = fonts.style(TextStyle::bold(32.0 * scale, palette::PATH), &text);
        let shadow = Text2dShadow { offset: Vec2::new(2.0, -2.0) * scale, color: palette::NIGHT };
        let hidden = Transform::from_translation(from.extend(2.0 * DEPTH)).with_scale(Vec3::Z);
        commands.spawn((
            Text2d(text),
            font,
            shadow,
            hidden,
            float.start(),
            DespawnAfterTween,
            DespawnOnExit(Menu::Closed),
        ));
    }
}
