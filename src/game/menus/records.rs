//! The top times of each kind of board that has been played, and the best scores.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::{
    Size,
    link::{Border, Difficulty, Gravity},
    round::{
        as_clock,
        levels::{self, WORLDS},
        records::{BoardRecord, Kind, Outcome, Records},
    },
};

use super::arcade::top_ten;
use crate::game::{
    link::is_turned,
    profile::Profile,
    theme::{Icon, Space, TextRole, palette, scene_id},
    ui::{Column, Menu, PageApp, PageBuilder, Ui, square},
};

/// Of the kinds played last.
const KINDS_SHOWN: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Records, spawn);
}

fn spawn(mut builder: PageBuilder, profile: Res<Profile>) {
    let records = &profile.records;
    let cards = records.boards.len()
        + usize::from(!records.runs.is_empty())
        + usize::from(!records.levels.is_empty());
    builder.menu(if cards > 1 { 900.0 } else { 440.0 }, |ui| {
        ui.header("records");
        if cards == 0 {
            ui.card(Column(Space::Medium), |ui| {
                ui.icon(Icon::Trophy, 56.0, palette::ACCENT).in_middle();
                ui.body("no-records").centred();
            });
        }
        ui.columns(cards.clamp(1, 2) as u16, |ui| {
            if !records.levels.is_empty() {
                ui.card(Column(Space::Small), |ui| journey(ui, records));
            }
            if !records.runs.is_empty() {
                top_ten(ui, records);
            }
            records.boards.iter().rev().take(KINDS_SHOWN).for_each(|record| card(ui, record));
        });
        if !records.boards.is_empty() {
            ui.message(TextRole::SmallBody, "records-about").centred();
        }
    });
}

/// The stars and the best scores of each world that has been played in, added up.
fn journey(ui: &mut Ui, records: &Records) {
    ui.message(TextRole::Value, "levels");
    for world in 0..WORLDS {
        let won =
            levels::of_world(world).iter().filter_map(|level| records.levels.get(&level.number));
        let (stars, score) = won.fold((0_u32, 0_u64), |(stars, score), level| {
            (stars + u32::from(level.stars), score + u64::from(level.score))
        });
        if stars > 0 {
            ui.row(Space::Small, |ui| {
                ui.body(&scene_id(world)).grow();
                ui.text(TextRole::Label, score);
                ui.add(square(ui.metrics.space(Space::Tiny)));
                ui.icon(Icon::Star, 16.0, palette::ACCENT);
                ui.text(TextRole::Label, stars).width(20.0);
            });
        }
    }
}

/// The puzzle and its size; and for Link, whatever else sets the kind apart.
fn name(ui: &Ui, kind: Kind) -> (String, Vec<String>) {
    let title =
        |id, width, height| format!("{} {}", ui.locale.get(id), ui.locale.size(width, height));
    match kind {
        Kind::Slide { size: [width, height] } => (title("slide", width, height), Vec::new()),
        Kind::Link {
            size: [width, height],
            faces,
            gravity,
            border,
            difficulty,
            arcade,
            stones,
            ice,
        } => {
            // It is named as this screen would show it.
            let turned = Size::new(width as usize, height as usize)
                .is_ok_and(|size| is_turned(size, ui.viewport));
            let (gravity, (width, height)) =
                (gravity.seen(turned), if turned { (height, width) } else { (width, height) });
            let ids = [
                arcade.then(|| "preset-arcade".to_owned()),
                (gravity != Gravity::None).then(|| format!("gravity-{}", gravity.name())),
                (border != Border::Open).then(|| format!("border-{}", border.name())),
                (difficulty != Difficulty::Normal)
                    .then(|| format!("difficulty-{}", difficulty.name())),
            ];
            let counts = [("face-count", faces), ("stone-count", stones), ("ice-count", ice)]
                .into_iter()
                .filter(|&(_, count)| count > 0);
            let counts = counts.map(|(id, count)| ui.locale.count(id, count));
            (
                title("link", width, height),
                counts.chain(ids.iter().flatten().map(|id| ui.locale.get(id))).collect(),
            )
        }
    }
}

fn card(ui: &mut Ui, record: &BoardRecord) {
    let (title, details) = name(ui, record.kind);
    let is_slide = matches!(record.kind, Kind::Slide { .. });
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "–".to_owned());
    let mut figures = vec![(
        "best-time",
        or_dash(record.best.map(|best| as_clock(Duration::from_millis(best.millis)))),
    )];
    if is_slide {
        figures.push(("best-moves", or_dash(record.best.map(|best| best.moves.to_string()))));
        figures.push(("average-of-five", or_dash(record.average_of_five().map(as_clock))));
    }
    ui.card(Column(Space::Small), |ui| {
        ui.wrapping_row(Space::Medium, |ui| {
            ui.text(TextRole::Value, title).rigid();
            if !details.is_empty() {
                ui.text(TextRole::Caption, details.join(" · "));
            }
        });
        ui.figures(&figures);
        let latest = record.recent.last().filter(|latest| !record.top.contains(latest));
        for &outcome in record.top.iter().chain(latest) {
            result(ui, outcome, is_slide);
        }
    });
}

fn result(ui: &mut Ui, outcome: Outcome, is_slide: bool) {
    let detail = match is_slide {
        true => ui.locale.pace(outcome.moves, Some(outcome.moves_per_second())),
        false => ui.locale.with("link-result", &[("shuffles", outcome.shuffles.into())]),
    };
    ui.wrapping_row(Space::Medium, |ui| {
        ui.text(TextRole::SmallBody, outcome.day);
        ui.text(TextRole::SmallLabel, as_clock(outcome.time()));
        ui.text(TextRole::SmallBody, detail);
        for (applies, icon) in [(outcome.helped, Icon::Hint), (outcome.repeat, Icon::Undo)] {
            if applies {
                ui.icon(icon, 15.0, palette::HINT);
            }
        }
    });
}
