//! Today's two puzzles, the streak, and a result to share.

use bevy::prelude::*;

use crate::{
    game::{
        link::LinkDiagram,
        platform::Today,
        play::Begin,
        profile::Profile,
        slide::{Gallery, SlideDiagram},
        theme::{Icon, palette},
        ui::{
            Button, ButtonStyle, Menu, PageApp, PageBuilder, TextStyle, Ui, column, row,
            wrapping_row,
        },
    },
    link::{Deal, Preset},
    round::{Day, Mode, PuzzleKind, daily},
    save::Records,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Daily, spawn);
}

fn spawn(mut builder: PageBuilder, profile: Res<Profile>, gallery: Gallery, today: Res<Today>) {
    let (today, records) = (**today, &profile.records);
    let tight = builder.viewport.is_tight();
    let room = if tight { Vec2::new(240.0, 96.0) } else { Vec2::new(250.0, 200.0) };
    builder.menu(760.0, |ui| {
        ui.header("daily", |ui| _ = ui.text(today.to_string(), TextStyle::BODY));
        ui.card(Node { justify_content: JustifyContent::SpaceEvenly, ..wrapping_row(8.0) }, |ui| {
            week(ui, today, records)
        });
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
    let streak = ui.words.with("streak", &[("days", records.streak(today).into())]);
    ui.text(streak, TextStyle::LABEL);
    ui.nest(row(0.0), |ui| {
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
    let share = ui.share_daily(puzzle, today, &profile.records);
    let is_begun = profile.rounds.unfinished(puzzle).any(|round| round.mode == Mode::Daily(today));
    let label = if is_begun { "continue" } else { "play" };
    ui.card(column(8.0), |ui| {
        picture(ui);
        ui.nest(wrapping_row(8.0), |ui| {
            ui.say(id, TextStyle::VALUE).insert(Node { flex_grow: 1.0, ..default() });
            let play =
                Button::new(format!("daily-{id}"), Begin::Daily(puzzle)).label(ui.words.get(label));
            ui.button(play.style_if(share.is_none(), ButtonStyle::Primary));
            if let Some(share) = share {
                ui.button(share.primary());
            }
        });
    });
}
