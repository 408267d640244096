//! Settings, which apply at once.

use bevy::prelude::*;
use linkslide_core::{
    save::{AnimationSpeed, Settings},
    sound::Sound,
};

use super::backup::backup_buttons;
use crate::{
    language::{MessageId, format_msg, msg},
    platform::{Environment, IS_WEB},
    profile::{ChangeSetting, Prefs, Profile},
    schedule::FrameSet,
    states::Menu,
    theme::{Icon, PlaySound, Space},
    ui::{Button, Column, Go, PageApp, PageBuilder, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Settings, spawn);
    app.add_systems(
        Update,
        sample_volume.run_if(in_state(Menu::Settings)).in_set(FrameSet::FollowSettings),
    );
}

fn sample_volume(
    prefs: Res<Prefs>,
    mut sounds: MessageWriter<PlaySound>,
    mut last: Local<Option<u8>>,
) {
    if last.replace(prefs.volume).is_some_and(|last| last != prefs.volume) {
        sounds.write(PlaySound(Sound::Link(1)));
    }
}

/// It has a globe, for someone who cannot read the present language.
fn language_button(ui: &mut Ui) {
    let label = format!("{} · {}", ui.locale.get(msg!("language")), ui.locale.language.name());
    ui.button(Button::named("language", label, Go::Open(Menu::Languages)).icon(Icon::Globe));
}

fn volume(ui: &mut Ui, id: MessageId, settings: &Settings, field: fn(&mut Settings) -> &mut u8) {
    let now = *field(&mut settings.clone());
    ui.stepper(id, now.into(), |by| {
        let louder =
            move |volume: u8| volume.saturating_add_signed(by as i8).min(Settings::LOUDEST);
        (
            ChangeSetting::new(move |settings| *field(settings) = louder(*field(settings))),
            louder(now) != now,
        )
    });
}

fn speed(
    ui: &mut Ui,
    id: MessageId,
    instant: MessageId,
    settings: &Settings,
    field: fn(&mut Settings) -> &mut AnimationSpeed,
) {
    let chosen = *field(&mut settings.clone());
    let speeds = [
        (msg!("slow"), AnimationSpeed::Slow),
        (msg!("normal"), AnimationSpeed::Normal),
        (msg!("fast"), AnimationSpeed::Fast),
        (instant, AnimationSpeed::Instant),
    ];
    ui.choice(
        id,
        speeds.map(|(label, speed)| {
            (label, speed == chosen, ChangeSetting::new(move |settings| *field(settings) = speed))
        }),
    );
}

fn spawn(
    mut builder: PageBuilder,
    prefs: Res<Prefs>,
    profile: Res<Profile>,
    environment: Res<Environment>,
) {
    let settings = &prefs.0;
    let columns = if builder.viewport.is_wide() { 2 } else { 1 };
    builder.menu(if columns == 2 { 920.0 } else { 480.0 }, |ui| {
        let mut header = ui.header(msg!("settings"));
        header.row(Space::Small, |ui| {
            ui.button(Button::new(msg!("keys"), Go::Open(Menu::Keys)));
            ui.button(Button::new(msg!("credits"), Go::Open(Menu::Credits)));
        });
        ui.grid(columns, Space::Medium, |ui| {
            ui.card(Column(Space::Medium), |ui| {
                language_button(ui);
                let size = |percent: u8| {
                    (
                        format_msg!("percent-{percent}"),
                        settings.text_size == percent,
                        ChangeSetting::new(move |settings| settings.text_size = percent),
                    )
                };
                ui.choice(msg!("text-size"), Settings::TEXT_SIZES.map(size));
                volume(ui, msg!("volume"), settings, |settings| &mut settings.volume);
                volume(ui, msg!("music"), settings, |settings| &mut settings.music);
                speed(ui, msg!("animation"), msg!("off"), settings, |settings| {
                    &mut settings.animation
                });
                speed(ui, msg!("autoplay"), msg!("instant"), settings, |settings| {
                    &mut settings.autoplay
                });
                if environment.can_vibrate {
                    ui.switch(msg!("vibration"), settings, |settings| &mut settings.vibration);
                }
                if !IS_WEB {
                    ui.switch(msg!("full-screen"), settings, |settings| &mut settings.full_screen);
                }
            });
            ui.card(Column(Space::Medium), |ui| {
                ui.switch(msg!("symbols"), settings, |settings| &mut settings.symbols);
                ui.switch(msg!("light-equals"), settings, |settings| &mut settings.light_equals);
                ui.switch(msg!("relaxed"), settings, |settings| &mut settings.relaxed);
                ui.switch(msg!("race-best"), settings, |settings| &mut settings.race_best);
                ui.switch(msg!("shortest-hints"), settings, |settings| {
                    &mut settings.shortest_hints
                });
                ui.switch(msg!("hide-clock"), settings, |settings| &mut settings.hide_clock);
                ui.switch(msg!("pause-when-away"), settings, |settings| {
                    &mut settings.pause_when_away
                });
                backup_buttons(ui, &profile);
            });
        });
    });
}
