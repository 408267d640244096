//! How the player has changed: one plain sentence, and a chart over time.

use bevy::prelude::*;
use linkslide_core::{
    records::{Comparison, Trend},
    round::Day,
    save::Save,
};

use crate::{
    i18n::Locale,
    language::{MessageId, msg},
    theme::{Space, TextRole, palette},
    ui::{Axis, Chart, Column, Line, Ui},
};

/// Fewer figures make no trend, and get only their sentence.
const LEAST_CHARTED: usize = 3;

fn figure(trend: Trend, value: u32, locale: &Locale) -> String {
    match trend {
        // A clock cuts its tenths off, but this is a quotient.
        Trend::Link => locale.seconds(value.into(), 1),
        _ if trend.is_time() => locale.duration(value.into()),
        _ => value.to_string(),
    }
}

pub(super) fn of_save(ui: &mut Ui, trend: Trend, save: &Save, today: Day) {
    let mut days = save.records.trends.recent(trend);
    // Earlier releases kept no dates for a total, and an import can raise it.
    if let Some(total) = save.total(trend).filter(|&total| total > 0) {
        days.retain(|&(day, _)| day < today);
        if days.last().is_none_or(|&(_, last)| last != total) {
            days.push((today, total));
        }
    }
    let (sentence, caption) = match trend {
        Trend::Stars => (msg!("trend.stars"), msg!("charted.stars")),
        Trend::Riddles => (msg!("trend.riddles"), msg!("charted.riddles")),
        Trend::Rivals => (msg!("trend.rivals"), msg!("charted.rivals")),
        Trend::Arcade => (msg!("trend.arcade"), msg!("charted.arcade")),
        Trend::Link => (msg!("trend.link"), msg!("charted.link")),
        Trend::Slide => (msg!("trend.slide"), msg!("charted.slide")),
        Trend::Daily => (msg!("trend.daily"), msg!("charted.daily")),
    };
    card(ui, sentence, trend, &days, ui.locale.get(caption), |ui, room| {
        chart(ui, trend, &days, room);
    });
}

/// `id` names the sentence, and `caption` says what `chart` draws. No days give no card.
pub(super) fn card(
    ui: &mut Ui,
    id: MessageId,
    trend: Trend,
    days: &[(Day, u32)],
    caption: String,
    chart: impl FnOnce(&mut Ui, Vec2),
) {
    let Some(comparison) = Comparison::of(trend, days) else { return };
    let width = ui.page_width - 2.0 * ui.metrics.space(Space::Large);
    let room = Vec2::new(width, if ui.viewport.is_tight() { 150.0 } else { 230.0 });
    ui.card(Column(Space::Small), |ui| {
        ui.text(TextRole::Notice, sentence(id, trend, &comparison, ui.locale));
        if days.iter().filter(|&&(_, value)| value > 0).count() >= LEAST_CHARTED {
            ui.text(TextRole::Caption, caption);
            chart(ui, room);
        }
    });
}

fn sentence(
    id: MessageId,
    trend: Trend,
    &Comparison { now, before }: &Comparison,
    locale: &Locale,
) -> String {
    // A time is shown in tenths.
    let least = if trend.is_time() { 100 } else { 1 };
    let change =
        before.filter(|&(_, before)| before.abs_diff(now) >= least).map(|(day, before)| {
            let way = match (trend.is_time(), now > before) {
                (true, true) => msg!("change.slower"),
                (true, false) => msg!("change.quicker"),
                (false, true) if before == 0 => msg!("change.since"),
                (false, true) => msg!("change.more"),
                (false, false) => msg!("change.less"),
            };
            let by = figure(trend, before.abs_diff(now), locale);
            locale.with(way, &[("by", by.into()), ("date", locale.date(day).into())])
        });
    let values = [
        ("count", now.into()),
        ("now", figure(trend, now, locale).into()),
        ("change", change.unwrap_or_default().into()),
    ];
    locale.with(id, &values)
}

/// A total is a line. A day's best is a dot, and the line is the mean of the latest few.
fn chart(ui: &mut Ui, trend: Trend, days: &[(Day, u32)], room: Vec2) {
    let dots: Vec<_> =
        days.iter().map(|&(day, value)| Vec2::new(day.0 as f32, value as f32)).collect();
    let smoothed = |end: usize| {
        let now = Comparison::of(trend, &days[..=end])?.now;
        Some(dots[end].with_y(now as f32))
    };
    let points = (0..days.len()).filter_map(smoothed).collect();
    let locale = ui.locale;
    let label = |value| figure(trend, value, locale);
    let chart = Chart {
        lines: vec![Line { points, color: palette::HINT, is_bold: true }],
        dots: if trend.is_total() { Vec::new() } else { dots },
        band: None,
        x: Axis::days(|day| locale.date(Day(day as i32))),
        y: if trend.is_time() { Axis::durations(locale) } else { Axis::numbers(label) },
    };
    chart.draw(ui, room);
}
