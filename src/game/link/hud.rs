//! Link's figures and tools.

use bevy::prelude::*;

use super::{offer::Offer, view::View};
use crate::{
    game::{
        i18n::Words,
        play::{Current, HudParts, Tool},
        schedule::FrameSet,
        theme::{Icon, palette},
        ui::{Menu, Notices, PageApp, PageBuilder, Screen, TextStyle, Tone},
    },
    link::Gravity,
    round::{Link, Mode, riddles},
};

/// Below this width the top bar leaves out what it can.
const ROOMY_WIDTH: f32 = 800.0;

/// What the bars show of the round that does not change from move to move.
#[derive(Resource, Default, PartialEq)]
struct Heading {
    mode: Mode,
    has_shuffles: bool,
    /// As the player sees it.
    gravity: Gravity,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Heading>().add_page_on(Screen::Link, Menu::Closed, spawn);
    let systems = (follow_round, give_tip).chain().run_if(in_state(Screen::Link));
    app.add_systems(Update, systems.in_set(FrameSet::SyncEntities));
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

fn follow_round(round: Res<Current<Link>>, view: Res<View>, mut heading: ResMut<Heading>) {
    heading.set_if_neq(Heading {
        mode: round.mode,
        has_shuffles: round.limits.shuffles != Some(0),
        gravity: round.puzzle.rules.gravity.seen(view.turned),
    });
}

/// Before the first move. It is worded again if the board is turned.
fn give_tip(
    (round, heading, words): (Res<Current<Link>>, Res<Heading>, Res<Words>),
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    mut notices: ResMut<Notices>,
) {
    let is_due = screen.is_changed()
        || menu.is_changed()
        || (notices.is_tip() && (heading.is_changed() || words.is_changed()));
    if !is_due || **menu != Menu::Closed || round.history.cursor() > 0 {
        return;
    }
    let tip = match heading.gravity {
        _ if !round.board().ice().is_empty() => words.get("ice-tip"),
        Gravity::None if !round.board().stones().is_empty() => words.get("stone-tip"),
        Gravity::None => words.get("link-tip"),
        gravity => words.get(&format!("gravity-{}.about", gravity.name())),
    };
    match round.mode {
        _ if round.began_shuffled() => notices.show(words.get("deadlock"), Tone::News),
        Mode::Level(1) => {}
        Mode::Riddle(number) => {
            let idea = riddles::get(number).map_or("mixed", |riddle| riddle.idea);
            notices.show(words.get(&format!("idea-{idea}")), Tone::Tip);
        }
        Mode::Level(number) => {
            notices.show(
                words.with("level-tip", &[("number", number.into()), ("tip", tip.into())]),
                Tone::Tip,
            );
        }
        _ => notices.show(tip, Tone::Tip),
    }
}

fn spawn(
    mut builder: PageBuilder,
    (heading, view): (Res<Heading>, Res<View>),
    offer: Res<Offer>,
    parts: Res<HudParts>,
) {
    let mut tools =
        if heading.mode.policy().has_undo { vec![Tool::Undo, Tool::Redo] } else { Vec::new() };
    tools.push(Tool::Hint);
    tools.extend(heading.has_shuffles.then_some(Tool::Shuffle));
    tools.extend(
        (view.has_small_cells || view.is_zoomed).then_some(Tool::Zoom { on: view.is_zoomed }),
    );
    let (gravity, roomy) = (heading.gravity, builder.viewport.size.x >= ROOMY_WIDTH);
    builder.overlay(|ui| {
        ui.hud(*parts, if roomy { "pairs-left" } else { "pairs" }, &tools, view.is_zoomed, |ui| {
            if let (Mode::Level(number), true) = (heading.mode, roomy) {
                ui.readout("level", AlignItems::Start, |ui| {
                    _ = ui.text(number.to_string(), TextStyle::VALUE)
                });
            }
            if gravity != Gravity::None {
                ui.readout("gravity", AlignItems::Start, |ui| {
                    if roomy {
                        ui.say(&format!("gravity-{}", gravity.name()), TextStyle::VALUE);
                    }
                    ui.icon(gravity_icon(gravity), 22.0, palette::HINT);
                });
            }
        });
        offer.draw(ui);
    });
}
