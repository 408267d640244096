//! The choice of tiles, among those of the worlds that the player has reached.

use bevy::prelude::*;
use linkslide_core::modes::levels::WORLDS;

use crate::{
    language::msg,
    link::LinkDiagram,
    profile::{ChangeSetting, Prefs, Profile},
    states::Menu,
    theme::{Icon, Radius, TextRole, Thumbnails, palette, scene_id},
    ui::{Button, PageApp, PageBuilder, Ui, at, square},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Tiles, spawn);
}

fn choose(world: Option<usize>) -> ChangeSetting {
    ChangeSetting::new(move |settings| settings.world_tiles = world)
}

fn spawn(
    mut builder: PageBuilder,
    profile: Res<Profile>,
    prefs: Res<Prefs>,
    scenes: Res<Thumbnails>,
) {
    builder.menu(640.0, |ui| {
        ui.header(msg!("tile-set"));
        LinkDiagram::of("1 2 3 4 5 6/7 8 9 10 11 12", &[])
            .draw(ui, Vec2::new(ui.page_width, 130.0));
        ui.picture_grid(if ui.viewport.is_narrow() { 4 } else { 6 }, |ui, side| {
            for world in 0..WORLDS {
                let is_reached = profile.records.has_reached(world);
                let button = Button::new(scene_id(world), choose(Some(world))).framing();
                let button =
                    button.option(prefs.world_tiles == Some(world)).disabled_if(!is_reached);
                ui.button_with(button, |ui| scene(ui, scenes.get(world), side, is_reached));
            }
        });
        ui.button(
            Button::new(msg!("usual-tiles"), choose(None)).option(prefs.world_tiles.is_none()),
        );
        ui.message(TextRole::SmallBody, msg!("usual-tiles.about")).centred();
    });
}

fn scene(ui: &mut Ui, picture: Option<Handle<Image>>, side: f32, is_reached: bool) {
    let tint = if is_reached { Color::WHITE } else { palette::BUTTON[1] };
    let image = picture.map_or(ImageNode::solid_color(palette::CARD), ImageNode::new);
    let mut scene = ui.nest(square(side), |ui| {
        if !is_reached {
            ui.nest(at(Rect::new(0.0, 0.0, side, side)), |ui| {
                ui.icon(Icon::Lock, 24.0, palette::QUIET_TEXT);
            });
        }
    });
    scene.insert(image.with_color(tint)).rounded(Radius::Small);
}
