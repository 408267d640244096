//! The title: one card for each puzzle.

use bevy::prelude::*;

use super::{
    link_picture::{LinkPicture, cells},
    slide_picture::SlidePicture,
};
use crate::game::{
    link::LinkGame,
    navigation::{Go, Menu, Screen},
    palette,
    platform::IS_WEB,
    slide::{Gallery, SlideChoice, SlideGame},
    ui::{Button, Kit, PageApp, Type, Ui, column, row},
};

use crate::picture::Picture;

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
    (link, slide): (Option<Res<LinkGame>>, Option<Res<SlideGame>>),
    (gallery, choice): (Res<Gallery>, Res<SlideChoice>),
    warning: Option<Res<TitleWarning>>,
) {
    let link_begun =
        link.is_some_and(|game| game.round.history().can_undo() && !game.round.is_won());
    let slide_begun = slide.is_some_and(|game| game.round.moves() > 0 && !game.round.is_won());
    let (size, narrow, short) =
        (kit.viewport.size, kit.viewport.is_narrow(), kit.viewport.is_short());
    // Whatever height the words and buttons leave goes to the pictures.
    let size = size - Vec2::Y * if warning.is_some() { 48.0 } else { 0.0 };
    let room = match (narrow, short) {
        (true, _) => Vec2::new(size.x - 48.0, ((size.y - 410.0) / 2.0).clamp(70.0, 190.0)),
        (_, true) => Vec2::new(size.x.min(WIDTH) / 2.0 - 44.0, (size.y - 280.0).max(70.0)),
        _ => Vec2::new((size.x - 40.0).min(WIDTH) / 2.0 - 56.0, (size.y - 430.0).min(250.0)),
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
            card(ui, "link", (Screen::Link, Menu::LinkSetup), link_begun, |ui| {
                let board = "7 . . 11 6 28/20 6 4 28 1 20/6 2 7 10 20 2";
                LinkPicture::of(board, &[cells([(1, 1), (4, 0)])]).draw(ui, room);
            });
            card(ui, "slide", (Screen::Slide, Menu::SlideSetup), slide_begun, |ui| {
                let image =
                    gallery.thumbnail(choice.picture).or(gallery.thumbnail(Picture::Scene(0)));
                SlidePicture::of("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", image, None)
                    .draw(ui, room);
            });
        });
        ui.nest(Node { justify_content: JustifyContent::Center, ..row(8.0) }, |ui| {
            ui.button(Button::new("help", Go::Open(Menu::Help)));
            ui.button(Button::new("enter-code", Go::Open(Menu::CodeEntry)));
            if !IS_WEB {
                ui.button(Button::new("quit", Go::Quit));
            }
        });
        if !short {
            ui.centred("credit", Type::CAPTION.colored(palette::DISABLED_TEXT));
        }
    });
}

fn card(
    ui: &mut Ui,
    id: &str,
    (screen, setup): (Screen, Menu),
    begun: bool,
    picture: impl FnOnce(&mut Ui),
) {
    let tight = ui.viewport.is_narrow() || ui.viewport.is_short();
    let play = if begun {
        Button::new(format!("{id}-continue"), Go::To(screen))
    } else {
        Button::new(format!("{id}-play"), Go::NewRound(screen))
    };
    let buttons = [play.primary(), Button::new(format!("{id}-setup"), Go::Open(setup))];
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
        ui.grid(if tight { 2 } else { 1 }, 8.0, |ui| {
            buttons.into_iter().for_each(|button| _ = ui.button(button))
        });
    });
}
