//! Slide's replay: each stage with its par played beside it, or in a riddle the moves that went wrong.

use bevy::prelude::*;
use linkslide_core::{Cell, round::Slide, slide::Board};

use super::diagram::{Extras, SlideDiagram};
use crate::{
    coach::{
        SlideStudy, slide_card, stage_analysis, stage_analysis_height, stage_name, stage_timeline,
    },
    i18n::Locale,
    language::msg,
    play::{Replay, ReplayPage, marks_caption, plain_timeline},
    race::ReplayedRacer,
    slide::slicing::Cuts,
    states::{Menu, Screen},
    theme::{Space, TextRole, palette},
    ui::{PageApp, PageBuilder, Sentence, Ui, at},
};

const PANEL_WIDTH: f32 = 340.0;
/// The height of the words over each of the two boards, and the least side of one over the stages.
const LABEL_HEIGHT: f32 = 24.0;
const LEAST_SIDE: f32 = 150.0;
const GAP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Slide, Screen::Speed] {
        app.add_page_on(screen, Menu::Replay, spawn);
        app.add_page_on(screen, Menu::Analysis, spawn_analysis);
    }
}

fn spawn(
    mut builder: PageBuilder,
    replay: Res<Replay<Slide>>,
    study: Res<SlideStudy>,
    cuts: Res<Cuts>,
    racer: ReplayedRacer,
    locale: Res<Locale>,
) {
    let round = replay.round();
    let stage = study.stage_at(replay.moves_at(replay.cursor()));
    let extras = Extras {
        cuts: &cuts.pieces,
        shows_numbers: cuts.shows_numbers(round),
        pinned: round.pinned(),
        crossed: replay.better_move().and(next_piece(&replay)),
        stage: stage.map(|index| (study.method, index)),
    };
    let board = |ui: &mut Ui, room: Rect| {
        let Some(index) = stage else {
            let chosen = replay.better_move().or(next_piece(&replay));
            let diagram = SlideDiagram { board: round.board().clone(), image: None, chosen };
            ui.nest(at(room), |ui| diagram.draw_with(ui, room.size() - 2.0 * GAP, extras));
            return round.riddle().is_none();
        };
        let (boards, panel) = share(room.inflate(-GAP), stage_analysis_height(&study), ui);
        beside_par(ui, boards, &replay, &study, index, extras);
        if let Some(panel) = panel {
            ui.column(Space::Small, |ui| stage_analysis(ui, &replay, &study, false)).cover(panel);
        }
        panel.is_none()
    };
    let timeline = |ui: &mut Ui| match stage {
        Some(_) => stage_timeline(ui, &replay, &study),
        None => plain_timeline(ui, &replay),
    };
    let caption = match slide_card(&study.verdict, None, &locale) {
        _ if round.riddle().is_some() => marks_caption(&replay, &locale),
        Some(card) => card.headline,
        None if stage.is_some() => locale.get(msg!("stage-par")).into(),
        None => Sentence::default(),
    };
    let page = ReplayPage { racer: racer.name(round), caption, board: &board, timeline: &timeline };
    page.spawn(&mut builder, &replay);
}

/// The cell of the piece that is about to be chosen.
fn next_piece(replay: &Replay<Slide>) -> Option<Cell> {
    let run = replay.next_report()?;
    Some(replay.round().board().gap().step(run.direction, -run.count))
}

/// The room of the boards, and that of the stages if they fit beside them or under them.
fn share(room: Rect, height: f32, ui: &Ui) -> (Rect, Option<Rect>) {
    let Rect { min, max } = room;
    if ui.viewport.text > 1.0 {
        (room, None)
    } else if ui.viewport.is_tall() && height + GAP + LABEL_HEIGHT + LEAST_SIDE <= room.height() {
        let top = max.y - height;
        (Rect::new(min.x, min.y, max.x, top - GAP), Some(Rect::new(min.x, top, max.x, max.y)))
    } else if ui.viewport.is_wide() && !ui.viewport.is_tall() && height <= room.height() {
        let left = max.x - PANEL_WIDTH;
        (
            Rect::new(min.x, min.y, left - 2.0 * GAP, max.y),
            Some(Rect::new(left, min.y, max.x, max.y)),
        )
    } else {
        (room, None)
    }
}

/// The player's board, and the same stage after as many moves of its par.
fn beside_par(
    ui: &mut Ui,
    room: Rect,
    replay: &Replay<Slide>,
    study: &SlideStudy,
    index: usize,
    extras: Extras,
) {
    let locale = ui.locale;
    let stage = &study.stages[index];
    let side_of = |half: Vec2| half.x.min(half.y - LABEL_HEIGHT) - GAP;
    let across = side_of(room.size() / Vec2::new(2.0, 1.0));
    let down = side_of(room.size() / Vec2::new(1.0, 2.0));
    let size = Vec2::splat(across.max(down).clamp(1.0, 440.0)) + Vec2::Y * LABEL_HEIGHT;
    let offset = (size / 2.0 + GAP / 2.0) * if across >= down { Vec2::X } else { Vec2::Y };
    let draw = |ui: &mut Ui,
                centre: Vec2,
                label: String,
                color: Color,
                board: Board,
                chosen: Option<Cell>| {
        let mut half = ui.column(Space::None, |ui| {
            let role = if size.x < 260.0 { TextRole::SmallLabel } else { TextRole::Label };
            let mut words = ui.row(Space::None, |ui| {
                ui.text(role, label).color(color).centred();
            });
            words.height(LABEL_HEIGHT).justify(JustifyContent::Center).rigid();
            SlideDiagram { board, image: None, chosen }.draw_with(ui, Vec2::splat(size.x), extras);
        });
        half.cover(Rect::from_center_size(centre, size));
    };
    let name = stage_name(replay.whole.stage_id(study.method, index), locale);
    let label = format!("{name}: {}", stage.moves.len());
    draw(
        ui,
        room.center() - offset,
        label,
        palette::TEXT,
        replay.round().board().clone(),
        next_piece(replay),
    );

    let Some(par) = study.pars.get(index) else { return };
    let made = replay.moves_at(replay.cursor()).saturating_sub(stage.moves.start);
    let mut board = stage.start.clone();
    for &way in par.moves.0.iter().take(made) {
        board.slide(way);
    }
    let chosen = par.moves.0.get(made).map(|&way| board.gap().step(way, -1));
    let id = if par.is_proved { msg!("par") } else { msg!("best-found") };
    draw(
        ui,
        room.center() + offset,
        format!("{}: {}", locale.get(id), par.moves.0.len()),
        palette::HINT,
        board,
        chosen,
    );
}

fn spawn_analysis(mut builder: PageBuilder, replay: Res<Replay<Slide>>, study: Res<SlideStudy>) {
    builder.menu(420.0, |ui| {
        ui.header(msg!("analysis"));
        ui.column(Space::Small, |ui| stage_analysis(ui, &replay, &study, true));
    });
}
