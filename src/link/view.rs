//! Fits the board to the window, turned if that suits it.

use bevy::prelude::*;
use linkslide_core::{
    Cell, Size,
    link::Path,
    round::{Link, Mode},
};

use super::{LinkSet, cursor::Cursor, hints::Hint};
use crate::{
    board::{Layout, Zoom},
    input::Gesture,
    platform::{TextScale, Viewport},
    play::Current,
    states::Screen,
    theme::Art,
};

/// Room for paths and walls around the board, in cells.
const MARGIN: f32 = 0.42;
pub(super) const LARGEST_CELL: f32 = 112.0;
/// Smaller cells are hard to hit, so their board gets a Zoom button.
const COMFORTABLE_CELL: f32 = 38.0;
const CLEARLY_LARGER: f32 = 1.2;

/// How the board is shown, as far as the bars need to know.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct View {
    pub turned: bool,
    pub is_zoomed: bool,
    pub has_small_cells: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>();
    app.add_systems(OnEnter(Screen::Link), |mut zoom: ResMut<Zoom>| *zoom = default());
    app.add_systems(Update, fit.in_set(LinkSet::Fit));
}

fn whole_board(size: Size, turned: bool, aspect: f32, viewport: Viewport) -> Layout {
    let layout = Layout { turned, aspect, ..Layout::upright(size) };
    layout.fitted(viewport.stage(), MARGIN, LARGEST_CELL)
}

/// The width that the board takes in play, with the room around it.
pub(super) fn width_in_play(size: Size, turned: bool, viewport: Viewport) -> f32 {
    let layout = whole_board(size, turned, 1.0, viewport);
    (layout.extent().x + 2.0 * MARGIN) * layout.cell
}

/// Turning tips a drawn shape over, and makes tiles fall sideways. So it is only for a board whose
/// tiles would be small, and get clearly larger by it.
pub fn is_turned(size: Size, viewport: Viewport) -> bool {
    let [upright, turned] =
        [false, true].map(|turned| whole_board(size, turned, 1.0, viewport).cell);
    upright < COMFORTABLE_CELL && turned > CLEARLY_LARGER * upright
}

fn fit(
    mut gestures: MessageReader<Gesture>,
    round: Res<Current<Link>>,
    viewport: Res<Viewport>,
    art: Res<Art>,
    hint: Res<Hint>,
    cursor: Res<Cursor>,
    text_scale: Res<TextScale>,
    mut zoom: ResMut<Zoom>,
    mut view: ResMut<View>,
    mut layout: ResMut<Layout>,
    mut revealed: Local<Vec<Cell>>,
) {
    let size = round.board().size();
    // A warm-up is turned as its race will be, so that tiles fall the same way.
    let turned = match round.mode() {
        Mode::WarmUp(warm_up) => is_turned(warm_up.race_size, *viewport),
        _ => is_turned(size, *viewport),
    };
    let whole = whole_board(size, turned, art.aspect(), *viewport);
    let marked: Vec<_> = hint.path.iter().flat_map(Path::ends).chain(cursor.0).collect();
    let reveal = marked.iter().copied().filter(|cell| !revealed.contains(cell));
    let shown = zoom.apply(gestures.read().copied(), reveal, (whole, viewport.stage(), MARGIN));
    *revealed = marked;
    layout.set_if_neq(shown.snapped(*viewport));
    let has_small_cells = whole.cell < COMFORTABLE_CELL || text_scale.0 > 1.0;
    view.set_if_neq(View { turned: whole.turned, is_zoomed: zoom.is_zoomed(), has_small_cells });
}
