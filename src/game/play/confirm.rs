//! Asks before an unfinished round is restarted or replaced.

use bevy::prelude::*;

use super::{Begin, begin::Pending};
use crate::game::ui::{Button, Go, Menu, PageApp, PageBuilder, TextStyle, column};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Confirm, spawn);
}

fn spawn(mut builder: PageBuilder, pending: Option<Res<Pending>>) {
    let (id, keep) = match pending.as_deref() {
        Some(&Pending::Replace(_, id)) => {
            ("confirm", Button::new("keep-playing", Begin::Continue(id)))
        }
        _ => ("confirm-restart", Button::new("keep-playing", Go::Close)),
    };
    builder.menu(380.0, |ui| {
        ui.centred(id, TextStyle::VALUE);
        ui.centred(&format!("{id}.about"), TextStyle::BODY);
        ui.nest(column(8.0), |ui| {
            let yes = Button::new("replace", Begin::Confirmed);
            ui.button(yes.label(ui.words.get(&format!("{id}.yes"))).primary());
            ui.button(keep.label(ui.words.get(&format!("{id}.no"))));
            ui.button(Button::new("back", Go::Back));
        });
    });
}
