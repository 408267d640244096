//! Fits the board to the window, turned if that suits it, and zooms and pans it.

use bevy::{picking::pointer::PointerId, prelude::*};

use super::{LinkGame, marks::Marks};
use crate::{
    Size,
    game::{
        input::{Action, TAP_SLOP},
        layout::Layout,
        navigation::{Menu, Screen},
        schedule::Step,
        ui::{Notices, Stale},
        viewport::Viewport,
    },
    link::Path,
};

/// Room for paths and walls around the board, in cells.
const MARGIN: f32 = 0.42;
const LARGEST_CELL: f32 = 112.0;
/// Smaller cells are hard to hit, so their board can be zoomed.
const COMFORTABLE_CELL: f32 = 38.0;
const TOGGLED_CELL: f32 = 48.0;
const LARGEST_ZOOMED_CELL: f32 = 72.0;

#[derive(Resource, Default)]
pub(super) struct View {
    /// While zoomed in: the cell's side, and the board's centre.
    zoom: Option<(f32, Vec2)>,
    pub can_zoom: bool,
    fingers: Vec<Finger>,
    /// The last hint that was brought into view.
    hint: Option<Path>,
}

struct Finger {
    pointer: PointerId,
    at: Vec2,
    dragging: bool,
}

impl View {
    pub fn is_zoomed(&self) -> bool {
        self.zoom.is_some()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>();
    app.add_systems(OnEnter(Screen::Link), |mut view: ResMut<View>| *view = default());
    app.add_systems(OnExit(Menu::Closed), |mut view: ResMut<View>| view.fingers.clear());
    app.add_systems(Update, fit.run_if(in_state(Screen::Link)).in_set(Step::Fit));
}

fn whole_board(size: Size, turned: bool, viewport: Viewport) -> Layout {
    Layout { turned, ..Layout::upright(size) }.fitted(viewport.stage(), MARGIN, LARGEST_CELL)
}

/// A wide board is turned on a tall screen; a tall one on a wide screen only if it must be.
pub(in crate::game) fn is_turned(size: Size, viewport: Viewport) -> bool {
    if viewport.is_tall() {
        size.width() > size.height()
    } else {
        size.height() > size.width() && whole_board(size, false, viewport).cell < COMFORTABLE_CELL
    }
}

fn fit(
    mut actions: MessageReader<Action>,
    (game, viewport): (Res<LinkGame>, Res<Viewport>),
    (mut marks, mut notices): (ResMut<Marks>, ResMut<Notices>),
    (mut view, mut layout, mut stale): (ResMut<View>, ResMut<Layout>, ResMut<Stale>),
) {
    let (size, stage) = (game.round.board().size(), viewport.stage());
    let whole = whole_board(size, is_turned(size, *viewport), *viewport);
    let (cell, centre) = view.zoom.unwrap_or((whole.cell, whole.centre));
    let mut lens = Lens { layout: Layout { cell, centre, ..whole }, least: whole.cell };
    for &action in actions.read() {
        match action {
            Action::Press(pointer, at) => {
                view.fingers.push(Finger { pointer, at, dragging: false })
            }
            Action::Release(pointer, _) | Action::Cancel(pointer) => {
                view.fingers.retain(|finger| finger.pointer != pointer);
            }
            Action::Drag(pointer, to) => {
                let pinched = lens.drag(&mut view.fingers, pointer, to);
                // The fingers of a pinch did not mean the tiles they landed on.
                if pinched && view.can_zoom && marks.selected.take().is_some() {
                    notices.clear();
                }
            }
            Action::Zoom(factor, at) => lens.magnify(factor, at.unwrap_or(stage.center())),
            Action::ToggleZoom if lens.layout.cell > whole.cell => lens.layout = whole,
            Action::ToggleZoom => lens.magnify(TOGGLED_CELL / whole.cell, stage.center()),
            Action::Arrow(_) if let Some(cursor) = marks.cursor => lens.reveal(cursor, stage),
            _ => {}
        }
    }
    if std::mem::replace(&mut view.hint, marks.hint) != marks.hint {
        marks.hint.iter().flat_map(Path::ends).for_each(|cell| lens.reveal(cell, stage));
    }
    let can_zoom = whole.cell < COMFORTABLE_CELL;
    let zoom = (can_zoom && lens.layout.cell > whole.cell * 1.001).then(|| lens.within(stage));
    if (can_zoom, zoom.is_some()) != (view.can_zoom, view.is_zoomed()) {
        stale.mark();
    }
    (view.can_zoom, view.zoom) = (can_zoom, zoom.map(|zoomed| (zoomed.cell, zoomed.centre)));
    layout.set_if_neq(zoom.unwrap_or(whole).snapped(*viewport));
}

/// A layout being zoomed and panned.
struct Lens {
    layout: Layout,
    least: f32,
}

impl Lens {
    fn magnify(&mut self, factor: f32, around: Vec2) {
        let Layout { cell, centre, .. } = self.layout;
        self.layout.cell = (cell * factor).min(LARGEST_ZOOMED_CELL).max(self.least);
        self.layout.centre = around + (centre - around) * self.layout.cell / cell;
    }

    /// Moves one finger, and says whether that pinched.
    fn drag(&mut self, fingers: &mut [Finger], pointer: PointerId, to: Vec2) -> bool {
        let other = fingers.iter().find(|finger| finger.pointer != pointer).map(|finger| finger.at);
        let Some(finger) = fingers.iter_mut().find(|finger| finger.pointer == pointer) else {
            return false;
        };
        finger.dragging |= finger.at.distance(to) > TAP_SLOP;
        if !finger.dragging {
            return false;
        }
        let from = std::mem::replace(&mut finger.at, to);
        match other {
            Some(other) => {
                self.magnify(
                    to.distance(other).max(1.0) / from.distance(other).max(1.0),
                    from.midpoint(other),
                );
                self.layout.centre += (to - from) / 2.0;
            }
            None => self.layout.centre += to - from,
        }
        other.is_some()
    }

    fn reveal(&mut self, cell: crate::Cell, stage: Rect) {
        let (at, room) =
            (self.layout.to_screen(self.layout.spot(cell)), stage.inflate(-self.layout.cell));
        self.layout.centre += at.clamp(room.min, room.max) - at;
    }

    /// The layout, panned no further than its edges.
    fn within(&self, stage: Rect) -> Layout {
        let overhang = (self.layout.extent() + 2.0 * MARGIN) * self.layout.cell - stage.size();
        let reach = overhang.max(Vec2::ZERO) / 2.0;
        Layout {
            centre: self.layout.centre.clamp(stage.center() - reach, stage.center() + reach),
            ..self.layout
        }
    }
}
