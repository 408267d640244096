//! Link's figures and tools.

use bevy::prelude::*;

use super::{LinkGame, marks::Marks, view::View};
use crate::{
    game::{
        art::Icon,
        input::Action,
        layout::Layout,
        navigation::{Menu, Screen},
        palette,
        play::{Progress, Tool},
        profile::Prefs,
        schedule::Step,
        ui::{Button, Kit, Look, Notices, PageApp, Shield, Stale, Tone, Type, Ui, at, column},
        viewport::Viewport,
        words::Words,
    },
    link::{Gravity, round::Round},
    round::Occasion,
};

/// Below this width the top bar leaves out what it can.
const ROOMY_WIDTH: f32 = 800.0;

/// Why the player is asked whether to go back or to shuffle.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Offer {
    #[default]
    None,
    Deadlock,
    Lost,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Offer>().add_page(Menu::Closed, spawn.run_if(in_state(Screen::Link)));
    app.add_systems(OnEnter(Screen::Link), greet);
    app.add_systems(Update, update_offer.run_if(in_state(Screen::Link)).in_set(Step::Follow));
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

fn seen_gravity(round: &Round, turned: bool) -> Gravity {
    if turned { round.rules().gravity.transposed() } else { round.rules().gravity }
}

fn greet(
    game: Res<LinkGame>,
    (words, viewport): (Res<Words>, Res<Viewport>),
    mut notices: ResMut<Notices>,
) {
    let round = &game.round;
    let gravity = seen_gravity(round, super::is_turned(round.board().size(), *viewport));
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

fn update_offer(
    (game, marks): (Res<LinkGame>, Res<Marks>),
    mut offer: ResMut<Offer>,
    mut stale: ResMut<Stale>,
) {
    if game.is_changed() || marks.is_changed() {
        let lost = if marks.lost { Offer::Lost } else { Offer::None };
        if offer.set_if_neq(if game.round.is_deadlocked() { Offer::Deadlock } else { lost }) {
            stale.mark();
        }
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
        (seen_gravity(&game.round, layout.turned), kit.viewport.size.x >= ROOMY_WIDTH);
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
        make_offer(ui, *offer, &game.round);
    });
}

/// The board stays playable beneath it.
fn make_offer(ui: &mut Ui, offer: Offer, round: &Round) {
    let (id, back) = match offer {
        Offer::None => return,
        Offer::Deadlock => {
            ("offer-deadlock", Some(Button::new("offer-undo", Action::Undo).key("Z")))
        }
        Offer::Lost => (
            "offer-lost",
            round.steps_back_to_clearable().map(|steps| {
                let label = ui.words.with("go-back", &[("steps", steps.into())]);
                Button::new("go-back", Action::GoBack).label(label).key("B")
            }),
        ),
    };
    let shuffle = Button::new("offer-shuffle", Action::Shuffle)
        .key("S")
        .look_if(round.shuffles_left() == Some(0), Look::Disabled);
    let room = Vec2::new(ui.viewport.size.x, ui.viewport.size.y - ui.viewport.bottom_bar() - 6.0);
    ui.nest(
        Node { align_items: AlignItems::End, ..at(Rect::from_corners(Vec2::ZERO, room)) },
        |ui| {
            let shadow = BoxShadow::new(palette::WELL, px(0), px(2), px(4), px(12));
            ui.card(Node { width: px((room.x - 16.0).min(440.0)), ..column(10.0) }, |ui| {
                ui.centred(id, Type::LABEL);
                ui.grid(1 + u16::from(back.is_some()), 8.0, |ui| {
                    back.map(Button::primary)
                        .into_iter()
                        .chain([shuffle])
                        .for_each(|button| _ = ui.button(button.wide()));
                });
            })
            .insert((Shield, shadow));
        },
    );
}
