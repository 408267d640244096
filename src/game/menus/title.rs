//! The title, which stands in the world that the player has come to.

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    picture::Picture,
    round::{Day, PuzzleKind},
};

use super::code_entry::error_id;
use crate::game::{
    link::{LinkDiagram, cells},
    platform::{IS_WEB, Today},
    play::{BadCode, Begin, StorageWarning},
    profile::{Profile, SaveTrouble},
    slide::{Gallery, SlideDiagram},
    theme::{Icon, Space},
    ui::{Button, Column, Go, Menu, PageApp, PageBuilder, Row, Ui},
};

const WIDTH: f32 = 924.0;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Home, spawn);
}

fn spawn(
    mut builder: PageBuilder,
    profile: Res<Profile>,
    gallery: Gallery,
    today: Res<Today>,
    trouble: Res<SaveTrouble>,
    storage_warning: Res<StorageWarning>,
    bad_code: Option<Res<BadCode>>,
) {
    let warnings = [bad_code.map(|code| error_id(code.0)), trouble.message_id()];
    let picture = profile.playable(profile.settings().slide).picture;
    let image = gallery.thumbnail(picture).or(gallery.thumbnail(Picture::Scene(0)));
    let link = LinkDiagram::of("5 . ./1 6 ./7 2 5", &[cells([(0, 0), (2, 2)])]);
    let slide = SlideDiagram::of("1 2 3/4 0 5/7 8 6", image, None);
    let play = |puzzle| play_button(puzzle, &profile, **today);
    builder.open_menu(|ui| {
        top(ui);
        ui.spacer();
        let width = WIDTH.min(ui.page_width);
        let mut bottom = ui.column(Space::Medium, |ui| {
            for id in warnings.into_iter().flatten() {
                ui.panel(Column(Space::None), |ui| ui.warning(id)).padding(Space::Small);
            }
            storage_warning.draw(ui);
            ui.columns(2, |ui| {
                card(ui, "link", play(PuzzleKind::Link), Menu::LinkSetup, |ui, room| {
                    link.draw(ui, room)
                });
                card(ui, "slide", play(PuzzleKind::Slide), Menu::SlideSetup, |ui, room| {
                    slide.draw(ui, room)
                });
            });
            modes(ui);
        });
        bottom.width(width).padding(Space::Margin).in_middle().rigid();
    });
}

fn top(ui: &mut Ui) {
    let pages = [
        open("records", Icon::Trophy, Menu::Records),
        open("open", Icon::Folder, Menu::CodeEntry),
        open("rules", Icon::Question, Menu::Help),
        open("settings", Icon::Sliders, Menu::Settings),
    ];
    let quit = (!IS_WEB).then(|| Button::new("quit", Go::Quit).icon(Icon::Exit));
    ui.logo_bar(pages.into_iter().chain(quit).collect());
}

fn open(id: &str, icon: Icon, menu: Menu) -> Button {
    Button::new(id, Go::Open(menu)).icon(icon)
}

fn modes(ui: &mut Ui) {
    ui.large_buttons(vec![
        open("levels", Icon::Map, Menu::Levels),
        open("arcade", Icon::Joystick, Menu::Arcade),
        open("riddles", Icon::Key, Menu::Riddles),
        Button::new("speed", Begin::New(Request::Speed)).icon(Icon::Stopwatch),
        open("daily", Icon::Calendar, Menu::Daily),
    ]);
}

fn play_button(puzzle: PuzzleKind, profile: &Profile, today: Day) -> Button {
    match profile.rounds.continued(puzzle, today) {
        Some(saved) => {
            Button::new(format!("{}-continue", puzzle.name()), Begin::Continue(saved.id))
        }
        None => Button::new(format!("{}-play", puzzle.name()), Begin::New(Request::Next(puzzle))),
    }
}

fn card(ui: &mut Ui, id: &str, play: Button, setup: Menu, picture: impl FnOnce(&mut Ui, Vec2)) {
    ui.panel(Row(Space::Large), |ui| {
        ui.decoration(picture);
        ui.column(Space::Small, |ui| {
            ui.title(id);
            ui.blurb(&format!("{id}-about"));
            ui.buttons([play.primary(), Button::new(format!("{id}-setup"), Go::Open(setup))]);
        })
        .fill();
    });
}
