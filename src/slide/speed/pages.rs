//! Speed's menus: the pause, the options and all the times.

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    round::{Discipline, Round, Slide, SpeedEvent},
    save::SpeedOptions,
};

use super::statistics::Statistics;
use crate::{
    language::{MessageId, msg},
    platform::{HostRequest, Today},
    play::{Begin, Confirmation, Current},
    profile::{ChangeSetting, Prefs, Profile, SaveTrouble},
    schedule::FrameSet,
    states::{Menu, Screen},
    theme::{Icon, Space, TextRole},
    ui::{Button, Column, Go, PageApp, PageBuilder, Ui},
};

const LISTED: usize = 12;

#[derive(Message, Clone, Copy)]
pub(super) enum Edit {
    /// Deals a board of this discipline, unless the one on the screen is of it.
    Choose(Discipline),
    Export,
    /// Each has the id of a solve, which may still be under way.
    AskToDelete(Discipline, u64),
    Delete(Discipline, u64),
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Edit>()
        .add_page(Menu::SpeedSetup, spawn_options)
        .add_page(Menu::Solves, spawn_solves);
    app.add_page_on(Screen::Speed, Menu::Pause, spawn_pause);
    app.add_systems(PreUpdate, read_requests.in_set(FrameSet::HandleMenus));
}

fn read_requests(
    mut commands: Commands,
    mut requests: MessageReader<Edit>,
    mut profile: ResMut<Profile>,
    today: Res<Today>,
    round: Option<Res<Current<Slide>>>,
) {
    for &request in requests.read() {
        match request {
            Edit::Choose(chosen) => {
                profile.change_settings(|settings| {
                    settings.speed.event = chosen.event;
                    settings.speed.side = chosen.side;
                });
                let is_shown = |round: &Round<Slide>| {
                    round.mode().is_speed_solve() && round.discipline() == chosen
                };
                if round.as_ref().is_some_and(|round| is_shown(round)) {
                    commands.write_message(Go::Close);
                } else {
                    commands.write_message(Begin::New(Request::Scramble));
                }
            }
            Edit::AskToDelete(discipline, id) => {
                let question = msg!("confirm-delete-solve");
                let yes = move || {
                    Button::new(question.attribute("yes"), Edit::Delete(discipline, id))
                        .name("delete")
                };
                let no =
                    move || Button::new(question.attribute("no"), Go::Back).name("back").primary();
                commands.queue(Confirmation::new(question, move || vec![yes(), no()]));
            }
            Edit::Delete(discipline, id) => {
                let change = profile.change_of_deleting(discipline, id, profile.now().stamp);
                profile.change(&change);
                if round.as_ref().is_some_and(|round| round.solve_id() == id && !round.is_over()) {
                    commands.write_message(Begin::New(Request::Scramble));
                } else {
                    commands.write_message(Go::Back);
                }
            }
            Edit::Export => {
                let name = format!("linkslide-speed-{}.csv", **today);
                commands
                    .write_message(HostRequest::Export(name, profile.solves.as_csv().into_bytes()));
            }
        }
    }
}

fn spawn_pause(mut builder: PageBuilder, round: Res<Current<Slide>>, trouble: Res<SaveTrouble>) {
    builder.menu(340.0, |ui| {
        ui.message(TextRole::Heading, msg!("paused")).centred();
        if round.clock().is_running() {
            ui.text(
                TextRole::SmallBody,
                ui.locale.one(
                    msg!("solve-waits"),
                    "time",
                    ui.locale.duration(round.clock().millis()),
                ),
            )
            .centred();
        }
        if let Some(id) = trouble.message_id() {
            ui.warning(id);
        }
        ui.button(Button::new(msg!("resume"), Go::Back).icon(Icon::Play).primary());
        if round.counts_for_speed() && round.clock().is_running() {
            let delete = Edit::AskToDelete(round.discipline(), round.solve_id());
            ui.button(Button::new(msg!("delete-solve"), delete).icon(Icon::Bin));
        }
        let pages = [
            (msg!("solves"), Menu::Solves),
            (msg!("speed-setup"), Menu::SpeedSetup),
            (msg!("settings"), Menu::Settings),
        ];
        let pages = pages.map(|(id, menu)| Button::new(id, Go::Open(menu)));
        ui.button_grid(2, pages.into_iter().chain([Button::home()]));
    });
}

/// A button for each event, and what the chosen one is.
pub(super) fn events(ui: &mut Ui, shown: Discipline) {
    ui.buttons(SpeedEvent::ALL.map(|event| {
        let button = Button::new(event.into(), Edit::Choose(Discipline { event, ..shown }));
        button.small().option(event == shown.event)
    }));
    let about = MessageId::from(shown.event).attribute("about");
    ui.text(
        TextRole::Caption,
        ui.locale.one(about, "size", ui.locale.size(shown.side, shown.side)),
    );
}

fn spawn_options(mut builder: PageBuilder, prefs: Res<Prefs>, round: Res<Current<Slide>>) {
    let settings = &prefs.0;
    let shown = round.discipline();
    builder.menu(480.0, |ui| {
        ui.header(msg!("speed-setup"));
        ui.column(Space::Small, |ui| events(ui, shown));
        ui.grid(4, Space::Small, |ui| {
            for side in SpeedOptions::SIDES {
                let button = Button::named(
                    format!("size-{side}x{side}"),
                    ui.locale.size(side, side),
                    Edit::Choose(Discipline { side, ..shown }),
                )
                .wide();
                ui.button(button.option(side == shown.side));
            }
        });
        ui.card(Column(Space::Small), |ui| {
            let colours = |(id, fringes): (MessageId, bool)| {
                (
                    id,
                    settings.speed.fringes == fringes,
                    ChangeSetting::new(move |settings| settings.speed.fringes = fringes),
                )
            };
            ui.choice(
                msg!("colours"),
                [(msg!("rows"), false), (msg!("fringes"), true)].map(colours),
            );
            ui.switch(msg!("hover"), settings, |settings| &mut settings.speed.hover);
            ui.switch(msg!("reversed"), settings, |settings| &mut settings.speed.reversed);
            ui.switch(msg!("animated"), settings, |settings| &mut settings.speed.animated);
        });
    });
}

fn spawn_solves(mut builder: PageBuilder, statistics: Res<Statistics>) {
    builder.menu(480.0, |ui| {
        ui.header(msg!("solves")).button(Button::new(msg!("export-csv"), Edit::Export));
        if statistics.times().is_empty() {
            ui.body(msg!("no-records.speed")).centred();
        } else {
            let width = ui.page_width - 2.0 * ui.metrics.space(Space::Large);
            if statistics.times().len() > 1 {
                ui.card(Column(Space::None), |ui| statistics.chart(ui, Vec2::new(width, 150.0)));
            }
            statistics.details(ui);
        }
        statistics.list(ui, LISTED, true);
        ui.message(TextRole::SmallBody, msg!("solves.about")).centred();
    });
}
