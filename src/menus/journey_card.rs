//! A world's card on the Journey: its scene, its name, its levels and its bonus board.

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    modes::{levels, levels::Level, slide_levels, slide_levels::SlideLevel},
    records::Records,
};

use crate::{
    language::{format_msg, msg},
    modes::bonus_id,
    play::Begin,
    theme::{Icon, Radius, Space, TextRole, palette, scene_id},
    ui::{Button, ButtonStyle, Column, Ui, at},
};

/// The height of the fade from the scene to the panel.
const FADE_HEIGHT: f32 = 56.0;
const LEVEL_HEIGHT: f32 = 68.0;
const BONUS_HEIGHT: f32 = 58.0;

/// `picture` comes with its side in pixels.
pub(super) fn card(
    ui: &mut Ui,
    world: usize,
    picture: Option<(Handle<Image>, u32)>,
    size: Vec2,
    records: &Records,
) {
    let is_open = records.has_reached(world)
        || slide_levels::of_world(world).iter().any(|level| records.is_slide_open(level));
    let outline = if records.next_level().is_some() && world == records.world() {
        palette::ACCENT
    } else {
        Color::NONE
    };
    let mut card = ui.column(Space::None, |ui| {
        if let Some((picture, side)) = picture {
            let side = side as f32;
            let rect =
                Rect::from_center_size(Vec2::splat(side / 2.0), size / size.max_element() * side);
            let image = ImageNode::new(picture).with_rect(rect).with_mode(NodeImageMode::Stretch);
            let image = image.with_color(if is_open { Color::WHITE } else { palette::DIMMED_TILE });
            ui.image(at(Rect::from_corners(Vec2::ZERO, size)), image).rounded(Radius::Large);
        }
        let fade = vec![palette::PANEL.with_alpha(0.0).into(), palette::PANEL.into()];
        ui.add(BackgroundGradient::from(LinearGradient::to_bottom(fade)))
            .insert(Node::default())
            .height(FADE_HEIGHT);
        let panel = Node {
            padding: UiRect::all(px(ui.metrics.space(Space::Large))).with_top(px(0)),
            border_radius: BorderRadius::from(Radius::Large).with_top(px(0)),
            ..ui.node(Column(Space::Medium))
        };
        ui.nest(panel, |ui| contents(ui, world, is_open, records))
            .background(palette::PANEL)
            .rigid();
        if is_open {
            let top = Rect::new(0.0, 0.0, size.x, BONUS_HEIGHT);
            let mut corner = ui.row(Space::None, |ui| bonus_board(ui, world, records));
            corner.cover(top).padding_xy(Space::Small, Space::None).justify(JustifyContent::End);
        }
    });
    card.width(size.x).height(size.y).rigid().justify(JustifyContent::End).rounded(Radius::Large);
    card.background(palette::CARD).insert(Outline::new(px(3), px(0), outline));
}

fn contents(ui: &mut Ui, world: usize, is_open: bool, records: &Records) {
    ui.column(Space::None, |ui| {
        ui.row(Space::Small, |ui| {
            ui.title(scene_id(world));
            if !is_open {
                ui.icon(Icon::Lock, 20.0, palette::QUIET_TEXT);
            }
        });
        ui.body(format_msg!("world-{}", world + 1));
    });
    ui.row(Space::None, |ui| {
        for level in levels::of_world(world) {
            link_level(ui, level, records);
        }
    })
    .justify(JustifyContent::SpaceBetween);
    ui.row(Space::Small, |ui| {
        for level in slide_levels::of_world(world) {
            slide_level(ui, level, records);
        }
    });
}

/// Until it opens, it says how many stars that takes.
fn bonus_board(ui: &mut Ui, world: usize, records: &Records) {
    let level = &levels::bonus()[world];
    let missing = records.stars_to_bonus(world);
    ui.keep_text_size();
    if missing > 0 {
        ui.pill(|ui| {
            ui.icon(Icon::Gift, 20.0, palette::QUIET_TEXT);
            ui.text(TextRole::SmallBody, ui.locale.count(msg!("bonus.missing"), missing)).no_wrap();
        });
        return;
    }
    let name = ui.locale.get(bonus_id(*level));
    let stars = records.link_stars(level);
    let button = Button::named(
        format!("level-{}", level.number),
        name.clone(),
        Begin::New(Request::Level(level.number)),
    )
    .spoken(format!("{}: {name}", ui.locale.get(msg!("bonus"))))
    .icon(Icon::Gift)
    .floating()
    .primary_if(stars.is_none());
    ui.button_with(button, |ui| {
        if let Some(stars) = stars {
            ui.stars(stars, 15.0);
        }
    });
}

fn link_level(ui: &mut Ui, level: &Level, records: &Records) {
    let number = level.number;
    let place = level.place + 1;
    let record = records.levels.get(&number);
    let is_next = records.next_level().is_some_and(|next| next.number == number);
    let button = Button::named(
        format!("level-{number}"),
        place.to_string(),
        Begin::New(Request::Level(number)),
    )
    .spoken(format!("{} {place}", ui.locale.get(scene_id(level.world()))))
    .disc()
    .style_if(record.is_some(), ButtonStyle::Chosen)
    .primary_if(is_next)
    .disabled_if(!records.is_open(level));
    ui.column(Space::Tiny, |ui| {
        ui.button(button);
        if let Some(record) = &record {
            ui.stars(record.stars, 16.0);
        }
    })
    .height(LEVEL_HEIGHT);
}

/// A Slide level's button shows its size until it has stars to show.
fn slide_level(ui: &mut Ui, level: &SlideLevel, records: &Records) {
    let number = level.number;
    let size = level.board.size();
    let is_next = records.next_slide_level().is_some_and(|next| next.number == number);
    let name = format!("{} {number}", ui.locale.get(msg!("slide")));
    let size = ui.locale.size(size.width(), size.height());
    let button = Button::named(
        format!("slide-level-{number}"),
        name.clone(),
        Begin::New(Request::SlideLevel(number)),
    )
    .spoken(format!("{} {name}, {size}", ui.locale.get(scene_id(level.world()))))
    .stacked()
    .wide()
    .style_if(is_next, ButtonStyle::Chosen)
    .disabled_if(!records.is_slide_open(level));
    ui.button_with(button, |ui| match records.slide_stars(level) {
        Some(stars) => ui.stars(stars, 15.0),
        None => ui.button_text(TextRole::Caption, &size),
    });
}
