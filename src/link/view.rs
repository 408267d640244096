//! Fits the board to the window: turned if that suits it, and on an upright screen with tiles of the
//! shape that fills it best.

use bevy::prelude::*;
use linkslide_core::{
    Cell, Size,
    link::Path,
    round::{Link, Mode, link::TileSet},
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
const USUAL_RIM: f32 = 0.42;
/// The same on an upright phone, in pixels. Large tiles would waste its width with the usual rim.
const PHONE_RIM: f32 = 14.0;
pub(super) const LARGEST_CELL: f32 = 112.0;
/// Smaller cells are hard to hit, so their board gets a Zoom button.
const COMFORTABLE_CELL: f32 = 38.0;
/// An upright phone has height to spare, so it turns a board sooner.
const COMFORTABLE_ON_PHONE: f32 = 48.0;
const CLEARLY_LARGER: f32 = 1.2;
/// A tile's height, in widths: the most that it is stretched to, and that of Mahjong's tiles when
/// they stand and when they lie on their sides.
const TALLEST: f32 = 1.34;
const STANDING: f32 = 1.25;
const LYING: [f32; 2] = [0.7, 0.8];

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

fn is_upright_phone(viewport: Viewport) -> bool {
    viewport.is_tall() && viewport.is_narrow()
}

fn whole_board(size: Size, turned: bool, is_mahjong: bool, viewport: Viewport) -> Layout {
    let layout = Layout { turned, ..Layout::upright(size) };
    if !is_upright_phone(viewport) {
        let aspect = if is_mahjong { STANDING } else { 1.0 };
        return Layout { aspect, ..layout }.fitted(viewport.stage(), USUAL_RIM, LARGEST_CELL);
    }
    let room = viewport.stage().inflate(-PHONE_RIM);
    let share = room.size() / layout.counts();
    let filling = share.y / share.x.min(LARGEST_CELL);
    let aspect = match is_mahjong {
        true if filling < 1.0 => filling.clamp(LYING[0], LYING[1]),
        true => filling.clamp(STANDING, TALLEST),
        false => filling.clamp(1.0, TALLEST),
    };
    let layout = Layout { aspect, ..layout }.fitted(room, 0.0, LARGEST_CELL);
    Layout { rim: USUAL_RIM.min(PHONE_RIM / layout.cell), ..layout }
}

/// The width that the board takes in play, with the room around it.
pub(super) fn width_in_play(size: Size, turned: bool, viewport: Viewport) -> f32 {
    let layout = whole_board(size, turned, false, viewport);
    (layout.extent().x + 2.0 * layout.rim) * layout.cell
}

/// Turning tips a drawn shape over, and makes tiles fall sideways. So it is only for a board whose
/// tiles would be small, and get clearly larger by it.
pub fn is_turned(size: Size, viewport: Viewport) -> bool {
    let [upright, turned] =
        [false, true].map(|turned| whole_board(size, turned, false, viewport).cell);
    let comfortable =
        if is_upright_phone(viewport) { COMFORTABLE_ON_PHONE } else { COMFORTABLE_CELL };
    upright < comfortable && turned > CLEARLY_LARGER * upright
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
    let whole = whole_board(size, turned, art.has(TileSet::Mahjong), *viewport);
    let marked: Vec<_> = hint.path.iter().flat_map(Path::ends).chain(cursor.0).collect();
    let reveal = marked.iter().copied().filter(|cell| !revealed.contains(cell));
    let shown = zoom.apply(gestures.read().copied(), reveal, (whole, viewport.stage(), whole.rim));
    *revealed = marked;
    layout.set_if_neq(shown.snapped(*viewport));
    let has_small_cells =
        whole.cell * whole.aspect.min(1.0) < COMFORTABLE_CELL || text_scale.0 > 1.0;
    view.set_if_neq(View { turned: whole.turned, is_zoomed: zoom.is_zoomed(), has_small_cells });
}
