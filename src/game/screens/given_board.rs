//! The player's own Link board, for which only the rules are left to choose.

use bevy::prelude::*;

use super::link_setup::{play, preview, rules};
use crate::{
    game::{
        link::LinkChoice,
        navigation::Menu,
        ui::{Kit, PageApp, Type, column},
    },
    link::Options,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::GivenBoard, spawn);
    app.add_systems(OnEnter(Menu::Home), |mut choice: ResMut<LinkChoice>| choice.given = None);
}

fn spawn(mut kit: Kit, choice: Res<LinkChoice>) {
    let Some((board, title)) = &choice.given else { return };
    let options = Options { size: board.size(), ..choice.options };
    let room = Vec2::new(
        (kit.viewport.size.x - 24.0).min(560.0),
        (kit.viewport.size.y - 380.0).clamp(100.0, 320.0),
    );
    kit.menu(560.0, |ui| {
        ui.header("your-board", play);
        if let Some(title) = title {
            ui.text(
                ui.words.with("title-skipped", &[("title", title.as_str().into())]),
                Type::CAPTION,
            );
        }
        preview(ui, board.clone(), options, room);
        ui.card(column(8.0), |ui| rules(ui, options));
    });
}
