//! Pictures: what to cut up, and into how many pieces.

use bevy::prelude::*;

use crate::{
    Size,
    game::{
        navigation::{Go, Menu, Screen},
        schedule::Step,
        slide::{Gallery, SlideChoice},
        ui::{Button, Kit, Look, PageApp, Stale, Type, Ui, column},
        viewport::Viewport,
    },
    picture::Picture,
    slide::MAX_SIDE,
};

const MIN_SIDE: i32 = 3;
const PER_ROW: u16 = 4;
const SIZES: [Size; 5] = [
    Size::of::<3, 3>(),
    Size::of::<4, 3>(),
    Size::of::<4, 4>(),
    Size::of::<5, 5>(),
    Size::of::<6, 6>(),
];

#[derive(Message, Clone, Copy)]
pub(super) enum Edit {
    Picture(Picture),
    Size(Size),
    /// Adds to the width and the height.
    Grow(IVec2),
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Edit>().add_page(Menu::SlideSetup, spawn);
    app.add_systems(PreUpdate, edit.in_set(Step::Choose));
}

fn edit(mut edits: MessageReader<Edit>, mut choice: ResMut<SlideChoice>, mut stale: ResMut<Stale>) {
    for &edit in edits.read() {
        match edit {
            Edit::Picture(picture) => choice.picture = picture,
            Edit::Size(size) => choice.size = size,
            Edit::Grow(by) => choice.size = grown(choice.size, by).unwrap_or(choice.size),
        }
        stale.mark();
    }
}

fn grown(size: Size, by: IVec2) -> Option<Size> {
    let sides = IVec2::new(size.width(), size.height()) + by;
    let offered = (MIN_SIDE..=MAX_SIDE).contains(&sides.dot(by.abs()));
    Size::new(sides.x as usize, sides.y as usize).ok().filter(|_| offered)
}

fn spawn(mut kit: Kit, gallery: Res<Gallery>, choice: Res<SlideChoice>) {
    kit.menu(width(*kit.viewport), |ui| {
        ui.header("slide-setup", |ui| _ = ui.say(&choice.picture.id(), Type::BODY));
        pictures(ui, &gallery, choice.picture);
        ui.card(column(10.0), |ui| sizes(ui, choice.size));
        ui.button(Button::new("play", Go::NewRound(Screen::Slide)).primary());
    });
}

/// As wide as lets the square pictures fit above the rest.
fn width(viewport: Viewport) -> f32 {
    ((viewport.size.y - 320.0) * 2.0).clamp(560.0, 720.0)
}

fn pictures(ui: &mut Ui, gallery: &Gallery, chosen: Picture) {
    let side = (ui.viewport.size.x - 40.0).min(width(ui.viewport)) / f32::from(PER_ROW) - 14.0;
    ui.grid(PER_ROW, 8.0, |ui| {
        for picture in gallery.pictures() {
            let button = Button::new(picture.id(), Edit::Picture(picture)).framing();
            ui.button_with(button.look_if(picture == chosen, Look::Chosen), |ui| {
                match gallery.thumbnail(picture) {
                    // It has yet to be fetched.
                    None if picture != Picture::Numbers => {
                        _ = ui.add(Node { height: px(side), ..default() })
                    }
                    thumbnail => ui.goal(thumbnail, Size::of::<3, 3>(), Vec2::splat(side)),
                }
            });
        }
    });
}

fn sizes(ui: &mut Ui, chosen: Size) {
    ui.grid(SIZES.len() as u16, 6.0, |ui| {
        for size in SIZES {
            let button = Button::new(format!("size-{size}"), Edit::Size(size)).wide();
            let button = button.label(ui.size_text(size.width(), size.height()));
            ui.button(button.look_if(size == chosen, Look::Chosen));
        }
    });
    ui.columns(2, |ui| {
        for (id, value, axis) in
            [("columns", chosen.width(), IVec2::X), ("rows", chosen.height(), IVec2::Y)]
        {
            ui.stepper(id, value, |by| (Edit::Grow(axis * by), grown(chosen, axis * by).is_some()));
        }
    });
}
