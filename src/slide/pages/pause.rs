//! Slide's pause menu, and the rarer choices behind it.

use bevy::prelude::*;
use linkslide_core::round::{Round, Slide};

use crate::{
    i18n::Locale,
    language::{MessageId, msg},
    modes::mode_ui,
    play::{Current, PauseMenu, more_menu},
    profile::SaveTrouble,
    states::{Menu, Screen},
    ui::{Button, Go, PageApp, PageBuilder},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Slide, Menu::Pause, spawn_pause);
    app.add_page_on(Screen::Slide, Menu::More, spawn_more);
}

pub(super) fn figures(round: &Round<Slide>) -> Vec<(MessageId, String)> {
    if let Some(left) = round.moves_left()
        && !round.is_won()
    {
        return vec![(msg!("moves-left"), left.to_string())];
    }
    let mut figures = vec![(msg!("moves"), round.tally().moves.to_string())];
    if round.mode().shows_clock() {
        figures.insert(0, (msg!("time"), round.clock().to_string()));
    }
    if !round.is_perfect() {
        let par = round.level().map(|level| level.par as usize);
        let fewest = round.fewest_moves().filter(|&moves| Some(moves) != par);
        figures.extend(par.map(|moves| (msg!("par"), moves.to_string())));
        figures.extend(fewest.map(|moves| (msg!("fewest-moves"), moves.to_string())));
    }
    figures
}

fn spawn_pause(
    mut builder: PageBuilder,
    round: Res<Current<Slide>>,
    locale: Res<Locale>,
    trouble: Res<SaveTrouble>,
) {
    let mode = round.mode();
    let caption = mode_ui(&mode).caption(&locale);
    let other_boards = mode_ui(&mode).other_boards();
    let figures = figures(&round);
    PauseMenu { mode, caption, figures, other_boards, offers_tiles: false }
        .show(&mut builder, &trouble);
}

/// The id of what a player must know before sharing the round. A photo stays on its device.
pub(super) fn sharing_note(round: &Round<Slide>) -> Option<MessageId> {
    round.puzzle().look.picture.photo().map(|_| msg!("photo-stays"))
}

fn spawn_more(mut builder: PageBuilder, round: Res<Current<Slide>>) {
    let setup = Button::new(msg!("slide-setup"), Go::Open(Menu::SlideSetup));
    more_menu(
        &mut builder,
        &round,
        msg!("show-solution"),
        setup,
        round.board().to_string(),
        sharing_note(&round),
    );
}
