//! The countdown's bar and the combo's ring.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use super::{Progress, clock::LOW_TIME, hud::Figure};
use crate::{
    game::{
        platform::Pace,
        profile::Prefs,
        schedule::FrameSet,
        theme::{Icon, palette},
        ui::{TextStyle, Ui, pill, row, square},
    },
    save::Speed,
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

impl Ui<'_> {
    pub(super) fn countdown(&mut self) {
        let is_narrow = self.viewport.is_narrow();
        let node = Node { flex_grow: 1.0, max_width: px(480), ..pill(is_narrow) };
        self.panel(node, |ui| {
            ui.text("", TextStyle::VALUE.sized(if is_narrow { 19.0 } else { 23.0 }))
                .insert((Figure::TimeLeft, TextLayout::no_wrap()));
            let border_radius = BorderRadius::MAX;
            ui.nest(Node { flex_grow: 1.0, height: px(16), border_radius, ..row(0.0) }, |ui| {
                ui.add((Countdown::Bar, Node { height: percent(100), border_radius, ..default() }));
                let mark = Node {
                    position_type: PositionType::Absolute,
                    margin: UiRect::left(px(-14)),
                    top: px(-6),
                    justify_content: JustifyContent::Center,
                    align_items: AlignItems::Center,
                    ..square(28.0)
                };
                // The larger, dark star is the outline of the bright one.
                let outline = ui.art.icon_node(Icon::Star).with_color(palette::INK);
                ui.nest(mark, |ui| _ = ui.icon(Icon::Star, 22.0, palette::ACCENT))
                    .insert((Countdown::ParMark, outline));
            })
            .insert(BackgroundColor(palette::BUTTON[0]));
        })
        .insert(Countdown::Panel);
    }

    pub(super) fn combo_ring(&mut self, side: f32) {
        let (border, border_radius) = (UiRect::all(px((side / 11.0).round())), BorderRadius::MAX);
        let ring = Node {
            border,
            border_radius,
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            ..square(side)
        };
        let style = TextStyle::VALUE.sized((side * 0.36).round()).colored(palette::ACCENT);
        self.nest(ring, |ui| _ = ui.text("", style).insert((Figure::Combo, TextLayout::no_wrap())))
            .insert((
                ComboRing,
                BackgroundColor(palette::PANEL),
                BorderGradient::default(),
                Visibility::Hidden,
            ));
    }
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
    (progress, prefs): (Res<Progress>, Res<Prefs>),
    mut rings: Query<(&mut BorderGradient, &mut Visibility), With<ComboRing>>,
    mut pace: ResMut<Pace>,
) {
    for (mut gradient, mut visibility) in &mut rings {
        visibility.set_if_neq(progress.combo.map_or(Visibility::Hidden, |_| Visibility::Inherited));
        let Some((_, left)) = progress.combo else { continue };
        let is_still = prefs.animation == Speed::Instant;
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
            pace.wake_in(RING_INTERVAL);
        }
    }
}
