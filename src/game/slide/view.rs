//! Shares the window between the board and the preview of its picture.

use bevy::prelude::*;

use crate::{
    Size,
    game::{
        board::{Layout, Zoom},
        input::Gesture,
        platform::Viewport,
        play::Current,
        schedule::FrameSet,
        ui::Screen,
    },
    round::{Mode, Slide},
};

/// The frame's width around the pieces.
pub(super) const FRAME: f32 = 9.0;
const LARGEST_PIECE: f32 = 220.0;
/// The room under a preview that stands beside the board, for its button.
pub(super) const BUTTON_ROOM: f32 = 56.0;

#[derive(Resource, Default, PartialEq)]
pub(super) struct Zoomed(pub bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Zoomed>()
        .add_systems(OnEnter(Screen::Slide), |mut zoom: ResMut<Zoom>| *zoom = default());
    app.add_systems(Update, fit.run_if(in_state(Screen::Slide)).in_set(FrameSet::FitLayout));
}

/// The board, and its preview: beside it, or above it on a tall screen.
pub(super) fn arrange(size: Size, viewport: Viewport) -> (Layout, Rect) {
    let (tall, stage) = (viewport.is_tall(), viewport.stage());
    let room = Rect::from_center_size(
        stage.center(),
        (stage.size() - Vec2::new(20.0, 14.0)).max(Vec2::ONE),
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

/// A drag moves pieces, so a zoomed board pans only with two fingers, and by following the gap.
fn fit(
    mut gestures: MessageReader<Gesture>,
    (round, viewport): (Res<Current<Slide>>, Res<Viewport>),
    (mut zoom, mut layout, mut zoomed): (ResMut<Zoom>, ResMut<Layout>, ResMut<Zoomed>),
) {
    let arrange = if round.mode == Mode::Speed { super::speed::arrange } else { arrange };
    let whole = arrange(round.board().size(), *viewport).0;
    let stage = if round.mode == Mode::Speed { whole.area() } else { viewport.stage() };
    if viewport.is_changed() {
        *zoom = default();
    }
    let gestures = gestures
        .read()
        .copied()
        .filter(|gesture| !matches!(gesture, Gesture::Press(..) | Gesture::Drag(..)));
    let gap = round.is_changed().then(|| round.board().gap());
    let shown = zoom.apply(gestures, gap.into_iter(), (whole, stage, 0.1));
    layout.set_if_neq(if zoom.is_zoomed() { shown.snapped(*viewport) } else { whole });
    zoomed.set_if_neq(Zoomed(zoom.is_zoomed()));
}
