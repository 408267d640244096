//! Tile entities: there is one for each tile of the round.
//!
//! The round's board is the truth. An entity only shows a tile, and may still be on its way to the
//! tile's cell when the next move is made.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use linkslide_core::{
    link::Face,
    round::{
        Link,
        link::{Position, TileId},
    },
};

use super::{LinkSet, controls::PlayerMoved, faces::FacePictures};
use crate::{
    board::{BoardRoot, Layout},
    play::Current,
    states::Screen,
    theme::{FaceArt, Motion, millis, motion},
};

const APPEAR: Duration = millis(220);
/// How long a deal would take to ripple from one corner of the board to the other.
const RIPPLE: Duration = millis(400);
/// Each tile has a depth of its own, so that crossing tiles cover each other whole.
const DEPTH_STEP: f32 = 0.01;
pub(super) const FACE_DEPTH: f32 = 0.3 * DEPTH_STEP;

/// A tile of the round. Its transform is its place on the board, and its one child is a [`Body`].
#[derive(Component)]
#[require(Visibility)]
pub struct Tile {
    pub id: TileId,
    pub face: Face,
}

/// A tile's sprite, which grows and shakes in place. Its children are the face and the [`Ring`].
#[derive(Component)]
pub(super) struct Body(pub FaceArt);

/// The outline of a tile that is hinted or lit up.
#[derive(Component)]
pub(super) struct Ring;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Link), spawn_board);
    let is_stale = resource_exists_and_changed::<Current<Link>>.or_eager(state_changed::<Screen>);
    let systems = (spawn_and_despawn.run_if(is_stale), grow_new_tiles, follow_turn);
    app.add_systems(Update, systems.chain().in_set(LinkSet::Spawn));
    // The next gesture may come in the same frame, and must find the tiles as they are now.
    app.add_observer(|_: On<PlayerMoved>, mut commands: Commands| {
        commands.run_system_cached(spawn_and_despawn);
    });
}

fn spawn_board(mut commands: Commands) {
    commands.spawn((BoardRoot, DespawnOnExit(Screen::Link)));
}

fn spawn_and_despawn(
    mut commands: Commands,
    round: Res<Current<Link>>,
    pictures: Res<FacePictures>,
    layout: Res<Layout>,
    root: Single<Entity, With<BoardRoot>>,
    tiles: Query<(Entity, &Tile)>,
) {
    let mut left_over: HashMap<_, _> =
        tiles.iter().map(|(entity, tile)| (tile.id, entity)).collect();
    for (id, cell, face) in round.position().tiles() {
        if left_over.remove(&id).is_none() {
            let place = layout.spot(cell).extend(id.0 as f32 * DEPTH_STEP);
            commands.spawn((
                Tile { id, face },
                Transform::from_translation(place),
                ChildOf(*root),
                children![body(pictures.of(face))],
            ));
        }
    }
    for entity in left_over.into_values() {
        commands.entity(entity).despawn();
    }
}

/// A body has no size until it grows, and `paint.rs` fills in its sprites.
fn body(face: FaceArt) -> impl Bundle {
    let ring = (Ring, Sprite::default(), Transform::from_xyz(0.0, 0.0, 2.0 * FACE_DEPTH));
    let layers = children![Sprite::default(), ring];
    (Body(face), Sprite::default(), Transform::from_scale(Vec3::Z), layers)
}

/// A deal ripples out from the middle. A pair that an undo brings back grows at once.
fn grow_new_tiles(
    mut commands: Commands,
    layout: Res<Layout>,
    root: Single<Ref<BoardRoot>>,
    tiles: Query<(&Transform, &Children), Added<Tile>>,
) {
    for (transform, children) in &tiles {
        let distance = transform.translation.xy().length() / layout.extent().length();
        let delay = if root.is_added() { RIPPLE.mul_f32(distance) } else { Duration::ZERO };
        let appear = Motion::new().wait(delay).grow(APPEAR, EaseFunction::BackOut, 0.0, 1.0);
        commands.entity(children[0]).insert(appear.start());
    }
}

/// When the board is turned to suit the window, every tile jumps to its cell's new place.
fn follow_turn(
    mut commands: Commands,
    round: Res<Current<Link>>,
    layout: Res<Layout>,
    mut tiles: Query<(Entity, &Tile, &mut Transform)>,
    mut arrangement: Local<(bool, f32)>,
) {
    if *arrangement == layout.arrangement() {
        return;
    }
    *arrangement = layout.arrangement();
    let spots = spots_in(round.position(), *layout);
    for (entity, tile, mut transform) in &mut tiles {
        motion::stop(&mut commands.entity(entity));
        motion::place(&mut transform, spots[&tile.id]);
    }
}

/// Where each tile of a position belongs.
pub(super) fn spots_in(position: &Position, layout: Layout) -> HashMap<TileId, Vec2> {
    position.tiles().map(|(id, cell, _)| (id, layout.spot(cell))).collect()
}

/// Sends tiles from wherever they are drawn to their cells. They therefore end up right, however
/// moves and tweens overlap.
#[derive(SystemParam)]
pub(super) struct TileMover<'w, 's> {
    commands: Commands<'w, 's>,
    round: Res<'w, Current<Link>>,
    layout: Res<'w, Layout>,
    tiles: Query<'w, 's, (Entity, &'static Tile, &'static Transform)>,
}

impl TileMover<'_, '_> {
    /// Starts the tween that `tween` makes of each tile's way, unless the tile is there already.
    pub fn send_to_cells(&mut self, tween: impl Fn(Vec2, Vec2) -> Motion<Transform>) {
        let spots = spots_in(self.round.position(), *self.layout);
        for (entity, tile, transform) in &self.tiles {
            let from = transform.translation.xy();
            let to = spots[&tile.id];
            if from == to {
                motion::stop(&mut self.commands.entity(entity));
            } else {
                self.commands.entity(entity).insert(tween(from, to).start());
            }
        }
    }
}

/// Keeps the marker component `M` on the right tiles.
#[derive(SystemParam)]
pub(super) struct Marker<'w, 's, M: Component> {
    commands: Commands<'w, 's>,
    tiles: Query<'w, 's, (Entity, &'static Tile, Has<M>)>,
}

impl<M: Component + Default> Marker<'_, '_, M> {
    /// Gives the marker to the tiles that pass the test, and takes it from all others.
    pub fn set(&mut self, is_wanted: impl Fn(Entity, &Tile) -> bool) {
        for (entity, tile, is_marked) in &self.tiles {
            if is_wanted(entity, tile) && !is_marked {
                self.commands.entity(entity).try_insert(M::default());
            } else if !is_wanted(entity, tile) && is_marked {
                self.commands.entity(entity).try_remove::<M>();
            }
        }
    }

    pub fn clear(&mut self) {
        self.set(|_, _| false);
    }
}
