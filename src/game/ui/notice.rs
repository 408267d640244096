//! One line under the board that tells the player what just happened.

use std::time::Duration;

use bevy::{prelude::*, state::state::StateTransitionSystems};

use super::{Announce, Menu, PageBuilder, TextStyle, at};
use crate::game::{platform::Pace, schedule::FrameSet, theme::palette};

const BASE_TIME: Duration = Duration::from_millis(1500);
const ALERT_TIME: Duration = Duration::from_secs(5);
/// Counted in bytes, because a Chinese or Japanese character takes about as long to read as three letters.
const TIME_PER_BYTE: Duration = Duration::from_millis(45);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Tone {
    /// Stays until it is replaced or cleared.
    Tip,
    /// The same, for what the player should do next.
    Advice,
    News,
    /// News that the player has asked or waited for, which replaces even an alert.
    Answer,
    Warning,
    /// A warning that must not be missed: it stays longer, through moves and changes of page.
    Alert,
}

#[derive(Resource, Default)]
pub(in crate::game) struct Notices {
    current: Option<(String, Tone)>,
    time_left: Duration,
}

impl Notices {
    pub fn show(&mut self, text: String, tone: Tone) {
        if matches!(tone, Tone::Tip | Tone::News) && self.is_alert() {
            return;
        }
        let base = if tone == Tone::Alert { ALERT_TIME } else { BASE_TIME };
        self.time_left = base + TIME_PER_BYTE * text.len() as u32;
        self.current = Some((text, tone));
    }

    /// Leaves an alert, which a quick player would otherwise never get to read.
    pub fn clear(&mut self) {
        if !self.is_alert() {
            self.dismiss();
        }
    }

    pub fn dismiss(&mut self) {
        self.current = None;
    }

    fn is_alert(&self) -> bool {
        matches!(self.current, Some((_, Tone::Alert)))
    }

    /// Whether the notice is a tip, which whoever gave it may reword.
    pub fn is_tip(&self) -> bool {
        matches!(self.current, Some((_, Tone::Tip)))
    }

    #[cfg(test)]
    pub fn shown(&self) -> Option<&str> {
        self.current.as_ref().map(|(text, _)| text.as_str())
    }
}

#[derive(Component)]
struct NoticeRoot;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    app.add_systems(
        StateTransition,
        clear_on_leaving.in_set(StateTransitionSystems::ExitSchedules),
    );
    app.add_systems(PreUpdate, expire.in_set(FrameSet::TickClocks));
    app.add_systems(Update, draw.in_set(FrameSet::UpdateUi));
}

/// A notice belongs to the page that it was shown on.
fn clear_on_leaving(
    mut changes: MessageReader<StateTransitionEvent<Menu>>,
    mut notices: ResMut<Notices>,
) {
    if changes.read().count() > 0 {
        notices.clear();
    }
}

fn expire(time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    if matches!(notices.current, Some((_, Tone::News | Tone::Answer | Tone::Warning | Tone::Alert)))
    {
        match notices.time_left.checked_sub(time.delta()) {
            Some(left) => notices.bypass_change_detection().time_left = left,
            None => notices.dismiss(),
        }
    }
}

fn draw(
    menu: Res<State<Menu>>,
    mut commands: Commands,
    mut builder: PageBuilder,
    notices: Res<Notices>,
    old: Query<Entity, With<NoticeRoot>>,
    mut pace: ResMut<Pace>,
) {
    if matches!(notices.current, Some((_, Tone::News | Tone::Answer | Tone::Warning | Tone::Alert)))
    {
        pace.wake_in(notices.time_left);
    }
    if !notices.is_changed() && !builder.viewport.is_changed() && !builder.fonts.is_changed() {
        return;
    }
    old.iter().for_each(|root| commands.entity(root).despawn());
    let Some((text, tone)) = &notices.current else { return };
    if notices.is_changed() {
        commands.write_message(Announce(text.clone()));
    }
    let color = match tone {
        Tone::Tip => palette::TEXT,
        Tone::News | Tone::Answer | Tone::Advice => palette::HINT,
        Tone::Warning | Tone::Alert => palette::WARNING,
    };
    pace.stay_awake();
    let viewport = *builder.viewport;
    let is_beside = **menu == Menu::Closed && viewport.has_notice_column();
    let area = if **menu == Menu::Closed {
        viewport.notice_area()
    } else {
        Rect::from_corners(Vec2::ZERO, viewport.size)
    };
    let place = Node {
        align_items: if is_beside { AlignItems::Center } else { AlignItems::End },
        ..at(area.inflate(-4.0))
    };
    let bubble = Node {
        max_width: px((area.width() - 8.0).clamp(0.0, 900.0)),
        padding: if viewport.is_tight() {
            UiRect::axes(px(10), px(5))
        } else {
            UiRect::axes(px(22), px(9))
        },
        border_radius: BorderRadius::all(px(16)),
        ..default()
    };
    let style =
        TextStyle::LABEL.sized(if viewport.is_tight() { 15.0 } else { 20.0 }).colored(color);
    builder.root((NoticeRoot, GlobalZIndex(1)), default()).nest(place, |ui| {
        ui.panel(bubble, |ui| {
            _ = ui.text(text, style).insert(TextLayout::justify(Justify::Center))
        });
    });
}
