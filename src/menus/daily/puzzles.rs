//! The chosen day's puzzles, each with its result and what its gold takes.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::{
    modes::daily,
    race::{Challenge, Racer},
    records::{DailyPuzzle, DailyRecord, weekdays::Character},
    round::{Day, as_clock},
};

use super::calendar::mark;
use crate::{
    i18n::Locale,
    language::{format_msg, msg},
    link::LinkDiagram,
    modes::{daily_request, share_day},
    play::Begin,
    profile::Profile,
    race::{Entrant, as_race_time},
    slide::{Gallery, SlideDiagram},
    theme::{Icon, Space, TextRole, palette},
    ui::{Button, Row, Ui},
};

pub(super) fn draw(ui: &mut Ui, day: Day, today: Day, profile: &Profile, gallery: &Gallery) {
    let next = profile.next_daily(day);
    ui.column(Space::Small, |ui| {
        ui.row(Space::Small, |ui| {
            let date = ui.locale.date(day);
            let mut lines = ui.column(Space::None, |ui| {
                ui.text(
                    TextRole::Value,
                    if day == today { ui.locale.one(msg!("today"), "date", date) } else { date },
                );
                if day < today && next.is_some() && !profile.records.daily(day).keeps_streak() {
                    let is_in_time = profile.rounds.can_keep_streak(day, today);
                    ui.message(
                        TextRole::Caption,
                        if is_in_time { msg!("past-day.begun") } else { msg!("past-day") },
                    );
                }
            });
            lines.fill();
            if let Some(share) = share_day(day, profile, ui.locale) {
                let share = if ui.viewport.text > 1.0 { share.unlabelled() } else { share };
                ui.button(share.primary_if(next.is_none()));
            }
        })
        .min_height(44.0);
        for puzzle in DailyPuzzle::ALL {
            card(ui, puzzle, day, next == Some(puzzle), profile, gallery);
            let name = puzzle.name();
            let yesterday = today.yesterday();
            if day == today && profile.rounds.has_daily(puzzle, yesterday) {
                let label = ui.locale.get(msg!("finish-yesterday"));
                let finish = Button::named(
                    format!("yesterday-{name}"),
                    label,
                    daily_request(puzzle, yesterday, profile),
                );
                ui.button(finish.icon(Icon::Calendar));
            }
        }
    });
}

fn card(
    ui: &mut Ui,
    puzzle: DailyPuzzle,
    day: Day,
    is_next: bool,
    profile: &Profile,
    gallery: &Gallery,
) {
    let record = profile.records.daily(day);
    let name = puzzle.name();
    let is_won = record.first_win(puzzle).is_some();
    let is_begun = profile.rounds.has_daily(puzzle, day);
    let race = profile
        .races
        .of_daily(puzzle, day)
        .filter(|race| race.runs.first().is_some_and(|run| run.racer != Racer::Me));
    let label = ui.locale.get(match (is_begun, is_won) {
        (true, _) => msg!("continue"),
        (_, true) => msg!("play-again"),
        _ if race.is_some() => msg!("races"),
        _ => msg!("play"),
    });
    let spoken = format!("{}: {label}", ui.locale.get(puzzle.into()));
    let play = Button::named(format!("daily-{name}"), label, daily_request(puzzle, day, profile))
        .spoken(spoken);
    let is_sideways = ui.viewport.is_sideways();
    let mut card = ui.card(Row(Space::Medium), |ui| {
        ui.decoration(|ui, room| picture(ui, puzzle, day, gallery, room.min(Vec2::splat(96.0))));
        let mut lines = ui.column(Space::None, |ui| {
            ui.wrapping_row(Space::Small, |ui| {
                ui.message(TextRole::Value, puzzle.into());
                if puzzle == DailyPuzzle::Link
                    && let Some(character) = Character::of(day)
                {
                    let name = format_msg!("weekday.{}", character.name);
                    ui.message(TextRole::Label, name).color(palette::HINT);
                }
                if is_won {
                    mark(ui, record, day, puzzle, 22.0);
                }
            });
            ui.text(TextRole::SmallBody, standing(record, puzzle, day, ui.locale));
            if let Some(race) = &race {
                sender(ui, race);
            }
        });
        lines.fill();
        if let Some(race) = race.filter(|race| race.own_run().is_some()) {
            let table = Button::new(msg!("races"), Begin::Race(race.course.key()));
            ui.button(table.name(format!("race-{name}")).icon(Icon::Flag).unlabelled());
        }
        ui.button(if is_won && !is_begun {
            play.icon(Icon::Undo).unlabelled()
        } else {
            play.primary_if(is_next)
        });
    });
    // On a phone on its side the calendar scrolls, and the three cards stay in sight.
    if is_sideways {
        card.padding_xy(Space::Medium, Space::Tiny);
    } else {
        card.padding(Space::Medium).grow();
    }
}

/// The friend who last sent a run of this board, and their time.
fn sender(ui: &mut Ui, race: &Challenge) {
    let run = &race.runs[0];
    let entrant = Entrant::of(&run.racer, 0);
    let text =
        format!("{} · {}", entrant.name(ui.locale, ui.fonts), as_race_time(run.millis, ui.locale));
    let mut row = ui.row(Space::Tiny, |ui| {
        entrant.avatar(ui, 24.0);
        ui.text(TextRole::SmallLabel, text).no_wrap();
    });
    row.clipped();
}

/// The boards themselves stay hidden until they are played.
fn picture(ui: &mut Ui, puzzle: DailyPuzzle, day: Day, gallery: &Gallery, room: Vec2) {
    match puzzle {
        DailyPuzzle::Link => LinkDiagram::of("1 2 5/7 5 6/2 6 1", &[]).draw(ui, room),
        DailyPuzzle::Slide => {
            let image = gallery.thumbnail(daily::slide(day).puzzle().look.picture);
            SlideDiagram::of("1 2 3/4 5 6/7 8 0", image, None).draw(ui, room);
        }
        DailyPuzzle::Riddle => LinkDiagram::of(". 3 ./4 -1 3/3 4* 3", &[]).draw(ui, room),
    }
}

/// The result, if there is one, and what gold takes.
fn standing(record: DailyRecord, puzzle: DailyPuzzle, day: Day, locale: &Locale) -> String {
    let win = record.first_win(puzzle);
    let gold = |mark: String| locale.one(msg!("gold-is"), "mark", mark);
    let (result, about) = match puzzle {
        DailyPuzzle::Link => {
            let mark = as_clock(Duration::from_secs(DailyRecord::link_marks(day)[0]));
            (win.map(|win| as_clock(win.time())), Some(gold(mark)))
        }
        DailyPuzzle::Slide => {
            let mark = record.slide_marks().map(|[moves, _]| gold(locale.moves(moves)));
            (
                win.map(|win| locale.moves(win.moves)),
                Some(mark.unwrap_or_else(|| locale.get(msg!("gold-is.few")))),
            )
        }
        DailyPuzzle::Riddle => {
            let gold = locale.get(msg!("gold-is.first-try"));
            (
                win.map(|win| {
                    locale.get(if win.repeat || win.helped {
                        msg!("daily-riddle.solved")
                    } else {
                        msg!("daily-riddle.first-try")
                    })
                }),
                win.is_none().then_some(gold),
            )
        }
    };
    let helped = win.filter(|win| win.helped).map(|_| locale.get(msg!("with-help")));
    let parts: Vec<_> = result.into_iter().chain(helped.or(about)).collect();
    parts.join(" · ")
}
