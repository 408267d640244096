//! Link's pause menu.

use bevy::prelude::*;
use linkslide_core::round::Link;

use crate::{
    i18n::Locale,
    language::msg,
    modes::mode_ui,
    play::{Current, PauseMenu, Progress, clock_figures, more_menu},
    profile::{Profile, SaveTrouble},
    states::{Menu, Screen},
    ui::{Button, Go, PageApp, PageBuilder},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Link, Menu::Pause, spawn_pause);
    app.add_page_on(Screen::Link, Menu::More, spawn_more);
}

fn spawn_pause(
    mut builder: PageBuilder,
    progress: Res<Progress>,
    locale: Res<Locale>,
    trouble: Res<SaveTrouble>,
    profile: Res<Profile>,
    round: Res<Current<Link>>,
) {
    let mode = round.mode();
    let mut figures = vec![(msg!("pairs-left"), round.pairs_left().to_string())];
    figures.extend(clock_figures(&progress));
    let caption = mode_ui(&mode).caption(&locale);
    let other_boards = mode_ui(&mode).other_boards();
    let offers_tiles = round.takes_world_tiles() && profile.records.has_reached(1);
    PauseMenu { mode, caption, figures, other_boards, offers_tiles }.show(&mut builder, &trouble);
}

fn spawn_more(mut builder: PageBuilder, round: Res<Current<Link>>) {
    let setup = Button::new(msg!("link-setup"), Go::Open(Menu::LinkSetup));
    more_menu(&mut builder, &round, msg!("play-all"), setup, round.board().to_string(), None);
}
