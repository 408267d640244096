//! The player's picture with its cuts: choose the size, and move the crop or keep it all.

use bevy::prelude::*;

use super::{Gallery, SlideDraft, setup};
use crate::{
    game::{
        input::PageDrag,
        platform::{HostRequest, Viewport, Wanted},
        profile::Prefs,
        schedule::FrameSet,
        theme::{Icon, palette},
        ui::{Button, ButtonStyle, Menu, PageApp, PageBuilder, Ui, at, column, row},
    },
    picture::{self, Framing, MOUNT, Picture},
    round::SlideChoice,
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
    app.add_systems(
        Update,
        choose_photo.run_if(in_state(Menu::Crop)).in_set(FrameSet::SyncEntities),
    );
    app.add_systems(PreUpdate, edit.in_set(FrameSet::HandleMenus));
}

fn choose_photo(prefs: Res<Prefs>, mut draft: ResMut<SlideDraft>) {
    if let Some(picture) =
        prefs.photo.map(Picture::Photo).filter(|&picture| picture != draft.picture)
    {
        (draft.picture, draft.framing) = (picture, default());
    }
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
    mut choice: ResMut<SlideDraft>,
    mut remainder: Local<f32>,
) {
    let dragged: Vec2 = drags.read().map(|drag| drag.0).sum();
    let Some(photo) = gallery.photo.as_ref().filter(|_| *menu.get() == Menu::Crop) else { return };
    let pixels = photo.pixels;
    let (picture, grid) = arrange(pixels, choice.0, room(*viewport));
    let slack = picture.size() - grid.size();
    let drag = (dragged != Vec2::ZERO)
        .then(|| Edit::Move(100.0 * dragged.dot(slack) / slack.length_squared().max(1.0)));
    for edit in edits.read().copied().chain(drag) {
        match (edit, choice.framing) {
            (Edit::Move(by), Framing::Crop(percent)) => {
                let exact = (f32::from(percent) + *remainder + by).clamp(0.0, 100.0);
                (choice.framing, *remainder) = (Framing::Crop(exact as u8), exact.fract());
            }
            (Edit::Whole(true), _) => {
                (choice.framing, choice.size) =
                    (Framing::Whole, picture::grid_for(pixels, choice.size))
            }
            (Edit::Whole(false), Framing::Whole) => choice.framing = default(),
            _ => {}
        }
    }
}

fn spawn(mut builder: PageBuilder, gallery: Res<Gallery>, choice: Res<SlideDraft>) {
    let Some(photo) = &gallery.photo else {
        return builder.menu(960.0, |ui| ui.header("picture-photo", |_| ()));
    };
    let (room, is_whole) = (room(*builder.viewport), choice.framing == Framing::Whole);
    let (picture, grid) = arrange(photo.pixels, choice.0, room);
    let slack = picture.size() - grid.size();
    let arrows =
        if slack.x >= slack.y { [Icon::Left, Icon::Right] } else { [Icon::Up, Icon::Down] };
    builder.menu(960.0, |ui| {
        ui.header("picture-photo", |ui| {
            _ = ui.button(Button::new("other-picture", HostRequest::Pick(Wanted::Picture)))
        });
        ui.columns(2, |ui| {
            ui.canvas(room, |ui| draw(ui, photo.whole.clone(), (picture, grid), choice.0));
            ui.nest(Node { justify_content: JustifyContent::Center, ..column(10.0) }, |ui| {
                ui.card(column(10.0), |ui| {
                    ui.nest(row(6.0), |ui| {
                        for (id, whole) in [("crop", false), ("whole", true)] {
                            ui.button(
                                Button::new(id, Edit::Whole(whole))
                                    .wide()
                                    .style_if(whole == is_whole, ButtonStyle::Chosen),
                            );
                        }
                        for ((id, by), icon) in
                            [("crop-back", -NUDGE), ("crop-on", NUDGE)].into_iter().zip(arrows)
                        {
                            let button = Button::new(id, Edit::Move(by)).icon(icon).unlabelled();
                            ui.button(
                                button.style_if(slack.max_element() < 1.0, ButtonStyle::Disabled),
                            );
                        }
                    });
                    setup::usual_sizes(ui, choice.size);
                    setup::steppers(ui, choice.size);
                });
                ui.button(setup::play_button());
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
