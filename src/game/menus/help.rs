//! How to play, in pictures.

use bevy::prelude::*;

use crate::{
    Cell,
    game::{
        input::{BINDINGS, Device, Prompts},
        link::{LinkDiagram, cells},
        schedule::FrameSet,
        slide::{Gallery, SlideDiagram},
        theme::palette,
        ui::{
            Button, Menu, PageApp, PageBuilder, Screen, TextStyle, Ui, column, row, wrapping_row,
        },
    },
    link::{Border, Gravity, Rules},
    picture::Picture,
};

/// The puzzle being explained.
#[derive(Resource, Clone, Copy)]
struct Topic(Screen);

#[derive(Message, Clone, Copy)]
struct Explain(Screen);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Topic(Screen::Link)).add_message::<Explain>().add_page(Menu::Help, spawn);
    app.add_systems(OnEnter(Menu::Help), |screen: Res<State<Screen>>, mut topic: ResMut<Topic>| {
        topic.0 = if *screen.get() == Screen::Slide { Screen::Slide } else { Screen::Link };
    });
    app.add_systems(PreUpdate, change_topic.in_set(FrameSet::HandleMenus));
}

fn change_topic(mut requests: MessageReader<Explain>, mut topic: ResMut<Topic>) {
    for &Explain(screen) in requests.read() {
        topic.0 = screen;
    }
}

fn spawn(mut builder: PageBuilder, topic: Res<Topic>, gallery: Gallery, prompts: Res<Prompts>) {
    builder.menu(1060.0, |ui| {
        ui.header("help", |ui| {
            for (id, screen) in [("link", Screen::Link), ("slide", Screen::Slide)] {
                ui.button(Button::new(id, Explain(screen)).option(topic.0 == screen));
            }
        });
        let is_link = topic.0 == Screen::Link;
        ui.columns(2, |ui| if is_link { explain_link(ui) } else { explain_slide(ui, &gallery) });
        ui.card(column(8.0), |ui| controls(ui, topic.0, *prompts));
    });
}

/// Those of the device that the player is using.
fn controls(ui: &mut Ui, puzzle: Screen, prompts: Prompts) {
    let device = match prompts.device {
        Device::Keyboard => "keyboard",
        Device::Touch => "touch",
        Device::Pad => "pad",
    };
    ui.say(
        &format!(
            "help-{}-controls.{device}",
            if puzzle == Screen::Link { "link" } else { "slide" }
        ),
        TextStyle::BODY,
    );
    ui.nest(Node { column_gap: px(20), ..wrapping_row(4.0) }, |ui| {
        for binding in
            BINDINGS.iter().filter(|binding| binding.only.is_none_or(|only| only == puzzle))
        {
            let Some(prompt) = prompts.of(binding.action) else { continue };
            ui.nest(row(6.0), |ui| {
                ui.text(prompt, TextStyle::LABEL.colored(palette::ACCENT));
                ui.say(binding.id, TextStyle::BODY);
            });
        }
    });
}

fn lesson(ui: &mut Ui, id: &str, picture: impl FnOnce(&mut Ui, Vec2)) {
    let roomy = ui.viewport.size.x >= 1000.0 && !ui.viewport.is_short();
    ui.card(row(if roomy { 18.0 } else { 10.0 }), |ui| {
        picture(ui, if roomy { Vec2::new(190.0, 150.0) } else { Vec2::new(126.0, 106.0) });
        ui.nest(Node { flex_grow: 1.0, flex_basis: px(0), ..column(3.0) }, |ui| {
            ui.say(id, if roomy { TextStyle::VALUE } else { TextStyle::LABEL });
            ui.say(&format!("{id}.about"), TextStyle::BODY.sized(if roomy { 15.0 } else { 13.0 }));
        });
    });
}

fn explain_link(ui: &mut Ui) {
    let pictures = [
        (
            "help-link-join",
            LinkDiagram::of("1..1/2..4/3..2", &[cells([(0, 0), (3, 0)]), cells([(0, 1), (3, 2)])]),
        ),
        ("help-link-turns", LinkDiagram::of("5735/4628/3847", &[cells([(0, 0), (3, 0)])])),
        (
            "help-link-blocked",
            LinkDiagram {
                detour: cells([(0, 0), (1, 0), (1, 2), (3, 2), (3, 1)]).to_vec(),
                rules: Rules::new(Gravity::None, Border::Closed),
                ..LinkDiagram::of("1.43/2.71/3...", &[cells([(0, 0), (3, 1)])])
            },
        ),
        (
            "help-link-gravity",
            LinkDiagram {
                rules: Rules::new(Gravity::Down, Border::Open),
                ..LinkDiagram::of(".72./4556/2647", &[cells([(1, 1), (2, 1)])])
            },
        ),
        (
            "help-link-stones",
            LinkDiagram::of(". . . ./1 -1 -1 1/3 2 2 3", &[cells([(0, 1), (3, 1)])]),
        ),
        ("help-link-ice", LinkDiagram::of("4 7* 1* 4/2 5 5 3/3 7 1 2", &[cells([(1, 1), (2, 1)])])),
    ];
    for (id, picture) in pictures {
        lesson(ui, id, |ui, room| picture.draw(ui, room));
    }
}

fn explain_slide(ui: &mut Ui, gallery: &Gallery) {
    let image = || gallery.thumbnail(Picture::Scene(1));
    let pictures = [
        ("help-slide-goal", SlideDiagram::of("1 2 3/4 5 6/7 8 0", image(), None)),
        ("help-slide-move", SlideDiagram::of("1 2 3/4 0 5/7 8 6", image(), Some(Cell::new(2, 1)))),
        ("help-slide-run", SlideDiagram::of("1 2 3/0 4 5/7 8 6", image(), Some(Cell::new(2, 1)))),
        ("help-slide-rows", SlideDiagram::of("1 2 3 4/5 6 7 8/13 0 9 15/12 10 14 11", None, None)),
        (
            "help-slide-ends",
            SlideDiagram::of("1 2 0 3/9 6 7 4/13 5 8 15/12 10 14 11", None, Some(Cell::new(3, 0))),
        ),
        (
            "help-slide-last",
            SlideDiagram::of("1 2 3 4/5 6 7 8/13 9 12 15/0 10 14 11", None, Some(Cell::new(0, 2))),
        ),
    ];
    for (id, picture) in pictures {
        lesson(ui, id, |ui, room| picture.draw(ui, room));
    }
}
