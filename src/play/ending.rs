//! Celebrates a win, or sounds a loss, and then shows the result.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;
use linkslide_core::{
    rng::{Rng, fresh_seed},
    sound::Sound,
};

use super::Progress;
use crate::{
    input::Presses,
    platform::{Redraw, Viewport},
    schedule::FrameSet,
    states::{Menu, Screen},
    theme::{
        Art, Backdrop, DespawnAfterTween, Motion, Part, PlaySound, Scenery, Visit, motion, palette,
        visitor,
    },
    ui::Go,
};

const CONFETTI: usize = 110;

/// A command or the clock has just ended the round.
#[derive(Message, Clone, Copy)]
pub(super) struct Ended {
    pub won: bool,
    /// How long the board stays in view.
    pub wait: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ended>();
    let systems = (celebrate, show_result).chain().run_if(not(in_state(Screen::Title)));
    app.add_systems(Update, systems.in_set(FrameSet::SyncEntities));
}

fn celebrate(
    mut commands: Commands,
    mut endings: MessageReader<Ended>,
    art: Res<Art>,
    viewport: Res<Viewport>,
    backdrop: Res<Backdrop>,
    screen: Res<State<Screen>>,
) {
    for ended in endings.read() {
        commands.write_message(PlaySound(if ended.won { Sound::Win } else { Sound::Loss }));
        if ended.won {
            throw_confetti(&mut commands, &art, *viewport, **screen);
            commands.insert_resource(Visit::begin());
            // Slide's scene is on its result page, and so is its visitor.
            if let Scenery::Scene(scene) = backdrop.scenery
                && let Some(visitor) = visitor(&art, scene, viewport.size.max_element())
            {
                commands.spawn((
                    visitor,
                    GlobalZIndex(-1),
                    DespawnOnExit(Menu::Result),
                    DespawnOnExit(**screen),
                ));
            }
        }
    }
}

/// A round that was over already when it was resumed shows its result at once.
fn show_result(
    mut endings: MessageReader<Ended>,
    mut presses: Presses,
    progress: Res<Progress>,
    menu: Res<State<Menu>>,
    time: Res<Time<Real>>,
    mut go: MessageWriter<Go>,
    mut redraw: ResMut<Redraw>,
    mut due: Local<Duration>,
) {
    let is_skipped = presses.any();
    match endings.read().last() {
        Some(ended) => *due = time.elapsed() + ended.wait,
        None if is_skipped || **menu == Menu::Pause => *due = Duration::ZERO,
        None => {}
    }
    let has_result = progress.over && !progress.goes_on && !progress.mode.is_speed();
    if has_result && matches!(**menu, Menu::Closed | Menu::Pause) {
        if time.elapsed() >= *due {
            go.write(Go::Open(Menu::Result));
        }
        redraw.stay_awake();
    }
}

/// Two fountains, from the bottom corners.
fn throw_confetti(commands: &mut Commands, art: &Art, viewport: Viewport, screen: Screen) {
    let half = viewport.size * viewport.scale / 2.0;
    let mut rng = Rng::new(fresh_seed());
    let mut between = |low: f32, high: f32| low.lerp(high, rng.below(1000) as f32 / 1000.0);
    for index in 0..CONFETTI {
        let side = if index % 2 == 0 { -1.0 } else { 1.0 };
        let start = Vec2::new(side * half.x, -half.y - 30.0 * viewport.scale);
        let across = -side * half.x * between(0.15, 1.5);
        let height = half.y * between(0.9, 2.1);
        let spin = between(-3.0, 3.0) * TAU;
        let size = between(10.0, 20.0) * viewport.scale;
        let delay = Duration::from_secs_f32(between(0.15, 0.55));
        let length = Duration::from_secs_f32(between(1.7, 2.6));
        let flight = Motion::new().wait(delay).then(
            length,
            EaseFunction::Linear,
            move |transform: &mut Transform, time| {
                // Air slows it: it rises fast and comes down gently.
                let flown = 1.0 - (1.0 - time).powi(2);
                let arc = time.powf(0.7);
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
        commands.spawn((
            sprite,
            transform,
            flight.start(),
            DespawnAfterTween,
            DespawnOnExit(screen),
        ));
    }
}
