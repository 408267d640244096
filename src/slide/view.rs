//! Shares the window between the board and the preview of its picture.

use bevy::{ecs::system::SystemParam, prelude::*};
use linkslide_core::{Size, round::Slide};

use super::SlideSet;
use crate::{
    board::{Layout, Zoom},
    input::Gesture,
    platform::Viewport,
    play::Current,
    states::Screen,
};

/// The frame's width around the pieces.
pub(super) const FRAME: f32 = 9.0;
const LARGEST_PIECE: f32 = 220.0;
/// The room under a preview that stands beside the board, for its button.
pub(super) const BUTTON_ROOM: f32 = 56.0;

#[derive(Resource, Default, PartialEq)]
pub(super) struct Zoomed(pub bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Zoomed>();
    app.add_systems(Update, fit.run_if(in_state(Screen::Slide)).in_set(SlideSet::Fit));
}

/// The board, and its preview: beside it, or above it on a tall screen.
pub(super) fn arrange(size: Size, viewport: Viewport) -> (Layout, Rect) {
    let tall = viewport.is_tall();
    let stage = viewport.stage();
    let room = Rect::from_center_size(
        stage.center(),
        (stage.size() - Vec2::new(if tall { 10.0 } else { 20.0 }, 14.0)).max(Vec2::ONE),
    );
    let (along, gap) = if tall { (Vec2::Y, 14.0) } else { (Vec2::X, room.width() * 0.03) };
    let extent = Layout::upright(size).extent();
    let preview_within = |limit: Vec2| extent * (limit / extent).min_element().max(0.0);
    let mut preview = if tall {
        preview_within(Vec2::new(room.width() * 0.6, room.height() * 0.2))
    } else {
        preview_within(Vec2::new(
            (room.width() * 0.22).min(240.0),
            (room.height() - BUTTON_ROOM).min(240.0),
        ))
    };
    let board_room = room.size() - along * (preview + gap) - 2.0 * FRAME;
    let board = Layout::upright(size).fitted(
        Rect::from_corners(Vec2::ZERO, board_room.max(Vec2::ONE)),
        0.0,
        LARGEST_PIECE,
    );
    let framed = board.area().size() + 2.0 * FRAME;
    let (centre, preview_centre) = if tall {
        // The width limits the board, so the preview takes the height that is left.
        preview = preview_within(Vec2::new(room.width() * 0.55, room.height() - framed.y - gap));
        (
            room.center() + along * (preview + gap) / 2.0,
            room.center() - along * (framed + gap) / 2.0,
        )
    } else {
        let top = room.center().y - framed.y.max(preview.y + BUTTON_ROOM) / 2.0;
        let beside = Vec2::new(room.center().x + (framed.x + gap) / 2.0, top + preview.y / 2.0);
        (room.center() - along * (preview + gap) / 2.0, beside)
    };
    (Layout { centre, ..board }.snapped(viewport), Rect::from_center_size(preview_centre, preview))
}

fn fit(mut view: BoardView, mut zoomed: ResMut<Zoomed>) {
    let (whole, _) = arrange(view.round.board().size(), *view.viewport);
    view.show(whole, view.viewport.stage());
    zoomed.set_if_neq(Zoomed(view.zoom.is_zoomed()));
}

#[derive(SystemParam)]
pub(super) struct BoardView<'w, 's> {
    pub round: Res<'w, Current<Slide>>,
    pub viewport: Res<'w, Viewport>,
    gestures: MessageReader<'w, 's, Gesture>,
    zoom: ResMut<'w, Zoom>,
    layout: ResMut<'w, Layout>,
}

impl BoardView<'_, '_> {
    /// Shows the `whole` board, or zoomed within `stage`. A drag moves pieces, so it pans only with
    /// two fingers, and by following the gap.
    pub fn show(&mut self, whole: Layout, stage: Rect) {
        let is_for_view =
            |gesture: &Gesture| !matches!(gesture, Gesture::Press(..) | Gesture::Drag(..));
        let gestures = self.gestures.read().copied().filter(is_for_view);
        let gap = self.round.is_changed().then(|| self.round.board().gap());
        let shown = self.zoom.apply(gestures, gap.into_iter(), (whole, stage, 0.1));
        let is_zoomed = self.zoom.is_zoomed();
        self.layout.set_if_neq(if is_zoomed { shown.snapped(*self.viewport) } else { whole });
    }
}
