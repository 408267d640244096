//! Counts a race in. As a menu, it keeps the board hidden and the clock still.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::sound::Sound;

use super::Lineup;
use crate::{
    input::SteeringKeys,
    language::msg,
    platform::Redraw,
    play::Absences,
    schedule::FrameSet,
    states::{Menu, Screen},
    theme::{Icon, PlaySound, Space, TextRole, TextStyle, palette},
    ui::{Announce, Button, Go, PageApp, PageBuilder},
};

const FIRST: u8 = 3;
const BEAT: Duration = Duration::from_millis(700);

#[derive(Resource)]
struct Count(u8);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Count(FIRST)).add_page(Menu::Countdown, spawn);
    app.add_systems(Update, count.in_set(FrameSet::SyncEntities));
}

/// A frame takes one beat at most, so a game that was held up does not start by surprise.
fn count(
    mut commands: Commands,
    mut absences: Absences,
    menu: Res<State<Menu>>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut count: ResMut<Count>,
    mut redraw: ResMut<Redraw>,
    mut next_beat: Local<Duration>,
) {
    let has_left = absences.any(true);
    if **menu != Menu::Countdown {
        return;
    }
    let is_new = menu.is_changed() || screen.is_changed();
    if has_left {
        commands.write_message(Go::Open(Menu::Pause));
        redraw.stay_awake();
    } else if !is_new && time.elapsed() >= *next_beat && count.0 == 1 {
        commands.write_message(Go::Close);
        commands.write_message(PlaySound(Sound::Go));
        redraw.stay_awake();
    } else if is_new || time.elapsed() >= *next_beat {
        count.0 = if is_new { FIRST } else { count.0 - 1 };
        *next_beat = time.elapsed() + BEAT;
        commands.write_message(PlaySound(Sound::Ready));
        commands.write_message(Announce(count.0.to_string()));
    }
    redraw.wait_for(next_beat.saturating_sub(time.elapsed()));
}

fn spawn(
    mut builder: PageBuilder,
    count: Res<Count>,
    lineup: Res<Lineup>,
    steering: Res<SteeringKeys>,
) {
    builder.menu(340.0, |ui| {
        ui.keep_text_size();
        ui.message(TextRole::Title, msg!("get-ready")).centred();
        let style = TextStyle::bold(1.6 * ui.metrics.emblem, palette::ACCENT);
        ui.styled_text(style, count.0.to_string()).centred();
        let side = (ui.page_width / lineup.len().max(1) as f32 - 8.0).min(ui.metrics.emblem * 0.7);
        ui.row(Space::Small, |ui| {
            for entrant in lineup.iter() {
                entrant.avatar(ui, side.floor());
            }
        })
        .justify(JustifyContent::Center);
        if steering.0 {
            ui.message(TextRole::SmallBody, msg!("get-ready.steered")).centred();
        }
        ui.button(Button::new(msg!("menu"), Go::Open(Menu::Pause)).icon(Icon::Pause).small())
            .in_middle();
    });
}
