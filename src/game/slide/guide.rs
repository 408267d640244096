//! Draws a hint: the piece to slide, the way it goes, and the cells that the aim is about.

use bevy::prelude::*;

use super::coach::Coach;
use crate::game::{
    art::{Art, Part},
    layout::{BoardRoot, Layout},
    navigation::Screen,
    palette,
    schedule::Step,
};

#[derive(Component)]
struct Guide;

pub(super) fn plugin(app: &mut App) {
    let is_due = in_state(Screen::Slide).and_then(resource_changed::<Coach>);
    app.add_systems(Update, draw.run_if(is_due).in_set(Step::Follow));
}

fn draw(
    mut commands: Commands,
    (coach, layout, art): (Res<Coach>, Res<Layout>, Res<Art>),
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<Guide>>,
) {
    old.iter().for_each(|guide| commands.entity(guide).despawn());
    let Some((plan, &way)) = coach.plan.as_ref().and_then(|plan| Some((plan, plan.moves.front()?)))
    else {
        return;
    };
    let mut add = |sprite: Sprite, spot: Vec2, depth: f32, angle: f32| {
        let place = Transform::from_translation(spot.extend(depth))
            .with_rotation(Quat::from_rotation_z(angle));
        commands.spawn((Guide, sprite, place, ChildOf(*root)));
    };
    let (spot, heading) = (layout.spot(plan.board.gap().step(way, -1)), layout.heading(way));
    for side in [1.0, 0.955] {
        add(art.bare_part(Part::Sheen, Vec2::splat(side), palette::HINT), spot, 3.0, 0.0);
    }
    add(art.part(Part::Disc, 0.3, palette::HINT), spot + heading / 2.0, 4.0, 0.0);
    add(art.part(Part::Chevron, 0.18, palette::INK), spot + heading / 2.0, 5.0, heading.to_angle());
    for &(_, cell) in &plan.goals {
        add(art.part(Part::Cursor, 0.4, Color::WHITE), layout.spot(cell), 2.0, 0.0);
    }
}
