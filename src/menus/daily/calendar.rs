//! A month of days, each with a medal for each of its puzzles.

use bevy::prelude::*;
use linkslide_core::{
    records::{DailyPuzzle, DailyRecord, Medal, Records},
    round::Day,
};

use super::OpenDay;
use crate::{
    language::{format_msg, msg},
    theme::{Icon, Space, TextRole, palette},
    ui::{Button, Column, Ui, square},
};

/// Seven buttons with a hair between them.
pub(super) const LEAST_WIDTH: f32 = 320.0;

pub(super) fn draw(ui: &mut Ui, chosen: Day, today: Day, records: &Records) {
    let (first, last) = chosen.month().into_inner();
    let open = |day: Day| OpenDay((day != today).then_some(day));
    let contents = |ui: &mut Ui| {
        ui.row(Space::Small, |ui| {
            let back = Button::new(msg!("month-back"), open(first.yesterday())).icon(Icon::Back);
            ui.button(back.unlabelled().disabled_if(first <= Day(0)));
            let (year, month, _) = first.year_month_day();
            let name =
                ui.locale.with(msg!("month"), &[("year", year.into()), ("month", month.into())]);
            ui.text(TextRole::Label, name).centred().grow();
            let next = *last.tomorrow().month().end();
            let on = Button::new(msg!("month-on"), open(next.min(today))).icon(Icon::Forward);
            ui.button(on.unlabelled().disabled_if(last >= today));
        });
        ui.grid(7, if ui.viewport.is_wide() { Space::Tiny } else { Space::Hair }, |ui| {
            ui.keep_text_size();
            for letter in ui.locale.get(msg!("weekdays")).split(' ') {
                ui.text(TextRole::Caption, letter).centred();
            }
            for _ in 0..first.weekday() {
                ui.add(Node::default());
            }
            for day in (first.0..=last.0).map(Day) {
                let record = records.daily(day);
                let is_ahead = day > today && !record.has_win();
                let number = day.year_month_day().2.to_string();
                let button =
                    Button::named(format!("day-{day}"), number, open(day)).disabled_if(is_ahead);
                day_button(ui, button, day, (!is_ahead).then_some(record), [chosen, today]);
            }
            // Six weeks, as some months need.
            for _ in first.weekday() as i32 + last.0 - first.0..35 {
                let height = if ui.viewport.is_narrow() { 0.0 } else { day_sizes(ui).1 };
                ui.add(Node::default()).height(height);
            }
        });
    };
    if ui.viewport.is_wide() {
        ui.card(Column(Space::Small), contents);
    } else {
        ui.column(Space::Small, contents);
    }
}

/// The side of a medal's mark, and the height of a day.
fn day_sizes(ui: &Ui) -> (f32, f32) {
    if ui.viewport.is_wide() && !ui.viewport.is_short() { (13.0, 60.0) } else { (11.0, 44.0) }
}

fn day_button(
    ui: &mut Ui,
    button: Button,
    day: Day,
    record: Option<DailyRecord>,
    [chosen, today]: [Day; 2],
) {
    let medal = |puzzle: DailyPuzzle| {
        let medal = ui.locale.get(format_msg!("medal.{}", record?.medal(puzzle, day)?.name()));
        Some(format!("{}: {medal}", ui.locale.get(puzzle.into())))
    };
    let medals = DailyPuzzle::ALL.into_iter().filter_map(medal);
    let spoken: Vec<_> = [ui.locale.date(day)].into_iter().chain(medals).collect();
    let button = button.spoken(spoken.join(", "));
    let (side, height) = day_sizes(ui);
    let mut button = ui.button_with(button.stacked().wide(), |ui| {
        let mut row = ui.row(Space::None, |ui| {
            // A month without play stays plain.
            for puzzle in DailyPuzzle::ALL {
                let played = record.filter(|record| record.has_win());
                if let Some(record) = played {
                    mark(ui, record, day, puzzle, side);
                }
            }
        });
        row.height(side);
    });
    let color = match day {
        _ if day == chosen => palette::ACCENT,
        _ if day == today => palette::QUIET_TEXT,
        _ => Color::NONE,
    };
    button.padding(Space::None).min_height(height).border(2.0, color);
}

/// Medals differ in outline too: a star, a disc and a ring.
pub(super) fn mark(ui: &mut Ui, record: DailyRecord, day: Day, puzzle: DailyPuzzle, side: f32) {
    let centred = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..square(side)
    };
    ui.nest(centred, |ui| {
        let [gold, silver, bronze] = palette::MEDALS;
        let disc = square((0.72 * side).round());
        match record.medal(puzzle, day) {
            Some(Medal::Gold) => {
                ui.icon(Icon::Star, 1.15 * side, gold);
            }
            Some(Medal::Silver) => {
                ui.add(disc).round().background(silver);
            }
            Some(Medal::Bronze) => {
                ui.add(disc).round().border((0.18 * side).round(), bronze);
            }
            None if record.first_win(puzzle).is_some() => {
                ui.icon(Icon::Tick, side, palette::HINT);
            }
            None => {
                ui.add(square((0.4 * side).round())).round().background(palette::NIGHT);
            }
        }
    });
}
