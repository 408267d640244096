//! The riddles, a dozen to a card. All are open from the start, so none can block the way.

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    round::{
        records::Records,
        riddles::{self, Riddle},
    },
};

use crate::game::{
    play::Begin,
    profile::Profile,
    theme::{Icon, Space, TextRole, palette},
    ui::{Button, ButtonStyle, Column, Menu, PageApp, PageBuilder, Ui, at},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Riddles, spawn);
}

fn spawn(mut builder: PageBuilder, profile: Res<Profile>) {
    let (records, all) = (&profile.records, riddles::all());
    let next = (1..=all.len()).find(|number| !records.riddles.contains_key(number));
    let columns = if builder.viewport.is_wide() { 2 } else { 1 };
    builder.menu(520.0 * f32::from(columns), |ui| {
        let mut header = ui.header("riddles");
        header.icon(Icon::Key, 22.0, palette::ACCENT);
        header.text(TextRole::Value, format!("{} / {}", records.riddles.len(), all.len()));
        ui.column(Space::Hair, |ui| {
            ui.label("riddles.about").centred();
            ui.message(TextRole::SmallBody, "riddle-star.rule").centred();
        });
        ui.grid(columns, Space::Medium, |ui| {
            for (grade, dozen) in (1..).zip(all.chunks(12)) {
                ui.card(Column(Space::Small), |ui| {
                    ui.label(&format!("grade-{grade}"));
                    ui.grid(6, Space::Tiny, |ui| {
                        for riddle in dozen {
                            button(ui, riddle, records, next == Some(riddle.number));
                        }
                    });
                });
            }
        });
    });
}

fn button(ui: &mut Ui, riddle: &Riddle, records: &Records, is_next: bool) {
    let (number, record) = (riddle.number, records.riddles.get(&riddle.number));
    let button = Button::new(format!("riddle-{number}"), Begin::New(Request::Riddle(number)))
        .label(number.to_string())
        .stacked();
    let button = button.style_if(record.is_some(), ButtonStyle::Chosen).primary_if(is_next);
    ui.button_with(button, |ui| match record {
        Some(record) => {
            ui.icon(if record.helped { Icon::Tick } else { Icon::Star }, 36.0, palette::INK);
        }
        None => sketch(ui, riddle, if is_next { palette::INK } else { palette::TEXT }),
    });
}

/// The riddle's layout, as a dot for each cell.
fn sketch(ui: &mut Ui, riddle: &Riddle, tile_color: Color) {
    const CELL: f32 = 6.0;
    let (board, size) = (&riddle.board, riddle.board.size());
    let corner = (36.0 - IVec2::new(size.width(), size.height()).as_vec2() * CELL) / 2.0;
    ui.canvas(Vec2::splat(36.0), |ui| {
        for cell in board.tiles().map(|(cell, _)| cell).chain(board.stones().iter().copied()) {
            let color = match cell {
                _ if board.is_stone(cell) => palette::STONE,
                _ if board.is_frozen(cell) => palette::HINT,
                _ => tile_color,
            };
            let start = corner + IVec2::new(cell.col, cell.row).as_vec2() * CELL;
            ui.add(at(Rect::from_corners(start, start + CELL - 1.0))).background(color);
        }
    });
}
