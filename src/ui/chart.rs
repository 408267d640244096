//! A chart of lines and dots, with labelled axes.

use bevy::prelude::*;
use linkslide_core::round::as_tenths;

use super::{Shape, Ui, at};
use crate::{
    i18n::Locale,
    language::msg,
    platform::Viewport,
    theme::{TextRole, palette},
};

/// A line is drawn as at most this many straight pieces.
const MAX_LEGS: usize = 60;
/// The width of one character of a label.
const CHARACTER_WIDTH: f32 = 7.0;
const LABEL_HEIGHT: f32 = 16.0;

pub struct Chart<'a> {
    pub lines: Vec<Line>,
    pub dots: Vec<Vec2>,
    /// A stretch of the x axis that is shaded.
    pub band: Option<[f32; 2]>,
    pub x: Axis<'a>,
    pub y: Axis<'a>,
}

pub struct Line {
    pub points: Vec<Vec2>,
    pub color: Color,
    pub is_bold: bool,
}

pub struct Axis<'a> {
    /// The distances that may lie between two labels, the shortest first. Beyond them come the
    /// round numbers.
    steps: &'static [u32],
    label: Box<dyn Fn(u32) -> String + 'a>,
}

/// A straight piece of a line, with half the size of the box around it.
#[derive(Component)]
pub(super) struct Leg {
    color: Color,
    half: Vec2,
}

impl<'a> Axis<'a> {
    pub fn numbers(label: impl Fn(u32) -> String + 'a) -> Self {
        Self { steps: &[], label: Box::new(label) }
    }

    pub fn days(label: impl Fn(u32) -> String + 'a) -> Self {
        Self { steps: &[1, 2, 3, 7, 14, 28, 91], label: Box::new(label) }
    }

    pub fn millis(label: impl Fn(u32) -> String + 'a) -> Self {
        const STEPS: &[u32] = &[
            100, 200, 500, 1000, 2000, 5000, 10_000, 15_000, 30_000, 60_000, 120_000, 300_000,
            600_000,
        ];
        Self { steps: STEPS, label: Box::new(label) }
    }

    /// Milliseconds, with tenths only where a label has any.
    pub fn durations(locale: &'a Locale) -> Self {
        Self::millis(|millis| match millis {
            ..60_000 if millis % 1000 == 0 => locale.one(msg!("seconds"), "seconds", millis / 1000),
            60_000.. if millis % 1000 != 0 => locale.decimal(&as_tenths(millis.into())),
            _ => locale.duration(millis.into()),
        })
    }

    /// The distance between labels that gives `span` at most `count` of them.
    fn step(&self, span: f32, count: f32) -> f32 {
        let round = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        let mut steps = self.steps.iter().copied().chain(round).map(|step| step as f32);
        steps.find(|&step| step * count.max(1.0) >= span).unwrap_or(span)
    }

    /// Each value to label, with its label.
    fn ticks(&self, from: f32, to: f32, step: f32) -> Vec<(f32, String)> {
        let values = (0..=((to - from) / step) as u32).map(|index| from + index as f32 * step);
        values.map(|value| (value, (self.label)(value as u32))).collect()
    }
}

impl Chart<'_> {
    /// The y axis runs between round values just beyond the points.
    pub fn draw(&self, ui: &mut Ui, room: Vec2) {
        let points = self.lines.iter().flat_map(|line| &line.points).chain(&self.dots);
        let mut range = points.fold(Rect::EMPTY, |range, &point| range.union_point(point));
        if range.min.x > range.max.x {
            return;
        }
        let height = room.y - 1.9 * LABEL_HEIGHT;
        let step = self.y.step(range.height(), height / 34.0);
        range.min.y = (range.min.y / step).floor() * step;
        range.max.y = ((range.max.y / step).ceil() * step).max(range.min.y + step);
        let rows = self.y.ticks(range.min.y, range.max.y, step);
        let characters = rows.iter().map(|(_, label)| label.chars().count()).max().unwrap_or(0);
        let left = (CHARACTER_WIDTH * characters as f32 + 12.0).max(24.0);
        let plot = Rect::new(left, LABEL_HEIGHT / 2.0, room.x - 22.0, LABEL_HEIGHT / 2.0 + height);
        let mut columns =
            self.x.ticks(range.min.x, range.max.x, self.x.step(range.width(), plot.width() / 64.0));
        columns.dedup_by(|a, b| a.1 == b.1);

        let place = |point: Vec2| {
            let share = (point - range.min) / range.size();
            let across = if range.width() > 0.0 { share.x } else { 0.5 };
            plot.min + Vec2::new(across, 1.0 - share.y) * plot.size()
        };
        let label = |ui: &mut Ui, centre: Vec2, text: String| {
            ui.nest(at(Rect::from_center_size(centre, Vec2::new(80.0, LABEL_HEIGHT))), |ui| {
                ui.text(TextRole::Caption, text).no_wrap();
            });
        };
        ui.canvas(room, |ui| {
            if let Some(band) = self.band {
                let [left, right] = band.map(|value| place(Vec2::X * value).x);
                ui.add(at(Rect::new(left, plot.min.y, right, plot.max.y)))
                    .background(palette::ACCENT.with_alpha(0.1));
            }
            for (value, text) in rows {
                let y = place(Vec2::Y * value).y;
                ui.add(at(Rect::new(plot.min.x, y, plot.max.x, y + 1.0)))
                    .background(palette::BUTTON[0]);
                label(ui, Vec2::new(left / 2.0 - 4.0, y), text);
            }
            for (value, text) in columns {
                label(ui, Vec2::new(place(Vec2::X * value).x, room.y - LABEL_HEIGHT / 2.0), text);
            }
            let dot = Vec2::splat(if self.dots.len() > MAX_LEGS { 4.0 } else { 7.0 });
            for &point in &self.dots {
                ui.add(at(Rect::from_center_size(place(point), dot)))
                    .round()
                    .background(palette::STONE);
            }
            for line in &self.lines {
                let stride = line.points.len().div_ceil(MAX_LEGS).max(1);
                let kept = line.points.iter().step_by(stride).chain(line.points.last());
                let points: Vec<_> = kept.copied().map(place).collect();
                ui.polyline(&points, if line.is_bold { 4.0 } else { 2.5 }, line.color);
            }
        });
    }
}

impl Ui<'_> {
    /// Straight lines from point to point of a canvas.
    fn polyline(&mut self, points: &[Vec2], width: f32, color: Color) {
        for leg in points.windows(2) {
            let size = Vec2::new(leg[0].distance(leg[1]) + width, width);
            let area = Rect::from_center_size(leg[0].midpoint(leg[1]), size);
            let turn = UiTransform::from_rotation(Rot2::radians((leg[1] - leg[0]).to_angle()));
            self.add((at(area), turn, Leg { color, half: (leg[1] - leg[0]).abs() / 2.0 + width }))
                .round();
        }
    }
}

/// Bevy clips a turned node as if it were upright, which leaves shreds of it outside a part that
/// scrolls. So a leg is drawn only while all of it is inside.
pub(super) fn color_legs(
    viewport: Res<Viewport>,
    mut legs: Query<(&Leg, Shape, &mut BackgroundColor)>,
) {
    for (leg, shape, mut background) in &mut legs {
        let area = Rect::from_center_half_size(shape.whole().center(), leg.half * viewport.density);
        let is_inside =
            shape.view().is_none_or(|view| view.min.y <= area.min.y && area.max.y <= view.max.y);
        background.set_if_neq(BackgroundColor(if is_inside { leg.color } else { Color::NONE }));
    }
}
