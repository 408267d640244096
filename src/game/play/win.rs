//! Celebrates a win, or sighs at a loss, and then shows the result.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use super::Progress;
use crate::{
    chance::{Chance, fresh_seed},
    game::{
        art::{Art, Part},
        motion::{self, Fleeting, Motion},
        navigation::{Go, Menu, Screen},
        pace::Pace,
        palette,
        schedule::Step,
        sounds::Cue,
        viewport::Viewport,
    },
    sound::Sound,
};

const CONFETTI: usize = 110;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, celebrate.run_if(not(in_state(Screen::Title))).in_set(Step::Follow));
}

/// Time to see the last link pop, or the picture become whole.
fn applause(screen: Screen) -> Duration {
    Duration::from_millis(if screen == Screen::Slide { 1600 } else { 700 })
}

fn celebrate(
    mut commands: Commands,
    (progress, art, viewport): (Res<Progress>, Res<Art>, Res<Viewport>),
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut ended_at: Local<Option<Duration>>,
) {
    if !progress.over {
        *ended_at = None;
        return;
    }
    let since = *ended_at.get_or_insert_with(|| {
        commands.write_message(Cue(if progress.won { Sound::Win } else { Sound::Loss }));
        if progress.won {
            throw_confetti(&mut commands, &art, *viewport, *screen.get());
        }
        time.elapsed()
    });
    // There is nothing left to pause, so the menu key skips ahead.
    let waited = time.elapsed() - since >= applause(*screen.get());
    if *menu.get() == Menu::Pause || (*menu.get() == Menu::Closed && waited) {
        commands.write_message(Go::Open(Menu::Result));
    }
    if matches!(menu.get(), Menu::Closed | Menu::Pause) {
        pace.stay_awake();
    }
}

/// Two fountains, from the bottom corners.
fn throw_confetti(commands: &mut Commands, art: &Art, viewport: Viewport, screen: Screen) {
    let half = viewport.size * viewport.scale / 2.0;
    let mut chance = Chance::new(fresh_seed());
    let mut between = |low: f32, high: f32| low.lerp(high, chance.below(1000) as f32 / 1000.0);
    for index in 0..CONFETTI {
        let side = if index % 2 == 0 { -1.0 } else { 1.0 };
        let start = Vec2::new(side * half.x, -half.y - 30.0 * viewport.scale);
        let (across, height) = (-side * half.x * between(0.15, 1.5), half.y * between(0.9, 2.1));
        let (spin, size) = (between(-3.0, 3.0) * TAU, between(10.0, 20.0) * viewport.scale);
        let flight = Motion::new().wait(between(150.0, 550.0) as u64).then(
            between(1700.0, 2600.0) as u64,
            EaseFunction::Linear,
            move |transform: &mut Transform, time| {
                // Air slows it: it rises fast and comes down gently.
                let (flown, arc) = (1.0 - (1.0 - time).powi(2), time.powf(0.7));
                motion::place(
                    transform,
                    start + Vec2::new(across * flown, height * 4.0 * arc * (1.0 - arc)),
                );
                transform.rotation = Quat::from_rotation_z(spin * time);
                transform.scale.y = 0.65 + 0.35 * (spin * time * 2.0).cos();
            },
        );
        let part = [Part::Spark, Part::Badge, Part::Disc][index % 3];
        let sprite = art.part(part, size, palette::FESTIVE[index % palette::FESTIVE.len()]);
        let transform = Transform::from_translation(start.extend(100.0));
        commands.spawn((sprite, transform, flight.start(), Fleeting, DespawnOnExit(screen)));
    }
}
