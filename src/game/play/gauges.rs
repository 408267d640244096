//! The countdown's bar and the combo's ring.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;
use linkslide_core::save::AnimationSpeed;

use super::{Progress, clock::LOW_TIME, hud::Figure};
use crate::game::{
    platform::Redraw,
    profile::Prefs,
    schedule::FrameSet,
    theme::{Icon, Space, TextRole, TextStyle, palette},
    ui::{Ui, at, square},
};

/// Below this share of its length the countdown changes colour.
const LATE_SHARE: f32 = 0.25;
/// The time between two frames of a draining ring.
const RING_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Component, PartialEq)]
enum Countdown {
    Panel,
    Bar,
    /// Where the bar will end when par has passed.
    ParMark,
}

#[derive(Component)]
struct ComboRing;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (update_countdown, update_ring).in_set(FrameSet::UpdateUi));
}

pub(super) fn countdown(ui: &mut Ui) {
    let mut pill = ui.pill(|ui| {
        ui.text(TextRole::Title, "").no_wrap().insert(Figure::TimeLeft);
        let mut track = ui.row(Space::None, |ui| {
            ui.add((Countdown::Bar, Node { height: percent(100), ..default() })).round();
            let mark =
                Node { margin: UiRect::left(px(-14)), ..at(Rect::new(0.0, -6.0, 28.0, 22.0)) };
            // The larger, dark star is the outline of the bright one.
            let outline = ui.art.icon_node(Icon::Star).with_color(palette::INK);
            ui.nest(mark, |ui| {
                ui.icon(Icon::Star, 22.0, palette::ACCENT);
            })
            .insert((Countdown::ParMark, outline));
        });
        track.grow().height(16.0).round().background(palette::BUTTON[0]);
    });
    pill.grow().max_width(480.0).insert(Countdown::Panel);
}

pub(super) fn combo_ring(ui: &mut Ui, side: f32) {
    let style = TextStyle::bold((side * 0.36).round(), palette::ACCENT);
    let mut ring = ui.nest(square(side), |ui| {
        ui.styled_text(style, String::new()).no_wrap().insert(Figure::Combo);
    });
    ring.justify(JustifyContent::Center).align(AlignItems::Center).round();
    ring.background(palette::PANEL).border((side / 11.0).round(), Color::NONE);
    ring.insert((ComboRing, BorderGradient::default(), Visibility::Hidden));
}

fn update_countdown(
    progress: Res<Progress>,
    mut parts: Query<(&Countdown, &mut Node, &mut BackgroundColor)>,
) {
    let Some((left, length)) = progress.countdown else { return };
    // In steps, so that the page is not laid out again in every frame.
    let share = |time: Duration| percent((500.0 * time.div_duration_f32(length)).ceil() / 5.0);
    let until_par = progress.par.and_then(|par| par.checked_sub(progress.clock.elapsed()));
    let (bar, panel) = match left {
        left if left <= LOW_TIME => (palette::WARNING, palette::ALARM),
        left if left.div_duration_f32(length) < LATE_SHARE => (palette::ACCENT, palette::PANEL),
        _ => (palette::HINT, palette::PANEL),
    };
    for (part, mut node, mut color) in &mut parts {
        let mut wanted = node.clone();
        match part {
            Countdown::Panel => _ = color.set_if_neq(BackgroundColor(panel)),
            Countdown::Bar => {
                wanted.width = share(left);
                color.set_if_neq(BackgroundColor(bar));
            }
            Countdown::ParMark => {
                wanted.left = share(left.saturating_sub(until_par.unwrap_or_default()));
                wanted.display = if until_par.is_some() { Display::Flex } else { Display::None };
            }
        }
        node.set_if_neq(wanted);
    }
}

fn update_ring(
    progress: Res<Progress>,
    prefs: Res<Prefs>,
    mut rings: Query<(&mut BorderGradient, &mut Visibility), With<ComboRing>>,
    mut redraw: ResMut<Redraw>,
) {
    for (mut gradient, mut visibility) in &mut rings {
        visibility.set_if_neq(progress.combo.map_or(Visibility::Hidden, |_| Visibility::Inherited));
        let Some((_, left)) = progress.combo else { continue };
        let is_still = prefs.animation == AnimationSpeed::Instant;
        let end = if is_still { TAU } else { left * TAU };
        let stops = [
            (palette::ACCENT, 0.0),
            (palette::ACCENT, end),
            (palette::BUTTON[0], end),
            (palette::BUTTON[0], TAU),
        ];
        let stops = stops.map(|(color, angle)| AngularColorStop::new(color, angle));
        *gradient = ConicGradient::new(UiPosition::CENTER, stops.into()).into();
        if !is_still {
            redraw.wake_in(RING_INTERVAL);
        }
    }
}
