//! Today's two puzzles, the streak, and a result to share.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    link::{Deal, Preset},
    round::{Day, PuzzleKind, daily, records::Records},
};

use crate::game::{
    link::LinkDiagram,
    modes::share_daily,
    platform::{Redraw, Today},
    play::Begin,
    profile::Profile,
    schedule::FrameSet,
    slide::{Gallery, SlideDiagram},
    theme::{Icon, Space, TextRole, palette},
    ui::{Button, Column, Menu, PageApp, PageBuilder, Ui, WrappingRow},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Daily, spawn);
    app.add_systems(
        PreUpdate,
        wait_for_midnight.run_if(in_state(Menu::Daily)).in_set(FrameSet::TickClocks),
    );
}

/// Midnight falls on a whole minute. One long wait would not do, since it stands still while the
/// device sleeps.
fn wait_for_midnight(profile: Res<Profile>, mut redraw: ResMut<Redraw>) {
    const MINUTE: u64 = 60_000;
    redraw.wake_in(Duration::from_millis(MINUTE - profile.now().stamp % MINUTE));
}

fn spawn(mut builder: PageBuilder, profile: Res<Profile>, gallery: Gallery, today: Res<Today>) {
    let (today, records) = (**today, &profile.records);
    builder.menu(760.0, |ui| {
        let room = Vec2::new(250.0, if ui.viewport.is_tight() { 96.0 } else { 200.0 });
        ui.header("daily").text(TextRole::Body, today);
        ui.card(WrappingRow(Space::Small), |ui| week(ui, today, records))
            .justify(JustifyContent::SpaceEvenly);
        ui.columns(2, |ui| {
            // The boards themselves stay hidden until their clocks run.
            puzzle(ui, PuzzleKind::Link, today, &profile, |ui| {
                if let Ok(Deal { board, .. }) =
                    Deal::new(&Preset::Starter.options(), today.0 as u64)
                {
                    let mut rules = daily::link(today).puzzle.rules;
                    rules.gravity = rules.gravity.seen(ui.viewport.is_tall());
                    LinkDiagram { board, rules, turned: false, pairs: vec![], detour: vec![] }
                        .draw(ui, room);
                }
            });
            puzzle(ui, PuzzleKind::Slide, today, &profile, |ui| {
                let image = gallery.thumbnail(daily::slide(today).puzzle.look.picture);
                SlideDiagram::of("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0", image, None)
                    .draw(ui, room);
            });
        });
    });
}

fn week(ui: &mut Ui, today: Day, records: &Records) {
    let streak = ui.locale.with("streak", &[("days", records.streak(today).into())]);
    ui.text(TextRole::Label, streak);
    ui.row(Space::None, |ui| {
        for day in (today.0 - 6..=today.0).map(Day) {
            let color = if records.dailies.contains_key(&day) {
                palette::ACCENT
            } else {
                palette::BUTTON[0]
            };
            ui.icon(Icon::Star, 24.0, color);
        }
    });
}

fn puzzle(
    ui: &mut Ui,
    puzzle: PuzzleKind,
    today: Day,
    profile: &Profile,
    picture: impl FnOnce(&mut Ui),
) {
    let id = puzzle.name();
    let share = share_daily(puzzle, today, &profile.records, ui.locale);
    let is_begun = |day| profile.rounds.has_daily(puzzle, day);
    let label = if is_begun(today) { "continue" } else { "play" };
    let yesterday = Some(today.yesterday()).filter(|&day| is_begun(day));
    let mut card = ui.card(Column(Space::Small), |ui| {
        // On a small screen yesterday's puzzle needs the picture's room.
        if yesterday.is_none() || !ui.viewport.is_tight() {
            picture(ui);
        }
        if let Some(day) = yesterday {
            let finish =
                Button::new(format!("yesterday-{id}"), Begin::New(Request::Daily(puzzle, day)));
            ui.button(finish.label(ui.locale.get("finish-yesterday")).icon(Icon::Calendar));
        }
        ui.wrapping_row(Space::Small, |ui| {
            ui.message(TextRole::Value, id).grow();
            let play =
                Button::new(format!("daily-{id}"), Begin::New(Request::Daily(puzzle, today)))
                    .label(ui.locale.get(label));
            ui.button(play.primary_if(share.is_none()));
            if let Some(share) = share {
                ui.button(share.primary());
            }
        });
    });
    card.justify(JustifyContent::SpaceBetween);
}
