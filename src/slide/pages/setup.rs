//! Pictures: what to cut up, and into how many pieces.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::{
    Size,
    begin::Request,
    modes::{ChildMode, SlideChoice},
    picture::Picture,
    records::Best,
    round::as_clock,
    save::Save,
    slide::MAX_SIDE,
};

use super::diagram::thumbnail;
use crate::{
    language::msg,
    platform::{HostRequest, Wanted},
    play::Begin,
    profile::{Prefs, Profile},
    schedule::FrameSet,
    slide::{
        Gallery,
        gallery::{load_photo, picture_id},
    },
    states::Menu,
    theme::{Icon, Space, TextRole, palette},
    ui::{Button, Column, Go, MenuStack, PageApp, PageBuilder, Ui, Unfolded, at},
};

const MIN_SIDE: i32 = 3;
const WIDTH: f32 = 1000.0;
const SIZES: [Size; 5] = [
    Size::of::<3, 3>(),
    Size::of::<4, 3>(),
    Size::of::<4, 4>(),
    Size::of::<5, 5>(),
    Size::of::<6, 6>(),
];

/// The choices on this page and the crop page. They are forgotten unless they are played.
#[derive(Resource, Clone, Copy, Default, Deref, DerefMut)]
pub struct SlideDraft(pub SlideChoice);

#[derive(Message, Clone, Copy)]
pub(super) enum Edit {
    Picture(Picture),
    Size(Size),
    /// Adds to the width and the height.
    Grow(IVec2),
    Gentle,
    Play,
    PlayForChild,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SlideDraft>().add_message::<Edit>().add_page(Menu::SlideSetup, spawn);
    app.add_systems(PreUpdate, (forget_draft, edit).chain().in_set(FrameSet::HandleMenus));
}

pub fn forget_draft(
    menus: Res<MenuStack>,
    prefs: Res<Prefs>,
    profile: Res<Profile>,
    mut draft: ResMut<SlideDraft>,
) {
    if !menus.iter().any(|menu| matches!(menu, Menu::SlideSetup | Menu::Album | Menu::Crop)) {
        draft.0 = profile.playable(prefs.slide);
    }
}

pub(super) fn edit(
    mut edits: MessageReader<Edit>,
    mut draft: ResMut<SlideDraft>,
    profile: Res<Profile>,
    mut begin: MessageWriter<Begin>,
) {
    for &edit in edits.read() {
        match edit {
            Edit::Picture(picture) => draft.0 = draft.with_picture(picture),
            Edit::Gentle => draft.gentle = !draft.gentle,
            Edit::Size(size) => draft.size = size,
            Edit::Grow(by) => draft.size = grown(draft.size, by).unwrap_or(draft.size),
            Edit::PlayForChild => {
                let photo =
                    draft.picture.photo().and_then(|id| load_photo(id, draft.turns, &profile));
                let size = ChildMode::grid_for(photo.map_or((1, 1), |photo| photo.dimensions()));
                begin.write(Begin::New(Request::ForChild(SlideChoice { size, ..draft.0 })));
            }
            Edit::Play => {
                begin.write(Begin::New(Request::Slide(profile.playable(draft.0), None)));
            }
        }
    }
}

pub fn play_button() -> Button {
    Button::new(msg!("play"), Edit::Play).icon(Icon::Play).primary()
}

/// It begins a round at once, and leaves the page's other choices as they are.
pub fn child_button(ui: &mut Ui) {
    let button = Button::new(msg!("for-child"), Edit::PlayForChild);
    let about = ui.locale.get(msg!("for-child.about"));
    ui.row(Space::None, |ui| {
        ui.captioned_button(button, &about);
    });
}

fn grown(size: Size, by: IVec2) -> Option<Size> {
    let sides = IVec2::new(size.width(), size.height()) + by;
    if !(MIN_SIDE..=MAX_SIDE).contains(&sides.dot(by.abs())) {
        return None;
    }
    Size::new(sides.x as usize, sides.y as usize).ok()
}

fn spawn(
    mut builder: PageBuilder,
    gallery: Gallery,
    draft: Res<SlideDraft>,
    profile: Res<Profile>,
    unfolded: Res<Unfolded>,
) {
    let choice = draft.0;
    builder.menu(WIDTH, |ui| {
        ui.header(msg!("slide-setup")).button(play_button());
        pictures(ui, &gallery, choice, &profile);
        ui.text(TextRole::Body, caption(ui, choice, &profile)).centred();
        child_button(ui);
        ui.card(Column(Space::Medium), |ui| cutting(ui, choice, **unfolded, 2));
    });
}

fn record(picture: Picture, size: Size, save: &Save) -> Option<Option<Best>> {
    match picture {
        Picture::Scene(scene) => {
            Some(save.records.picture(scene, [size.width(), size.height()])?.best)
        }
        Picture::Photo(id) => save.album.is_finished(id, size).then(|| save.album.best(id, size)),
        Picture::Numbers => None,
    }
}

/// The chosen picture's name and size, and how it has gone at that size.
pub fn caption(ui: &Ui, choice: SlideChoice, save: &Save) -> String {
    let size = ui.locale.size(choice.size.width(), choice.size.height());
    let name = format!("{} · {size}", ui.locale.get(picture_id(choice.picture)));
    match record(choice.picture, choice.size, save) {
        Some(Some(best)) => {
            let time = as_clock(Duration::from_millis(best.millis));
            ui.locale.with(
                msg!("picture-best"),
                &[("name", name.into()), ("time", time.into()), ("moves", best.moves.into())],
            )
        }
        Some(None) => ui.locale.one(msg!("picture-finished"), "name", name),
        None => name,
    }
}

fn pictures(ui: &mut Ui, gallery: &Gallery, choice: SlideChoice, save: &Save) {
    ui.picture_grid(if ui.viewport.is_narrow() { 4 } else { 7 }, |ui, side| {
        for picture in Gallery::scenes().chain([Picture::Numbers]) {
            let button = Button::new(picture_id(picture), Edit::Picture(picture)).framing();
            ui.button_with(button.option(picture == choice.picture), |ui| {
                thumbnail(ui, gallery, picture, side);
                if let Some(best) = record(picture, choice.size, save) {
                    mark_finished(ui, best);
                }
            });
        }
        if let Some(id) = choice.picture.photo().or(save.album.photos().first().copied()) {
            let label = ui.locale.get(msg!("album"));
            let button =
                Button::new(msg!("picture-photo"), Go::Open(Menu::Album)).label(label.clone());
            ui.button_with(
                button.framing().stacked().option(choice.picture.photo().is_some()),
                |ui| {
                    thumbnail(ui, gallery, Picture::Photo(id), side - 22.0);
                    ui.button_text(TextRole::SmallLabel, &label);
                },
            );
        } else {
            let button = Button::new(msg!("own-picture"), HostRequest::Pick(Wanted::Picture));
            ui.button(button.icon(Icon::Plus).stacked());
        }
    });
}

pub fn mark_finished(ui: &mut Ui, best: Option<Best>) {
    let corner = Node { width: auto(), column_gap: px(2), ..at(Rect::new(7.0, 7.0, 7.0, 27.0)) };
    let mut mark = ui.nest(corner, |ui| {
        ui.icon(Icon::Tick, 14.0, palette::ACCENT);
        if let Some(best) = best {
            ui.text(TextRole::SmallLabel, as_clock(Duration::from_millis(best.millis)));
        }
    });
    mark.padding_xy(Space::Tiny, Space::None).round().background(palette::WELL);
}

/// The choices of size and shuffle. The steppers stand in so many `columns`.
pub fn cutting(ui: &mut Ui, choice: SlideChoice, is_unfolded: bool, columns: u16) {
    usual_sizes(ui, choice.size);
    ui.columns(columns, |ui| {
        ui.toggle(msg!("gentle"), choice.gentle, Edit::Gentle);
        ui.custom(is_unfolded);
        if is_unfolded {
            steppers(ui, choice.size);
        }
    });
}

fn usual_sizes(ui: &mut Ui, chosen: Size) {
    ui.grid(SIZES.len() as u16, Space::Small, |ui| {
        for size in SIZES {
            let label = ui.locale.size(size.width(), size.height());
            let button = Button::named(format!("size-{size}"), label, Edit::Size(size)).wide();
            ui.button(button.option(size == chosen));
        }
    });
}

fn steppers(ui: &mut Ui, chosen: Size) {
    for (id, value, axis) in
        [(msg!("columns"), chosen.width(), IVec2::X), (msg!("rows"), chosen.height(), IVec2::Y)]
    {
        ui.stepper(id, value, |by| (Edit::Grow(axis * by), grown(chosen, axis * by).is_some()));
    }
}
