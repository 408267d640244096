//! Names a button that shows only an icon, while the mouse is over it.

use bevy::{
    picking::pointer::{PointerAction, PointerInput},
    prelude::*,
};

use super::{Control, PageBuilder, Pointed, Shape, at};
use crate::{
    schedule::FrameSet,
    states::Menu,
    theme::{Radius, Space, TextRole, palette},
};

/// The room that a name has.
const ROOM: Vec2 = Vec2::new(240.0, 30.0);

/// Marks a button whose name is not written on it.
#[derive(Component)]
pub(super) struct Unnamed;

/// The name that is shown for this button.
#[derive(Component)]
struct Tooltip(Entity);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_mouse.in_set(FrameSet::PreparePage));
}

/// A press or a new page takes the name away until the mouse moves again.
fn follow_mouse(
    mut commands: Commands,
    mut builder: PageBuilder,
    mut inputs: MessageReader<PointerInput>,
    pointed: Res<Pointed>,
    menu: Res<State<Menu>>,
    buttons: Query<(Entity, &Name, &Control, Shape), With<Unnamed>>,
    tooltips: Query<(Entity, &Tooltip)>,
) {
    let is_move = |input: &PointerInput| {
        input.pointer_id.is_mouse() && matches!(input.action, PointerAction::Move { .. })
    };
    let has_moved = inputs.read().last().map(is_move);
    let old = tooltips.single().ok();
    let is_wanted = has_moved.unwrap_or(old.is_some()) && !menu.is_changed();
    let is_hovered = |name| is_wanted && Some(name) == pointed.hovered.as_ref();
    let hovered = buttons.iter().find(|&(_, name, ..)| is_hovered(name));
    if old.map(|(_, tooltip)| tooltip.0) == hovered.as_ref().map(|(button, ..)| *button) {
        return;
    }
    if let Some((tooltip, _)) = old {
        commands.entity(tooltip).despawn();
    }
    let Some((button, _, control, shape)) = hovered else { return };

    let window = builder.viewport.size;
    let area = shape.area(*builder.viewport);
    let top = if area.max.y + ROOM.y + 4.0 < window.y {
        area.max.y + 4.0
    } else {
        area.min.y - ROOM.y - 4.0
    };
    let (left, justify) = match area.center().x {
        x if x < ROOM.x / 2.0 => (area.min.x, JustifyContent::Start),
        x if x > window.x - ROOM.x / 2.0 => (area.max.x - ROOM.x, JustifyContent::End),
        x => (x - ROOM.x / 2.0, JustifyContent::Center),
    };
    let layer = Node { position_type: PositionType::Absolute, ..default() };
    let mut ui = builder.root((Tooltip(button), GlobalZIndex(1)), layer);
    ui.keep_text_size();
    ui.nest(at(Rect::new(left, top, left + ROOM.x, top + ROOM.y)), |ui| {
        let mut label = ui.row(Space::None, |ui| {
            ui.text(TextRole::SmallLabel, &control.name).color(palette::INK).no_wrap();
        });
        label
            .padding_xy(Space::Small, Space::Tiny)
            .rounded(Radius::Small)
            .background(palette::TEXT);
    })
    .justify(justify);
}
