//! The level map: six chapters, each a trail of six levels.

use bevy::prelude::*;

use crate::{
    game::{
        link::{gravity_icon, is_turned},
        play::Begin,
        profile::Profile,
        theme::{Icon, palette},
        ui::{Button, ButtonStyle, Menu, PageApp, PageBuilder, TextStyle, Ui, at, column, row},
    },
    link::Gravity,
    round::levels::{self, Level},
    save::Records,
};

const CHAPTER: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Levels, spawn);
}

fn spawn(mut builder: PageBuilder, profile: Res<Profile>) {
    let records = &profile.records;
    let stars: usize = records.levels.values().map(|level| usize::from(level.stars)).sum();
    let columns = if builder.viewport.size.x >= 900.0 { 2 } else { 1 };
    builder.menu(if columns == 2 { 1080.0 } else { 560.0 }, |ui| {
        ui.header("levels", |ui| {
            ui.icon(Icon::Star, 24.0, palette::ACCENT);
            ui.text(format!("{stars} / {}", 3 * levels::all().len()), TextStyle::VALUE);
        });
        ui.grid(columns, 12.0, |ui| {
            for (index, chapter) in levels::all().chunks(CHAPTER).enumerate() {
                ui.card(column(8.0), |ui| {
                    ui.say(&format!("chapter-{}", index + 1), TextStyle::LABEL);
                    ui.grid(CHAPTER as u16, 4.0, |ui| {
                        chapter.iter().for_each(|level| stop(ui, level, records))
                    });
                });
            }
        });
        ui.centred("stars-about", TextStyle::BODY.sized(13.0));
    });
}

fn stop(ui: &mut Ui, level: &Level, records: &Records) {
    let (number, next) = (level.number, records.next_level());
    let is_open = number <= next;
    let button = Button::new(format!("level-{number}"), Begin::Level(number));
    let button =
        button.label(number.to_string()).stacked().style_if(number == next, ButtonStyle::Primary);
    ui.button_with(button.style_if(!is_open, ButtonStyle::Disabled), |ui| {
        let color = match number {
            _ if number == next => palette::INK,
            _ if is_open => palette::TEXT,
            _ => palette::DISABLED_TEXT,
        };
        outline(ui, level, color);
        let seen = level.options.rules.gravity.seen(is_turned(level.options.size, ui.viewport));
        ui.nest(Node { height: px(16), ..row(0.0) }, |ui| match records.levels.get(&number) {
            Some(record) => ui.stars(record.stars, 15.0),
            None if !is_open => _ = ui.icon(Icon::Lock, 14.0, color),
            None if seen != Gravity::None => _ = ui.icon(gravity_icon(seen), 16.0, color),
            None => _ = ui.icon(Icon::Play, 16.0, color),
        });
    });
}

/// The level's shape, as a bar for each run of tiles.
fn outline(ui: &mut Ui, level: &Level, color: Color) {
    let room = if ui.viewport.is_narrow() { 34.0 } else { 42.0 };
    let extent = IVec2::new(level.options.size.width(), level.options.size.height()).as_vec2();
    let cell = (room / extent.max_element()).floor().min(5.0);
    let corner = ((room - extent * cell) / 2.0).round();
    ui.nest(Node { width: px(room), height: px(room), ..default() }, |ui| {
        for run in level.cells.chunk_by(|a, b| a.row == b.row && a.col + 1 == b.col) {
            let start = corner + IVec2::new(run[0].col, run[0].row).as_vec2() * cell;
            let area = Rect::from_corners(start, start + Vec2::new(run.len() as f32, 1.0) * cell);
            ui.add((at(area), BackgroundColor(color)));
        }
    });
}
