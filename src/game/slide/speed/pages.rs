//! Speed's menus: the pause, the options and all the times.

use bevy::prelude::*;

use super::statistics::Statistics;
use crate::{
    game::{
        platform::{HostRequest, Today},
        play::{Begin, Current},
        profile::{Prefer, Prefs, Profile, SaveTrouble},
        schedule::FrameSet,
        theme::Icon,
        ui::{Button, Go, Menu, PageApp, PageBuilder, Screen, TextStyle, column},
    },
    round::Slide,
    save::SpeedOptions,
};

const LISTED: usize = 12;

#[derive(Message, Clone, Copy)]
enum Request {
    /// Deals a board with this side.
    Resize(i32),
    Export,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .add_page(Menu::SpeedSetup, spawn_options)
        .add_page(Menu::Solves, spawn_solves);
    app.add_systems(PreUpdate, read_requests.in_set(FrameSet::HandleMenus));
}

fn read_requests(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    mut profile: ResMut<Profile>,
    today: Res<Today>,
) {
    for &request in requests.read() {
        match request {
            Request::Resize(side) => {
                profile.change_settings(|settings| settings.speed.side = side);
                commands.write_message(Begin::Scramble);
            }
            Request::Export => {
                let name = format!("linkslide-speed-{}.csv", **today);
                commands
                    .write_message(HostRequest::Export(name, profile.solves.as_csv().into_bytes()));
            }
        }
    }
}

pub(in crate::game::slide) fn pause_menu(builder: &mut PageBuilder, trouble: &SaveTrouble) {
    builder.menu(340.0, |ui| {
        ui.centred("paused", TextStyle::HEADING);
        ui.save_trouble(trouble);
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
    let settings = prefs.0;
    builder.menu(480.0, |ui| {
        ui.header("speed-setup", |_| ());
        ui.grid(4, 6.0, |ui| {
            for side in SpeedOptions::SIDES {
                let button = Button::new(format!("size-{side}x{side}"), Request::Resize(side))
                    .label(ui.size_text(side, side))
                    .wide();
                ui.button(button.option(side == round.board().size().width()));
            }
        });
        ui.card(column(8.0), |ui| {
            let colours = |(id, fringes): (&str, bool)| {
                (
                    id.to_owned(),
                    settings.speed.fringes == fringes,
                    Prefer::to(move |settings| settings.speed.fringes = fringes),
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
    let width = builder.viewport.size.x.min(520.0) - 80.0;
    builder.menu(480.0, |ui| {
        ui.header("solves", |ui| _ = ui.button(Button::new("export-csv", Request::Export)));
        ui.card(column(10.0), |ui| {
            ui.averages(&statistics);
            ui.chart(&statistics, Vec2::new(width.max(20.0), 110.0));
        });
        ui.nest(column(0.0), |ui| ui.solves(&statistics, LISTED));
        ui.centred("solves.about", TextStyle::BODY.sized(13.0));
    });
}
