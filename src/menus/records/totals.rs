//! What the tabs of the Journey, the dailies, the riddles and the races add up.

use bevy::prelude::*;
use linkslide_core::{
    modes::{levels, levels::WORLDS, riddles, slide_levels, slide_riddles},
    race::LADDER,
    records::{DailyPuzzle, Medal, Records},
    round::{Day, PuzzleKind},
    save::Races,
};

use crate::{
    language::{MessageId, format_msg, msg},
    modes::part_of,
    theme::{Icon, SCENES, Space, TextRole, palette, scene_id},
    ui::{Column, Ui},
};

/// A name, how far the player is with it, and the same as a bar.
fn progress(ui: &mut Ui, id: MessageId, done: usize, all: usize, more: impl FnOnce(&mut Ui)) {
    ui.card(Column(Space::Small), |ui| {
        ui.wrapping_row(Space::Small, |ui| {
            ui.label(id).grow();
            ui.text(TextRole::Body, part_of(done, all, ui.locale));
        });
        ui.bar(done as f32 / all as f32, palette::ACCENT);
        more(ui);
    });
}

/// The stars of both puzzles and the best scores, for each world that has been played in.
pub(super) fn journey(ui: &mut Ui, records: &Records) {
    ui.columns(3, |ui| {
        for world in 0..WORLDS {
            let links = levels::of_world(world);
            let slides = slide_levels::of_world(world);
            let won: Vec<_> = links
                .iter()
                .chain(levels::bonus().get(world))
                .filter_map(|level| records.levels.get(&level.number))
                .collect();
            let slid: Vec<_> =
                slides.iter().filter_map(|level| records.slide_stars(level)).collect();
            let link_stars: usize = won.iter().map(|level| usize::from(level.stars)).sum();
            let slide_stars: usize = slid.iter().copied().map(usize::from).sum();
            let score: u64 = won.iter().map(|level| u64::from(level.score)).sum();
            if link_stars + slide_stars == 0 {
                continue;
            }
            let all = records.journey_totals(world..world + 1).all_stars;
            progress(ui, scene_id(world), link_stars + slide_stars, all, |ui| {
                ui.wrapping_row(Space::Small, |ui| {
                    for (id, stars) in [(msg!("link"), link_stars), (msg!("slide"), slide_stars)] {
                        if stars > 0 {
                            ui.text(TextRole::SmallBody, format!("{} {stars}", ui.locale.get(id)));
                            ui.icon(Icon::Star, 14.0, palette::ACCENT);
                        }
                    }
                    ui.spacer();
                    if score > 0 {
                        ui.text(
                            TextRole::SmallBody,
                            format!("{score} {}", ui.locale.get(msg!("points"))),
                        );
                    }
                });
            });
        }
    });
}

/// Shows the figures that are not zero.
fn figures(ui: &mut Ui, figures: &[(MessageId, usize)]) {
    let figures = figures.iter().filter(|(_, count)| *count > 0);
    let figures: Vec<_> = figures.map(|&(id, count)| (id, count.to_string())).collect();
    if !figures.is_empty() {
        ui.card(Column(Space::None), |ui| ui.figures(&figures));
    }
}

/// The medals of each puzzle, and the streaks.
pub(super) fn daily(ui: &mut Ui, records: &Records, today: Day) {
    let is_won =
        |&puzzle: &DailyPuzzle| records.dailies.values().any(|day| day.first_win(puzzle).is_some());
    let won: Vec<_> = DailyPuzzle::ALL.into_iter().filter(is_won).collect();
    if won.is_empty() {
        return;
    }
    ui.columns(won.len() as u16, |ui| {
        for puzzle in won {
            ui.card(Column(Space::Small), |ui| {
                ui.message(TextRole::Value, puzzle.into()).centred();
                ui.wrapping_row(Space::Medium, |ui| medals(ui, records, puzzle))
                    .justify(JustifyContent::Center);
            });
        }
    });
    let streaks = &records.streaks;
    figures(
        ui,
        &[
            (msg!("streak.current-figure"), streaks.current(today)),
            (msg!("streak.longest-figure"), streaks.longest()),
        ],
    );
}

fn medals(ui: &mut Ui, records: &Records, puzzle: DailyPuzzle) {
    for medal in [Medal::Gold, Medal::Silver, Medal::Bronze] {
        let count = records
            .dailies
            .iter()
            .filter(|&(&day, record)| record.medal(puzzle, day) == Some(medal))
            .count();
        if count > 0 {
            ui.row(Space::Tiny, |ui| {
                ui.icon(Icon::Medal, 32.0, palette::MEDALS[medal as usize]);
                ui.readout(
                    format_msg!("medal.{}", medal.name()),
                    TextRole::Value,
                    &count.to_string(),
                );
            });
        }
    }
}

pub(super) fn pictures(ui: &mut Ui, records: &Records) {
    if let finished @ 1.. = records.scenes_finished().min(SCENES.len()) {
        progress(ui, msg!("slide-setup"), finished, SCENES.len(), |_| ());
    }
}

pub(super) fn riddles(ui: &mut Ui, records: &Records) {
    ui.columns(2, |ui| {
        for (grade, dozen) in (1..).zip(riddles::all().chunks(12)) {
            let solved = dozen.iter().filter(|riddle| records.riddles.contains_key(&riddle.number));
            if let solved @ 1.. = solved.count() {
                progress(ui, format_msg!("grade-{grade}"), solved, dozen.len(), |_| ());
            }
        }
        if let solved @ 1.. = records.slide_riddles.len() {
            progress(ui, msg!("slide"), solved, slide_riddles::all().len(), |_| ());
        }
    });
}

pub(super) fn races(ui: &mut Ui, races: &Races) {
    ui.columns(2, |ui| {
        for puzzle in [PuzzleKind::Link, PuzzleKind::Slide] {
            let beaten = (1..=LADDER.len() as u8).filter_map(|rank| races.victory(puzzle, rank));
            if let beaten @ 1.. = beaten.count() {
                progress(ui, puzzle.into(), beaten, LADDER.len(), |_| ());
            }
        }
    });
    let results = races.friends().into_iter().map(|friend| friend.wins_and_losses());
    let (wins, losses) = results.fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    figures(
        ui,
        &[
            (msg!("friends"), races.friends().len()),
            (msg!("friends.wins"), wins),
            (msg!("friends.losses"), losses),
        ],
    );
}
