//! Stones and locks: each has a sprite until it crumbles or opens.

use std::f32::consts::TAU;

use bevy::prelude::*;
use linkslide_core::{Cell, link::CellKind, round::Link, sound::Sound};

use super::{
    LinkSet,
    shards::{SHARD_DEPTH, shatter},
    tiles::Tile,
};
use crate::{
    board::{BoardRoot, Layout},
    language::msg,
    play::{Current, RoundCommands},
    states::Screen,
    theme::{Art, DespawnAfterTween, Motion, Part, PlaySound, millis, motion, palette},
};

/// A stone, or a lock, which is a stone until it opens.
#[derive(Component)]
pub struct Stone(pub Cell, CellKind);

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Current<Link>>
        .or_eager(resource_changed::<Layout>)
        .or_eager(state_changed::<Screen>);
    app.add_systems(Update, follow_stones.run_if(is_stale).in_set(LinkSet::Mark));
}

/// If the cell holds a stone or a lock, tells the player why it cannot be picked, and gives true.
pub(super) fn refuse_stone(play: &mut RoundCommands<Link>, cell: Cell) -> bool {
    match play.round().board().kind(cell) {
        CellKind::Stone => play.refuse(msg!("refused-stone")),
        CellKind::Lock => play.refuse(msg!("lock-tip")),
        _ => return false,
    }
    true
}

fn follow_stones(
    mut commands: Commands,
    round: Res<Current<Link>>,
    layout: Res<Layout>,
    art: Res<Art>,
    root: Single<Entity, With<BoardRoot>>,
    mut stones: Query<(Entity, &Stone, &mut Transform, &mut Sprite), Without<Tile>>,
) {
    let board = round.board();
    let sprite_of = |kind| {
        let part = if kind == CellKind::Lock { Part::Lock } else { Part::Stone };
        art.tile(part, Color::WHITE, layout.aspect)
    };
    let mut missing = board.stones().to_vec();
    for (entity, &Stone(cell, kind), mut transform, mut sprite) in &mut stones {
        let spot = layout.spot(cell);
        if board.kind(cell) == kind {
            missing.retain(|&other| other != cell);
            motion::place(&mut transform, spot);
            *sprite = sprite_of(kind);
            continue;
        }
        commands.entity(entity).despawn();
        if kind == CellKind::Lock && board.keys().is_none() {
            commands.write_message(PlaySound(Sound::Unlock));
            spring_open(&mut commands, &art, *root, spot, sprite.clone());
        } else {
            commands.write_message(PlaySound(Sound::Crumble));
            shatter(&mut commands, &art, *root, spot, palette::STONE, default());
        }
    }
    for cell in missing {
        let kind = board.kind(cell);
        let spot = layout.spot(cell);
        let place = Transform::from_translation(spot.extend(-0.1));
        commands.spawn((Stone(cell, kind), sprite_of(kind), place, ChildOf(*root)));
    }
}

/// The lock rattles, and bursts in a flash of gold. The burst goes round the board like a clock's
/// hand. Tiles may be falling into its cell already, so it stays behind them until then.
fn spring_open(commands: &mut Commands, art: &Art, root: Entity, spot: Vec2, lock: Sprite) {
    let delay = millis(240) + millis(60).mul_f32(spot.x.atan2(spot.y).rem_euclid(TAU));
    let rattle = Motion::new().then(delay, EaseFunction::Linear, |lock: &mut Transform, time| {
        lock.rotation = Quat::from_rotation_z(0.12 * time * (time * 4.0 * TAU).sin());
    });
    let rattle = rattle.grow(millis(110), EaseFunction::QuadraticIn, 1.1, 0.0);
    let place = Transform::from_translation(spot.extend(-0.1));
    let effect = || (DespawnAfterTween, ChildOf(root));
    commands.spawn((effect(), lock, place, rattle.start()));
    let flash = Motion::new().wait(delay).grow(millis(120), EaseFunction::CubicOut, 0.0, 1.0);
    let flash = flash.grow(millis(260), EaseFunction::QuadraticIn, 1.0, 0.0);
    let hidden = Transform::from_translation(spot.extend(SHARD_DEPTH + 1.0)).with_scale(Vec3::Z);
    commands.spawn((effect(), art.part(Part::Spark, 1.2, palette::PATH), hidden, flash.start()));
    shatter(commands, art, root, spot, palette::KEY_TILE, delay);
}
