//! Keeps a sprite for each stone, and shows stones crumbling and ice cracking.

use std::f32::consts::TAU;

use bevy::{platform::collections::HashSet, prelude::*};
use linkslide_core::{
    Cell,
    round::{Link, link::TileId},
    sound::Sound,
};

use super::tiles::{SyncTiles, Tile};
use crate::game::{
    board::{BoardRoot, Layout},
    play::Current,
    schedule::FrameSet,
    theme::{Art, DespawnAfterTween, Motion, Part, PlaySound, motion, palette},
    ui::Screen,
};

const SHARDS: usize = 9;
const SHARD_DEPTH: f32 = 24.0;

#[derive(Component)]
pub(in crate::game) struct Stone(pub Cell);

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Current<Link>>
        .or_eager(resource_changed::<Layout>)
        .or_eager(state_changed::<Screen>);
    let systems = (follow_stones, crack_ice).run_if(in_state(Screen::Link).and_then(changed));
    app.add_systems(Update, systems.before(SyncTiles).in_set(FrameSet::SyncEntities));
}

fn follow_stones(
    mut commands: Commands,
    round: Res<Current<Link>>,
    layout: Res<Layout>,
    art: Res<Art>,
    root: Single<Entity, With<BoardRoot>>,
    mut stones: Query<(Entity, &Stone, &mut Transform)>,
) {
    let mut missing = round.board().stones().to_vec();
    for (entity, &Stone(cell), mut transform) in &mut stones {
        if round.board().is_stone(cell) {
            missing.retain(|&other| other != cell);
            motion::place(&mut transform, layout.spot(cell));
        } else {
            commands.entity(entity).despawn();
            commands.write_message(PlaySound(Sound::Crumble));
            shatter(&mut commands, &art, *root, layout.spot(cell), palette::STONE);
        }
    }
    for cell in missing {
        let place = Transform::from_translation(layout.spot(cell).extend(-0.1));
        commands.spawn((
            Stone(cell),
            art.part(Part::Stone, 1.0, Color::WHITE),
            place,
            ChildOf(*root),
        ));
    }
}

fn crack_ice(
    mut commands: Commands,
    round: Res<Current<Link>>,
    art: Res<Art>,
    root: Single<Entity, With<BoardRoot>>,
    tiles: Query<(&Tile, &Transform)>,
    mut frozen: Local<HashSet<TileId>>,
) {
    let now = round.board().ice().iter().filter_map(|&cell| round.position().tile_at(cell));
    let before = std::mem::replace(&mut *frozen, now.collect());
    for (_, transform) in
        tiles.iter().filter(|(tile, _)| before.contains(&tile.0) && !frozen.contains(&tile.0))
    {
        commands.write_message(PlaySound(Sound::Thaw));
        shatter(&mut commands, &art, *root, transform.translation.xy(), palette::ICE);
    }
}

/// Shards burst from a spot, and fall.
fn shatter(commands: &mut Commands, art: &Art, root: Entity, spot: Vec2, color: Color) {
    for index in 0..SHARDS {
        let heading = Vec2::from_angle(index as f32 * TAU / SHARDS as f32 + spot.x);
        let burst = Motion::new().then(520, EaseFunction::Linear, move |transform, time| {
            motion::place(
                transform,
                spot + heading * 0.28_f32.lerp(0.85, time) - Vec2::Y * 0.7 * time * time,
            );
            motion::resize(transform, 1.0 - time * time);
            transform.rotation = Quat::from_rotation_z(heading.to_angle() + 4.0 * time);
        });
        let shard = art.part(Part::Shard, 0.26 + 0.07 * (index % 3) as f32, color);
        let hidden = Transform::from_translation(spot.extend(SHARD_DEPTH)).with_scale(Vec3::Z);
        commands.spawn((shard, hidden, burst.start(), DespawnAfterTween, ChildOf(root)));
    }
}
