//! The top times of each kind of board that has been played, and the best scores.

use std::time::Duration;

use bevy::prelude::*;

use super::arcade::top_ten;
use crate::{
    Size,
    game::{
        link::is_turned,
        profile::Profile,
        theme::{Icon, palette, scene_id},
        ui::{Menu, PageApp, PageBuilder, TextStyle, Ui, column, row, wrapping_row},
    },
    link::{Border, Difficulty, Gravity},
    round::{
        as_clock,
        levels::{self, WORLDS},
    },
    save::{BoardRecord, Kind, Outcome, Records},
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
        ui.header("records", |_| ());
        if cards == 0 {
            ui.card(Node { align_items: AlignItems::Center, ..column(10.0) }, |ui| {
                ui.icon(Icon::Trophy, 56.0, palette::ACCENT);
                ui.centred("no-records", TextStyle::BODY);
            });
        }
        ui.columns(cards.clamp(1, 2) as u16, |ui| {
            if !records.levels.is_empty() {
                ui.card(column(6.0), |ui| journey(ui, records));
            }
            if !records.runs.is_empty() {
                ui.card(column(6.0), |ui| top_ten(ui, records));
            }
            records.boards.iter().rev().take(KINDS_SHOWN).for_each(|record| card(ui, record));
        });
        if !records.boards.is_empty() {
            ui.centred("records-about", TextStyle::BODY.sized(13.0));
        }
    });
}

/// The stars and the best scores of each world that has been played in, added up.
fn journey(ui: &mut Ui, records: &Records) {
    ui.say("levels", TextStyle::VALUE);
    for world in 0..WORLDS {
        let won =
            levels::of_world(world).iter().filter_map(|level| records.levels.get(&level.number));
        let (stars, score) = won.fold((0_u32, 0_u64), |(stars, score), level| {
            (stars + u32::from(level.stars), score + u64::from(level.score))
        });
        if stars > 0 {
            ui.nest(row(6.0), |ui| {
                ui.say(&scene_id(world), TextStyle::BODY)
                    .insert(Node { flex_grow: 1.0, ..default() });
                ui.text(score.to_string(), TextStyle::LABEL)
                    .insert(Node { margin: UiRect::right(px(10)), ..default() });
                ui.icon(Icon::Star, 16.0, palette::ACCENT);
                ui.text(stars.to_string(), TextStyle::LABEL)
                    .insert(Node { width: px(20), ..default() });
            });
        }
    }
}

/// The puzzle and its size; and for Link, whatever else sets the kind apart.
fn name(ui: &Ui, kind: Kind) -> (String, Vec<String>) {
    let title = |id, width, height| format!("{} {}", ui.words.get(id), ui.size_text(width, height));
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
            let counts = counts.map(|(id, count)| ui.words.with(id, &[("count", count.into())]));
            (
                title("link", width, height),
                counts.chain(ids.iter().flatten().map(|id| ui.words.get(id))).collect(),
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
    ui.card(column(8.0), |ui| {
        ui.nest(wrapping_row(10.0), |ui| {
            ui.text(title, TextStyle::VALUE).insert(Node { flex_shrink: 0.0, ..default() });
            if !details.is_empty() {
                ui.text(details.join(" · "), TextStyle::CAPTION);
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
    let values = [
        ("moves", outcome.moves.into()),
        ("rate", format!("{:.1}", outcome.moves_per_second()).into()),
        ("shuffles", outcome.shuffles.into()),
    ];
    let style = TextStyle::BODY.sized(13.0);
    ui.nest(wrapping_row(10.0), |ui| {
        ui.text(outcome.day.to_string(), style);
        ui.text(as_clock(outcome.time()), TextStyle::LABEL.sized(13.0));
        ui.text(
            ui.words.with(if is_slide { "slide-result" } else { "link-result" }, &values),
            style,
        );
        for (applies, icon) in [(outcome.helped, Icon::Hint), (outcome.repeat, Icon::Undo)] {
            if applies {
                ui.icon(icon, 15.0, palette::HINT);
            }
        }
    });
}
