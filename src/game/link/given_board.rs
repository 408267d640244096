//! The player's own Link board, for which only the rules are left to choose.

use bevy::prelude::*;

use super::{LinkDraft, setup};
use crate::{
    game::ui::{Menu, PageApp, PageBuilder, TextStyle, column},
    link::{Board, Options},
};

/// The board on the page, and the title line that its text had.
#[derive(Resource)]
pub(in crate::game) struct GivenBoard {
    pub board: Board,
    pub title: Option<String>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::GivenBoard, spawn);
}

fn spawn(mut builder: PageBuilder, given: Res<GivenBoard>, draft: Res<LinkDraft>) {
    let GivenBoard { board, title } = &*given;
    let options = Options { size: board.size(), ..draft.options };
    let room = Vec2::new(
        (builder.viewport.size.x - 24.0).min(560.0),
        (builder.viewport.size.y - 380.0).clamp(100.0, 320.0),
    );
    builder.menu(560.0, |ui| {
        ui.header("your-board", setup::play);
        if let Some(title) = title {
            ui.text(
                ui.words.with("title-skipped", &[("title", title.as_str().into())]),
                TextStyle::CAPTION,
            );
        }
        setup::preview(ui, board.clone(), options, room);
        ui.card(column(8.0), |ui| {
            setup::borders(ui, options);
            setup::gravities(ui, options);
        });
    });
}
