//! The cursor, by which keys, gamepads and screen readers pick tiles.

use bevy::{ecs::system::SystemParam, prelude::*};
use linkslide_core::{Cell, Direction, link::Board, round::Link};

use super::{
    LinkSet,
    controls::BoardGesture,
    equals::ToggleEquals,
    selection::{Pick, Selected},
    stones::refuse_stone,
    tiles::Tile,
};
use crate::{
    board::{BoardRoot, Layout},
    input::{Action, Gesture},
    play::RoundCommands,
    states::Screen,
    theme::{Art, Part},
};

/// The cursor is drawn in front of every tile.
const DEPTH: f32 = 30.0;

/// The cursor's cell. There is none while the player uses a pointer.
#[derive(Resource, Default, PartialEq)]
pub struct Cursor(pub Option<Cell>);

#[derive(Component)]
struct CursorSprite;

#[derive(SystemParam)]
struct Tiles<'w, 's> {
    play: RoundCommands<'w, 's, Link>,
    all: Query<'w, 's, (Entity, &'static Tile)>,
    selected: Query<'w, 's, (Entity, &'static Tile), With<Selected>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>();
    app.add_systems(OnEnter(Screen::Link), |mut cursor: ResMut<Cursor>| cursor.0 = None);
    app.add_observer(follow_gesture);
    let is_stale = resource_changed::<Cursor>
        .or_eager(resource_changed::<Layout>)
        .or_eager(resource_changed::<Art>);
    app.add_systems(Update, draw.run_if(is_stale).in_set(LinkSet::Paint));
}

impl Tiles<'_, '_> {
    fn at(&self, cell: Cell) -> Option<Entity> {
        let id = self.play.round().position().tile_at(cell)?;
        self.all.iter().find(|(_, tile)| tile.id == id).map(|(entity, _)| entity)
    }

    fn selected(&self) -> Option<Entity> {
        self.selected.single().ok().map(|(entity, _)| entity)
    }

    fn selected_cell(&self) -> Option<Cell> {
        let (_, tile) = self.selected.single().ok()?;
        self.play.round().position().cell_of(tile.id)
    }

    fn pick(&mut self, cell: Cell, commands: &mut Commands) {
        if let Some(entity) = self.at(cell) {
            commands.trigger(Pick { entity });
        } else {
            refuse_stone(&mut self.play, cell);
        }
    }
}

fn follow_gesture(
    gesture: On<BoardGesture>,
    mut commands: Commands,
    mut cursor: ResMut<Cursor>,
    mut tiles: Tiles,
    layout: Res<Layout>,
) {
    let middle = Cell::new((layout.size.width() - 1) / 2, (layout.size.height() - 1) / 2);
    match (gesture.0, cursor.0) {
        (Gesture::Press(..), _) => cursor.0 = None,
        (Gesture::Visit(cell), _) => cursor.0 = Some(cell),
        (Gesture::Pick(cell), _) | (Gesture::Act(Action::Choose), Some(cell)) => {
            cursor.0 = Some(cell);
            tiles.pick(cell, &mut commands);
        }
        (Gesture::Act(Action::Choose), None) => cursor.0 = Some(middle),
        (Gesture::Act(Action::Arrow(_)), None) => cursor.0 = tiles.selected_cell().or(Some(middle)),
        (Gesture::Act(Action::Arrow(seen)), Some(from)) => {
            cursor.0 = Some(step(from, seen, *layout));
        }
        (Gesture::Act(Action::Leap(seen)), from) => {
            cursor.0 =
                Some(leap(from.unwrap_or(middle), seen, tiles.play.round().board(), *layout));
        }
        (Gesture::Act(Action::ShowEquals), cell) => {
            let under_cursor = cell.and_then(|cell| tiles.at(cell));
            commands.trigger(ToggleEquals(under_cursor.or(tiles.selected())));
        }
        (Gesture::Act(Action::NextEqual), cell) => {
            // If the cursor is on a tile of another face, that one is selected first.
            let face = |cell: Option<Cell>| tiles.play.round().board().face(cell?);
            if let Some(entity) = cell.and_then(|cell| tiles.at(cell))
                && face(cell) != face(tiles.selected_cell())
            {
                if let Some(selected) = tiles.selected() {
                    commands.entity(selected).remove::<Selected>();
                }
                commands.trigger(Pick { entity });
            }
            commands.run_system_cached(go_to_next_equal);
        }
        _ => {}
    }
}

/// The next cell in the direction that the player sees. It wraps round from one edge to the other.
fn step(from: Cell, seen: Direction, layout: Layout) -> Cell {
    let next = from.step(layout.turn_direction(seen), 1);
    Cell::new(next.col.rem_euclid(layout.size.width()), next.row.rem_euclid(layout.size.height()))
}

/// The nearest tile that way, preferring one in the cursor's own line.
fn leap(from: Cell, seen: Direction, board: &Board, layout: Layout) -> Cell {
    let heading = layout.heading(layout.turn_direction(seen));
    let offset = |cell| layout.spot(cell) - layout.spot(from);
    let ahead = board.tiles().map(|(cell, _)| cell).filter(|&cell| offset(cell).dot(heading) > 0.5);
    let nearest = ahead
        .min_by_key(|&cell| (offset(cell).perp_dot(heading).abs() as i32, cell.distance(from)));
    nearest.unwrap_or(from)
}

/// Goes round the equals of the selected tile, the nearest first.
fn go_to_next_equal(tiles: Tiles, mut cursor: ResMut<Cursor>) {
    let Some(selected) = tiles.selected_cell() else { return };
    let board = tiles.play.round().board();
    let mut equals = Vec::new();
    for (cell, face) in board.tiles() {
        if cell != selected && Some(face) == board.face(selected) {
            equals.push(cell);
        }
    }
    equals.sort_by_key(|cell| cell.distance(selected));
    let present = equals.iter().position(|&cell| Some(cell) == cursor.0);
    let next = present.map_or(0, |index| (index + 1) % equals.len());
    cursor.0 = equals.get(next).copied();
}

fn draw(
    mut commands: Commands,
    cursor: Res<Cursor>,
    layout: Res<Layout>,
    art: Res<Art>,
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<CursorSprite>>,
) {
    for sprite in &old {
        commands.entity(sprite).despawn();
    }
    if let Some(cell) = cursor.0 {
        let place = Transform::from_translation(layout.spot(cell).extend(DEPTH));
        let place = place.with_scale(Vec3::new(1.08, 1.08, 1.0));
        commands.spawn((
            CursorSprite,
            art.tile(Part::Cursor, Color::WHITE, layout.aspect),
            place,
            ChildOf(*root),
        ));
    }
}
