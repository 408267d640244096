//! The parts of a result page that both puzzles have.

use crate::{
    game::{
        theme::palette,
        ui::{Button, Go, Menu, Screen, Ui, column},
    },
    round::{Mode, Puzzle, Round},
    save::{Kind, Records},
};

/// The id of what there is to say of a won round's records, and its colour.
pub(in crate::game) fn remark<P: Puzzle>(
    round: &Round<P>,
    kind: Option<Kind>,
    records: &Records,
) -> Option<(&'static str, bevy::prelude::Color)> {
    Some(match round.help {
        help if help.autoplay => ("was-autoplayed", palette::QUIET_TEXT),
        help if help.is_any() => ("was-helped", palette::QUIET_TEXT),
        _ if round.is_repeat => ("was-repeat", palette::QUIET_TEXT),
        _ if records.is_new_best(round, kind) => ("new-best", palette::ACCENT),
        _ => return None,
    })
}

impl Ui<'_> {
    /// The ways on from a result. The first of `buttons` is the one that most players want.
    pub fn result_buttons<P: Puzzle>(
        &mut self,
        round: &Round<P>,
        records: &Records,
        mut buttons: Vec<Button>,
    ) {
        let mut share = Some(self.share_board(round));
        if let Mode::Daily(day) = round.mode {
            buttons = Vec::from_iter(self.share_daily(P::KIND, day, records));
            buttons.push(Button::new("daily", Go::Open(Menu::Daily)));
            share = None;
        }
        let mut buttons = buttons.into_iter();
        self.nest(column(8.0), |ui| {
            if let Some(first) = buttons.next() {
                ui.button(first.primary());
            }
            ui.button_grid(buttons.len().max(1) as u16, buttons);
            let title = Button::new("title-screen", Go::To(Screen::Title));
            ui.button_grid(1 + u16::from(share.is_some()), share.into_iter().chain([title]));
        });
    }
}
