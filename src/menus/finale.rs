//! The Journey's ending: back through its twelve scenes, and then all of them with the totals.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    modes::{JourneyTotals, levels, levels::WORLDS},
    records::Records,
    round::as_clock,
    save::AnimationSpeed,
    sound::Sound,
};

use crate::{
    input::{Gesture, Presses},
    language::msg,
    modes::{level_number, part_of},
    platform::Redraw,
    play::Begin,
    profile::{Prefs, Profile},
    schedule::FrameSet,
    states::Menu,
    theme::{
        Backdrop, Icon, Music, PlaySound, Radius, Scenery, Space, TextRole, Thumbnails, Visit,
        palette, scene_file, scene_id, visitor,
    },
    ui::{Button, Column, Go, PageApp, PageBuilder, Ui, square},
};

/// How long each scene is shown.
const STAY: Duration = Duration::from_millis(3400);

/// The world on the screen; none once all have passed.
#[derive(Resource, Default, PartialEq)]
struct Stop(Option<usize>);

/// When the next scene is due.
#[derive(Resource, Default)]
struct Departure(Duration);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stop>().init_resource::<Departure>().add_page(Menu::Finale, spawn);
    app.add_systems(Update, travel.run_if(in_state(Menu::Finale)).in_set(FrameSet::FollowRound));
}

fn travel(
    mut commands: Commands,
    mut presses: Presses,
    menu: Res<State<Menu>>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut stop: ResMut<Stop>,
    mut departure: ResMut<Departure>,
    mut redraw: ResMut<Redraw>,
) {
    let is_skipped = presses.any();
    let world = match stop.0 {
        _ if menu.is_changed() => (prefs.animation != AnimationSpeed::Instant).then_some(0),
        Some(world) if !is_skipped && time.elapsed() < departure.0 => Some(world),
        Some(world) if !is_skipped => Some(world + 1).filter(|&next| next < WORLDS),
        _ => None,
    };
    if stop.set_if_neq(Stop(world)) || menu.is_changed() {
        departure.0 = time.elapsed() + STAY;
        let scenery = Scenery::Scene(world.unwrap_or(0));
        commands.insert_resource(Backdrop { scenery, shade: world.map_or(0.25, |_| 0.0) });
        if let Some(world) = world {
            // So that the next scene has come by the time that it is due.
            scene_file(world + 1, "");
        }
        commands.insert_resource(Music(Some(0)));
        commands.insert_resource(Visit::begin());
        commands.write_message(PlaySound(
            world.map_or(Sound::Fanfare, |world| Sound::Star(world as u8 % 3)),
        ));
    }
    if world.is_some() {
        redraw.wake_in(departure.0.saturating_sub(time.elapsed()));
        redraw.keep_screen_on();
    }
}

fn spawn(
    mut builder: PageBuilder,
    stop: Res<Stop>,
    profile: Res<Profile>,
    scenes: Res<Thumbnails>,
) {
    match stop.0 {
        Some(world) => builder.open_menu(|ui| postcard(ui, world, &profile.records)),
        None => builder.menu(860.0, |ui| totals(ui, &profile.records, &scenes)),
    }
}

fn figures(ui: &mut Ui, totals: JourneyTotals) {
    let mut figures = vec![(msg!("stars"), format!("{} / {}", totals.stars, totals.all_stars))];
    if !totals.time.is_zero() {
        figures.push((msg!("best-times"), as_clock(totals.time)));
    }
    if totals.score > 0 {
        figures.push((msg!("score"), totals.score.to_string()));
    }
    ui.figures(&figures);
}

/// The scene itself is the backdrop.
fn postcard(ui: &mut Ui, world: usize, records: &Records) {
    if let Some(visitor) = visitor(ui.art, world, ui.viewport.size.max_element()) {
        ui.add(visitor);
    }
    ui.spacer();
    let mut bottom = ui.row(Space::None, |ui| {
        let mut panel = ui.panel(Column(Space::Small), |ui| {
            ui.row(Space::Small, |ui| {
                ui.column(Space::None, |ui| {
                    ui.text(TextRole::Caption, part_of(world + 1, WORLDS, ui.locale));
                    ui.title(scene_id(world));
                })
                .fill();
                ui.button(
                    Button::new(msg!("skip"), Gesture::Interrupt).icon(Icon::Forward).unlabelled(),
                );
            });
            figures(ui, records.journey_totals(world..world + 1));
        });
        panel.width(400.0);
    });
    bottom.padding(Space::Margin).rigid();
}

fn totals(ui: &mut Ui, records: &Records, scenes: &Thumbnails) {
    ui.message(TextRole::Heading, msg!("journey-done")).color(palette::ACCENT).centred();
    let count = if ui.viewport.is_narrow() {
        4
    } else if ui.viewport.is_short() {
        12
    } else {
        6
    };
    ui.picture_grid(count, |ui, side| {
        for world in 0..WORLDS {
            ui.column(Space::Hair, |ui| {
                let scene =
                    scenes.get(world).map_or(ImageNode::solid_color(palette::CARD), ImageNode::new);
                ui.image(square(side), scene).rounded(Radius::Small).in_middle();
                let mut stars = ui.row(Space::Hair, |ui| {
                    ui.icon(Icon::Star, 14.0, palette::ACCENT);
                    ui.text(TextRole::SmallLabel, records.journey_totals(world..world + 1).stars);
                });
                stars.in_middle();
            });
        }
    });
    figures(ui, records.journey_totals(0..WORLDS));
    let left = levels::bonus().iter().filter(|level| records.link_stars(level).is_none()).count();
    if left > 0 {
        ui.text(TextRole::SmallBody, ui.locale.count(msg!("bonus.left"), left)).centred();
    }
    let next = records.level_to_play();
    let label = level_number(next.place + 1, ui.locale);
    let onward = Button::new(msg!("next-level"), Begin::New(Request::Level(next.number)));
    let map = Button::new(msg!("levels"), Go::Open(Menu::Levels));
    let arcade = Button::new(msg!("arcade"), Go::Open(Menu::Arcade)).icon(Icon::Joystick);
    ui.footer(vec![onward.label(label), map], [arcade, Button::home().icon(Icon::Home)]);
}
