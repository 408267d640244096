//! The pause menu. Like any menu, it hides the board and stops the clock.

use bevy::prelude::*;

use crate::game::{
    art::Icon,
    codes::RoundCode,
    input::Action,
    navigation::{Go, Menu, Screen},
    play::Progress,
    ui::{Button, Kit, PageApp, Type, column},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Pause, spawn);
}

fn spawn(mut kit: Kit, screen: Res<State<Screen>>, progress: Res<Progress>, code: Res<RoundCode>) {
    let screen = *screen.get();
    let (count, setup) = match screen {
        Screen::Slide => ("moves", Button::new("slide-setup", Go::Open(Menu::SlideSetup))),
        _ => ("pairs-left", Button::new("link-setup", Go::Open(Menu::LinkSetup))),
    };
    kit.menu(380.0, |ui| {
        ui.card(column(if ui.viewport.is_short() { 8.0 } else { 16.0 }), |ui| {
            ui.centred("paused", Type::HEADING);
            ui.figures(&[
                (count, progress.count.to_string()),
                ("time", progress.clock.to_string()),
            ]);
            ui.nest(column(8.0), |ui| {
                ui.button(Button::new("resume", Go::Back).icon(Icon::Play).primary());
                ui.grid(2, 8.0, |ui| {
                    ui.button(Button::new("restart", Action::Restart));
                    ui.button(Button::new("new-board", Go::NewRound(screen)));
                    ui.button(setup);
                    ui.button(Button::new("help", Go::Open(Menu::Help)));
                });
                ui.button(Button::new("title-screen", Go::To(Screen::Title)));
                ui.copy_code(&code);
            });
        });
    });
}
