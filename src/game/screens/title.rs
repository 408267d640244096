//! The title: one card for each puzzle.

use bevy::prelude::*;

use super::{
    link_picture::{LinkPicture, cells},
    slide_picture::SlidePicture,
};
use crate::{
    game::{
        art::Icon,
        navigation::{Go, Menu, Screen},
        palette,
        platform::IS_WEB,
        profile::Profile,
        rounds::Begin,
        slide::{Gallery, SlideChoice},
        ui::{Button, Kit, PageApp, Type, Ui, column, row},
    },
    link::levels,
    picture::Picture,
};

const WIDTH: f32 = 840.0;

/// The id of a message that the title shows until it is left.
#[derive(Resource)]
pub(in crate::game) struct TitleWarning(pub &'static str);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Menu::Home), |mut commands: Commands| {
        commands.remove_resource::<TitleWarning>()
    });
    app.add_page(Menu::Home, spawn);
}

fn spawn(
    mut kit: Kit,
    profile: Res<Profile>,
    (gallery, choice): (Res<Gallery>, Res<SlideChoice>),
    warning: Option<Res<TitleWarning>>,
) {
    let play = |id: &str, screen, fresh| match profile.unfinished(screen) {
        Some(_) => (format!("{id}-continue"), Begin::Continue(screen)),
        None => (format!("{id}-play"), fresh),
    };
    let next_level =
        levels::get(profile.records().next_level()).map(|level| Begin::Level(level.number));
    let link = play("link", Screen::Link, next_level.unwrap_or(Begin::Free(Screen::Link)));
    let slide = play("slide", Screen::Slide, Begin::Free(Screen::Slide));
    let (size, narrow, short) =
        (kit.viewport.size, kit.viewport.is_narrow(), kit.viewport.is_short());
    // Whatever height the words and buttons leave goes to the pictures.
    let size = size - Vec2::Y * if warning.is_some() { 48.0 } else { 0.0 };
    let room = match (narrow, short) {
        (true, _) => Vec2::new(size.x - 48.0, ((size.y - 390.0) / 2.0).clamp(70.0, 190.0)),
        (_, true) => Vec2::new(size.x.min(WIDTH) / 2.0 - 44.0, (size.y - 280.0).max(70.0)),
        _ => Vec2::new((size.x - 40.0).min(WIDTH) / 2.0 - 56.0, (size.y - 420.0).min(250.0)),
    };
    kit.menu(WIDTH, |ui| {
        ui.nest(Node { justify_content: JustifyContent::Center, ..row(0.0) }, |ui| {
            let style = Type::HEADING.sized(if narrow || short { 38.0 } else { 62.0 });
            ui.say("title-first", style);
            ui.say("title-second", style.colored(palette::ACCENT));
        });
        if let Some(warning) = &warning {
            ui.centred(warning.0, Type::LABEL.colored(palette::WARNING));
        }
        ui.columns(2, |ui| {
            card(
                ui,
                "link",
                link,
                &[("levels", Menu::Levels), ("link-setup", Menu::LinkSetup)],
                |ui| {
                    let board = "7 . . 11 6 28/20 6 4 28 1 20/6 2 7 10 20 2";
                    LinkPicture::of(board, &[cells([(1, 1), (4, 0)])]).draw(ui, room);
                },
            );
            card(ui, "slide", slide, &[("slide-setup", Menu::SlideSetup)], |ui| {
                let image =
                    gallery.thumbnail(choice.picture).or(gallery.thumbnail(Picture::Scene(0)));
                SlidePicture::of("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", image, None)
                    .draw(ui, room);
            });
        });
        other_pages(ui);
    });
}

fn other_pages(ui: &mut Ui) {
    let pages = [
        ("daily", Icon::Calendar, Go::Open(Menu::Daily)),
        ("records", Icon::Trophy, Go::Open(Menu::Records)),
        ("open", Icon::Folder, Go::Open(Menu::CodeEntry)),
        ("rules", Icon::Question, Go::Open(Menu::Help)),
        ("settings", Icon::Sliders, Go::Open(Menu::Settings)),
    ];
    let quit = (!IS_WEB && !ui.viewport.is_narrow()).then_some(("quit", Icon::Exit, Go::Quit));
    ui.nest(row(6.0), |ui| {
        for (id, icon, go) in pages.into_iter().chain(quit) {
            let button = Button::new(id, go).icon(icon);
            ui.button(if ui.viewport.size.x < 760.0 {
                button.stacked().wide()
            } else {
                button.wide()
            });
        }
    });
}

fn card(
    ui: &mut Ui,
    id: &str,
    (play, request): (String, Begin),
    pages: &[(&str, Menu)],
    picture: impl FnOnce(&mut Ui),
) {
    let tight = ui.viewport.is_narrow() || ui.viewport.is_short();
    let play = Button::new(play, request).primary();
    let pages = pages.iter().map(|&(id, menu)| Button::new(id, Go::Open(menu)).wide());
    ui.card(column(if tight { 6.0 } else { 12.0 }), |ui| {
        picture(ui);
        let words = if tight {
            Node { flex_grow: 1.0, ..row(10.0) }
        } else {
            Node { flex_grow: 1.0, ..column(2.0) }
        };
        ui.nest(words, |ui| {
            ui.say(id, Type::HEADING.sized(if tight { 20.0 } else { 26.0 }))
                .insert(Node { flex_shrink: 0.0, ..default() });
            ui.say(&format!("{id}-about"), Type::BODY.sized(if tight { 13.0 } else { 15.0 }));
        });
        let mut buttons = [if tight { play.wide() } else { play }].into_iter().chain(pages);
        if !tight && let Some(play) = buttons.next() {
            ui.button(play);
        }
        ui.nest(row(6.0), |ui| buttons.for_each(|button| _ = ui.button(button)));
    });
}
