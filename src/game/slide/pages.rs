//! Slide's pause menu and result page.

use bevy::prelude::*;

use super::cuts::Cuts;
use crate::{
    game::{
        i18n::Words,
        play::{Begin, Current, Emblem, Summary, remark},
        profile::{Profile, SaveTrouble},
        ui::{Button, Go, Menu, PageApp, PageBuilder, Screen},
    },
    round::{Mode, Round, Slide, SlideChoice},
    save::Kind,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Slide, Menu::Pause, spawn_pause);
    app.add_page_on(Screen::Slide, Menu::More, spawn_more);
    app.add_page_on(Screen::Slide, Menu::Result, spawn_result);
}

fn figures(round: &Round<Slide>) -> Vec<(&'static str, String)> {
    let mut figures =
        vec![("time", round.clock.to_string()), ("moves", round.tally.moves.to_string())];
    figures.extend(round.fewest_moves().map(|moves| ("fewest-moves", moves.to_string())));
    figures
}

fn spawn_pause(mut builder: PageBuilder, round: Res<Current<Slide>>, trouble: Res<SaveTrouble>) {
    let other_boards = match round.mode {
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
    let next = SlideChoice { picture: choice.picture.next(), framing: default(), ..choice };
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
        buttons,
    };
    builder.result_page(&round, &profile.records, summary);
}
