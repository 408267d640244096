//! Asks before a new round replaces an unfinished one.

use bevy::prelude::*;

use crate::game::{
    navigation::{Go, Menu},
    rounds::{Begin, Waiting},
    ui::{Button, Kit, PageApp, Type, column},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Confirm, spawn);
}

fn spawn(mut kit: Kit, waiting: Res<Waiting>) {
    let Some(screen) = waiting.screen() else { return };
    kit.menu(380.0, |ui| {
        ui.card(column(14.0), |ui| {
            ui.centred("confirm", Type::VALUE);
            ui.centred("confirm.about", Type::BODY);
            ui.nest(column(8.0), |ui| {
                ui.button(Button::new("replace", Begin::Replace).primary());
                ui.button(Button::new("keep-playing", Begin::Continue(screen)));
                ui.button(Button::new("back", Go::Back));
            });
        });
    });
}
