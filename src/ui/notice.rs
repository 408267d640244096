//! One line under the board or the page that tells the player what just happened.

use std::time::Duration;

use bevy::{prelude::*, state::state::StateTransitionSystems};

use super::{Announce, Controls, PageBuilder, Row, Scroll, Shape, at, page::NoticeRoom};
use crate::{
    platform::{Redraw, Viewport},
    schedule::FrameSet,
    states::{Menu, Screen},
    theme::{Radius, Space, TextRole, palette},
};

const MARGIN: f32 = 4.0;
const BASE_TIME: Duration = Duration::from_millis(1500);
const ALERT_TIME: Duration = Duration::from_secs(5);
/// Counted in bytes, because a Chinese or Japanese character takes about as long to read as three letters.
const TIME_PER_BYTE: Duration = Duration::from_millis(45);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Stays until it is replaced or cleared.
    Tip,
    /// Says what the player should do next, and stays as a tip does.
    Advice,
    News,
    /// News that the player has asked or waited for, which replaces even an alert.
    Answer,
    Warning,
    /// A warning that takes some reading, so it stays longer, and through moves. If it is shown as
    /// a page is being opened, it belongs to that page.
    Problem,
    /// A problem with the save. It must not be missed, so it outlasts its page too.
    Alert,
}

impl Tone {
    fn expires(self) -> bool {
        !matches!(self, Self::Tip | Self::Advice)
    }
}

#[derive(Resource, Default)]
pub struct Notices {
    current: Option<(String, Tone)>,
    time_left: Duration,
    is_drawn: bool,
}

impl Notices {
    pub fn show(&mut self, text: String, tone: Tone) {
        if matches!(tone, Tone::Tip | Tone::News) && self.is_urgent() {
            return;
        }
        let base = if matches!(tone, Tone::Problem | Tone::Alert) { ALERT_TIME } else { BASE_TIME };
        self.time_left = base + TIME_PER_BYTE * text.len() as u32;
        self.current = Some((text, tone));
        self.is_drawn = false;
    }

    /// Leaves a problem or an alert, which a quick player would otherwise never get to read.
    pub fn clear(&mut self) {
        if !self.is_urgent() {
            self.dismiss();
        }
    }

    pub fn dismiss(&mut self) {
        self.current = None;
    }

    fn tone(&self) -> Option<Tone> {
        self.current.as_ref().map(|&(_, tone)| tone)
    }

    fn is_urgent(&self) -> bool {
        matches!(self.tone(), Some(Tone::Problem | Tone::Alert))
    }

    /// Whether the notice is a tip, which whoever gave it may reword.
    pub fn is_tip(&self) -> bool {
        self.tone() == Some(Tone::Tip)
    }

    pub fn is_warning(&self) -> bool {
        self.tone() == Some(Tone::Warning)
    }

    pub fn shown(&self) -> Option<&str> {
        self.current.as_ref().map(|(text, _)| text.as_str())
    }
}

#[derive(Component)]
struct NoticeRoot;

#[derive(Component)]
pub struct Bubble;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    app.add_systems(
        StateTransition,
        clear_on_leaving.after(StateTransitionSystems::EnterSchedules),
    );
    app.add_systems(PreUpdate, expire.before(FrameSet::TickClocks));
    app.add_systems(Update, make_room.in_set(FrameSet::FitBoard));
    app.add_systems(Update, draw.after(super::page::rebuild).in_set(FrameSet::BuildPage));
}

/// A notice belongs to the page, or the round, that it was shown on.
fn clear_on_leaving(
    mut menus: MessageReader<StateTransitionEvent<Menu>>,
    mut screens: MessageReader<StateTransitionEvent<Screen>>,
    mut notices: ResMut<Notices>,
) {
    let stays = match notices.tone() {
        Some(Tone::Problem) => !notices.is_drawn,
        tone => tone == Some(Tone::Alert),
    };
    if menus.read().count() + screens.read().count() > 0 && !stays {
        notices.dismiss();
    }
}

fn expire(time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    if notices.tone().is_some_and(Tone::expires) {
        match notices.time_left.checked_sub(time.delta()) {
            Some(left) => notices.bypass_change_detection().time_left = left,
            None => notices.dismiss(),
        }
    }
}

/// A menu whose buttons the notice would cover gives up that much of its height. Any other stays put.
fn make_room(
    bubble: Option<Single<Shape, With<Bubble>>>,
    menu: Res<State<Menu>>,
    viewport: Res<Viewport>,
    controls: Controls,
    mut scroll: Scroll,
    mut room: ResMut<NoticeRoom>,
) {
    let mut wanted = 0.0;
    if let Some(bubble) = bubble
        && **menu != Menu::Closed
    {
        let area = bubble.whole();
        if room.0 > 0.0 || scroll.is_possible() || controls.meet(area) {
            wanted = area.height() / viewport.density + 2.0 * MARGIN;
        }
    }
    if wanted > room.0 {
        scroll.before_shrinking(wanted - room.0);
    }
    room.set_if_neq(NoticeRoom(wanted));
}

fn draw(
    menu: Res<State<Menu>>,
    mut commands: Commands,
    mut builder: PageBuilder,
    mut notices: ResMut<Notices>,
    old: Query<Entity, With<NoticeRoot>>,
    mut redraw: ResMut<Redraw>,
) {
    notices.bypass_change_detection().is_drawn = true;
    if notices.tone().is_some_and(Tone::expires) {
        redraw.wake_in(notices.time_left);
    }
    if !notices.is_changed() && !builder.viewport.is_changed() && !builder.fonts.is_changed() {
        return;
    }
    for root in old.iter() {
        commands.entity(root).despawn();
    }
    redraw.stay_awake();
    let Some((text, tone)) = &notices.current else { return };
    if notices.is_changed() {
        commands.write_message(Announce(text.clone()));
    }
    let color = match tone {
        Tone::Tip => palette::TEXT,
        Tone::News | Tone::Answer | Tone::Advice => palette::HINT,
        Tone::Warning | Tone::Problem | Tone::Alert => palette::WARNING,
    };
    let viewport = *builder.viewport;
    let is_beside = **menu == Menu::Closed && viewport.has_notice_column();
    let area = if **menu == Menu::Closed {
        viewport.notice_area()
    } else {
        Rect::from_corners(Vec2::ZERO, viewport.size)
    };
    let mut ui =
        builder.root((NoticeRoot, GlobalZIndex(1)), Node { height: percent(100), ..default() });
    ui.nest(at(area.inflate(-MARGIN)), |ui| {
        let mut bubble = ui.panel(Row(Space::None), |ui| {
            ui.text(TextRole::Notice, text).color(color).centred();
        });
        bubble.padding_xy(Space::Large, Space::Small).rounded(Radius::Medium);
        bubble.max_width((area.width() - 2.0 * MARGIN).clamp(0.0, 900.0)).insert(Bubble);
    })
    .align(if is_beside { AlignItems::Center } else { AlignItems::End });
}
