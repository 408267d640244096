//! What stands beside Speed's board: the running time, and as many statistics as fit.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::{Size, begin::Request};

use super::{
    statistics::{SOLVE_HEIGHT, Statistics, as_time, averages, chart, solves},
    view::{arrange, least_panel},
};
use crate::game::{
    i18n::{Fonts, Locale},
    input::{Device, Prompts},
    platform::Redraw,
    play::{Begin, Progress, top_bar},
    profile::Prefs,
    schedule::FrameSet,
    theme::{Icon, Radius, Space, TextRole, palette},
    ui::{BlocksPointer, Button, Column, Go, Menu, PageApp, PageBuilder, Screen, Ui},
};

/// A running time shows tenths. Drawing more often would only keep input waiting.
const TICK: Duration = Duration::from_millis(100);
const CHART_HEIGHT: f32 = 80.0;

#[derive(Component)]
enum Reading {
    Time,
    Pace,
}

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Speed, Menu::Closed, spawn);
    app.add_systems(Update, update_readings.in_set(FrameSet::UpdateUi));
}

fn spawn(mut builder: PageBuilder, statistics: Res<Statistics>, prompts: Res<Prompts>) {
    builder.overlay(|ui| {
        top_bar(ui, |ui| buttons(ui, statistics.size, *prompts));
        panel(ui, &statistics);
    });
}

fn buttons(ui: &mut Ui, size: Size, prompts: Prompts) {
    let options = Button::new("speed-setup", Go::Open(Menu::SpeedSetup))
        .label(ui.locale.size(size.width(), size.height()));
    ui.button(options.icon(Icon::Sliders).floating());
    let times = Button::new("solves", Go::Open(Menu::Solves)).icon(Icon::Stopwatch).floating();
    ui.button(if ui.viewport.is_narrow() { times.unlabelled() } else { times });
    ui.spacer();
    let next = Button::new("scramble", Begin::New(Request::Scramble)).primary();
    ui.button(match prompts.device {
        _ if ui.viewport.is_tight() => next,
        Device::Pad => next.key("(A)"),
        Device::Keyboard => next.key(ui.locale.get("space-key")),
        Device::Touch => next,
    });
}

fn panel(ui: &mut Ui, statistics: &Statistics) {
    let (_, area) = arrange(statistics.size, ui.viewport);
    // A small screen has no room for cards.
    let (gap, inset, ground) = match ui.viewport.is_tight() {
        true => (Space::Tiny, Space::None, Color::NONE),
        false => (Space::Medium, Space::Medium, palette::CARD),
    };
    let card = |ui: &mut Ui, build: &dyn Fn(&mut Ui)| {
        ui.column(Space::None, build).padding(inset).rounded(Radius::Small).background(ground);
    };
    let [gaps, insets, edges] =
        [gap, inset, Space::Large].map(|space| 2.0 * ui.metrics.space(space));
    let spare = area.height() - least_panel(ui.viewport) - insets - CHART_HEIGHT - gaps / 2.0;
    let mut panel = ui.panel(Column(gap), |ui| {
        ui.column(Space::None, |ui| {
            ui.text(TextRole::Display, "").no_wrap().insert(Reading::Time);
            ui.text(TextRole::Body, "").no_wrap().insert(Reading::Pace);
        });
        card(ui, &|ui| averages(ui, statistics));
        if spare >= 0.0 {
            let room = Vec2::new(area.width() - edges - insets - 2.0, CHART_HEIGHT);
            card(ui, &|ui| chart(ui, statistics, room));
            solves(ui, statistics, ((spare - gaps / 2.0) / SOLVE_HEIGHT) as usize);
        }
    });
    panel.cover(area).insert(BlocksPointer);
}

fn update_readings(
    progress: Res<Progress>,
    prefs: Res<Prefs>,
    locale: Res<Locale>,
    fonts: Res<Fonts>,
    mut readings: Query<(&Reading, &mut Text, &mut TextFont)>,
    mut redraw: ResMut<Redraw>,
) {
    let (clock, moves) = (progress.clock, progress.count as u32);
    for (reading, mut text, mut font) in &mut readings {
        let time = as_time(clock.millis(), &locale);
        let wanted = match reading {
            Reading::Time if !clock.is_running() => time,
            Reading::Time if prefs.hide_clock => "…".to_owned(),
            Reading::Time => {
                redraw.wake_in(TICK);
                time[..time.len() - 2].to_owned()
            }
            Reading::Pace if moves == 0 => locale.get("speed-tip"),
            Reading::Pace => locale.pace(
                moves,
                progress.won.then(|| f64::from(moves) * 1000.0 / clock.millis().max(1) as f64),
            ),
        };
        if text.0 != wanted {
            font.font = fonts.for_text(&wanted, matches!(reading, Reading::Time)).into();
            text.0 = wanted;
        }
    }
}
