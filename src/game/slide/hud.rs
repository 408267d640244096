//! Slide's figures and tools, and the preview of the picture.

use bevy::prelude::*;

use super::{Cuts, SlideGame, view};
use crate::game::{
    art::Icon,
    navigation::{Go, Menu, Screen},
    play::{Progress, Tool},
    profile::Prefs,
    ui::{Button, Kit, Notices, PageApp, Tone, at},
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Closed, spawn.run_if(in_state(Screen::Slide)));
    app.add_systems(OnEnter(Screen::Slide), greet);
}

fn greet(game: Res<SlideGame>, words: Res<Words>, mut notices: ResMut<Notices>) {
    if game.round.moves() == 0 {
        notices.show(words.get("slide-tip"), Tone::Tip);
    }
}

fn spawn(
    mut kit: Kit,
    game: Res<SlideGame>,
    cuts: Res<Cuts>,
    (progress, prefs): (Res<Progress>, Res<Prefs>),
) {
    let mut tools = vec![Tool::Undo, Tool::Redo, Tool::Hint];
    tools.extend(cuts.whole.is_some().then_some(Tool::Numbers { on: game.view.numbers }));
    let size = game.round.board().size();
    let (_, preview) = view::arrange(size, *kit.viewport);
    kit.overlay(|ui| {
        ui.hud((&progress, &prefs), "moves", &tools, false, |_| ());
        ui.nest(at(preview), |ui| ui.goal(cuts.whole.clone(), size, preview.size()));
        // On a tall screen the pause menu is the way to other pictures.
        if !ui.viewport.is_tall() && preview.width() >= 140.0 {
            let below = Rect::new(
                preview.min.x,
                preview.max.y,
                preview.max.x,
                preview.max.y + view::BUTTON_ROOM,
            );
            let button = Button::new("change-picture", Go::Open(Menu::SlideSetup)).wide();
            let button = if preview.width() >= 170.0 { button.icon(Icon::Picture) } else { button };
            ui.nest(Node { align_items: AlignItems::End, ..at(below) }, |ui| _ = ui.button(button));
        }
    });
}
