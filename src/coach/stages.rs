//! A solve's stages beside their pars, in a replay.

use bevy::prelude::*;
use linkslide_core::{coach::Exercise, round::Slide, slide::Method};

use super::{
    SlideStudy, practise_button,
    study::ChooseMethod,
    words::{par_words, stage_name, stage_times},
};
use crate::{
    language::msg,
    platform::HostRequest,
    play::{Playback, Replay, timeline_slot},
    theme::{Icon, Space, TextRole, palette},
    ui::{Button, Go, Ui},
};

const ROW_HEIGHT: f32 = 50.0;

/// About what [`stage_analysis`] takes at the usual size of text.
pub fn stage_analysis_height(study: &SlideStudy) -> f32 {
    let rows = study.stages.iter().filter(|stage| !stage.moves.is_empty()).count();
    (ROW_HEIGHT + 8.0) * rows as f32 + 100.0
}

/// A button for each stage that plays it, and then what can be done with the solve. On a page of
/// its own, a stage leads back to the replay.
pub fn stage_analysis(ui: &mut Ui, replay: &Replay<Slide>, study: &SlideStudy, is_own_page: bool) {
    let playing = study.stage_at(replay.moves_at(replay.cursor()));
    // Once the replay has ended, the stage to try is the one that the coach has named.
    let has_ended = replay.cursor() == replay.turns();
    let shown = if has_ended { study.worst_stage().or(playing) } else { playing };
    for (index, stage) in study.stages.iter().enumerate() {
        if stage.moves.is_empty() {
            continue;
        }
        let name = stage_name(replay.whole.stage_id(study.method, index), ui.locale);
        let play = Playback::PlayFrom(replay.turns_for(stage.moves.start));
        let button =
            Button::named(format!("stage-{}", index + 1), ui.locale.get(msg!("replay")), play);
        let button = if is_own_page { button.also(Go::Back) } else { button };
        let mut button =
            ui.button_with(button.unlabelled().floating(), |ui| stage_row(ui, name, study, index));
        let edge = if shown == Some(index) { palette::ACCENT } else { palette::BUTTON[0] };
        button.padding_xy(Space::Medium, Space::Hair).min_height(ROW_HEIGHT).border(2.0, edge);
    }
    if is_own_page {
        ui.message(TextRole::SmallBody, msg!("stage-par"));
    }
    ui.spacer();
    let method =
        |id, method| Button::new(id, ChooseMethod(method)).small().option(study.method == method);
    let copy = Button::new(msg!("copy-moves"), HostRequest::Copy(study.solve_text.clone()))
        .icon(Icon::Copy);
    ui.button_row(
        vec![method(msg!("rows"), Method::Rows), method(msg!("fringes"), Method::Fringes)],
        vec![copy],
    );
    if let Some(index) = shown {
        let stage = replay.whole.stage_id(study.method, index);
        let exercise = Exercise::Stage(stage, Some(study.stages[index].start.clone()));
        ui.buttons([practise_button(exercise).primary()]);
    }
}

fn stage_row(ui: &mut Ui, name: String, study: &SlideStudy, index: usize) {
    let stage = &study.stages[index];
    let par = study.pars.get(index);
    let color = if study.worst_stage() == Some(index) {
        palette::ACCENT
    } else if par.is_some_and(|par| stage.moves.len() <= par.moves.0.len()) {
        palette::HINT
    } else {
        palette::TEXT
    };
    let mut lines = ui.column(Space::None, |ui| {
        ui.row(Space::Small, |ui| {
            ui.text(TextRole::Label, name).fill();
            ui.text(TextRole::Value, stage.moves.len()).color(color).rigid();
            if let Some(par) = par {
                ui.text(TextRole::SmallBody, par_words(par, ui.locale));
            }
        });
        let times = stage_times(stage, ui.locale);
        if !times.is_empty() {
            ui.text(TextRole::Caption, times);
        }
    });
    lines.fill();
}

/// A bar for each stage, which fills as it is played.
pub fn stage_timeline(ui: &mut Ui, replay: &Replay<Slide>, study: &SlideStudy) {
    let worst = study.worst_stage();
    let track = |turns| Node { bottom: percent(36), ..timeline_slot(replay, turns, 0.28) };
    ui.add(track(0..replay.turns() + 1)).round().background(palette::BUTTON[0]);
    for (index, stage) in study.stages.iter().enumerate() {
        let first = replay.turns_for(stage.moves.start);
        let end = replay.turns_for(stage.moves.end);
        let color = if worst == Some(index) { palette::ACCENT } else { palette::HINT };
        if worst == Some(index) {
            ui.add(track(first..end)).background(color.with_alpha(0.3));
        }
        if replay.cursor() > first {
            ui.add(track(first..replay.cursor().min(end))).background(color);
        }
        if first > 0 {
            ui.add(Node { width: px(4), ..track(first..first) }).background(palette::NIGHT);
        }
    }
    let handle = Node {
        width: px(6),
        bottom: percent(15),
        ..timeline_slot(replay, replay.cursor()..replay.cursor(), 0.7)
    };
    ui.add(handle).round().background(palette::TEXT);
}
