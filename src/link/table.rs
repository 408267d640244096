//! What lies under the tiles: a veil that quietens the scene, the wall, and gravity's arrows.

use bevy::prelude::*;
use linkslide_core::{
    Cell,
    link::{Border, Gravity},
    round::{Link, link::TileSet},
};

use super::LinkSet;
use crate::{
    board::{BoardRoot, Layout},
    play::Current,
    theme::{Art, Part, palette},
};

/// How far the veil reaches beyond the cells, and the radius of its corners, as shares of the rim.
pub(super) const VEIL: f32 = 0.9;
pub(super) const CORNER: f32 = 1.07;

#[derive(Component, PartialEq)]
#[require(Transform, Visibility)]
struct Table {
    arrangement: (bool, f32),
    rim: f32,
    /// The gravity of the next link.
    gravity: Gravity,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_table.in_set(LinkSet::Spawn));
}

fn lay_table(
    mut commands: Commands,
    round: Res<Current<Link>>,
    layout: Res<Layout>,
    art: Res<Art>,
    root: Single<Entity, With<BoardRoot>>,
    old: Query<(Entity, &Table)>,
) {
    let rules = round.puzzle().rules;
    let gravity = rules.gravity.next_on(round.board());
    let wanted = Table { arrangement: layout.arrangement(), rim: layout.rim, gravity };
    if !round.board().is_clear() && old.iter().any(|(_, table)| *table == wanted) {
        return;
    }
    for (table, _) in old.iter() {
        commands.entity(table).despawn();
    }
    // A cleared board leaves the scene in full view.
    if round.board().is_clear() {
        return;
    }
    commands.spawn((wanted, ChildOf(*root))).with_children(|table| {
        let cells = Rect::from_center_size(Vec2::ZERO, layout.extent());
        let rim = layout.rim;
        if rules.border == Border::Closed {
            table.spawn(art.panel(cells.inflate(0.86 * rim), 1.2 * rim, palette::WALL, -4.0));
            table.spawn(art.panel(cells.inflate(0.17 * rim), 0.52 * rim, palette::WELL, -3.0));
        } else if round.tiles() != TileSet::Mahjong {
            table.spawn(art.panel(cells.inflate(VEIL * rim), CORNER * rim, palette::VEIL, -4.0));
        }
        draw_gravity(table, gravity, *layout, &art);
        if rules.gravity == Gravity::Turning {
            draw_floor(table, gravity, *layout, &art);
        }
    });
}

/// A bar along the side to which turning gravity will take the tiles next.
fn draw_floor(table: &mut ChildSpawnerCommands, gravity: Gravity, layout: Layout, art: &Art) {
    let Some(direction) = gravity.direction_at(Cell::new(0, 0), layout.size) else { return };
    let heading = layout.heading(direction);
    let extent = layout.extent();
    let middle = heading * (extent / 2.0 + 0.48 * layout.rim);
    let bar = Rect::from_center_size(middle, heading.perp().abs() * (extent - 0.2));
    table.spawn(art.panel(bar.inflate(0.17 * layout.rim), 0.15 * layout.rim, palette::HINT, -1.0));
}

/// A faint arrow in every cell, a bright one beside each line's cells, and the middle line.
fn draw_gravity(table: &mut ChildSpawnerCommands, gravity: Gravity, layout: Layout, art: &Art) {
    let Some((axis, pull)) = gravity.pull() else { return };
    let (lines, length) = axis.extent(layout.size);
    for (line, place) in (-1..=lines).flat_map(|line| (0..length).map(move |place| (line, place))) {
        let cell = axis.cell(line, place);
        let Some(direction) = gravity.direction_at(cell, layout.size) else { continue };
        let sprite = if layout.size.contains(cell) {
            art.part(Part::Chevron, 0.26, palette::QUIET_TEXT.with_alpha(0.045))
        } else {
            art.part(Part::Chevron, 0.55 * layout.rim, palette::HINT)
        };
        let rotation = Quat::from_rotation_z(layout.heading(direction).to_angle());
        table.spawn((
            sprite,
            Transform::from_translation(layout.spot(cell).extend(-2.0)).with_rotation(rotation),
        ));
    }
    let middle = pull.middle(length);
    if middle < length {
        let between = |cells: [Cell; 2]| layout.spot(cells[0]).midpoint(layout.spot(cells[1]));
        let end = |line: i32| between([axis.cell(line, middle - 1), axis.cell(line, middle)]);
        let line = Rect::from_corners(end(-1), end(lines)).inflate(0.025);
        let sprite = Sprite::from_color(palette::HINT.with_alpha(0.7), line.size());
        table.spawn((sprite, Transform::from_translation(line.center().extend(-1.0))));
    }
}
