//! The player's picture with its cuts: choose the size, and move the crop or keep it all.

use bevy::prelude::*;

use super::slide_setup;
use crate::{
    game::{
        art::Icon,
        input::PageDrag,
        navigation::{Menu, Screen},
        palette,
        platform::{Request, Wanted},
        rounds::Begin,
        schedule::Step,
        slide::{Gallery, SlideChoice},
        ui::{Button, Kit, Look, PageApp, Stale, Ui, at, column, row},
        viewport::Viewport,
    },
    picture::{self, Framing, MOUNT, Picture},
};

const NUDGE: f32 = 10.0;

#[derive(Message, Clone, Copy)]
enum Edit {
    /// By so many per cent.
    Move(f32),
    Whole(bool),
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Edit>().add_page(Menu::Crop, spawn);
    app.add_systems(OnEnter(Menu::Crop), |mut choice: ResMut<SlideChoice>| {
        choice.picture = Picture::Photo
    });
    app.add_systems(PreUpdate, edit.in_set(Step::Choose));
}

fn room(viewport: Viewport) -> Vec2 {
    let width = if viewport.is_narrow() {
        viewport.size.x - 24.0
    } else {
        (viewport.size.x - 40.0).min(960.0) / 2.0 - 12.0
    };
    let height = viewport.size.y - if viewport.is_narrow() { 420.0 } else { 180.0 };
    Vec2::new(width, height.clamp(100.0, 460.0))
}

/// The picture and the grid, both in the room.
fn arrange(pixels: (u32, u32), choice: SlideChoice, room: Vec2) -> (Rect, Rect) {
    let (corner, side) = choice.framing.window(pixels, choice.size);
    let cells = IVec2::new(choice.size.width(), choice.size.height()).as_vec2();
    let picture = Rect::from_corners(Vec2::ZERO, UVec2::from(pixels).as_vec2());
    let grid = Rect::from_corners(corner.into(), Vec2::from(corner) + cells * side);
    let both = picture.union(grid);
    let place =
        |point: Vec2| room / 2.0 + (point - both.center()) * (room / both.size()).min_element();
    [picture, grid].map(|area| Rect::from_corners(place(area.min), place(area.max))).into()
}

fn edit(
    (mut edits, mut drags): (MessageReader<Edit>, MessageReader<PageDrag>),
    (gallery, viewport, menu): (Res<Gallery>, Res<Viewport>, Res<State<Menu>>),
    (mut choice, mut stale): (ResMut<SlideChoice>, ResMut<Stale>),
    mut unspent: Local<f32>,
) {
    let dragged: Vec2 = drags.read().map(|drag| drag.0).sum();
    let Some(photo) = gallery.photo().filter(|_| *menu.get() == Menu::Crop) else { return };
    let pixels = photo.pixels.dimensions();
    let (picture, grid) = arrange(pixels, *choice, room(*viewport));
    let slack = picture.size() - grid.size();
    let drag = (dragged != Vec2::ZERO)
        .then(|| Edit::Move(100.0 * dragged.dot(slack) / slack.length_squared().max(1.0)));
    for edit in edits.read().copied().chain(drag) {
        match (edit, choice.framing) {
            (Edit::Move(by), Framing::Crop(percent)) => {
                let exact = (f32::from(percent) + *unspent + by).clamp(0.0, 100.0);
                (choice.framing, *unspent) = (Framing::Crop(exact as u8), exact.fract());
            }
            (Edit::Whole(true), _) => {
                (choice.framing, choice.size) =
                    (Framing::Whole, picture::grid_for(pixels, choice.size))
            }
            (Edit::Whole(false), Framing::Whole) => choice.framing = default(),
            _ => continue,
        }
        stale.mark();
    }
}

fn spawn(mut kit: Kit, gallery: Res<Gallery>, choice: Res<SlideChoice>) {
    let Some((photo, preview)) = gallery.photo().zip(gallery.photo_preview()) else { return };
    let (room, is_whole) = (room(*kit.viewport), choice.framing == Framing::Whole);
    let (picture, grid) = arrange(photo.pixels.dimensions(), *choice, room);
    let slack = picture.size() - grid.size();
    let arrows =
        if slack.x >= slack.y { [Icon::Left, Icon::Right] } else { [Icon::Up, Icon::Down] };
    kit.menu(960.0, |ui| {
        ui.header("picture-photo", |ui| {
            _ = ui.button(Button::new("other-picture", Request::Pick(Wanted::Picture)))
        });
        ui.columns(2, |ui| {
            ui.canvas(room, |ui| draw(ui, preview, (picture, grid), *choice));
            ui.nest(Node { justify_content: JustifyContent::Center, ..column(10.0) }, |ui| {
                ui.card(column(10.0), |ui| {
                    ui.nest(row(6.0), |ui| {
                        for (id, whole) in [("crop", false), ("whole", true)] {
                            ui.button(
                                Button::new(id, Edit::Whole(whole))
                                    .wide()
                                    .look_if(whole == is_whole, Look::Chosen),
                            );
                        }
                        for ((id, by), icon) in
                            [("crop-back", -NUDGE), ("crop-on", NUDGE)].into_iter().zip(arrows)
                        {
                            let button = Button::new(id, Edit::Move(by)).icon(icon).unlabelled();
                            ui.button(button.look_if(slack.max_element() < 1.0, Look::Disabled));
                        }
                    });
                    slide_setup::usual_sizes(ui, choice.size);
                    slide_setup::steppers(ui, choice.size);
                });
                ui.button(Button::new("play", Begin::Free(Screen::Slide)).primary());
            });
        });
    });
}

fn draw(ui: &mut Ui, preview: Handle<Image>, (picture, grid): (Rect, Rect), choice: SlideChoice) {
    ui.add((at(grid), BackgroundColor(Color::srgb_u8(MOUNT[0], MOUNT[1], MOUNT[2]))));
    ui.image(at(picture), ImageNode::new(preview).with_mode(NodeImageMode::Stretch));
    let left_out = [
        Rect::new(picture.min.x, picture.min.y, grid.min.x, picture.max.y),
        Rect::new(grid.max.x, picture.min.y, picture.max.x, picture.max.y),
        Rect::new(picture.min.x, picture.min.y, picture.max.x, grid.min.y),
        Rect::new(picture.min.x, grid.max.y, picture.max.x, picture.max.y),
    ];
    for area in left_out.into_iter().filter(|_| choice.framing != Framing::Whole) {
        ui.add((at(area), BackgroundColor(palette::WELL.with_alpha(0.92))));
    }
    let side = grid.width() / choice.size.width() as f32;
    for cell in choice.size.cells() {
        let corner = grid.min + IVec2::new(cell.col, cell.row).as_vec2() * side;
        let piece = at(Rect::from_corners(corner, corner + side));
        ui.add((Node { border: UiRect::all(px(1)), ..piece }, BorderColor::all(palette::TEXT)));
    }
    ui.add((Node { border: UiRect::all(px(3)), ..at(grid) }, BorderColor::all(palette::ACCENT)));
}
