//! Settings, which apply at once; and the credits.

use bevy::prelude::*;

use super::backup::backup_buttons;
use crate::{
    game::{
        platform::IS_WEB,
        profile::{Prefer, Prefs},
        theme::Cue,
        ui::{Button, Go, Menu, PageApp, PageBuilder, TextStyle, Ui, column},
    },
    language::Language,
    save::{Settings, Speed},
    sound::Sound,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Settings, spawn).add_page(Menu::Credits, spawn_credits);
    app.add_systems(Update, sample_volume.run_if(in_state(Menu::Settings)));
}

fn sample_volume(prefs: Res<Prefs>, mut cues: MessageWriter<Cue>, mut last: Local<Option<u8>>) {
    if last.replace(prefs.volume).is_some_and(|last| last != prefs.volume) {
        cues.write(Cue(Sound::Link(1)));
    }
}

/// Each under its own name, or under its id until there is a font for that.
fn languages(ui: &mut Ui) {
    let button = |language: Language| {
        let label = if ui.can_show(language.name()) { language.name() } else { language.id() };
        let choose = Prefer::to(move |settings| settings.language = Some(language));
        Button::new(format!("language/{}", language.id()), choose)
            .label(label.to_owned())
            .small()
            .option(ui.words.language == language)
    };
    ui.button_grid(3, Language::all().map(button).collect::<Vec<_>>());
}

fn volume(ui: &mut Ui, id: &str, mut settings: Settings, field: fn(&mut Settings) -> &mut u8) {
    let now = *field(&mut settings);
    ui.stepper(id, now.into(), |by| {
        let louder =
            move |volume: u8| volume.saturating_add_signed(by as i8).min(Settings::LOUDEST);
        (
            Prefer::to(move |settings| *field(settings) = louder(*field(settings))),
            louder(now) != now,
        )
    });
}

fn speed(
    ui: &mut Ui,
    id: &str,
    instant: &str,
    mut settings: Settings,
    field: fn(&mut Settings) -> &mut Speed,
) {
    let chosen = *field(&mut settings);
    let speeds = [
        ("slow", Speed::Slow),
        ("normal", Speed::Normal),
        ("fast", Speed::Fast),
        (instant, Speed::Instant),
    ];
    ui.choice(
        id,
        speeds.map(|(label, speed)| {
            (
                label.to_owned(),
                speed == chosen,
                Prefer::to(move |settings| *field(settings) = speed),
            )
        }),
    );
}

fn spawn(mut builder: PageBuilder, prefs: Res<Prefs>) {
    let settings = prefs.0;
    let columns = if builder.viewport.size.x >= 900.0 { 2 } else { 1 };
    builder.menu(if columns == 2 { 920.0 } else { 480.0 }, |ui| {
        ui.header("settings", |ui| {
            ui.button(Button::new("keys", Go::Open(Menu::Keys)));
            ui.button(Button::new("credits", Go::Open(Menu::Credits)));
        });
        ui.grid(columns, 12.0, |ui| {
            ui.card(column(10.0), |ui| {
                languages(ui);
                let size = |percent: u8| {
                    (
                        format!("percent-{percent}"),
                        settings.text_size == percent,
                        Prefer::to(move |settings| settings.text_size = percent),
                    )
                };
                ui.choice("text-size", Settings::TEXT_SIZES.map(size));
                volume(ui, "volume", settings, |settings| &mut settings.volume);
                volume(ui, "music", settings, |settings| &mut settings.music);
                speed(ui, "animation", "off", settings, |settings| &mut settings.animation);
                speed(ui, "autoplay", "instant", settings, |settings| &mut settings.autoplay);
                if !IS_WEB {
                    ui.switch("full-screen", settings, |settings| &mut settings.full_screen);
                }
            });
            ui.card(column(10.0), |ui| {
                ui.switch("symbols", settings, |settings| &mut settings.symbols);
                ui.switch("light-equals", settings, |settings| &mut settings.light_equals);
                ui.switch("relaxed", settings, |settings| &mut settings.relaxed);
                ui.switch("shortest-hints", settings, |settings| &mut settings.shortest_hints);
                ui.switch("hide-clock", settings, |settings| &mut settings.hide_clock);
                ui.switch("pause-when-away", settings, |settings| &mut settings.pause_when_away);
                backup_buttons(ui);
            });
        });
    });
}

fn spawn_credits(mut builder: PageBuilder) {
    builder.menu(520.0, |ui| {
        ui.header("credits", |ui| _ = ui.text(env!("CARGO_PKG_VERSION"), TextStyle::BODY));
        ui.card(column(12.0), |ui| {
            for id in ["credit-game", "credit-faces", "credit-fonts", "credit-engine"] {
                ui.nest(column(2.0), |ui| {
                    ui.say(id, TextStyle::LABEL);
                    ui.say(&format!("{id}.about"), TextStyle::BODY.sized(14.0));
                });
            }
        });
    });
}
