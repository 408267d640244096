//! Link's pause menu.

use bevy::prelude::*;

use crate::{
    game::{
        play::{Begin, Current},
        profile::{Prefs, SaveTrouble},
        ui::{Button, Go, Menu, PageApp, PageBuilder, Screen},
    },
    round::{Link, LinkChoice, Mode, Round, as_clock},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Link, Menu::Pause, spawn_pause);
    app.add_page_on(Screen::Link, Menu::More, spawn_more);
}

/// The choice that deals the same kind of board as this round's, if there is such a kind.
pub(super) fn same_kind(round: &Round<Link>, prefs: &Prefs) -> LinkChoice {
    LinkChoice::of(round).unwrap_or(prefs.link)
}

fn spawn_pause(
    mut builder: PageBuilder,
    round: Res<Current<Link>>,
    prefs: Res<Prefs>,
    trouble: Res<SaveTrouble>,
) {
    let mut figures = vec![("pairs-left", round.pairs_left().to_string())];
    figures.extend(round.policy().shows_clock.then(|| ("time", round.clock.to_string())));
    figures.extend(round.level().map(|level| ("par", as_clock(level.par()))));
    let other_boards = match round.mode {
        Mode::Level(_) => Button::new("levels", Go::Open(Menu::Levels)),
        Mode::Daily(_) => Button::new("daily", Go::Open(Menu::Daily)),
        Mode::Arcade(_) => Button::new("arcade", Go::Open(Menu::Arcade)),
        Mode::Riddle(_) => Button::new("riddles", Go::Open(Menu::Riddles)),
        _ => Button::new("new-board", Begin::Link(same_kind(&round, &prefs), None)),
    };
    builder.pause_menu((&round, &trouble), &figures, other_boards);
}

fn spawn_more(mut builder: PageBuilder, round: Res<Current<Link>>) {
    let setup = Button::new("link-setup", Go::Open(Menu::LinkSetup));
    builder.more_menu(&round, "play-all", setup, round.board().to_string());
}
