//! The panel beside Speed's board: the time, and as much of the statistics as fits.

use bevy::prelude::*;

use super::{
    pages::events,
    splits::SPLIT_ROW_HEIGHT,
    statistics::{SOLVE_HEIGHT, Statistics},
    view::arrange,
};
use crate::{
    coach::{SlideVerdict, drill_tip, slide_card},
    input::{Action, Gesture, Prompts},
    language::msg,
    play::CoachCard,
    theme::{Icon, Radius, Space, TextRole, palette},
    ui::{BlocksPointer, Button, Column, Ui},
};

const CHART_HEIGHT: f32 = 110.0;

/// A text that follows the solve.
#[derive(Component)]
pub(super) enum Reading {
    Time,
    Pace,
}

/// The ways to go over a solve that has been won, each with its key.
fn going_over(ui: &Ui, prompts: Prompts) -> [Button; 2] {
    let all = [
        (msg!("review"), Icon::Play, Action::Review),
        (msg!("same-board"), Icon::Undo, Action::GoBack),
    ];
    all.map(|(id, icon, action)| {
        let button = Button::new(id, Gesture::Act(action));
        match prompts.of(action) {
            _ if ui.viewport.is_tight() => button.icon(icon).unlabelled(),
            Some(prompt) => button.small().key(prompt),
            None => button.small().icon(icon),
        }
    })
}

/// The time and the pace. On a small screen the buttons of a won solve stand beside the time.
fn readings(ui: &mut Ui, buttons: Option<[Button; 2]>, pace: TextRole) {
    let (beside, below) = if ui.viewport.is_tight() { (buttons, None) } else { (None, buttons) };
    let mut column = ui.column(Space::None, |ui| {
        ui.row(Space::Small, |ui| {
            ui.text(TextRole::Display, "").no_wrap().grow().insert(Reading::Time);
            for button in beside.into_iter().flatten() {
                ui.button(button);
            }
        });
        ui.follow_text_size();
        ui.text(pace, "").insert(Reading::Pace);
    });
    column.rigid();
    if let Some(buttons) = below {
        ui.buttons(buttons);
    }
}

pub(super) fn panel(
    ui: &mut Ui,
    statistics: &Statistics,
    verdict: &SlideVerdict,
    prompts: Prompts,
) {
    let (_, area) = arrange(statistics.size, ui.viewport);
    let text = ui.viewport.text;
    // A small screen has no room for cards.
    let (gap, inset, ground, pace) = if ui.viewport.is_tight() {
        (Space::Tiny, Space::None, Color::NONE, TextRole::SmallBody)
    } else {
        (Space::Medium, Space::Medium, palette::CARD, TextRole::Body)
    };
    let card = |ui: &mut Ui, build: &dyn Fn(&mut Ui)| {
        ui.column(Space::Hair, build)
            .padding(inset)
            .rounded(Radius::Small)
            .background(ground)
            .rigid();
    };
    let [insets, edges] = [inset, Space::Large].map(|space| 2.0 * ui.metrics.space(space));
    let around = insets + ui.metrics.space(gap);
    let width = area.width() - edges - insets - 2.0;
    let buttons = statistics.can_go_over.then(|| going_over(ui, prompts));
    let mut left = area.height() - edges - ui.room_for_lines(pace, 1);
    left -= (1.25 * ui.metrics.text(TextRole::Display).size).max(44.0);
    if buttons.is_some() && !ui.viewport.is_tight() {
        left -= 44.0 + ui.metrics.space(gap);
    }
    let coach = slide_card(verdict, None, ui.locale);
    if coach.is_some() {
        left -= CoachCard::STRIP_HEIGHT;
    }
    // Takes the room for a card of this height, if there is that much.
    let mut fits = |height: f32| {
        let fits = height + around <= left;
        left -= if fits { height + around } else { 0.0 };
        fits
    };
    let mut panel = ui.panel(Column(gap), |ui| {
        readings(ui, buttons, pace);
        if let Some(tip) = drill_tip(statistics.mode, false, ui.locale) {
            // A drill has no times to list, and Space leads on.
            let coach = coach.map(|coach| CoachCard { practise: None, ..coach });
            coach.unwrap_or(CoachCard::saying(tip)).draw(ui, width + insets, 0.0);
            return;
        }
        if let Some(coach) = coach {
            coach.draw_strip(ui, width + insets);
        }
        ui.follow_text_size();
        let splits = &statistics.splits;
        let rows = SPLIT_ROW_HEIGHT * text * splits.stages() as f32
            + ui.room_for_lines(TextRole::Caption, 2);
        let brief = 10.0 + 51.0 * text;
        if statistics.series.solves.is_empty() {
            if !splits.has_times() && fits(44.0 + ui.room_for_lines(TextRole::Caption, 2)) {
                card(ui, &|ui| events(ui, statistics.discipline));
            }
            if fits(rows) {
                card(ui, &|ui| splits.draw(ui));
            } else if fits(brief) {
                card(ui, &|ui| splits.draw_briefly(ui));
            }
            return;
        }
        if statistics.series.solves.len() > 1 && fits(62.0 * text) {
            card(ui, &|ui| statistics.averages(ui, width));
        }
        if (splits.stages() <= 4 || statistics.mode.event().is_some())
            && !ui.viewport.is_tight()
            && fits(rows)
        {
            card(ui, &|ui| splits.draw(ui));
        } else if fits(brief) {
            card(ui, &|ui| splits.draw_briefly(ui));
        } else if fits(brief - 18.0 * text) {
            card(ui, &|ui| splits.draw_bar(ui));
        }
        if statistics.times().len() > 1 && fits(CHART_HEIGHT) {
            card(ui, &|ui| statistics.chart(ui, Vec2::new(width, CHART_HEIGHT)));
        }
        let count = (0..12).take_while(|_| fits(SOLVE_HEIGHT * text * text - insets)).count();
        statistics.list(ui, count, false);
    });
    panel.cover(area).insert(BlocksPointer);
}
