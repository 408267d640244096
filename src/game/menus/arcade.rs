//! Arcade: its rules, the way into a run, and the top ten.

use bevy::prelude::*;

use crate::{
    game::{
        play::Begin,
        profile::Profile,
        theme::{Icon, palette},
        ui::{
            Button, ButtonStyle, Menu, PageApp, PageBuilder, TextStyle, Ui, column, row,
            wrapping_row,
        },
    },
    round::{Mode, PuzzleKind},
    save::Records,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Arcade, spawn);
}

fn spawn(mut builder: PageBuilder, profile: Res<Profile>) {
    let unfinished =
        profile.rounds.unfinished(PuzzleKind::Link).find_map(|saved| match saved.mode {
            Mode::Arcade(run) => Some((saved.id, run.board)),
            _ => None,
        });
    builder.menu(840.0, |ui| {
        ui.header("arcade", |_| ());
        ui.columns(2, |ui| {
            ui.card(column(12.0), |ui| {
                if let Some((id, board)) = unfinished {
                    let label = ui.words.with("continue-run", &[("board", board.into())]);
                    ui.button(
                        Button::new("continue-run", Begin::Continue(id)).label(label).primary(),
                    );
                }
                ui.button(
                    Button::new("new-run", Begin::Arcade)
                        .style_if(unfinished.is_none(), ButtonStyle::Primary),
                );
                for (id, icon) in [
                    ("arcade-boards", Icon::Down),
                    ("arcade-lives", Icon::Heart),
                    ("arcade-time", Icon::Hourglass),
                    ("arcade-hints", Icon::Hint),
                ] {
                    ui.nest(row(12.0), |ui| {
                        ui.icon(icon, 24.0, palette::ACCENT);
                        ui.say(id, TextStyle::BODY);
                    });
                }
            });
            ui.card(column(6.0), |ui| top_ten(ui, &profile.records));
        });
    });
}

pub(super) fn top_ten(ui: &mut Ui, records: &Records) {
    ui.say("top-ten", TextStyle::VALUE);
    if records.runs.is_empty() {
        ui.say("no-runs", TextStyle::BODY);
    }
    for (place, run) in (1..).zip(&records.runs) {
        let color = if place == 1 { palette::ACCENT } else { palette::TEXT };
        ui.nest(wrapping_row(10.0), |ui| {
            ui.text(place.to_string(), TextStyle::BODY).insert(Node { width: px(20), ..default() });
            ui.text(run.score.to_string(), TextStyle::LABEL.colored(color))
                .insert(Node { flex_grow: 1.0, ..default() });
            ui.text(ui.words.with("board-number", &[("board", run.board.into())]), TextStyle::BODY);
            ui.text(run.day.to_string(), TextStyle::CAPTION);
        });
    }
}
