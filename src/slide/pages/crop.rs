//! The player's picture with its cuts: choose the size, and move or zoom the crop, or keep it all.

use bevy::prelude::*;
use linkslide_core::{
    Size,
    modes::SlideChoice,
    picture,
    picture::{Crop, Framing, MOUNT, Picture},
};

use super::setup;
use crate::{
    input::PageDrag,
    language::msg,
    platform::{HostRequest, Viewport, Wanted},
    play::Confirmation,
    profile::Profile,
    schedule::FrameSet,
    slide::{SlideDraft, gallery::load_photo},
    states::Menu,
    theme::{Icon, MIPMAPS, Space, TextRole, palette, texture},
    ui::{Button, Column, Go, PageApp, PageBuilder, Ui, Unfolded, at},
};

const NUDGE: f32 = 10.0;

#[derive(Message, Clone, Copy)]
enum Edit {
    /// Moves the crop to the right and down, by so many per cent.
    Move(Vec2),
    Zoom(i8),
    Whole(bool),
    Rotate,
    AskToDelete,
    Delete(u32),
}

/// The picture on the page.
#[derive(Resource, Default)]
struct Preview {
    /// The picture's id and its quarter turns.
    source: Option<(u32, u8)>,
    /// A small copy, and the whole one's sides.
    picture: Option<(Handle<Image>, (u32, u32))>,
    /// How it was cropped before Whole was chosen.
    cropped: Option<(Framing, Size)>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Edit>().add_page(Menu::Crop, spawn);
    app.init_resource::<Preview>()
        .add_systems(OnExit(Menu::Crop), |mut preview: ResMut<Preview>| *preview = default());
    app.add_systems(Update, load_preview.run_if(in_state(Menu::Crop)).in_set(FrameSet::LoadArt));
    let keep_cut = keep_cut.run_if(in_state(Menu::Crop)).after(setup::edit);
    app.add_systems(PreUpdate, (edit, keep_cut).chain().in_set(FrameSet::HandleMenus));
}

fn load_preview(
    draft: Res<SlideDraft>,
    profile: Res<Profile>,
    mut preview: ResMut<Preview>,
    mut images: ResMut<Assets<Image>>,
) {
    const SIDE: u32 = 900;
    let source =
        draft.picture.photo().filter(|&id| profile.photo(id).is_some()).map(|id| (id, draft.turns));
    if preview.source != source {
        let picture = source.and_then(|(id, turns)| load_photo(id, turns, &profile)).map(|photo| {
            let pixels @ (width, height) = photo.dimensions();
            let fit = |side: u32| (side * SIDE.min(width.max(height)) / width.max(height)).max(1);
            (images.add(texture(picture::shrink(&photo, fit(width), fit(height)), MIPMAPS)), pixels)
        });
        let photo = |source: Option<(u32, u8)>| source.map(|(id, _)| id);
        let cropped = if photo(preview.source) == photo(source) { preview.cropped } else { None };
        *preview = Preview { source, picture, cropped };
    }
}

/// Every change goes to the album at once, so no way of leaving the page loses it.
fn keep_cut(draft: Res<SlideDraft>, mut profile: ResMut<Profile>) {
    if draft.is_changed()
        && let Some(id) = draft.picture.photo()
        && profile.album.choice(id, draft.0).is_some_and(|kept| kept != draft.0)
    {
        profile.change_photo(id, Some(draft.0));
    }
}

fn room(viewport: Viewport) -> Vec2 {
    let width = if viewport.is_narrow() {
        viewport.size.x - 24.0
    } else {
        (viewport.size.x - 40.0).min(960.0) / 2.0 - 12.0
    };
    let height = viewport.size.y - if viewport.is_narrow() { 470.0 } else { 180.0 };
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
    mut edits: MessageReader<Edit>,
    mut drags: MessageReader<PageDrag>,
    viewport: Res<Viewport>,
    mut choice: ResMut<SlideDraft>,
    mut preview: ResMut<Preview>,
    mut profile: ResMut<Profile>,
    mut commands: Commands,
    mut remainder: Local<Vec2>,
) {
    let dragged: Vec2 = drags.read().map(|drag| drag.by).sum();
    // A picture that is not on this device can still be deleted.
    let pixels = preview.picture.as_ref().map_or((1, 1), |&(_, pixels)| pixels);
    let (picture, grid) = arrange(pixels, choice.0, room(*viewport));
    let slack = picture.size() - grid.size();
    let percents = Vec2::select(slack.cmpge(Vec2::ONE), 100.0 * dragged / slack, Vec2::ZERO);
    let drag =
        (percents != Vec2::ZERO && preview.picture.is_some()).then_some(Edit::Move(percents));
    for edit in edits.read().copied().chain(drag) {
        match (edit, choice.framing) {
            (Edit::Move(by), Framing::Crop(crop)) => {
                let exact = Vec2::from(crop.at.map(f32::from)) + *remainder + by;
                let exact = exact.clamp(Vec2::ZERO, Vec2::splat(100.0));
                let at = exact.to_array().map(|percent| percent as u8);
                choice.framing = Framing::Crop(Crop { at, ..crop });
                *remainder = exact.fract();
            }
            (Edit::Zoom(by), Framing::Crop(crop)) => {
                let zoom = crop.zoom.saturating_add_signed(by).min(Crop::MOST_ZOOM);
                choice.framing = Framing::Crop(Crop { zoom, ..crop });
            }
            (Edit::Whole(true), Framing::Crop(_)) => {
                preview.cropped = Some((choice.framing, choice.size));
                choice.framing = Framing::Whole;
                choice.size = picture::grid_for(pixels, choice.size);
            }
            (Edit::Whole(false), Framing::Whole) => {
                (choice.framing, choice.size) =
                    preview.cropped.unwrap_or((Framing::first_for(pixels), choice.size));
            }
            (Edit::Rotate, framing) => {
                choice.turns = (choice.turns % 4 + 1) % 4;
                if framing == Framing::Whole {
                    let columns = choice.size.height() as usize;
                    let rows = choice.size.width() as usize;
                    choice.size = Size::new(columns, rows).unwrap_or(choice.size);
                } else {
                    // The old crop would now show some other part.
                    choice.framing = Framing::first_for((pixels.1, pixels.0));
                }
            }
            (Edit::AskToDelete, _) => {
                if let Some(id) = choice.picture.photo() {
                    commands.queue(confirmation(id));
                }
            }
            (Edit::Delete(id), _) if !profile.album.is_deleted(id) => {
                profile.change_photo(id, None);
                choice.0 = choice.with_picture(Picture::Scene(0));
                // Out of the question, and out of the picture's page.
                commands.write_message(Go::Back);
                commands.write_message(Go::Back);
            }
            _ => {}
        }
    }
}

/// The safe answer has the focus, so that a key pressed twice deletes nothing either.
fn confirmation(id: u32) -> Confirmation {
    Confirmation::new(msg!("confirm-delete"), move || {
        let yes = Button::new(msg!("confirm-delete.yes"), Edit::Delete(id)).name("delete");
        let no = Button::new(msg!("confirm-delete.no"), Go::Back).name("back");
        vec![yes, no.primary()]
    })
}

fn spawn(
    mut builder: PageBuilder,
    preview: Res<Preview>,
    choice: Res<SlideDraft>,
    profile: Res<Profile>,
    unfolded: Res<Unfolded>,
) {
    let delete = Button::new(msg!("delete"), Edit::AskToDelete);
    let Some((whole, pixels)) = preview.picture.clone() else {
        builder.menu(960.0, |ui| {
            ui.header(msg!("picture-photo")).button(delete);
        });
        return;
    };
    let room = room(*builder.viewport);
    let (picture, grid) = arrange(pixels, choice.0, room);
    builder.menu(960.0, |ui| {
        ui.header(msg!("picture-photo")).button(setup::play_button());
        ui.columns(2, |ui| {
            // In a column of its own it stays at the top, where it is in sight beside a long list.
            ui.column(Space::None, |ui| {
                ui.canvas(room, |ui| draw(ui, whole, (picture, grid), choice.0));
            });
            ui.column(Space::Medium, |ui| {
                setup::child_button(ui);
                ui.card(Column(Space::Medium), |ui| {
                    framing(ui, choice.framing);
                    crop_tools(ui, choice.framing, picture.size() - grid.size());
                    setup::cutting(ui, choice.0, **unfolded, 1);
                });
                ui.text(TextRole::Body, setup::caption(ui, choice.0, &profile)).centred();
                ui.buttons([
                    Button::new(msg!("other-picture"), HostRequest::Pick(Wanted::Picture)),
                    delete,
                ]);
            })
            .justify(JustifyContent::Center);
        });
    });
}

fn framing(ui: &mut Ui, framing: Framing) {
    ui.row(Space::Small, |ui| {
        for (id, whole) in [(msg!("crop"), false), (msg!("whole"), true)] {
            let is_chosen = whole == (framing == Framing::Whole);
            ui.button(Button::new(id, Edit::Whole(whole)).wide().option(is_chosen));
        }
        ui.button(Button::new(msg!("rotate"), Edit::Rotate).icon(Icon::Redo).unlabelled());
    });
}

/// `slack` is how far the grid can be moved over the picture.
fn crop_tools(ui: &mut Ui, framing: Framing, slack: Vec2) {
    let Framing::Crop(Crop { zoom, .. }) = framing else { return };
    let mut buttons = Vec::new();
    for (id, icon, way) in [
        (msg!("crop.left"), Icon::Left, Vec2::NEG_X),
        (msg!("crop.right"), Icon::Right, Vec2::X),
        (msg!("crop.up"), Icon::Up, Vec2::NEG_Y),
        (msg!("crop.down"), Icon::Down, Vec2::Y),
    ] {
        let room = slack.dot(way.abs());
        let is_longer_side = (way.x != 0.0) == (slack.x >= slack.y);
        let name = if is_longer_side { "crop" } else { "crop-across" };
        let end = if way.element_sum() < 0.0 { "back" } else { "on" };
        let button = Button::new(id, Edit::Move(NUDGE * way)).name(format!("{name}-{end}"));
        buttons.push(button.icon(icon).disabled_if(room < 1.0));
    }
    let out = Button::new(msg!("zoom-out"), Edit::Zoom(-1)).icon(Icon::Minus);
    let closer = Button::new(msg!("zoom-in"), Edit::Zoom(1)).icon(Icon::Plus);
    buttons.extend([out.disabled_if(zoom == 0), closer.disabled_if(zoom >= Crop::MOST_ZOOM)]);
    ui.grid(6, if ui.viewport.is_sideways() { Space::Hair } else { Space::Small }, |ui| {
        for button in buttons {
            ui.button(button.unlabelled());
        }
    });
}

fn draw(ui: &mut Ui, preview: Handle<Image>, (picture, grid): (Rect, Rect), choice: SlideChoice) {
    ui.add(at(grid)).background(Color::srgb_u8(MOUNT[0], MOUNT[1], MOUNT[2]));
    ui.image(at(picture), ImageNode::new(preview).with_mode(NodeImageMode::Stretch));
    let left_out = [
        Rect::new(picture.min.x, picture.min.y, grid.min.x, picture.max.y),
        Rect::new(grid.max.x, picture.min.y, picture.max.x, picture.max.y),
        Rect::new(picture.min.x, picture.min.y, picture.max.x, grid.min.y),
        Rect::new(picture.min.x, grid.max.y, picture.max.x, picture.max.y),
    ];
    if choice.framing != Framing::Whole {
        for area in left_out {
            ui.add(at(area)).background(palette::WELL.with_alpha(0.92));
        }
    }
    let side = grid.width() / choice.size.width() as f32;
    for cell in choice.size.cells() {
        let corner = grid.min + IVec2::new(cell.col, cell.row).as_vec2() * side;
        let piece = at(Rect::from_corners(corner, corner + side));
        ui.add(piece).border(1.0, palette::TEXT);
    }
    ui.add(at(grid)).border(3.0, palette::ACCENT);
}
