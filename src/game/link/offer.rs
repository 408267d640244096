//! When the board cannot be cleared from here, offers to go back or to shuffle.

use bevy::prelude::*;

use super::{LinkGame, marks::Marks};
use crate::{
    game::{
        input::Action,
        navigation::Screen,
        palette,
        schedule::Step,
        ui::{Button, Look, Shield, Stale, Type, Ui, at, column},
    },
    link::round::Round,
};

/// Why the player is asked whether to go back or to shuffle.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Offer {
    #[default]
    None,
    Deadlock,
    Lost,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Offer>();
    app.add_systems(Update, update_offer.run_if(in_state(Screen::Link)).in_set(Step::Follow));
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

impl Offer {
    /// The board stays playable beneath it.
    pub fn draw(self, ui: &mut Ui, round: &Round) {
        let (id, back) = match self {
            Self::None => return,
            Self::Deadlock => {
                ("offer-deadlock", Some(Button::new("offer-undo", Action::Undo).key("Z")))
            }
            Self::Lost => (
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
        let room =
            Vec2::new(ui.viewport.size.x, ui.viewport.size.y - ui.viewport.bottom_bar() - 6.0);
        ui.nest(
            Node { align_items: AlignItems::End, ..at(Rect::from_corners(Vec2::ZERO, room)) },
            |ui| {
                let shadow = BoxShadow::new(palette::WELL, px(0), px(2), px(4), px(12));
                ui.card(Node { width: px((room.x - 16.0).min(440.0)), ..column(10.0) }, |ui| {
                    ui.centred(id, Type::LABEL);
                    ui.button_grid(
                        1 + u16::from(back.is_some()),
                        back.map(Button::primary).into_iter().chain([shuffle]),
                    );
                })
                .insert((Shield, shadow));
            },
        );
    }
}
