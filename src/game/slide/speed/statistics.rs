//! The averages, the chart and the list of solves.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{
        i18n::Words,
        play::{Current, Watch},
        profile::Profile,
        schedule::FrameSet,
        theme::{Icon, palette},
        ui::{Button, Screen, TextStyle, Ui, at, column, row},
    },
    round::Slide,
    save::{SPANS, Series, Solve, average},
};

const CHARTED: usize = 50;

/// The solves of the size on the screen. Unlike the profile, they do not change with every move.
#[derive(Resource, Default, Deref)]
pub(super) struct Statistics(Arc<Series>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Statistics>();
    app.add_systems(Update, follow.run_if(in_state(Screen::Slide)).in_set(FrameSet::SyncEntities));
}

fn follow(
    (profile, round): (Res<Profile>, Res<Current<Slide>>),
    mut statistics: ResMut<Statistics>,
) {
    match profile.solves.series(round.board().size().width()) {
        Some(series) if !Arc::ptr_eq(series, &statistics.0) => statistics.0 = Arc::clone(series),
        None if !statistics.solves.is_empty() => *statistics = default(),
        _ => {}
    }
}

/// As in `7.482` or `1:05.020`.
pub(super) fn as_time(millis: u64) -> String {
    match (millis / 60_000, millis / 1000 % 60, millis % 1000) {
        (0, seconds, millis) => format!("{seconds}.{millis:03}"),
        (minutes, seconds, millis) => format!("{minutes}:{seconds:02}.{millis:03}"),
    }
}

impl Ui<'_> {
    fn time_or_abandoned(&self, millis: Option<u64>) -> String {
        millis.map_or_else(|| self.words.get("abandoned"), as_time)
    }

    /// The current and the best of each span.
    pub(super) fn averages(&mut self, series: &Series) {
        let dash = || "–".to_owned();
        let lines = |ui: &mut Ui, align_items, texts: [(String, TextStyle); 3]| {
            ui.nest(Node { align_items, ..column(0.0) }, |ui| {
                for (text, style) in texts {
                    ui.nest(Node { height: px(20), ..row(0.0) }, |ui| {
                        _ = ui.text(text, style).insert(TextLayout::no_wrap())
                    });
                }
            });
        };
        let figure = TextStyle::LABEL.sized(if self.viewport.is_tight() { 13.0 } else { 15.0 });
        self.nest(Node { justify_content: JustifyContent::SpaceBetween, ..row(4.0) }, |ui| {
            ui.keep_text_size();
            lines(
                ui,
                AlignItems::Start,
                [String::new(), ui.words.get("current"), ui.words.get("best")]
                    .map(|text| (text, TextStyle::CAPTION)),
            );
            for (span, best) in SPANS.into_iter().zip(series.bests) {
                let name = ui.words.with(
                    if span == 1 { "single" } else { "average-of" },
                    &[("count", span.into())],
                );
                let current = series
                    .latest(span)
                    .map_or_else(dash, |solves| ui.time_or_abandoned(average(solves)));
                let best = best.map_or_else(dash, as_time);
                lines(
                    ui,
                    AlignItems::End,
                    [
                        (name, TextStyle::CAPTION),
                        (current, figure),
                        (best, figure.colored(palette::ACCENT)),
                    ],
                );
            }
        });
    }

    /// The latest finished solves, a quicker one lower down.
    pub(super) fn chart(&mut self, series: &Series, room: Vec2) {
        let times: Vec<_> =
            series.solves.iter().rev().filter_map(|solve| solve.millis).take(CHARTED).collect();
        let (Some(&least), Some(&most), 2..) =
            (times.iter().min(), times.iter().max(), times.len())
        else {
            return self.canvas(room, |ui| {
                _ = ui.nest(at(Rect::from_corners(Vec2::ZERO, room)), |ui| {
                    _ = ui.centred("no-chart", TextStyle::BODY)
                })
            });
        };
        let point = |(age, &time): (usize, &u64)| {
            let share = Vec2::new(
                age as f32 / (times.len() - 1) as f32,
                (time - least) as f32 / (most - least).max(1) as f32,
            );
            (1.0 - share) * (room - 8.0) + 4.0
        };
        let points: Vec<_> = times.iter().enumerate().map(point).collect();
        self.canvas(room, |ui| {
            for leg in points.windows(2) {
                let area = Rect::from_center_size(
                    leg[0].midpoint(leg[1]),
                    Vec2::new(leg[0].distance(leg[1]) + 3.0, 3.0),
                );
                let turn = UiTransform::from_rotation(Rot2::radians((leg[1] - leg[0]).to_angle()));
                ui.add((
                    Node { border_radius: BorderRadius::MAX, ..at(area) },
                    turn,
                    BackgroundColor(palette::HINT),
                ));
            }
        });
    }

    /// The latest `count` solves, the latest first.
    pub(super) fn solves(&mut self, series: &Series, count: usize) {
        for (age, solve) in series.solves.iter().rev().take(count).enumerate() {
            self.solve(solve, age + 1, solve.millis.is_some() && solve.millis == series.bests[0]);
        }
    }

    fn solve(&mut self, solve: &Solve, age: usize, is_best: bool) {
        let style = TextStyle::LABEL.colored(if is_best { palette::ACCENT } else { palette::TEXT });
        self.nest(Node { min_height: px(44), ..row(10.0) }, |ui| {
            ui.text(ui.time_or_abandoned(solve.millis), style)
                .insert(Node { min_width: px(62), ..default() });
            ui.text(
                ui.words.pace(solve.moves, solve.moves_per_second()),
                TextStyle::BODY.sized(13.0),
            )
            .insert(Node { flex_grow: 1.0, ..default() });
            if solve.round.is_some() {
                let replay = Button::new(format!("replay-{age}"), Watch(Some(solve.id)))
                    .label(ui.words.get("replay"));
                ui.button(replay.icon(Icon::Play).unlabelled().floating());
            }
        });
    }
}

impl Words {
    /// As in "41 moves, 5.5 a second".
    pub(super) fn pace(&self, moves: u32, rate: Option<f64>) -> String {
        match rate {
            Some(rate) => self.with(
                "slide-result",
                &[("moves", moves.into()), ("rate", format!("{rate:.1}").into())],
            ),
            None => format!("{moves} {}", self.get("count-moves")),
        }
    }
}
