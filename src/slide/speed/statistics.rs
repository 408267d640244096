//! The averages, the chart and the list of a discipline's solves.

use std::sync::Arc;

use bevy::prelude::*;
use linkslide_core::{
    Size,
    round::{Day, Discipline, Mode, Round, Slide, SpeedEvent},
    save::{SPANS, Series, Solve, average},
    slide::Method,
};

use super::{controls::can_go_over, pages::Edit, splits::Splits};
use crate::{
    i18n::Locale,
    language::msg,
    play::{Current, Watch, Watched},
    profile::{Prefs, Profile},
    slide::SlideSet,
    states::Screen,
    theme::{Icon, Space, TextRole, palette},
    ui::{Axis, Button, Chart, Column, Line, Ui},
};

pub(super) const SOLVE_HEIGHT: f32 = 44.0;
const CHARTED: usize = 200;
/// The width of a column of the averages.
const SPAN_WIDTH: f32 = 66.0;

/// A discipline's solves, and what they are split by.
pub struct SpeedRecord {
    pub discipline: Discipline,
    pub series: Arc<Series>,
    pub method: Method,
}

/// The statistics for the round on the screen. Unlike the profile, they do not change with every
/// move.
#[derive(Resource, Deref)]
pub(super) struct Statistics {
    pub size: Size,
    pub mode: Mode,
    pub can_go_over: bool,
    /// The id of the round, and whether it is won.
    round: (u64, bool),
    /// The splits of the solve on the screen once it has any, and until then of the recent ones.
    pub splits: Splits,
    #[deref]
    record: SpeedRecord,
}

pub(super) fn plugin(app: &mut App) {
    let record =
        SpeedRecord { discipline: Discipline::single(4), series: default(), method: Method::Rows };
    let splits = record.recent_splits();
    let size = Size::of::<4, 4>();
    app.insert_resource(Statistics {
        size,
        mode: Mode::Speed,
        can_go_over: false,
        round: (0, false),
        splits,
        record,
    });
    app.add_systems(Update, follow.run_if(in_state(Screen::Speed)).in_set(SlideSet::Describe));
}

impl Statistics {
    fn new(round: &Round<Slide>, record: SpeedRecord) -> Self {
        let has_splits = round.is_won() || round.mode().event().is_some_and(|event| event.done > 0);
        let splits = if has_splits {
            let solve = record.series.solves.iter().rfind(|solve| solve.id == round.solve_id());
            Splits::of_round(round, record.method, solve.and_then(|solve| solve.shortest))
        } else {
            record.recent_splits()
        };
        Self {
            size: round.board().size(),
            mode: round.mode(),
            can_go_over: can_go_over(round),
            round: (round.id(), round.is_won()),
            splits,
            record,
        }
    }
}

fn follow(
    profile: Res<Profile>,
    prefs: Res<Prefs>,
    round: Res<Current<Slide>>,
    mut statistics: ResMut<Statistics>,
) {
    let discipline = round.discipline();
    let method = prefs.speed.method();
    let series = profile.solves.series(discipline);
    if (statistics.round, statistics.method) != ((round.id(), round.is_won()), method)
        || series.is_some_and(|series| !Arc::ptr_eq(series, &statistics.series))
    {
        let record =
            SpeedRecord { discipline, series: series.cloned().unwrap_or_default(), method };
        *statistics = Statistics::new(&round, record);
    }
}

/// Names a discipline, as in "4 × 4" or "Relay 4 × 4".
pub fn discipline_name(Discipline { event, side }: Discipline, locale: &Locale) -> String {
    let size = locale.size(side, side);
    if event == SpeedEvent::Single { size } else { format!("{} {size}", locale.get(event.into())) }
}

/// Writes a solve's time, as in `7.482` or `1:05.020`.
pub(super) fn as_time(millis: u64, locale: &Locale) -> String {
    locale.decimal(&match (millis / 60_000, millis / 1000 % 60, millis % 1000) {
        (0, seconds, millis) => format!("{seconds}.{millis:03}"),
        (minutes, seconds, millis) => format!("{minutes}:{seconds:02}.{millis:03}"),
    })
}

fn time_or_abandoned(millis: Option<u64>, locale: &Locale) -> String {
    millis.map_or_else(|| locale.get(msg!("abandoned")), |millis| as_time(millis, locale))
}

impl SpeedRecord {
    fn recent_splits(&self) -> Splits {
        Splits::of_recent(&self.series, self.discipline, self.method)
    }

    /// The days and times of the latest finished solves, the earliest first.
    pub fn times(&self) -> Vec<(Day, u32)> {
        let solves = &self.series.solves[self.series.solves.len().saturating_sub(CHARTED)..];
        let time = |solve: &Solve| Some((solve.day(), solve.millis?.try_into().ok()?));
        solves.iter().filter_map(time).collect()
    }

    /// Each solve is a dot, and the line is the mean of up to twelve.
    pub fn chart(&self, ui: &mut Ui, room: Vec2) {
        let times = self.times();
        let locale = ui.locale;
        let dots: Vec<_> = (0..)
            .zip(&times)
            .map(|(index, &(_, time))| Vec2::new(index as f32, time as f32))
            .collect();
        let mean = |end: usize| {
            let latest = &dots[(end + 1).saturating_sub(SPANS[2])..=end];
            dots[end].with_y(latest.iter().map(|dot| dot.y).sum::<f32>() / latest.len() as f32)
        };
        let line = Line {
            points: (0..dots.len()).map(mean).collect(),
            color: palette::HINT,
            is_bold: false,
        };
        let is_one_day = times.first().map(|time| time.0) == times.last().map(|time| time.0);
        let x = Axis::numbers(|index| match times.get(index as usize) {
            Some(&(day, _)) if !is_one_day => locale.date(day),
            _ => (index + 1).to_string(),
        });
        let y = Axis::durations(locale);
        Chart { lines: vec![line], dots, band: None, x, y }.draw(ui, room);
    }

    /// The averages beside the splits.
    pub fn details(&self, ui: &mut Ui) {
        let gap = ui.metrics.space(Space::Large);
        let splits = self.recent_splits();
        let columns = if ui.page_width > 800.0 && splits.has_times() { 2 } else { 1 };
        let width = ui.page_width / f32::from(columns) - 3.0 * gap;
        ui.columns(columns, |ui| {
            ui.card(Column(Space::None), |ui| self.averages(ui, width))
                .justify(JustifyContent::Center);
            if splits.has_times() {
                ui.card(Column(Space::Small), |ui| splits.draw(ui));
            }
        });
    }

    /// The current and the best of each span that has been completed, as far as `width` allows.
    pub(super) fn averages(&self, ui: &mut Ui, width: f32) {
        let locale = ui.locale;
        let text = ui.viewport.text;
        let (figure, height) = match width {
            400.0.. if text == 1.0 => (TextRole::Value, 30.0),
            _ if ui.viewport.is_tight() => (TextRole::SmallLabel, 20.0 * text),
            _ => (TextRole::Label, 20.0 * text),
        };
        let completed = SPANS.into_iter().filter(|&span| self.series.latest(span).is_some());
        let caption = |text| (text, TextRole::Caption, palette::QUIET_TEXT);
        let count = (width / text / SPAN_WIDTH - 0.6) as usize;
        let mut table = ui.row(Space::Tiny, |ui| {
            let names = [String::new(), locale.get(msg!("current")), locale.get(msg!("best"))];
            lines(ui, height, AlignItems::Start, names.map(caption));
            for (span, best) in SPANS.into_iter().zip(self.series.bests).take(count) {
                let Some(solves) = self.series.latest(span) else { break };
                let name = caption(
                    locale.count(if span == 1 { msg!("single") } else { msg!("average-of") }, span),
                );
                let [current, best] =
                    [average(solves), best].map(|time| time_or_abandoned(time, locale));
                lines(
                    ui,
                    height,
                    AlignItems::End,
                    [name, (current, figure, palette::TEXT), (best, figure, palette::ACCENT)],
                );
            }
        });
        table.justify(JustifyContent::SpaceBetween);
        table.max_width(text * (70.0 + 110.0 * completed.count() as f32));
    }

    /// The latest `count` solves, the latest first. A `full` list has their splits, and the best solve.
    pub(super) fn list(&self, ui: &mut Ui, count: usize, full: bool) {
        let latest = || (1..).zip(self.series.solves.iter().rev().take(count));
        let is_unlisted = |best: &&Solve| full && latest().all(|(_, solve)| solve.id != best.id);
        let older_best = self.series.best_solve().filter(is_unlisted).map(|best| (0, best));
        ui.column(if full { Space::Small } else { Space::None }, |ui| {
            for (age, solve) in older_best.into_iter().chain(latest()) {
                let is_best = solve.millis.is_some() && solve.millis == self.series.bests[0];
                ui.column(Space::None, |ui| {
                    let mut row = ui.row(Space::Medium, |ui| {
                        solve_row(ui, solve, age, is_best);
                        if full && self.series.can_delete(solve) {
                            let delete = Button::new(
                                msg!("delete"),
                                Edit::AskToDelete(self.discipline, solve.id),
                            );
                            ui.button(
                                delete
                                    .name(format!("delete-{age}"))
                                    .icon(Icon::Bin)
                                    .unlabelled()
                                    .floating(),
                            );
                        }
                    });
                    row.min_height(SOLVE_HEIGHT);
                    if full && solve.millis.is_some() {
                        let splits = Splits::of_solve(solve, self.discipline, self.method);
                        splits.draw_bar(ui);
                        board_replays(ui, solve, age, &splits);
                    }
                });
            }
        });
    }
}

/// A column of a table, whose lines are equally high in any role.
fn lines(ui: &mut Ui, height: f32, align: AlignItems, texts: [(String, TextRole, Color); 3]) {
    ui.column(Space::None, |ui| {
        for (text, role, color) in texts {
            ui.row(Space::None, |ui| {
                ui.text(role, text).color(color).no_wrap();
            })
            .height(height);
        }
    })
    .align(align);
}

fn solve_row(ui: &mut Ui, solve: &Solve, age: usize, is_best: bool) {
    let color = if is_best { palette::ACCENT } else { palette::TEXT };
    let time = time_or_abandoned(solve.millis, ui.locale);
    // Bevy would take a text's own least width for its whole width.
    let mut column = ui.row(Space::None, |ui| {
        ui.text(TextRole::Label, time).color(color);
    });
    column.min_width(62.0).rigid();
    let mut parts = vec![ui.locale.pace(solve.moves, solve.millis.unwrap_or(0))];
    parts.extend(solve.shortest.map(|moves| ui.locale.count(msg!("splits.short"), moves as usize)));
    ui.text(TextRole::SmallBody, parts.join(" · ")).fill();
    if solve.round.is_some() {
        let replay = Button::named(
            format!("replay-{age}"),
            ui.locale.get(msg!("replay")),
            Watch(Watched::Kept(solve.id)),
        );
        ui.button(replay.icon(Icon::Play).unlabelled().floating());
    }
}

/// A button for the replay of each board of an event, where those are kept.
fn board_replays(ui: &mut Ui, solve: &Solve, age: usize, splits: &Splits) {
    if solve.board_rounds.is_empty() {
        return;
    }
    let mut row = ui.wrapping_row(Space::Tiny, |ui| {
        for round in &solve.board_rounds {
            let board = round.mode.event().map_or(0, |event| usize::from(event.done));
            let name = format!("replay-{age}-{}", board + 1);
            let replay =
                Button::named(name, splits.name(board, ui.locale), Watch(Watched::Kept(round.id)));
            ui.button(replay.small().icon(Icon::Play));
        }
    });
    row.padding_xy(Space::None, Space::Small);
}
