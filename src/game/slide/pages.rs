//! Slide's pause menu, result page and replay.

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    round::{Round, Slide, SlideChoice, records::Kind},
};

use super::{SlideDiagram, cuts::Cuts, diagram::goal, gallery::next_scene};
use crate::game::{
    modes::{Context, mode_ui},
    play::{
        Begin, Current, Emblem, Replay, StorageWarning, Summary, more_menu, pause_menu, remark,
        replay_page, result_page,
    },
    profile::SaveTrouble,
    ui::{Button, Go, Menu, PageApp, PageBuilder, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Slide, Menu::Pause, spawn_pause);
    app.add_page_on(Screen::Slide, Menu::More, spawn_more);
    app.add_page_on(Screen::Slide, Menu::Result, spawn_result);
    app.add_page_on(Screen::Slide, Menu::Replay, spawn_replay);
    app.add_page_on(Screen::Speed, Menu::Replay, spawn_replay);
}

fn figures(round: &Round<Slide>) -> Vec<(&'static str, String)> {
    let mut figures = vec![("moves", round.tally.moves.to_string())];
    match round.level() {
        Some(level) => figures.push(("par", level.par.to_string())),
        None => figures.insert(0, ("time", round.clock.to_string())),
    }
    figures.extend(round.fewest_moves().map(|moves| ("fewest-moves", moves.to_string())));
    figures
}

fn spawn_pause(mut builder: PageBuilder, round: Res<Current<Slide>>, trouble: Res<SaveTrouble>) {
    let other_boards = mode_ui(&round.mode).other_boards();
    pause_menu(&mut builder, round.mode, &trouble, &figures(&round), other_boards);
}

fn spawn_more(mut builder: PageBuilder, round: Res<Current<Slide>>) {
    let setup = Button::new("slide-setup", Go::Open(Menu::SlideSetup));
    more_menu(&mut builder, &round, "show-solution", setup, round.board().to_string());
}

fn spawn_result(
    mut builder: PageBuilder,
    round: Res<Current<Slide>>,
    cuts: Res<Cuts>,
    context: Context,
    warning: Res<StorageWarning>,
) {
    let (choice, whole) = (SlideChoice::of(&round), cuts.whole.clone());
    let next = choice.with_picture(next_scene(choice.picture));
    let buttons = vec![
        Button::new("play-again", Begin::New(Request::Again)),
        Button::new("next-picture", Begin::New(Request::Slide(next, None))),
        Button::new("slide-setup", Go::Open(Menu::SlideSetup)),
    ];
    let usual = Summary {
        emblem: Emblem::Picture(Box::new(move |ui, room| goal(ui, whole, choice.size, room))),
        heading: "slide-won",
        figures: figures(&round),
        note: remark(&round).map(|id| context.locale.get(id)),
        is_best: context.profile.records.is_new_best(&round, Kind::of_slide(&round)),
        milestone: None,
        buttons,
        shares_board: true,
    };
    let summary = mode_ui(&round.mode).slide_result(usual, &round, &context);
    result_page(&mut builder, &round, summary, *warning);
}

/// The run that is about to slide is marked, or at a mistake a better one.
fn spawn_replay(mut builder: PageBuilder, replay: Res<Replay<Slide>>, cuts: Res<Cuts>) {
    let board = replay.round.board();
    let played = replay
        .round
        .history
        .next_step()
        .map(|step| board.gap().step(step.run.direction, -step.run.count));
    let diagram =
        SlideDiagram { board: board.clone(), image: None, chosen: replay.better_move().or(played) };
    replay_page(&mut builder, &replay, |ui, room| {
        diagram.draw_with(ui, room, &cuts.pieces, replay.better_move().and(played))
    });
}
