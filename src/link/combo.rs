//! A combo, beside the board: its ring, the points of each link, and the frame that it heats.

use std::{f32::consts::TAU, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};
use linkslide_core::{
    round::{CLOCK_BONUS, Link},
    save::AnimationSpeed,
    sound::{Heat, Sound},
};

use super::{
    LinkSet,
    linking::PairLinked,
    pages::offer::Offer,
    table::{CORNER, VEIL},
};
use crate::{
    board::{BoardRoot, Layout},
    i18n::{Fonts, Locale},
    language::msg,
    platform::{HasLanes, Redraw, Viewport},
    play::{Current, Progress},
    profile::Prefs,
    schedule::FrameSet,
    states::{Menu, Screen},
    theme::{Art, DespawnAfterTween, Motion, PlaySound, TextStyle, millis, motion, palette},
    ui::{Notices, Ui, at},
};

/// The time between two frames of a draining ring.
const RING_INTERVAL: Duration = Duration::from_millis(50);
/// The room for the points, which stand under the ring or to its left.
const POINTS: Vec2 = Vec2::new(72.0, 36.0);
/// From this height the ring and the points fit above the tools.
const ROOMY_TOOL_BAR: f32 = 340.0;

#[derive(Component)]
struct Ring;

#[derive(Component)]
struct Multiplier;

#[derive(Component)]
pub struct Points;

#[derive(Component, PartialEq)]
pub struct Halo(pub Heat, Rect);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_points, heat_frame).in_set(LinkSet::Effects));
    app.add_systems(Update, update_ring.run_if(in_state(Screen::Link)).in_set(FrameSet::UpdateUi));
}

fn ring_side(viewport: Viewport) -> f32 {
    if viewport.is_tight() { 48.0 } else { 68.0 }
}

pub(super) fn ring(ui: &mut Ui) {
    let side = ring_side(ui.viewport);
    let style = TextStyle::bold((side * 0.36).round(), palette::ACCENT);
    let mut ring = ui.nest(at(Rect::new(0.0, 0.0, side, side)), |ui| {
        ui.styled_text(style, String::new()).no_wrap().insert(Multiplier);
    });
    ring.justify(JustifyContent::Center).align(AlignItems::Center).round();
    ring.background(palette::PANEL).border((side / 11.0).round(), Color::NONE);
    ring.insert((Ring, BorderGradient::default(), Visibility::Hidden));
}

#[derive(SystemParam)]
struct Surroundings<'w> {
    layout: Res<'w, Layout>,
    viewport: Res<'w, Viewport>,
    notices: Res<'w, Notices>,
    offer: Res<'w, Offer>,
    has_lanes: Res<'w, HasLanes>,
}

impl Surroundings<'_> {
    /// The middles of the ring and of the points: beside the board or above it. A board that leaves
    /// no room there sends them to the top of the tools, or to the notices' place while that is free.
    fn places(&self) -> Option<[Vec2; 2]> {
        let viewport = *self.viewport;
        let side = ring_side(*self.viewport);
        let board = self.layout.area().inflate(VEIL * self.layout.rim * self.layout.cell + 4.0);
        let stage = viewport.stage();
        let notices = viewport.notice_area();
        let tools = viewport.tool_bar();
        let column = |left: f32, top: f32| {
            let ring = Vec2::new(left + POINTS.x / 2.0, top + side / 2.0);
            [ring, ring + Vec2::Y * (side + POINTS.y) / 2.0]
        };
        let row = |right: f32, top: f32| {
            let ring = Vec2::new(right - side / 2.0, top + side / 2.0);
            [ring, ring - Vec2::X * (side + POINTS.x) / 2.0]
        };
        let is_free =
            self.notices.shown().is_none() && *self.offer == Offer::default() && !self.has_lanes.0;
        if stage.max.x - board.max.x >= POINTS.x {
            Some(column(board.max.x, board.min.y.max(stage.min.y)))
        } else if board.min.y - stage.min.y >= side {
            Some(row(board.max.x.min(stage.max.x) - 4.0, board.min.y - side))
        } else if !viewport.is_tall() && tools.height() >= ROOMY_TOOL_BAR {
            Some(column(tools.min.x, tools.min.y))
        } else {
            is_free.then(|| row(notices.max.x - 8.0, notices.min.y + 3.0))
        }
    }
}

fn update_ring(
    progress: Res<Progress>,
    prefs: Res<Prefs>,
    surroundings: Surroundings,
    ring: Single<(&mut UiTransform, &mut BorderGradient, &mut Visibility), With<Ring>>,
    multiplier: Single<(&mut Text, &mut TextColor), With<Multiplier>>,
    mut redraw: ResMut<Redraw>,
) {
    let (mut transform, mut gradient, mut visibility) = ring.into_inner();
    let (mut text, mut text_color) = multiplier.into_inner();
    let shown = progress.combo.zip(surroundings.places());
    visibility.set_if_neq(shown.map_or(Visibility::Hidden, |_| Visibility::Inherited));
    text.set_if_neq(Text(shown.map_or(String::new(), |((times, _), _)| format!("×{times}"))));
    let Some(((times, left), [middle, _])) = shown else { return };
    let corner = middle - ring_side(*surroundings.viewport) / 2.0;
    transform.set_if_neq(UiTransform::from_translation(Val2::px(corner.x, corner.y)));
    let color = palette::heat(Heat::of(times));
    let is_still = prefs.animation == AnimationSpeed::Instant;
    text_color.set_if_neq(TextColor(color));
    let end = if is_still { TAU } else { left * TAU };
    let stops = [(color, 0.0), (color, end), (palette::BUTTON[0], end), (palette::BUTTON[0], TAU)];
    let stops = stops.map(|(color, angle)| AngularColorStop::new(color, angle));
    *gradient = ConicGradient::new(UiPosition::CENTER, stops.into()).into();
    if !is_still {
        redraw.wake_in(RING_INTERVAL);
    }
}

/// What each link has won: its points, or the time of a pair of clocks.
fn show_points(
    mut commands: Commands,
    mut links: MessageReader<PairLinked>,
    round: Res<Current<Link>>,
    surroundings: Surroundings,
    art: Res<Art>,
    fonts: Res<Fonts>,
    locale: Res<Locale>,
    old: Query<Entity, With<Points>>,
    mut clocks: Local<u32>,
) {
    let has_won_time = *clocks < round.tally().clocks;
    *clocks = round.tally().clocks;
    let Some(PairLinked { points, .. }) = links.read().last() else { return };
    let (text, color) = if has_won_time {
        commands.write_message(PlaySound(Sound::TimeWon));
        (locale.one(msg!("seconds"), "seconds", CLOCK_BONUS.as_secs()), palette::HINT)
    } else if round.mode().shows_score() {
        (points.to_string(), palette::heat(Heat::of(round.score().combo())))
    } else {
        return;
    };
    for points in old.iter() {
        commands.entity(points).try_despawn();
    }
    // A zoomed board lies under everything.
    let viewport = *surroundings.viewport;
    let board = surroundings.layout.area();
    let is_clear =
        |&[_, at]: &[Vec2; 2]| Rect::from_center_size(at, POINTS).intersect(board).is_empty();
    let Some([_, at]) = surroundings.places().filter(is_clear) else { return };
    let pop = Motion::new().grow(millis(160), EaseFunction::BackOut, 0.0, 1.0).wait(millis(560));
    let pop = pop.grow(millis(130), EaseFunction::QuadraticIn, 1.0, 0.0);
    let text = format!("+{text}");
    let scale = viewport.scale;
    let font = fonts.style(TextStyle::bold(22.0 * scale, color), &text);
    // A hot colour alone would be lost in a sunset.
    let plate = Rect::from_center_size(Vec2::ZERO, (POINTS - 6.0) * scale);
    let plate = children![art.panel(plate, 12.0 * scale, palette::PANEL, -0.1)];
    let mut place = Transform::from_translation(viewport.to_world(at).extend(40.0));
    motion::resize(&mut place, 0.0);
    let lifetime = (pop.start(), DespawnAfterTween, DespawnOnExit(Menu::Closed));
    commands.spawn((Points, Text2d(text), font, plate, place, lifetime));
}

fn heat_frame(
    mut commands: Commands,
    progress: Res<Progress>,
    layout: Res<Layout>,
    art: Res<Art>,
    root: Single<Entity, With<BoardRoot>>,
    old: Query<(Entity, &Halo)>,
) {
    let heat = progress.combo.map_or(Heat::Cool, |(times, _)| Heat::of(times));
    let area = Rect::from_center_size(Vec2::ZERO, layout.extent()).inflate(VEIL * layout.rim);
    let wanted = Halo(heat, area);
    if old.iter().any(|(_, halo)| *halo == wanted) {
        return;
    }
    for (halo, _) in old.iter() {
        commands.entity(halo).despawn();
    }
    if heat != Heat::Cool {
        commands.spawn((
            wanted,
            art.frame(area, CORNER * layout.rim, palette::heat(heat), -2.5),
            ChildOf(*root),
        ));
    }
}
