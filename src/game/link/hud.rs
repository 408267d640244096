//! Link's figures and tools.

use bevy::prelude::*;

use super::{LinkGame, offer::Offer, view::View};
use crate::{
    game::{
        art::Icon,
        layout::Layout,
        navigation::{Menu, Screen},
        palette,
        play::{Progress, Tool},
        profile::Prefs,
        ui::{Kit, Notices, PageApp, Tone, Type},
        viewport::Viewport,
        words::Words,
    },
    link::Gravity,
    round::Occasion,
};

/// Below this width the top bar leaves out what it can.
const ROOMY_WIDTH: f32 = 800.0;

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

fn greet(
    game: Res<LinkGame>,
    (words, viewport): (Res<Words>, Res<Viewport>),
    mut notices: ResMut<Notices>,
) {
    let round = &game.round;
    let gravity = round.rules().gravity.seen(super::is_turned(round.board().size(), *viewport));
    let tip = words.get(&if gravity == Gravity::None {
        "link-tip".to_owned()
    } else {
        format!("gravity-{}.about", gravity.name())
    });
    match round.occasion {
        _ if round.history().can_undo() => {}
        _ if round.began_reshuffled() => notices.show(words.get("deadlock"), Tone::News),
        Occasion::Level(number) => notices.show(
            words.with("level-tip", &[("number", number.into()), ("tip", tip.into())]),
            Tone::Tip,
        ),
        _ => notices.show(tip, Tone::Tip),
    }
}

fn spawn(
    mut kit: Kit,
    (game, layout, view, offer): (Res<LinkGame>, Res<Layout>, Res<View>, Res<Offer>),
    (progress, prefs): (Res<Progress>, Res<Prefs>),
) {
    let mut tools = vec![Tool::Undo, Tool::Redo, Tool::Hint, Tool::Shuffle];
    tools.extend(view.can_zoom.then_some(Tool::Zoom { on: view.is_zoomed() }));
    let (gravity, roomy) =
        (game.round.rules().gravity.seen(layout.turned), kit.viewport.size.x >= ROOMY_WIDTH);
    kit.overlay(|ui| {
        ui.hud(
            (&progress, &prefs),
            if roomy { "pairs-left" } else { "pairs" },
            &tools,
            view.is_zoomed(),
            |ui| {
                if let (Occasion::Level(number), true) = (game.round.occasion, roomy) {
                    ui.readout("level", AlignItems::Start, |ui| {
                        _ = ui.text(number.to_string(), Type::VALUE)
                    });
                }
                if gravity != Gravity::None {
                    ui.readout("gravity", AlignItems::Start, |ui| {
                        if roomy || progress.score.is_none() {
                            ui.say(&format!("gravity-{}", gravity.name()), Type::VALUE);
                        }
                        ui.icon(gravity_icon(gravity), 22.0, palette::HINT);
                    });
                }
            },
        );
        offer.draw(ui, &game.round);
    });
}
