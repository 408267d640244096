//! The way into a race: each puzzle's ladder of rivals, and the races that friends have sent.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    race::{Challenge, Course, LADDER, Racer},
    records::{Kind, Records},
    round::{PuzzleKind, RaceMode, as_clock},
    save::{Friend, Races, Settings},
    with_round,
};

use crate::{
    i18n::Locale,
    language::msg,
    play::Begin,
    profile::{Prefs, Profile},
    race::{Entrant, placing, rival_name},
    states::Menu,
    theme::{Icon, Space, TextRole, palette},
    ui::{Button, Column, Go, PageApp, PageBuilder, Spoken, Ui, square},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Races, spawn);
}

fn spawn(mut builder: PageBuilder, profile: Res<Profile>, prefs: Res<Prefs>) {
    let races = &profile.races;
    let (waiting, run): (Vec<_>, Vec<_>) =
        races.with_others().into_iter().partition(|(_, race)| race.own_run().is_none());
    let columns = if builder.viewport.size.x >= 700.0 { 2 } else { 1 };
    builder.menu(460.0 * f32::from(columns), |ui| {
        let me = Button::new(msg!("racer"), Go::Open(Menu::Racer)).framing();
        ui.header(msg!("races"))
            .button_with(me, |ui| Entrant::player(&prefs, &[]).avatar(ui, 36.0));
        if !waiting.is_empty() {
            ui.grid(columns, Space::Small, |ui| {
                for race in &waiting {
                    race_row(ui, race, &prefs);
                }
            });
        }
        ui.grid(columns, Space::Large, |ui| {
            for puzzle in [PuzzleKind::Link, PuzzleKind::Slide] {
                ladder(ui, puzzle, races, own_best(puzzle, &profile.records));
            }
        });
        ui.message(TextRole::SmallBody, msg!("races.about")).centred();
        ui.card(Column(Space::Medium), |ui| {
            ui.message(TextRole::Value, msg!("friends"));
            if run.is_empty() {
                ui.body(msg!("friends.about"));
                return;
            }
            ui.grid(columns, Space::Small, |ui| {
                for one in races.friends() {
                    friend(ui, one);
                }
            });
            ui.grid(columns, Space::Small, |ui| {
                for race in &run {
                    race_row(ui, race, &prefs);
                }
            });
        });
    });
}

/// The player's best time on a board like a race's.
fn own_best(puzzle: PuzzleKind, records: &Records) -> Option<u64> {
    let kind = with_round!(RaceMode::board(puzzle, 0), round => Kind::of(&round))?;
    Some(records.board(kind)?.best?.millis)
}

fn ladder(ui: &mut Ui, puzzle: PuzzleKind, races: &Races, own_best: Option<u64>) {
    ui.card(Column(Space::Small), |ui| {
        ui.message(TextRole::Value, puzzle.into());
        ui.grid(5, Space::Tiny, |ui| {
            ui.keep_text_size();
            for rank in 1..=LADDER.len() as u8 {
                rival(ui, puzzle, rank, races);
            }
        });
        if let Some(millis) = own_best {
            own_mark(ui, puzzle, millis);
        }
    });
}

/// Under ten seconds the tenths matter.
fn as_mark(millis: u64, locale: &Locale) -> String {
    if millis < 10_000 {
        locale.seconds(millis, 1)
    } else {
        as_clock(Duration::from_millis(millis))
    }
}

/// The rivals' marks in a row, with the player's time in its place among them.
fn own_mark(ui: &mut Ui, puzzle: PuzzleKind, millis: u64) {
    let slower = LADDER.iter().take_while(|rival| rival.usual_millis(puzzle) > millis).count();
    let time = as_mark(millis, ui.locale);
    let (id, rank) = if slower < LADDER.len() {
        (msg!("own-mark.behind"), slower + 1)
    } else {
        (msg!("own-mark.ahead"), slower)
    };
    let mark = LADDER[rank - 1].usual_millis(puzzle);
    let values = [
        ("time", time.as_str().into()),
        ("name", rival_name(rank as u8, ui.locale).into()),
        ("gap", ui.locale.duration(millis.abs_diff(mark)).into()),
    ];
    let mut row = ui.row(Space::None, |ui| {
        ui.keep_text_size();
        for place in 0..=LADDER.len() {
            if place == slower {
                let mut own = ui.row(Space::None, |ui| {
                    ui.text(TextRole::SmallLabel, &time).color(palette::INK).no_wrap();
                });
                own.padding_xy(Space::Small, Space::Hair).round().background(palette::HINT).rigid();
            }
            if let Some(animal) =
                LADDER.get(place).and_then(|rival| ui.art.animal_node(rival.animal))
            {
                ui.image(square(19.0), animal);
            }
        }
    });
    row.justify(JustifyContent::SpaceBetween).insert(Spoken(String::new()));
    ui.text(TextRole::SmallBody, ui.locale.with(id, &values)).centred();
}

fn rival(ui: &mut Ui, puzzle: PuzzleKind, rank: u8, races: &Races) {
    let next = races.next_rival(puzzle);
    let rival = &LADDER[usize::from(rank - 1)];
    let time = as_mark(rival.usual_millis(puzzle), ui.locale);
    let name = rival_name(rank, ui.locale);
    let spoken = format!("{}: {name}, {time}", ui.locale.get(puzzle.into()));
    let button = Button::named(
        format!("{}-rival-{rank}", puzzle.name()),
        spoken,
        Begin::New(Request::Race(puzzle, rank)),
    );
    let button = button.unlabelled().stacked().primary_if(rank == next).disabled_if(rank > next);
    let mut button = ui.button_with(button, |ui| {
        let side = 0.62 * ui.metrics.emblem;
        let tint = if rank > next { palette::DISABLED_TEXT } else { Color::WHITE };
        let animal = ui.art.animal_node(rival.animal).map(|animal| animal.with_color(tint));
        ui.image(
            square(side.round()),
            animal.unwrap_or_else(|| ImageNode::solid_color(Color::NONE)),
        );
        if ui.viewport.is_wide() {
            ui.button_text(TextRole::Caption, &name);
        }
        ui.button_text(TextRole::SmallLabel, &time);
        let (icon, color) = match races.victory(puzzle, rank) {
            Some(true) => (Icon::Star, palette::ACCENT),
            Some(false) => (Icon::Tick, palette::HINT),
            None if rank > next => (Icon::Lock, palette::QUIET_TEXT),
            None => return,
        };
        let color = if rank == next { palette::INK } else { color };
        ui.icon(icon, 16.0, color).cover(Rect::new(3.0, 3.0, 19.0, 19.0));
    });
    button.padding_xy(Space::None, Space::Small);
}

fn friend(ui: &mut Ui, friend: &Friend) {
    let entrant = Entrant::of(&Racer::Person(friend.person.clone()), friend.person.id as usize);
    let (wins, losses) = friend.wins_and_losses();
    let score = ui
        .locale
        .with(msg!("wins-and-losses"), &[("wins", wins.into()), ("losses", losses.into())]);
    ui.row(Space::Small, |ui| {
        entrant.avatar(ui, 40.0);
        two_lines(ui, entrant.name(ui.locale, ui.fonts), score);
    });
}

/// One that the player has yet to run stands out.
fn race_row(ui: &mut Ui, (key, race): &(u32, Challenge), settings: &Settings) {
    let entrants = Entrant::all(race, settings);
    let puzzle = ui.locale.get(if matches!(race.course, Course::Link { .. }) {
        msg!("link")
    } else {
        msg!("slide")
    });
    let name = entrants[0].name(ui.locale, ui.fonts);
    let standing = placing(race, ui.locale).unwrap_or_else(|| ui.locale.get(msg!("your-turn")));
    let button =
        Button::named(format!("race-{key}"), ui.locale.get(msg!("races")), Begin::Race(*key));
    let mut button = ui.button_with(button.unlabelled(), |ui| {
        entrants[0].avatar(ui, 40.0);
        two_lines(ui, name, format!("{puzzle} · {standing}"));
        ui.icon(Icon::Forward, 20.0, palette::QUIET_TEXT);
    });
    button
        .padding(Space::Small)
        .border(2.0, race.own_run().map_or(palette::ACCENT, |_| Color::NONE));
}

fn two_lines(ui: &mut Ui, name: String, detail: String) {
    let mut lines = ui.column(Space::None, |ui| {
        ui.text(TextRole::Label, name).no_wrap();
        ui.text(TextRole::SmallBody, detail);
    });
    lines.fill().clipped();
}
