//! The pause menu. Like any menu, it hides the board and stops the clock.

use bevy::prelude::*;

use crate::{
    game::{
        art::Icon,
        codes::RoundCode,
        input::Action,
        link::LinkGame,
        navigation::{Go, Menu, Screen},
        platform::Request,
        play::{Autoplay, Progress},
        rounds::Begin,
        slide::SlideGame,
        ui::{Button, Kit, PageApp, Type, column},
    },
    link::levels,
    round::{Occasion, as_clock},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Pause, spawn_link.run_if(in_state(Screen::Link)));
    app.add_page(Menu::Pause, spawn_slide.run_if(in_state(Screen::Slide)));
}

fn spawn_link(kit: Kit, game: Res<LinkGame>, progress: Res<Progress>, code: Res<RoundCode>) {
    let mut figures =
        vec![("pairs-left", progress.count.to_string()), ("time", progress.clock.to_string())];
    let other_boards = match game.round.occasion {
        Occasion::Level(number) => {
            figures.extend(levels::get(number).map(|level| ("par", as_clock(level.par))));
            Button::new("levels", Go::Open(Menu::Levels))
        }
        _ => Button::new("new-board", Begin::Free(Screen::Link)),
    };
    let buttons = [
        other_boards,
        Button::new("play-all", Autoplay::ToTheEnd),
        Button::new("link-setup", Go::Open(Menu::LinkSetup)),
    ];
    spawn(kit, &figures, buttons, game.round.board().to_string(), &code);
}

fn spawn_slide(kit: Kit, game: Res<SlideGame>, progress: Res<Progress>, code: Res<RoundCode>) {
    let figures = [("moves", progress.count.to_string()), ("time", progress.clock.to_string())];
    let buttons = [
        Button::new("new-board", Begin::Free(Screen::Slide)),
        Button::new("show-solution", Autoplay::ToTheEnd),
        Button::new("slide-setup", Go::Open(Menu::SlideSetup)),
    ];
    spawn(kit, &figures, buttons, game.round.board().to_string(), &code);
}

fn spawn(
    mut kit: Kit,
    figures: &[(&str, String)],
    [new, autoplay, setup]: [Button; 3],
    board: String,
    code: &RoundCode,
) {
    let short = kit.viewport.is_short() && !kit.viewport.is_narrow();
    let buttons = [
        Button::new("restart", Action::Restart),
        new,
        Button::new("play-one", Autoplay::Once),
        autoplay,
        setup,
        Button::new("copy-board", Request::Copy(board)),
        Button::new("help", Go::Open(Menu::Help)),
        Button::new("settings", Go::Open(Menu::Settings)),
    ];
    kit.menu(if short { 640.0 } else { 380.0 }, |ui| {
        ui.card(column(if short { 8.0 } else { 14.0 }), |ui| {
            if !short {
                ui.centred("paused", Type::HEADING);
            }
            ui.figures(figures);
            ui.nest(column(8.0), |ui| {
                ui.button(Button::new("resume", Go::Back).icon(Icon::Play).primary());
                ui.button_grid(if short { 4 } else { 2 }, buttons);
                ui.button(Button::new("title-screen", Go::To(Screen::Title)));
                ui.copy_code(code);
            });
        });
    });
}
