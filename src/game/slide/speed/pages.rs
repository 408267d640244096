//! Speed's menus: the pause, the options and all the times.

use bevy::prelude::*;
use linkslide_core::{begin::Request, round::Slide, save::SpeedOptions};

use super::statistics::{Statistics, averages, chart, solves};
use crate::game::{
    platform::{HostRequest, Today},
    play::{Begin, Current},
    profile::{ChangeSetting, Prefs, Profile, SaveTrouble},
    schedule::FrameSet,
    theme::{Icon, Space, TextRole},
    ui::{Button, Column, Go, Menu, PageApp, PageBuilder, Screen},
};

const LISTED: usize = 12;

#[derive(Message, Clone, Copy)]
enum Edit {
    /// Deals a board with this side, unless the one on the screen has it.
    Resize(i32),
    Export,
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
            Edit::Resize(side) => {
                profile.change_settings(|settings| settings.speed.side = side);
                if round.as_ref().is_some_and(|round| round.board().size().width() == side) {
                    commands.write_message(Go::Close);
                } else {
                    commands.write_message(Begin::New(Request::Scramble));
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

fn spawn_pause(mut builder: PageBuilder, trouble: Res<SaveTrouble>) {
    builder.menu(340.0, |ui| {
        ui.message(TextRole::Heading, "paused").centred();
        trouble.message_id().into_iter().for_each(|id| ui.warning(id));
        ui.button(Button::new("resume", Go::Back).icon(Icon::Play).primary());
        let pages = [
            ("solves", Menu::Solves),
            ("speed-setup", Menu::SpeedSetup),
            ("settings", Menu::Settings),
        ];
        let pages = pages.map(|(id, menu)| Button::new(id, Go::Open(menu)));
        ui.button_grid(
            2,
            pages.into_iter().chain([Button::new("title-screen", Go::To(Screen::Title))]),
        );
    });
}

fn spawn_options(mut builder: PageBuilder, prefs: Res<Prefs>, round: Res<Current<Slide>>) {
    let settings = &prefs.0;
    builder.menu(480.0, |ui| {
        ui.header("speed-setup");
        ui.grid(4, Space::Small, |ui| {
            for side in SpeedOptions::SIDES {
                let button = Button::new(format!("size-{side}x{side}"), Edit::Resize(side))
                    .label(ui.locale.size(side, side))
                    .wide();
                ui.button(button.option(side == round.board().size().width()));
            }
        });
        ui.card(Column(Space::Small), |ui| {
            let colours = |(id, fringes): (&str, bool)| {
                (
                    id.to_owned(),
                    settings.speed.fringes == fringes,
                    ChangeSetting::new(move |settings| settings.speed.fringes = fringes),
                )
            };
            ui.choice("colours", [("rows", false), ("fringes", true)].map(colours));
            ui.switch("hover", settings, |settings| &mut settings.speed.hover);
            ui.switch("reversed", settings, |settings| &mut settings.speed.reversed);
            ui.switch("animated", settings, |settings| &mut settings.speed.animated);
        });
    });
}

fn spawn_solves(mut builder: PageBuilder, statistics: Res<Statistics>) {
    builder.menu(480.0, |ui| {
        ui.header("solves").button(Button::new("export-csv", Edit::Export));
        let width = ui.page_width - 2.0 * ui.metrics.space(Space::Large);
        ui.card(Column(Space::Medium), |ui| {
            averages(ui, &statistics);
            chart(ui, &statistics, Vec2::new(width, 110.0));
        });
        solves(ui, &statistics, LISTED);
        ui.message(TextRole::SmallBody, "solves.about").centred();
    });
}
