//! The top times of each kind of board that has been played.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::{
    Size,
    link::{Border, Difficulty, Gravity},
    records::{BoardRecord, Kind, Outcome},
    round::{PuzzleKind, as_clock},
    save::{Replays, Save},
};

use crate::{
    language::{format_msg, msg},
    link::is_turned,
    play::Begin,
    theme::{Icon, Space, TextRole, palette},
    ui::{Button, Column, Ui},
};

/// How many of the kinds that were played last are shown.
const KINDS_SHOWN: usize = 20;

pub(super) fn draw(ui: &mut Ui, puzzle: PuzzleKind, save: &Save) {
    let records = &save.records;
    let is_shown = |record: &&BoardRecord| record.kind.puzzle() == puzzle;
    let boards: Vec<_> = records.boards.iter().rev().filter(is_shown).take(KINDS_SHOWN).collect();
    if !boards.is_empty() {
        ui.columns(boards.len().min(2) as u16, |ui| {
            for record in &boards {
                card(ui, record, &save.replays);
            }
        });
        ui.message(TextRole::SmallBody, msg!("records-about")).centred();
    }
}

/// The puzzle and its size; and for Link, whatever else sets the kind apart.
fn name(ui: &Ui, kind: Kind) -> (String, Vec<String>) {
    let title =
        |id, width, height| format!("{} {}", ui.locale.get(id), ui.locale.size(width, height));
    match kind {
        Kind::Slide { size: [width, height] } => (title(msg!("slide"), width, height), Vec::new()),
        Kind::Link {
            size: [width, height],
            faces,
            gravity,
            border,
            difficulty,
            arcade,
            stones,
            ice,
            locks,
        } => {
            // It is named as this screen would show it.
            let turned = Size::new(width as usize, height as usize)
                .is_ok_and(|size| is_turned(size, ui.viewport));
            let gravity = gravity.seen(turned);
            let (width, height) = if turned { (height, width) } else { (width, height) };
            let ids = [
                arcade.then_some(msg!("preset-arcade")),
                (gravity != Gravity::None).then(|| format_msg!("gravity-{}", gravity.name())),
                (border != Border::Open).then(|| format_msg!("border-{}", border.name())),
                (difficulty != Difficulty::Normal)
                    .then(|| format_msg!("difficulty-{}", difficulty.name())),
            ];
            let counts = [
                (msg!("face-count"), faces),
                (msg!("stone-count"), stones),
                (msg!("ice-count"), ice),
                (msg!("lock-count"), locks),
            ]
            .into_iter()
            .filter(|&(_, count)| count > 0);
            let counts = counts.map(|(id, count)| ui.locale.count(id, count));
            (
                title(msg!("link"), width, height),
                counts.chain(ids.iter().flatten().map(|&id| ui.locale.get(id))).collect(),
            )
        }
    }
}

fn card(ui: &mut Ui, record: &BoardRecord, replays: &Replays) {
    let (title, details) = name(ui, record.kind);
    let is_slide = record.kind.puzzle() == PuzzleKind::Slide;
    let mut figures = Vec::new();
    if let Some(best) = record.best {
        figures.push((msg!("best-time"), as_clock(Duration::from_millis(best.millis))));
        if is_slide {
            figures.push((msg!("best-moves"), best.moves.to_string()));
        }
    }
    if is_slide && let Some(average) = record.average_of_five() {
        figures.push((msg!("average-of-five"), as_clock(average)));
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
            ui.row(Space::Small, |ui| {
                result(ui, outcome, is_slide);
                if let Some(id) = replays.of_outcome(&outcome) {
                    let replay = Button::new(msg!("replay"), Begin::Watch(id))
                        .name(format!("replay-{}", outcome.at));
                    let spoken =
                        format!("{}, {}", ui.locale.get(msg!("replay")), as_clock(outcome.time()));
                    ui.button(replay.spoken(spoken).icon(Icon::Play).unlabelled());
                }
            });
        }
    });
}

fn result(ui: &mut Ui, outcome: Outcome, is_slide: bool) {
    let detail = if is_slide {
        Some(ui.locale.pace(outcome.moves, outcome.millis))
    } else {
        (outcome.shuffles > 0)
            .then(|| ui.locale.one(msg!("link-result"), "shuffles", outcome.shuffles))
    };
    ui.wrapping_row(Space::Medium, |ui| {
        ui.text(TextRole::SmallBody, outcome.day);
        ui.text(TextRole::SmallLabel, as_clock(outcome.time()));
        if let Some(detail) = detail {
            ui.text(TextRole::SmallBody, detail);
        }
        for (applies, icon) in [(outcome.helped, Icon::Hint), (outcome.repeat, Icon::Undo)] {
            if applies {
                ui.icon(icon, 15.0, palette::HINT);
            }
        }
    })
    .fill();
}
