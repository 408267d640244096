//! The averages, the chart and the list of solves.

use std::sync::Arc;

use bevy::prelude::*;
use linkslide_core::{
    Size,
    round::Slide,
    save::{SPANS, Series, Solve, average},
};

use crate::game::{
    i18n::Locale,
    play::{Current, Watch},
    profile::Profile,
    schedule::FrameSet,
    theme::{Icon, Space, TextRole, palette},
    ui::{Button, Screen, Ui, at},
};

pub(super) const SOLVE_HEIGHT: f32 = 44.0;
const CHARTED: usize = 50;

/// The solves of the size on the screen. Unlike the profile, they do not change with every move.
#[derive(Resource, Deref)]
pub(super) struct Statistics {
    pub size: Size,
    #[deref]
    series: Arc<Series>,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Statistics { size: Size::of::<4, 4>(), series: default() });
    app.add_systems(Update, follow.run_if(in_state(Screen::Speed)).in_set(FrameSet::SyncEntities));
}

fn follow(profile: Res<Profile>, round: Res<Current<Slide>>, mut statistics: ResMut<Statistics>) {
    let size = round.board().size();
    let series = profile.solves.series(size.width());
    if size != statistics.size
        || series.is_some_and(|series| !Arc::ptr_eq(series, &statistics.series))
    {
        *statistics = Statistics { size, series: series.cloned().unwrap_or_default() };
    }
}

/// As in `7.482` or `1:05.020`.
pub(super) fn as_time(millis: u64, locale: &Locale) -> String {
    locale.decimal(&match (millis / 60_000, millis / 1000 % 60, millis % 1000) {
        (0, seconds, millis) => format!("{seconds}.{millis:03}"),
        (minutes, seconds, millis) => format!("{minutes}:{seconds:02}.{millis:03}"),
    })
}

fn time_or_abandoned(millis: Option<u64>, locale: &Locale) -> String {
    millis.map_or_else(|| locale.get("abandoned"), |millis| as_time(millis, locale))
}

/// The current and the best of each span.
pub(super) fn averages(ui: &mut Ui, series: &Series) {
    let (locale, dash) = (ui.locale, || "–".to_owned());
    let figure = if ui.viewport.is_tight() { TextRole::SmallLabel } else { TextRole::Label };
    let caption = |text| (text, TextRole::Caption, palette::QUIET_TEXT);
    ui.row(Space::Tiny, |ui| {
        ui.keep_text_size();
        lines(
            ui,
            AlignItems::Start,
            [String::new(), locale.get("current"), locale.get("best")].map(caption),
        );
        for (span, best) in SPANS.into_iter().zip(series.bests) {
            let id = if span == 1 { "single" } else { "average-of" };
            let current = series
                .latest(span)
                .map_or_else(dash, |solves| time_or_abandoned(average(solves), locale));
            let best = best.map_or_else(dash, |best| as_time(best, locale));
            let name = caption(locale.count(id, span));
            lines(
                ui,
                AlignItems::End,
                [name, (current, figure, palette::TEXT), (best, figure, palette::ACCENT)],
            );
        }
    })
    .justify(JustifyContent::SpaceBetween);
}

/// A column of a table, whose lines are equally high in any role.
fn lines(ui: &mut Ui, align: AlignItems, texts: [(String, TextRole, Color); 3]) {
    ui.column(Space::None, |ui| {
        for (text, role, color) in texts {
            ui.row(Space::None, |ui| {
                ui.text(role, text).color(color).no_wrap();
            })
            .height(20.0);
        }
    })
    .align(align);
}

/// The latest finished solves, a quicker one lower down.
pub(super) fn chart(ui: &mut Ui, series: &Series, room: Vec2) {
    let times: Vec<_> =
        series.solves.iter().rev().filter_map(|solve| solve.millis).take(CHARTED).collect();
    let (Some(&least), Some(&most), 2..) = (times.iter().min(), times.iter().max(), times.len())
    else {
        return ui.canvas(room, |ui| {
            ui.nest(at(Rect::from_corners(Vec2::ZERO, room)), |ui| {
                ui.body("no-chart").centred();
            });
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
    ui.canvas(room, |ui| {
        for leg in points.windows(2) {
            let size = Vec2::new(leg[0].distance(leg[1]) + 3.0, 3.0);
            let area = Rect::from_center_size(leg[0].midpoint(leg[1]), size);
            let turn = UiTransform::from_rotation(Rot2::radians((leg[1] - leg[0]).to_angle()));
            ui.add((at(area), turn)).round().background(palette::HINT);
        }
    });
}

/// The latest `count` solves, the latest first.
pub(super) fn solves(ui: &mut Ui, series: &Series, count: usize) {
    ui.column(Space::None, |ui| {
        for (age, solve) in (1..).zip(series.solves.iter().rev().take(count)) {
            let is_best = solve.millis.is_some() && solve.millis == series.bests[0];
            ui.row(Space::Medium, |ui| solve_row(ui, solve, age, is_best)).min_height(SOLVE_HEIGHT);
        }
    });
}

fn solve_row(ui: &mut Ui, solve: &Solve, age: usize, is_best: bool) {
    let color = if is_best { palette::ACCENT } else { palette::TEXT };
    let time = time_or_abandoned(solve.millis, ui.locale);
    ui.text(TextRole::Label, time).color(color).insert(Node { min_width: px(62), ..default() });
    ui.text(TextRole::SmallBody, ui.locale.pace(solve.moves, solve.moves_per_second())).grow();
    if solve.round.is_some() {
        let replay = Button::new(format!("replay-{age}"), Watch(Some(solve.id)))
            .label(ui.locale.get("replay"));
        ui.button(replay.icon(Icon::Play).unlabelled().floating());
    }
}
