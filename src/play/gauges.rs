//! The countdown's bar.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::round::as_clock;

use super::{Progress, clock::LOW_TIME, hud::Figure};
use crate::{
    schedule::FrameSet,
    theme::{Icon, Space, TextRole, palette},
    ui::{Ui, at},
};

/// Below this share of its length the countdown changes colour.
const LATE_SHARE: f32 = 0.25;

#[derive(Component, PartialEq)]
pub enum Countdown {
    Panel,
    Bar,
    /// Where the bar will end when par has passed.
    ParMark,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_countdown.in_set(FrameSet::UpdateUi));
}

/// On a narrow screen the bar lies under the figures.
pub(super) fn countdown(ui: &mut Ui, has_par: bool) {
    let mut pill = ui.pill(|ui| {
        if ui.viewport.is_narrow() {
            let mut column = ui.column(Space::Hair, |ui| {
                let mut figures = ui.row(Space::Tiny, |ui| {
                    ui.text(TextRole::Value, "").no_wrap().insert(Figure::TimeLeft);
                    if has_par {
                        par_time(ui);
                    }
                });
                figures.justify(JustifyContent::SpaceBetween);
                ui.row(Space::None, |ui| track(ui, 8.0));
            });
            column.grow();
        } else {
            ui.text(TextRole::Title, "").no_wrap().insert(Figure::TimeLeft);
            track(ui, 16.0);
            if has_par {
                par_time(ui);
            }
        }
    });
    pill.grow().max_width(480.0).insert(Countdown::Panel);
}

pub(super) fn par_time(ui: &mut Ui) {
    ui.text(TextRole::Caption, "").no_wrap().insert(Figure::Par);
}

/// Writes a time that is left. It is rounded up, so that it reaches zero only when it has run out.
pub(super) fn as_countdown(left: Duration) -> String {
    as_clock(left + Duration::from_millis(999))
}

fn track(ui: &mut Ui, height: f32) {
    let mut track = ui.row(Space::None, |ui| {
        ui.add((Countdown::Bar, Node { height: percent(100), ..default() })).round();
        let star = Rect::from_center_size(Vec2::new(0.0, height / 2.0), Vec2::splat(1.75 * height));
        let mark = Node { margin: UiRect::left(px(star.min.x)), ..at(star) };
        // The larger, dark star is the outline of the bright one.
        let outline = ui.art.icon_node(Icon::Star).with_color(palette::INK);
        ui.nest(mark, |ui| {
            ui.icon(Icon::Star, 1.375 * height, palette::ACCENT);
        })
        .insert((Countdown::ParMark, outline));
    });
    track.grow().height(height).round().background(palette::BUTTON[0]);
}

fn update_countdown(
    progress: Res<Progress>,
    mut parts: Query<(&Countdown, &mut Node, &mut BackgroundColor)>,
) {
    let Some((left, length)) = progress.countdown else { return };
    // In steps, so that the page is not laid out again in every frame.
    // Clock tiles can give it more time than it began with.
    let share =
        |time: Duration| percent((500.0 * time.div_duration_f32(length.max(left))).ceil() / 5.0);
    let until_par = progress.par.and_then(|par| par.checked_sub(progress.clock.elapsed()));
    // Par can lie beyond the bar's end, until clock tiles have made the bar longer.
    let left_at_par = until_par.and_then(|until_par| left.checked_sub(until_par));
    let (bar, panel) = match left {
        left if left <= LOW_TIME => (palette::WARNING, palette::ALARM),
        left if left.div_duration_f32(length) < LATE_SHARE => (palette::ACCENT, palette::PANEL),
        _ => (palette::HINT, palette::PANEL),
    };
    for (part, mut node, mut color) in &mut parts {
        let mut wanted = node.clone();
        match part {
            Countdown::Panel => {
                color.set_if_neq(BackgroundColor(panel));
            }
            Countdown::Bar => {
                wanted.width = share(left);
                color.set_if_neq(BackgroundColor(bar));
            }
            Countdown::ParMark => {
                wanted.left = share(left_at_par.unwrap_or_default());
                wanted.display = if left_at_par.is_some() { Display::Flex } else { Display::None };
            }
        }
        node.set_if_neq(wanted);
    }
}
