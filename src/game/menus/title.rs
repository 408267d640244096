//! The title, which stands in the world that the player has come to.

use bevy::prelude::*;

use super::code_entry::error_id;
use crate::{
    game::{
        link::{LinkDiagram, cells},
        platform::{IS_WEB, Today},
        play::{BadCode, Begin, shade},
        profile::{Prefs, Profile, SaveTrouble},
        schedule::FrameSet,
        slide::{Gallery, SlideDiagram},
        theme::{Backdrop, Icon, Music, Scenery, palette},
        ui::{Button, Go, Menu, PageApp, PageBuilder, Screen, TextStyle, Ui, column, row},
    },
    picture::Picture,
    round::{Mode, PuzzleKind},
    save::SavedRound,
};

const WIDTH: f32 = 880.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Menu::Home), |mut commands: Commands| {
        commands.remove_resource::<BadCode>()
    });
    app.add_page(Menu::Home, spawn);
    app.add_systems(Update, set_scene.run_if(in_state(Screen::Title)).in_set(FrameSet::FitLayout));
}

fn set_scene(
    (profile, menu): (Res<Profile>, Res<State<Menu>>),
    (mut backdrop, mut music): (ResMut<Backdrop>, ResMut<Music>),
) {
    let world = profile.records.world();
    backdrop.set_if_neq(Backdrop { scenery: Scenery::Scene(world), shade: shade(**menu) });
    music.set_if_neq(Music(Some(world)));
}

fn spawn(
    mut builder: PageBuilder,
    profile: Res<Profile>,
    (gallery, prefs, today, trouble): (Gallery, Res<Prefs>, Res<Today>, Res<SaveTrouble>),
    warning: Option<Res<BadCode>>,
) {
    // A daily that was begun before midnight can still be finished, but an older one is past.
    let is_current = |saved: &&SavedRound| match saved.mode {
        Mode::Daily(day) => day.0 >= (**today).0 - 1,
        mode => mode != Mode::Speed,
    };
    let play = |puzzle: PuzzleKind, fresh| match profile.rounds.unfinished(puzzle).find(is_current)
    {
        Some(saved) => (format!("{}-continue", puzzle.name()), Begin::Continue(saved.id)),
        None => (format!("{}-play", puzzle.name()), fresh),
    };
    let next_level = profile.records.next_level().map(|level| Begin::Level(level.number));
    let link = play(PuzzleKind::Link, next_level.unwrap_or(Begin::Link(prefs.link, None)));
    let slide = play(PuzzleKind::Slide, Begin::Slide(profile.last_slide_choice(&prefs), None));
    let viewport = *builder.viewport;
    let (gap, room) = if viewport.is_tight() {
        (8.0, Vec2::splat(if viewport.is_narrow() { 104.0 } else { 84.0 }))
    } else {
        (14.0, Vec2::splat((viewport.size.x / 7.0).min(150.0)))
    };
    builder.open_menu(|ui| {
        let top = Node {
            padding: UiRect::all(px(if viewport.is_tight() { 8 } else { 16 })),
            align_items: AlignItems::Start,
            flex_shrink: 0.0,
            ..row(6.0)
        };
        ui.nest(top, |ui| {
            if !viewport.is_tall() {
                logo(
                    ui,
                    if viewport.is_tight() {
                        30.0
                    } else {
                        (viewport.size.x / 22.0).min(58.0).round()
                    },
                    UiRect::ZERO,
                );
            }
            ui.add(Node { flex_grow: 1.0, ..default() });
            other_pages(ui);
        });
        if viewport.is_tall() {
            logo(ui, if viewport.is_narrow() { 40.0 } else { 58.0 }, UiRect::horizontal(auto()));
        }
        let margin =
            UiRect::new(auto(), auto(), auto(), px(if viewport.is_tight() { 8 } else { 28 }));
        ui.nest(
            Node {
                width: px(WIDTH.min(viewport.size.x - 16.0)),
                margin,
                flex_shrink: 0.0,
                ..column(gap)
            },
            |ui| {
                if warning.is_some() || trouble.0.is_some() {
                    ui.panel(
                        Node {
                            padding: UiRect::all(px(8)),
                            border_radius: BorderRadius::all(px(14)),
                            ..column(4.0)
                        },
                        |ui| {
                            warning.iter().for_each(|warning| {
                                _ = ui.centred(
                                    error_id(warning.0),
                                    TextStyle::LABEL.colored(palette::WARNING),
                                )
                            });
                            ui.save_trouble(&trouble);
                        },
                    );
                }
                ui.grid(if viewport.is_narrow() { 1 } else { 2 }, gap, |ui| {
                    card(ui, "link", link, Menu::LinkSetup, |ui| {
                        LinkDiagram::of("5 . ./1 6 ./7 2 5", &[cells([(0, 0), (2, 2)])])
                            .draw(ui, room);
                    });
                    card(ui, "slide", slide, Menu::SlideSetup, |ui| {
                        let image = gallery
                            .thumbnail(prefs.slide.picture)
                            .or(gallery.thumbnail(Picture::Scene(0)));
                        SlideDiagram::of("1 2 3/4 0 5/7 8 6", image, None).draw(ui, room);
                    });
                });
                modes(ui);
            },
        );
    });
}

fn logo(ui: &mut Ui, size: f32, margin: UiRect) {
    let (padding, border_radius) =
        (UiRect::axes(px(size * 0.55), px(size * 0.08)), BorderRadius::all(px(size * 0.5)));
    ui.panel(Node { margin, padding, border_radius, flex_shrink: 0.0, ..row(0.0) }, |ui| {
        ui.keep_text_size();
        ui.say("title-first", TextStyle::HEADING.sized(size));
        ui.say("title-second", TextStyle::HEADING.sized(size).colored(palette::ACCENT));
    });
}

fn modes(ui: &mut Ui) {
    let open = |id, icon, menu| Button::new(id, Go::Open(menu)).icon(icon);
    let buttons = [
        open("levels", Icon::Map, Menu::Levels),
        open("arcade", Icon::Joystick, Menu::Arcade),
        open("riddles", Icon::Key, Menu::Riddles),
        Button::new("speed", Begin::Speed).icon(Icon::Stopwatch),
        open("daily", Icon::Calendar, Menu::Daily),
    ];
    let (is_narrow, is_tight) = (ui.viewport.is_narrow(), ui.viewport.is_tight());
    ui.grid(
        if is_narrow && ui.viewport.text > 1.0 { 3 } else { 5 },
        if is_tight { 6.0 } else { 14.0 },
        |ui| {
            for button in buttons {
                let button = if is_narrow { button.stacked() } else { button };
                ui.button(
                    button
                        .wide()
                        .floating()
                        .with_node(|node| node.min_height = px(if is_tight { 50 } else { 58 })),
                );
            }
        },
    );
}

fn other_pages(ui: &mut Ui) {
    let pages = [
        ("records", Icon::Trophy, Go::Open(Menu::Records)),
        ("open", Icon::Folder, Go::Open(Menu::CodeEntry)),
        ("rules", Icon::Question, Go::Open(Menu::Help)),
        ("settings", Icon::Sliders, Go::Open(Menu::Settings)),
    ];
    for (id, icon, go) in
        pages.into_iter().chain((!IS_WEB).then_some(("quit", Icon::Exit, Go::Quit)))
    {
        let button = Button::new(id, go).icon(icon).floating().small();
        ui.button(if ui.viewport.size.x < 1000.0 { button.unlabelled() } else { button });
    }
}

fn card(
    ui: &mut Ui,
    id: &str,
    (play, request): (String, Begin),
    setup: Menu,
    picture: impl FnOnce(&mut Ui),
) {
    let is_tight = ui.viewport.is_tight() || ui.viewport.size.x < 900.0;
    let gap = if is_tight { 10.0 } else { 16.0 };
    ui.panel(
        Node {
            padding: UiRect::all(px(gap)),
            border_radius: BorderRadius::all(px(20)),
            ..row(gap)
        },
        |ui| {
            // Large text needs the picture's room.
            if ui.viewport.text == 1.0 {
                picture(ui);
            }
            ui.nest(
                Node {
                    flex_grow: 1.0,
                    flex_basis: px(0),
                    min_width: px(0),
                    ..column(if is_tight { 5.0 } else { 8.0 })
                },
                |ui| {
                    ui.say(id, TextStyle::HEADING.sized(if is_tight { 20.0 } else { 28.0 }));
                    ui.say(
                        &format!("{id}-about"),
                        TextStyle::BODY.sized(if is_tight { 13.0 } else { 15.0 }),
                    );
                    ui.button_grid(
                        2,
                        [
                            Button::new(play, request).primary(),
                            Button::new(format!("{id}-setup"), Go::Open(setup)),
                        ],
                    );
                },
            );
        },
    );
}
