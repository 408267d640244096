//! Slide's pause menu, result page and replay.

use bevy::prelude::*;

use super::{SlideDiagram, cuts::Cuts, speed};
use crate::{
    game::{
        i18n::Words,
        play::{Begin, Current, Emblem, Milestone, Replay, Summary, remark},
        profile::{Profile, SaveTrouble},
        ui::{Button, Go, Menu, PageApp, PageBuilder, Screen},
    },
    round::{
        Mode, Round, Slide, SlideChoice,
        ladder::{self, SlideLevel},
    },
    save::Kind,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Slide, Menu::Pause, spawn_pause);
    app.add_page_on(Screen::Slide, Menu::More, spawn_more);
    app.add_page_on(Screen::Slide, Menu::Result, spawn_result);
    app.add_page_on(Screen::Slide, Menu::Replay, spawn_replay);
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
    let other_boards = match round.mode {
        Mode::Speed => return speed::pause_menu(&mut builder, &trouble),
        Mode::SlideLevel(_) => Button::new("levels", Go::Open(Menu::Levels)),
        Mode::Daily(_) => Button::new("daily", Go::Open(Menu::Daily)),
        _ => Button::new("new-board", Begin::Slide(SlideChoice::of(&round), None)),
    };
    builder.pause_menu((&round, &trouble), &figures(&round), other_boards);
}

fn spawn_more(mut builder: PageBuilder, round: Res<Current<Slide>>) {
    let setup = Button::new("slide-setup", Go::Open(Menu::SlideSetup));
    builder.more_menu(&round, "show-solution", setup, round.board().to_string());
}

fn spawn_result(
    mut builder: PageBuilder,
    round: Res<Current<Slide>>,
    cuts: Res<Cuts>,
    (profile, words): (Res<Profile>, Res<Words>),
) {
    let (choice, whole) = (SlideChoice::of(&round), cuts.whole.clone());
    let next = choice.with_picture(choice.picture.next());
    let buttons = vec![
        Button::new("play-again", Begin::Slide(choice, None)),
        Button::new("next-picture", Begin::Slide(next, None)),
        Button::new("slide-setup", Go::Open(Menu::SlideSetup)),
    ];
    let summary = Summary {
        emblem: Emblem::Picture(Box::new(move |ui, room| ui.goal(whole, choice.size, room))),
        heading: "slide-won",
        figures: figures(&round),
        note: remark(&round).map(|id| words.get(id)),
        is_best: profile.records.is_new_best(&round, Kind::of_slide(&round)),
        milestone: None,
        buttons,
    };
    let summary = match round.level() {
        Some(level) => of_level(&round, level, &words, summary),
        None => summary,
    };
    builder.result_page(&round, &profile.records, summary);
}

fn of_level(round: &Round<Slide>, level: &SlideLevel, words: &Words, summary: Summary) -> Summary {
    let (stars, next) = (level.stars(round.tally.moves), ladder::get(level.number + 1));
    let moves = if stars == 1 { level.second_par() } else { level.par };
    let onward = match next {
        Some(next) => Button::new("next-level", Begin::SlideLevel(next.number)),
        None => Button::new("speed", Begin::Speed).label(words.get("on-to-speed")),
    };
    Summary {
        emblem: Emblem::Stars(stars),
        note: Some(words.with(&format!("slide-stars-{stars}"), &[("moves", moves.into())])),
        milestone: next.is_none().then(|| Milestone {
            heading: "ladder-done",
            text: words.get("ladder-done.about"),
            picture: None,
        }),
        buttons: vec![
            onward,
            Button::new("retry", Begin::SlideLevel(level.number)),
            Button::new("levels", Go::Open(Menu::Levels)),
        ],
        ..summary
    }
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
    builder.replay_page(&replay, |ui, room| {
        diagram.draw_with(ui, room, &cuts.pieces, replay.better_move().and(played))
    });
}
