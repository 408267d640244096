//! The title: one card for each puzzle.

use bevy::prelude::*;

use super::code_entry::error_id;
use crate::{
    game::{
        link::{LinkDiagram, cells},
        platform::{IS_WEB, Today},
        play::{BadCode, Begin},
        profile::{Prefs, Profile, SaveTrouble},
        slide::{Gallery, SlideDiagram},
        theme::{Icon, palette},
        ui::{Button, Go, Menu, PageApp, PageBuilder, TextStyle, Ui, column, row},
    },
    picture::Picture,
    round::{Mode, PuzzleKind, levels},
    save::SavedRound,
};

const WIDTH: f32 = 840.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Menu::Home), |mut commands: Commands| {
        commands.remove_resource::<BadCode>()
    });
    app.add_page(Menu::Home, spawn);
}

fn spawn(
    mut builder: PageBuilder,
    profile: Res<Profile>,
    (gallery, prefs, today, trouble): (Res<Gallery>, Res<Prefs>, Res<Today>, Res<SaveTrouble>),
    warning: Option<Res<BadCode>>,
) {
    // A daily that was begun before midnight can still be finished, but an older one is past.
    let is_current =
        |saved: &&SavedRound| !matches!(saved.mode, Mode::Daily(day) if day.0 < (**today).0 - 1);
    let play = |puzzle: PuzzleKind, fresh| match profile.rounds.unfinished(puzzle).find(is_current)
    {
        Some(saved) => (format!("{}-continue", puzzle.name()), Begin::Continue(saved.id)),
        None => (format!("{}-play", puzzle.name()), fresh),
    };
    let next_level =
        levels::get(profile.records.next_level()).map(|level| Begin::Level(level.number));
    let link = play(PuzzleKind::Link, next_level.unwrap_or(Begin::Link(prefs.link, None)));
    let slide = play(PuzzleKind::Slide, Begin::Slide(prefs.slide, None));
    let (size, narrow, short) =
        (builder.viewport.size, builder.viewport.is_narrow(), builder.viewport.is_short());
    // Whatever height the words and buttons leave goes to the pictures.
    let size = size - Vec2::Y * if warning.is_some() || trouble.0.is_some() { 48.0 } else { 0.0 };
    let room = match (narrow, short) {
        (true, _) => Vec2::new(size.x - 48.0, ((size.y - 390.0) / 2.0).clamp(70.0, 190.0)),
        (_, true) => Vec2::new(size.x.min(WIDTH) / 2.0 - 44.0, (size.y - 280.0).max(70.0)),
        _ => Vec2::new((size.x - 40.0).min(WIDTH) / 2.0 - 56.0, (size.y - 420.0).min(250.0)),
    };
    builder.menu(WIDTH, |ui| {
        ui.nest(Node { justify_content: JustifyContent::Center, ..row(0.0) }, |ui| {
            let style = TextStyle::HEADING.sized(if narrow || short { 38.0 } else { 62.0 });
            ui.say("title-first", style);
            ui.say("title-second", style.colored(palette::ACCENT));
        });
        if let Some(warning) = &warning {
            ui.centred(error_id(warning.0), TextStyle::LABEL.colored(palette::WARNING));
        }
        ui.save_trouble(&trouble);
        ui.columns(2, |ui| {
            card(
                ui,
                "link",
                link,
                &[
                    ("levels", Menu::Levels),
                    ("arcade", Menu::Arcade),
                    ("riddles", Menu::Riddles),
                    ("link-setup", Menu::LinkSetup),
                ],
                |ui| {
                    let board = "7 . . 11 6 28/20 6 4 28 1 20/6 2 7 10 20 2";
                    LinkDiagram::of(board, &[cells([(1, 1), (4, 0)])]).draw(ui, room);
                },
            );
            card(ui, "slide", slide, &[("slide-setup", Menu::SlideSetup)], |ui| {
                let image =
                    gallery.thumbnail(prefs.slide.picture).or(gallery.thumbnail(Picture::Scene(0)));
                SlideDiagram::of("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", image, None)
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
    let pages = pages.iter().map(|&(id, menu)| Button::new(id, Go::Open(menu)).wide().small());
    ui.card(column(if tight { 6.0 } else { 12.0 }), |ui| {
        picture(ui);
        let words = if tight {
            Node { flex_grow: 1.0, ..row(10.0) }
        } else {
            Node { flex_grow: 1.0, ..column(2.0) }
        };
        ui.nest(words, |ui| {
            ui.say(id, TextStyle::HEADING.sized(if tight { 20.0 } else { 26.0 }))
                .insert(Node { flex_shrink: 0.0, ..default() });
            ui.say(&format!("{id}-about"), TextStyle::BODY.sized(if tight { 13.0 } else { 15.0 }));
        });
        let mut buttons = [if tight { play.wide() } else { play }].into_iter().chain(pages);
        if !tight && let Some(play) = buttons.next() {
            ui.button(play);
        }
        ui.nest(row(6.0), |ui| buttons.for_each(|button| _ = ui.button(button)));
    });
}
