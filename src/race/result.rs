//! A race's result: the margin, the places, and a chart of how it went.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::{
    race::{Challenge, Racer},
    round::{Pace, Puzzle, PuzzleKind, Round, RoundRef, Stretch, as_clock},
    save::Settings,
    sound::Sound,
};

use super::{Entrant, as_race_time, lineup::paces, placing, table};
use crate::{
    i18n::Locale,
    language::msg,
    play::{Drawing, Landing, StorageAdvice, Summary},
    theme::{Icon, Radius, Space, TextRole, palette},
    ui::{Axis, Button, Chart, Column, Line, PageBuilder, Sentence, Ui},
};

/// `race` has the player's run. Of `summary`, the figures and the emblem are not shown.
pub fn race_result<P: Puzzle>(
    builder: &mut PageBuilder,
    round: &Round<P>,
    race: &Challenge,
    summary: Summary,
    settings: &Settings,
    advice: StorageAdvice,
) {
    let puzzle = P::KIND;
    let entrants = Entrant::all(race, settings);
    let paces = paces(race);
    builder.menu(940.0, |ui| {
        let top = |ui: &mut Ui| {
            heading(ui, puzzle, race, &entrants, &paces, summary.picture);
            own_news(ui, round, summary.note, summary.is_best);
        };
        if ui.viewport.is_sideways() {
            ui.columns(2, top);
        } else {
            top(ui);
        }
        let stretch = deciding_stretch(race, &entrants, &paces, ui);
        ui.columns(2, |ui| {
            ui.column(Space::Medium, |ui| {
                table(ui, race, &entrants, true);
                if let Some(coach) = summary.coach {
                    coach.draw_strip(ui, ui.column_width(2));
                }
            });
            chart(ui, puzzle, &entrants, &paces, stretch);
        });
        advice.draw(ui);
        let home = Button::home().icon(Icon::Home);
        ui.footer(summary.buttons, [home]);
    });
}

fn heading(
    ui: &mut Ui,
    puzzle: PuzzleKind,
    race: &Challenge,
    entrants: &[Entrant],
    paces: &[Pace],
    picture: Option<Drawing>,
) {
    let runs = race.by_place();
    let order = race.order();
    let locale = ui.locale;
    let place = race.own_place().unwrap_or(0);
    let (words, detail) = match runs[..] {
        [only] => (as_race_time(only.millis, locale), locale.get(msg!("awaiting-friends"))),
        [first, second, ..] if place == 0 => {
            let margin = ("margin", margin(second.millis - first.millis, locale).into());
            (locale.with(msg!("race-won"), &[margin]), story(puzzle, order[0], paces, locale))
        }
        _ => {
            let margin = margin(runs[place].millis - runs[0].millis, locale);
            let name = entrants[order[0]].name(locale, ui.fonts);
            let detail = locale
                .with(msg!("race-behind"), &[("name", name.into()), ("margin", margin.into())]);
            (placing(race, locale).unwrap_or_default(), detail)
        }
    };
    ui.row(Space::Medium, |ui| {
        entrants[order[place]].avatar(ui, 0.85 * ui.metrics.emblem);
        let mut lines = ui.column(Space::None, |ui| {
            let role = if ui.viewport.is_tight() { TextRole::Heading } else { TextRole::Headline };
            ui.text(role, words).color(if place == 0 { palette::HINT } else { palette::TEXT });
            ui.text(TextRole::Body, detail);
        });
        lines.fill().clipped();
        if ui.viewport.text == 1.0
            && let Some(draw) = picture
        {
            draw(ui, Vec2::splat(1.3 * ui.metrics.emblem));
        }
    });
}

/// What the run has earned, and the player's pace.
fn own_news<P: Puzzle>(ui: &mut Ui, round: &Round<P>, note: Option<String>, is_best: bool) {
    let role = if ui.viewport.is_sideways() { TextRole::SmallLabel } else { TextRole::Label };
    let mut news = ui.column(Space::Tiny, |ui| {
        if let Some(note) = note {
            let landing = Landing { turn: 0, sound: Sound::Fanfare };
            ui.text(role, note).color(palette::ACCENT).centred().insert(landing);
        }
        let mut pace = ui.wrapping_row(Space::Medium, |ui| {
            ui.text(role, own_pace(round, ui.locale));
            if is_best {
                ui.message(role, msg!("new-best")).color(palette::ACCENT);
            }
        });
        pace.justify(JustifyContent::Center);
    });
    news.justify(JustifyContent::Center);
}

fn own_pace<P: Puzzle>(round: &Round<P>, locale: &Locale) -> String {
    let millis = round.clock().millis();
    let pace = match round.concrete() {
        RoundRef::Link(round) => {
            let pairs = round.position().links.max(1) as u64;
            locale.one(msg!("own-pace.link"), "time", locale.seconds(millis / pairs, 1))
        }
        RoundRef::Slide(round) => locale.pace(round.tally().moves, millis),
    };
    locale.one(msg!("own-pace"), "pace", pace)
}

/// Where the race was won or lost against the rival whose time is nearest, and that in words.
fn deciding_stretch(
    race: &Challenge,
    entrants: &[Entrant],
    paces: &[Pace],
    ui: &Ui,
) -> Option<(Stretch, Sentence)> {
    let own = race.runs.iter().position(|run| run.racer == Racer::Me)?;
    let others = (0..race.runs.len()).filter(|&index| index != own);
    let nearest =
        others.min_by_key(|&index| race.runs[index].millis.abs_diff(race.runs[own].millis))?;
    let stretch = paces.get(own)?.deciding_stretch(paces.get(nearest)?)?;
    let has_won = paces[own].millis() < paces[nearest].millis();
    let figure = margin(stretch.margin, ui.locale);
    let clock = |millis| as_clock(Duration::from_millis(millis)).into();
    let values = [
        ("figure", figure.as_str().into()),
        ("name", entrants[nearest].name(ui.locale, ui.fonts).into()),
        ("from", clock(stretch.from)),
        ("to", clock(stretch.to.next_multiple_of(1000))),
    ];
    let text = ui
        .locale
        .with(if has_won { msg!("stretch.gained") } else { msg!("stretch.lost") }, &values);
    Some((stretch, Sentence { text, figure }))
}

/// A close finish needs its thousandths.
fn margin(millis: u64, locale: &Locale) -> String {
    match millis {
        ..100 => locale.seconds(millis, 3),
        100..60_000 => locale.seconds(millis, 1),
        _ => as_race_time(millis, locale),
    }
}

/// From where on the winner was never behind again.
fn story(puzzle: PuzzleKind, winner: usize, paces: &[Pace], locale: &Locale) -> String {
    let own = &paces[winner].times;
    let was_behind = |&step: &usize| {
        paces.iter().any(|pace| pace.times.get(step).is_some_and(|&time| time < own[step]))
    };
    match (0..own.len()).rfind(was_behind).map(|step| own.len().saturating_sub(step + 2)) {
        None => locale.get(msg!("led-throughout")),
        Some(0) => locale.get(msg!("led-at-last")),
        Some(left) if puzzle == PuzzleKind::Link => locale.count(msg!("led-with.link"), left),
        Some(left) => locale.count(msg!("led-with.slide"), (100 * left).div_ceil(own.len())),
    }
}

fn chart(
    ui: &mut Ui,
    puzzle: PuzzleKind,
    entrants: &[Entrant],
    paces: &[Pace],
    stretch: Option<(Stretch, Sentence)>,
) {
    let line = |(entrant, pace): (&Entrant, &Pace)| {
        let unit = if puzzle == PuzzleKind::Link { 1.0 } else { 100.0 / pace.total.max(1) as f32 };
        let times = [0].iter().chain(&pace.times).enumerate();
        let point = |(done, &time): (usize, &u64)| {
            Vec2::new(time as f32, unit * (pace.total - done) as f32)
        };
        Line {
            points: times.map(point).collect(),
            color: entrant.color,
            is_bold: entrant.color == palette::HINT,
        }
    };
    let chart = Chart {
        lines: entrants.iter().zip(paces).map(line).collect(),
        dots: Vec::new(),
        band: stretch.as_ref().map(|(stretch, _)| [stretch.from as f32, stretch.to as f32]),
        x: Axis::millis(|millis| as_clock(Duration::from_millis(millis.into()))),
        y: Axis::numbers(|left| left.to_string()),
    };
    let gap = ui.metrics.space(Space::Large);
    let viewport = ui.viewport;
    let width = ui.column_width(2);
    let height = if viewport.is_sideways() {
        110.0
    } else if viewport.is_tight() {
        150.0
    } else {
        260.0
    };
    let room = Vec2::new(width - 2.0 * gap, height);
    let mut card = ui.card(Column(Space::Small), |ui| {
        if let Some((_, sentence)) = &stretch {
            ui.sentence(TextRole::Label, sentence);
        }
        let id = if puzzle == PuzzleKind::Link { msg!("pairs-left") } else { msg!("way-left") };
        ui.message(TextRole::SmallBody, id);
        chart.draw(ui, room);
    });
    card.rounded(Radius::Medium).exact_width(width);
}
