//! The list of languages.

use bevy::prelude::*;

use crate::{
    language::{Language, msg},
    profile::ChangeSetting,
    states::Menu,
    ui::{Button, PageApp, PageBuilder, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Languages, spawn);
}

fn spawn(mut builder: PageBuilder) {
    let columns = if builder.viewport.is_narrow() { 2 } else { 4 };
    builder.menu(200.0 * f32::from(columns), |ui| {
        ui.header(msg!("language"));
        let mut languages: Vec<_> = Language::all().collect();
        languages.sort_by_key(|language| language.name());
        let buttons: Vec<_> = languages.into_iter().map(|language| button(ui, language)).collect();
        ui.button_grid(columns, buttons);
    });
}

/// Under its own name, or in English where there is no font for that.
fn button(ui: &Ui, language: Language) -> Button {
    let label = if ui.fonts.can_show(language.name()) {
        language.name().to_owned()
    } else {
        language.english_name()
    };
    let choose =
        ChangeSetting::new(move |settings| settings.language = Some(language.id().to_owned()));
    Button::named(format!("language/{}", language.id()), label, choose)
        .small()
        .option(ui.locale.language == language)
}
