//! How long each kind of pair takes the player to find, and whether practice has helped.

use bevy::prelude::*;
use linkslide_core::{
    coach::{Exercise, Improvement, Notebook, Topic},
    link::PairKind,
};

use super::{
    practise_button,
    words::{class_name, stage_name, walked_past},
};
use crate::{
    i18n::Locale,
    language::msg,
    theme::{Icon, Space, TextRole, palette},
    ui::{Column, Element, Row, Ui},
};

/// A bar for each kind and for the blind spot, and the way to Spot it.
pub fn habits_card<'a>(ui: &'a mut Ui, notebook: &Notebook, is_primary: bool) -> Element<'a> {
    let habits = notebook.habits();
    let blind_spot = notebook.blind_spot();
    let mut classes = PairKind::ALL.map(PairKind::class).to_vec();
    classes.extend(blind_spot.filter(|class| !classes.contains(class)));
    let times: Vec<_> =
        classes.into_iter().map(|class| (class, habits.mean_hunt(Some(class)))).collect();
    let longest = times.iter().filter_map(|&(_, millis)| millis).max().unwrap_or(0).max(1);
    ui.card(Column(Space::Small), |ui| {
        ui.label(msg!("habits"));
        for (class, millis) in times {
            let is_blind = Some(class) == blind_spot;
            if millis.is_none() && !is_blind {
                continue;
            }
            let color = if is_blind { palette::ACCENT } else { palette::TEXT };
            ui.column(Space::Hair, |ui| {
                ui.row(Space::Small, |ui| {
                    ui.text(TextRole::Body, class_name(Some(class), ui.locale)).color(color).grow();
                    if let Some(millis) = millis {
                        ui.text(TextRole::Label, ui.locale.seconds(millis, 1))
                            .color(color)
                            .no_wrap();
                    }
                });
                let share = millis.unwrap_or(0) as f32 / longest as f32;
                ui.bar(share, if is_blind { palette::ACCENT } else { palette::WALL });
            });
        }
        let mut notes = vec![ui.locale.count(msg!("habits.rounds"), habits.rounds as usize)];
        notes.extend(blind_spot.map(|class| walked_past(class, ui.locale)));
        if habits.wrong_picks > 0 {
            notes.push(ui.locale.count(msg!("habits.wrong-picks"), habits.wrong_picks as usize));
        }
        ui.text(TextRole::SmallBody, notes.join(" "));
        ui.spacer();
        ui.buttons([practise_button(Exercise::SpotIt(blind_spot)).primary_if(is_primary)]);
    })
}

/// A card for each topic that has been practised and passes the test.
pub fn improvements(ui: &mut Ui, notebook: &Notebook, is_shown: impl Fn(Topic) -> bool) {
    let shown = notebook.improvements().filter(|improvement| is_shown(improvement.topic));
    for (number, improvement) in (1..).zip(shown) {
        let (name, exercise) = match improvement.topic {
            Topic::Pairs(class) => (class_name(class, ui.locale), Exercise::SpotIt(class)),
            Topic::Stage(stage) => {
                let size = ui.locale.size(stage.size.width(), stage.size.height());
                (format!("{size} · {}", stage_name(stage, ui.locale)), Exercise::Stage(stage, None))
            }
        };
        ui.card(Row(Space::Medium), |ui| {
            let mut words = ui.column(Space::None, |ui| {
                ui.text(TextRole::Label, &name);
                let color =
                    if improvement.is_better() { palette::HINT } else { palette::QUIET_TEXT };
                ui.text(TextRole::Body, change(improvement, ui.locale)).color(color);
            });
            words.fill();
            let again = practise_button(exercise).name(format!("practise-{number}"));
            ui.button(again.icon(Icon::Target).unlabelled());
        });
    }
}

fn change(improvement: Improvement, locale: &Locale) -> String {
    let before = locale.seconds(improvement.before, 1);
    let since = improvement.since.map(|millis| locale.seconds(millis, 1));
    let id = match &since {
        None => msg!("practised.too-soon"),
        Some(since) if improvement.is_better() && *since != before => msg!("practised.better"),
        Some(_) => msg!("practised.no-better"),
    };
    let date = locale.date(improvement.day);
    locale.with(
        id,
        &[
            ("before", before.into()),
            ("since", since.unwrap_or_default().into()),
            ("date", date.into()),
        ],
    )
}
