//! Link's figures and tools.

use bevy::prelude::*;

use super::{LinkGame, view::View};
use crate::{
    game::{
        art::Icon,
        layout::Layout,
        navigation::{Menu, Screen},
        palette,
        play::Tool,
        ui::{Kit, Notices, PageApp, Tone, Type},
        words::Words,
    },
    link::Gravity,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Closed, spawn.run_if(in_state(Screen::Link)));
    app.add_systems(OnEnter(Screen::Link), greet);
}

pub(in crate::game) fn gravity_icon(gravity: Gravity) -> Icon {
    match gravity {
        Gravity::None => Icon::Still,
        Gravity::Down => Icon::Down,
        Gravity::Up => Icon::Up,
        Gravity::Left => Icon::Left,
        Gravity::Right => Icon::Right,
        Gravity::SplitHorizontal => Icon::SplitHorizontal,
        Gravity::SplitVertical => Icon::SplitVertical,
        Gravity::GatherHorizontal => Icon::GatherHorizontal,
        Gravity::GatherVertical => Icon::GatherVertical,
    }
}

fn greet(game: Res<LinkGame>, words: Res<Words>, mut notices: ResMut<Notices>) {
    match (game.round.history().can_undo(), game.round.began_reshuffled()) {
        (true, _) => notices.clear(),
        (false, true) => notices.show(words.get("deadlock"), Tone::News),
        (false, false) => notices.show(words.get("link-tip"), Tone::Tip),
    }
}

fn spawn(mut kit: Kit, game: Res<LinkGame>, layout: Res<Layout>, view: Res<View>) {
    let mut tools = vec![Tool::Undo, Tool::Redo, Tool::Hint, Tool::Shuffle];
    tools.extend(view.can_zoom.then_some(Tool::Zoom { on: view.is_zoomed() }));
    let gravity = game.round.rules().gravity;
    let seen = if layout.turned { gravity.transposed() } else { gravity };
    let count = if kit.viewport.is_narrow() { "pairs" } else { "pairs-left" };
    kit.overlay(|ui| {
        ui.hud(count, &tools, view.is_zoomed(), |ui| {
            if seen != Gravity::None {
                ui.readout("gravity", AlignItems::Start, |ui| {
                    ui.say(&format!("gravity-{}", seen.name()), Type::VALUE);
                    ui.icon(gravity_icon(seen), 20.0, palette::HINT);
                });
            }
        });
    });
}
