//! What pieces look like: picture, edges, number, pin and highlight; the frame; and the picture made whole.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use linkslide_core::round::{Mode, Slide};

use super::{
    SlideSet,
    controls::Hand,
    hints,
    pieces::{Body, PieceStyle},
    slicing::Cuts,
    sliding::SLIDE,
    view::FRAME,
};
use crate::{
    board::{BoardRoot, Layout},
    i18n::Fonts,
    platform::Viewport,
    play::Current,
    theme::{Art, Motion, Part, TextStyle, millis, palette},
};

/// The pixels between neighbouring pieces.
const SEAM: f32 = 2.0;
const LAST_PIECE_FADE: Duration = millis(400);
/// Numbers are drawn in front of the guide, whose hints name pieces by them.
const NUMBER_DEPTH: f32 = 6.0;

/// Everything here is sized in pixels, so it is painted again when the layout changes.
#[derive(Component)]
struct Paint;

/// Marks a piece that a click would slide.
#[derive(Component)]
pub struct Sheen(pub u8);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (repaint, mark_run).chain().in_set(SlideSet::Paint));
}

/// The colour of a numbered tile, which tells its row.
pub(super) fn row_color(row: i32) -> Color {
    palette::FESTIVE[row as usize % palette::FESTIVE.len()].mix(&Color::WHITE, 0.25)
}

#[derive(SystemParam)]
struct Painter<'w> {
    round: Res<'w, Current<Slide>>,
    cuts: Res<'w, Cuts>,
    layout: Res<'w, Layout>,
    viewport: Res<'w, Viewport>,
    art: Res<'w, Art>,
    fonts: Res<'w, Fonts>,
    style: Res<'w, PieceStyle>,
}

fn repaint(
    mut commands: Commands,
    painter: Painter,
    root: Single<(Entity, Ref<BoardRoot>)>,
    bodies: Query<(Entity, &Body)>,
    old: Query<Entity, With<Paint>>,
    mut painted: Local<(bool, bool)>,
) {
    let state = (painter.cuts.shows_numbers(&painter.round), painter.round.is_won());
    let resized =
        painter.layout.is_changed() || painter.viewport.is_changed() || painter.style.is_changed();
    if *painted == state && !resized && !painter.cuts.is_changed() && !root.1.is_added() {
        return;
    }
    *painted = state;
    for paint in old.iter() {
        commands.entity(paint).despawn();
    }
    for (body, &Body(piece)) in &bodies {
        commands.entity(body).with_children(|body| painter.piece(body, piece));
    }
    commands.entity(root.0).with_children(|root| {
        let pixel = 1.0 / painter.layout.cell;
        let frame =
            Rect::from_center_size(Vec2::ZERO, painter.layout.extent()).inflate(FRAME * pixel);
        let mut panel = |inset: f32, color, depth| {
            let area = frame.inflate(-inset * pixel);
            let radius = (FRAME + 4.0 - inset) * pixel;
            root.spawn((Paint, painter.art.panel(area, radius, color, depth)));
        };
        panel(0.0, palette::BUTTON[1], -1.1);
        panel(0.6 * FRAME, palette::WELL, -1.0);
        if painter.round.mode() == Mode::Child {
            painter.underlay(root);
        }
        if painter.round.board().is_solved() && !painter.round.mode().is_speed() {
            painter.finale(root);
        }
    });
}

impl Painter<'_> {
    fn side(&self) -> Vec2 {
        Vec2::splat(1.0 - SEAM / self.layout.cell.max(SEAM))
    }

    fn sprite(&self, piece: u8) -> Sprite {
        match self.cuts.pieces.get(usize::from(piece) - 1) {
            Some(cut) => Sprite { image: cut.clone(), custom_size: Some(self.side()), ..default() },
            None => {
                let home = self.round.board().home(piece);
                let by_fringe = self.style.by_fringe;
                self.art.bare_part(
                    Part::Plate,
                    self.side(),
                    row_color(if by_fringe { home.row.min(home.col) } else { home.row }),
                )
            }
        }
    }

    /// Text is laid out at its size on the screen and scaled back to cells, to be sharp.
    fn number(&self, piece: u8, height: f32, color: Color, at: Vec2) -> impl Bundle {
        let pixels = self.layout.cell * self.viewport.scale;
        let size = (height * pixels / 2.0).round().max(1.0) * 2.0;
        let font = self.fonts.style(TextStyle::bold(size, color), "");
        let place = Transform::from_translation(at.extend(NUMBER_DEPTH))
            .with_scale(Vec2::splat(1.0 / pixels).extend(1.0));
        (Paint, Text2d(piece.to_string()), font, place)
    }

    fn piece(&self, body: &mut ChildSpawnerCommands, piece: u8) {
        body.spawn((Paint, self.sprite(piece)));
        if self.cuts.whole.is_some() {
            let bevel = self.art.bare_part(Part::Bevel, self.side(), Color::WHITE);
            body.spawn((Paint, bevel, Transform::from_xyz(0.0, 0.0, 0.002)));
        }
        if self.round.pinned().contains(&piece) && !self.round.is_won() {
            let shade = Sprite::from_color(palette::NIGHT.with_alpha(0.6), self.side());
            body.spawn((Paint, shade, Transform::from_xyz(0.0, 0.0, 0.003)));
            let pin = self.art.part(Part::Pin, 0.46, Color::WHITE);
            let at =
                if self.cuts.whole.is_some() { Vec2::new(0.06, -0.02) } else { Vec2::splat(0.27) };
            body.spawn((Paint, pin, Transform::from_translation(at.extend(NUMBER_DEPTH - 0.2))));
        }
        let sheen = self.art.bare_part(Part::Sheen, self.side(), palette::PATH);
        body.spawn((
            Paint,
            Sheen(piece),
            sheen,
            Transform::from_xyz(0.0, 0.0, 0.1),
            Visibility::Hidden,
        ));
        if self.cuts.whole.is_none() {
            body.spawn(self.number(piece, 0.42, palette::INK, Vec2::new(0.0, 0.02)));
        } else if self.cuts.shows_numbers(&self.round) && !self.round.is_won() {
            let height = (15.0 / self.layout.cell).min(0.3);
            let size = Vec2::splat(height * 1.9);
            let at = Vec2::new(-0.46 + size.x * 0.5, 0.46 - size.y * 0.37);
            let badge = self.art.bare_part(Part::Badge, size, palette::WELL.with_alpha(0.93));
            body.spawn((Paint, badge, Transform::from_translation(at.extend(NUMBER_DEPTH - 0.1))));
            body.spawn(self.number(piece, height, palette::TEXT, at));
        }
    }

    /// The whole picture, faintly, so that the gap shows what belongs in it.
    fn underlay(&self, root: &mut ChildSpawnerCommands) {
        let Some(image) = self.cuts.whole.clone() else { return };
        let color = Color::WHITE.with_alpha(0.05);
        let picture = Sprite { image, color, custom_size: Some(self.layout.extent()), ..default() };
        root.spawn((Paint, picture, Transform::from_xyz(0.0, 0.0, -0.9)));
    }

    /// The missing piece fades in, and then the seams close.
    fn finale(&self, root: &mut ChildSpawnerCommands) {
        let board = self.round.board();
        let last = board.size().area() as u8;
        let spot = self.layout.spot(board.gap());
        let mut fade_in = |mut sprite: Sprite, at: Vec3, delay: Duration| {
            sprite.color.set_alpha(0.0);
            let fade = Motion::new().wait(delay).fade(LAST_PIECE_FADE, 0.0, 1.0);
            root.spawn((Paint, sprite, Transform::from_translation(at), fade.start()));
        };
        fade_in(self.sprite(last), spot.extend(0.0), SLIDE);
        match self.cuts.whole.clone() {
            Some(image) => {
                let whole = Sprite { image, custom_size: Some(self.layout.extent()), ..default() };
                fade_in(whole, Vec3::Z, SLIDE + LAST_PIECE_FADE);
            }
            None => fade_in(self.art.part(Part::Spark, 0.5, palette::INK), spot.extend(0.1), SLIDE),
        }
    }
}

fn mark_run(
    round: Res<Current<Slide>>,
    layout: Res<Layout>,
    hand: Res<Hand>,
    mut sheens: Query<(&Sheen, &mut Visibility)>,
) {
    let board = round.board();
    let hovered = || {
        let run = board.run_from(hints::cell_at(&round, *layout, hand.hover?)?);
        run.filter(|&run| !round.is_won() && round.check_run(run).is_ok())
    };
    let run = hand.grip.map(|grip| grip.run).or_else(hovered);
    for (sheen, mut visibility) in &mut sheens {
        let marked = run.is_some_and(|run| board.is_in_run(board.cell_of(sheen.0), run));
        visibility.set_if_neq(if marked { Visibility::Inherited } else { Visibility::Hidden });
    }
}
