//! What stands beside Speed's board: the running time, and as many statistics as fit.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::statistics::{Statistics, as_time};
use crate::{
    Size,
    game::{
        board::Layout,
        i18n::{Fonts, Words},
        input::{Device, Prompts},
        platform::{Pace, TOP_BAR, Viewport},
        play::{Begin, Progress},
        profile::Prefs,
        schedule::FrameSet,
        slide::view::FRAME,
        theme::{Icon, palette},
        ui::{BlocksPointer, Button, Go, Menu, TextStyle, Ui, at, column},
    },
};

/// A running time shows tenths. Drawing more often would only keep input waiting.
const TICK: Duration = Duration::from_millis(100);
const CHART_HEIGHT: f32 = 80.0;

#[derive(Component)]
enum Reading {
    Time,
    Pace,
}

#[derive(SystemParam)]
pub(in crate::game::slide) struct SpeedHud<'w> {
    statistics: Res<'w, Statistics>,
    prompts: Res<'w, Prompts>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_readings.in_set(FrameSet::UpdateUi));
}

/// The height of a panel with only the time and the averages.
fn least_panel(viewport: Viewport) -> f32 {
    if viewport.is_tight() { 154.0 } else { 232.0 }
}

/// The board, and the panel: beside it, or under it on a tall screen.
pub(in crate::game::slide) fn arrange(size: Size, viewport: Viewport) -> (Layout, Rect) {
    let (gap, window) = (if viewport.is_tight() { 8.0 } else { 24.0 }, viewport.size);
    let room = Rect::new(gap, TOP_BAR, window.x - gap, window.y - gap);
    let (board, panel) = if viewport.is_tall() {
        let side = room.width().min(room.height() - gap - least_panel(viewport));
        let board = Rect::from_center_size(
            Vec2::new(room.center().x, room.min.y + side / 2.0),
            Vec2::splat(side),
        );
        (board, Rect::new(room.min.x, board.max.y + gap, room.max.x, room.max.y))
    } else {
        let width = (room.width() * 0.5).min(400.0);
        let side = room.height().min(room.width() - width - gap);
        let left = room.center().x - (side + gap + width) / 2.0;
        let board = Rect::from_center_size(
            Vec2::new(left + side / 2.0, room.center().y),
            Vec2::splat(side),
        );
        (board, Rect::new(board.max.x + gap, room.min.y, board.max.x + gap + width, room.max.y))
    };
    (Layout::upright(size).fitted(board.inflate(-FRAME), 0.0, f32::MAX).snapped(viewport), panel)
}

impl SpeedHud<'_> {
    pub fn draw(&self, ui: &mut Ui, size: Size) {
        let is_tight = ui.viewport.is_tight();
        ui.top_bar(|ui| {
            let options = Button::new("speed-setup", Go::Open(Menu::SpeedSetup))
                .label(ui.size_text(size.width(), size.height()));
            ui.button(options.icon(Icon::Sliders).floating());
            let times =
                Button::new("solves", Go::Open(Menu::Solves)).icon(Icon::Stopwatch).floating();
            ui.button(if ui.viewport.is_narrow() { times.unlabelled() } else { times });
            let next = Button::new("scramble", Begin::Scramble)
                .primary()
                .with_node(|node| node.margin = UiRect::left(auto()));
            ui.button(match self.prompts.device {
                Device::Pad if !is_tight => next.key("(A)"),
                Device::Keyboard if !is_tight => next.key(ui.words.get("space-key")),
                _ => next,
            });
        });

        let (area, edge) = (arrange(size, ui.viewport).1, if is_tight { 10.0 } else { 18.0 });
        let (time_size, gap) = if is_tight { (40.0, 4.0) } else { (68.0, 12.0) };
        let inset = if is_tight { 0.0 } else { 10.0 };
        let spare = area.height() - least_panel(ui.viewport) - 2.0 * inset;
        // A small screen has no room for cards.
        let card = |ui: &mut Ui, build: &dyn Fn(&mut Ui)| {
            let (padding, border_radius) = (UiRect::all(px(inset)), BorderRadius::all(px(12)));
            ui.nest(Node { padding, border_radius, ..column(0.0) }, build)
                .insert(BackgroundColor(if is_tight { Color::NONE } else { palette::CARD }));
        };
        let node = Node {
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Stretch,
            justify_content: JustifyContent::Start,
            row_gap: px(gap),
            padding: UiRect::all(px(edge)),
            border_radius: BorderRadius::all(px(18)),
            ..at(area)
        };
        ui.panel(node, |ui| {
            ui.nest(column(0.0), |ui| {
                ui.text("", TextStyle::HEADING.sized(time_size))
                    .insert((Reading::Time, TextLayout::no_wrap()));
                ui.text("", TextStyle::BODY).insert((Reading::Pace, TextLayout::no_wrap()));
            });
            card(ui, &|ui| ui.averages(&self.statistics));
            if spare >= CHART_HEIGHT + gap {
                let room = Vec2::new(area.width() - 2.0 * (edge + inset) - 2.0, CHART_HEIGHT);
                card(ui, &|ui| ui.chart(&self.statistics, room));
                ui.nest(column(0.0), |ui| {
                    ui.solves(
                        &self.statistics,
                        ((spare - CHART_HEIGHT - 2.0 * gap) / 44.0) as usize,
                    )
                });
            }
        })
        .insert(BlocksPointer);
    }
}

fn update_readings(
    (progress, prefs, words, fonts): (Res<Progress>, Res<Prefs>, Res<Words>, Res<Fonts>),
    mut readings: Query<(&Reading, &mut Text, &mut TextFont)>,
    mut pace: ResMut<Pace>,
) {
    let (clock, moves) = (progress.clock, progress.count as u32);
    for (reading, mut text, mut font) in &mut readings {
        let time = as_time(clock.millis());
        let wanted = match reading {
            Reading::Time if !clock.is_running() => time,
            Reading::Time if prefs.hide_clock => "…".to_owned(),
            Reading::Time => {
                pace.wake_in(TICK);
                time[..time.len() - 2].to_owned()
            }
            Reading::Pace if moves == 0 => words.get("speed-tip"),
            Reading::Pace => words.pace(
                moves,
                progress.won.then(|| f64::from(moves) * 1000.0 / clock.millis().max(1) as f64),
            ),
        };
        if text.0 != wanted {
            font.font = fonts.for_text(&wanted, matches!(reading, Reading::Time)).into();
            text.0 = wanted;
        }
    }
}
