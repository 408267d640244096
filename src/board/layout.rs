//! The one mapping between cells and the screen, for both puzzles.
//!
//! A board's entities hang from a [`BoardRoot`] and measure in *spots*: cell widths from the board's
//! centre, with y up. Resizing, zooming and panning move only the root, so no tween notices them.

use bevy::prelude::*;
use linkslide_core::{Cell, Direction, Size};

use crate::{platform::Viewport, schedule::FrameSet, states::Menu};

/// How far out a path round the outside is drawn, as a share of the rim.
const RING_SHARE: f32 = 0.57;

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct BoardRoot;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub size: Size,
    /// Rows are shown as columns. Only the view turns, never the board.
    pub turned: bool,
    /// A cell's width on the screen.
    pub cell: f32,
    /// A cell's height on the screen, in widths.
    pub aspect: f32,
    /// The room around the cells for paths and walls, in cell widths.
    pub rim: f32,
    /// The board's centre on the screen.
    pub centre: Vec2,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::upright(Size::of::<2, 2>()));
    app.add_systems(Update, place_root.after(FrameSet::FitBoard).before(FrameSet::SyncEntities));
}

impl Layout {
    /// A layout still to be fitted.
    pub fn upright(size: Size) -> Self {
        Self { size, turned: false, cell: 1.0, aspect: 1.0, rim: 0.0, centre: Vec2::ZERO }
    }

    /// Makes the board as large as fits in the middle of `room`, with a `rim` in cells, and with
    /// cells up to `largest`.
    pub fn fitted(self, room: Rect, rim: f32, largest: f32) -> Self {
        let cell = (room.size() / (self.extent() + 2.0 * rim)).min_element().clamp(1.0, largest);
        Self { cell, rim, centre: room.center(), ..self }
    }

    /// Puts the cells on whole physical pixels, so that all look alike.
    pub fn snapped(self, viewport: Viewport) -> Self {
        let width = (self.cell * viewport.density).floor().max(1.0);
        let cell = width / viewport.density;
        let aspect = (width * self.aspect).floor() / width;
        let half = Self { aspect, ..self }.extent() * cell / 2.0;
        let corner = ((self.centre - half) * viewport.density).round() / viewport.density;
        Self { cell, aspect, centre: corner + half, ..self }
    }

    /// Columns and rows as shown.
    pub fn counts(self) -> Vec2 {
        self.turn(IVec2::new(self.size.width(), self.size.height()).as_vec2())
    }

    /// A cell's size, in spots.
    pub fn pitch(self) -> Vec2 {
        Vec2::new(1.0, self.aspect)
    }

    /// The board's size, in spots.
    pub fn extent(self) -> Vec2 {
        self.counts() * self.pitch()
    }

    /// What the spots of a board's cells depend on.
    pub fn arrangement(self) -> (bool, f32) {
        (self.turned, self.aspect)
    }

    /// The board's cells on the screen.
    pub fn area(self) -> Rect {
        Rect::from_center_size(self.centre, self.extent() * self.cell)
    }

    /// Turning swaps the axes, so it is its own inverse.
    pub(super) fn turn(self, point: Vec2) -> Vec2 {
        if self.turned { point.yx() } else { point }
    }

    /// A board direction as it is seen, or a seen direction on the board.
    pub fn turn_direction(self, direction: Direction) -> Direction {
        match (self.turned, direction) {
            (false, _) => direction,
            (true, Direction::Up) => Direction::Left,
            (true, Direction::Left) => Direction::Up,
            (true, Direction::Down) => Direction::Right,
            (true, Direction::Right) => Direction::Down,
        }
    }

    /// The spot at a column and row that need not be whole.
    pub fn spot_at(self, place: Vec2) -> Vec2 {
        (self.turn(place) - (self.counts() - 1.0) / 2.0) * Vec2::new(1.0, -self.aspect)
    }

    /// A cell's centre. The ring around the board is drawn narrower than a cell.
    pub fn spot(self, cell: Cell) -> Vec2 {
        let limit = self.extent() / 2.0 + RING_SHARE * self.rim;
        self.spot_at(IVec2::new(cell.col, cell.row).as_vec2()).clamp(-limit, limit)
    }

    /// One step in a board direction, in spots.
    pub fn heading(self, direction: Direction) -> Vec2 {
        match self.turn_direction(direction) {
            Direction::Up => Vec2::Y,
            Direction::Down => Vec2::NEG_Y,
            Direction::Left => Vec2::NEG_X,
            Direction::Right => Vec2::X,
        }
    }

    pub fn to_screen(self, spot: Vec2) -> Vec2 {
        self.centre + spot * Vec2::new(self.cell, -self.cell)
    }

    pub fn to_spot(self, point: Vec2) -> Vec2 {
        (point - self.centre) / Vec2::new(self.cell, -self.cell)
    }

    /// The thing that is seen at a point on the screen, among things that are drawn a cell wide.
    pub fn seen_at<T>(self, point: Vec2, things: impl Iterator<Item = (T, Vec2)>) -> Option<T> {
        let spot = self.to_spot(point);
        let distances =
            things.map(|(thing, at)| (thing, ((at - spot) / self.pitch()).abs().max_element()));
        let under = distances.filter(|&(_, distance)| distance <= 0.5);
        under.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(thing, _)| thing)
    }

    pub fn cell_at(self, point: Vec2) -> Option<Cell> {
        self.seen_at(point, self.size.cells().map(|cell| (cell, self.spot(cell))))
    }
}

fn place_root(
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    menu: Res<State<Menu>>,
    root: Single<(&mut Transform, &mut Visibility), With<BoardRoot>>,
) {
    let (mut transform, mut visibility) = root.into_inner();
    let scale = layout.cell * viewport.scale;
    let centre = viewport.to_world(layout.centre).extend(0.0);
    transform
        .set_if_neq(Transform::from_translation(centre).with_scale(Vec3::new(scale, scale, 1.0)));
    let playing = *menu.get() == Menu::Closed;
    visibility.set_if_neq(if playing { Visibility::Inherited } else { Visibility::Hidden });
}
