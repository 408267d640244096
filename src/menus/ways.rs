//! *More ways to play*: every mode, and the pages that a first title leaves out.

use bevy::prelude::*;
use linkslide_core::{begin::Request, picture::Picture, round::PuzzleKind, save::Way};

use super::standing::Standing;
use crate::{
    language::{MessageId, msg},
    platform::Today,
    play::Begin,
    profile::Profile,
    slide::Gallery,
    states::Menu,
    theme::{Icon, Radius, Space, TextRole, palette},
    ui::{Button, Column, Go, PageApp, PageBuilder, Spoken, Ui, square},
};

/// The button to a mode, and where the player stands in it.
pub(super) struct Entrance {
    pub way: Way,
    button: Button,
    caption: String,
}

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Ways, spawn);
}

fn spawn(mut builder: PageBuilder, profile: Res<Profile>, gallery: Gallery, today: Res<Today>) {
    let columns = if builder.viewport.is_narrow() { 1 } else { 2 };
    builder.menu(420.0 * f32::from(columns), |ui| {
        let standing = Standing { save: &profile, locale: ui.locale, today: **today };
        ui.header(msg!("more-ways"));
        ui.grid(2, Space::Medium, |ui| {
            journey(ui, &standing, &gallery, false);
            daily(ui, &standing, false);
        });
        ui.grid(columns, Space::Medium, |ui| {
            for puzzle in [PuzzleKind::Link, PuzzleKind::Slide] {
                ui.card(Column(Space::Small), |ui| {
                    ui.title(puzzle.into());
                    draw_entrances(ui, 2, entrances(puzzle, &standing));
                });
            }
        });
        let pages = [
            page(msg!("records"), Menu::Records).icon(Icon::Trophy),
            page(msg!("tile-set"), Menu::Tiles).icon(Icon::Picture),
            page(msg!("open"), Menu::CodeEntry).icon(Icon::Folder),
            page(msg!("rules"), Menu::Help).icon(Icon::Question),
        ];
        ui.button_grid(if ui.viewport.text > 1.0 { 2 } else { 4 }, pages.map(Button::stacked));
    });
}

pub(super) fn page(id: MessageId, menu: Menu) -> Button {
    Button::new(id, Go::Open(menu))
}

/// The modes that only this puzzle has.
pub(super) fn entrances(puzzle: PuzzleKind, standing: &Standing) -> Vec<Entrance> {
    let entrance = |way, button, caption| Entrance { way, button, caption };
    let races = page(msg!("races"), Menu::Races);
    match puzzle {
        PuzzleKind::Link => vec![
            entrance(Way::Arcade, page(msg!("arcade"), Menu::Arcade), standing.arcade()),
            entrance(Way::Riddles, page(msg!("riddles"), Menu::Riddles), standing.riddles(puzzle)),
            entrance(Way::Races, races, standing.race(puzzle)),
            entrance(Way::Free, page(msg!("link-setup"), Menu::LinkSetup), standing.free_play()),
        ],
        PuzzleKind::Slide => {
            let speed = Button::new(msg!("speed"), Begin::New(Request::Speed));
            let riddles = page(msg!("slide-riddles"), Menu::SlideRiddles);
            vec![
                entrance(Way::Speed, speed, standing.speed()),
                entrance(Way::Riddles, riddles, standing.riddles(puzzle)),
                entrance(Way::Races, races.name("slide-races"), standing.race(puzzle)),
                entrance(
                    Way::Free,
                    page(msg!("slide-setup"), Menu::SlideSetup),
                    standing.pictures(),
                ),
            ]
        }
    }
}

pub(super) fn draw_entrances(ui: &mut Ui, columns: u16, entrances: Vec<Entrance>) {
    ui.grid(columns, Space::Small, |ui| {
        for Entrance { button, caption, .. } in entrances {
            ui.captioned_button(button, &caption);
        }
    });
}

/// A wide button that leads to both puzzles. `lines` adds what stands beside the picture.
fn banner(
    ui: &mut Ui,
    button: Button,
    is_on_scene: bool,
    picture: impl FnOnce(&mut Ui, f32),
    lines: impl FnOnce(&mut Ui),
) {
    let (side, padding) =
        if ui.viewport.is_tight() { (28.0, Space::Small) } else { (56.0, Space::Medium) };
    let button = if is_on_scene { button.floating() } else { button };
    let mut button = ui.button_with(button.unlabelled(), |ui| {
        if ui.viewport.text == 1.0 {
            picture(ui, side);
        }
        ui.column(Space::Hair, lines).fill();
    });
    button.padding(padding).rounded(Radius::Large);
}

pub(super) fn journey(ui: &mut Ui, standing: &Standing, gallery: &Gallery, is_on_scene: bool) {
    let records = &standing.save.records;
    let (stars, all) = records.stars();
    let picture = |ui: &mut Ui, side| {
        let scene = gallery.thumbnail(Picture::Scene(records.world()));
        let scene = scene.map_or(ImageNode::solid_color(palette::CARD), ImageNode::new);
        ui.image(square(side), scene).rounded(Radius::Small);
    };
    banner(ui, page(msg!("levels"), Menu::Levels), is_on_scene, picture, |ui| {
        ui.label(msg!("levels")).insert(Spoken(String::new()));
        let Some(text) = standing.journey(ui.viewport.is_wide() && !ui.viewport.is_short()) else {
            ui.message(TextRole::Caption, msg!("invite.levels"));
            return;
        };
        ui.text(TextRole::Caption, text);
        if !ui.viewport.is_tight() {
            ui.bar(stars as f32 / all as f32, palette::ACCENT);
        }
    });
}

pub(super) fn daily(ui: &mut Ui, standing: &Standing, is_on_scene: bool) {
    let picture = |ui: &mut Ui, side| {
        if standing.save.records.streaks.current(standing.today) == 0 {
            ui.icon(Icon::Calendar, side, palette::ACCENT);
        } else {
            ui.icon(Icon::Flame, side, palette::FLAME);
        }
    };
    banner(ui, page(msg!("daily"), Menu::Daily), is_on_scene, picture, |ui| {
        ui.label(msg!("daily")).insert(Spoken(String::new()));
        ui.text(TextRole::Caption, standing.daily());
    });
}
