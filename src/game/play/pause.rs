//! The pause menu and its second page. Like any menu, they hide the board and stop the clock.

use super::Begin;
use crate::{
    game::{
        input::{Action, Gesture},
        platform::HostRequest,
        profile::SaveTrouble,
        theme::Icon,
        ui::{Button, Go, Menu, PageBuilder, Screen, TextStyle, column},
    },
    round::{Puzzle, Round},
};

impl PageBuilder<'_, '_> {
    /// `other_boards` leads away from this round, to another of its mode.
    pub fn pause_menu<P: Puzzle>(
        &mut self,
        (round, trouble): (&Round<P>, &SaveTrouble),
        figures: &[(&str, String)],
        other_boards: Button,
    ) {
        let short = self.viewport.is_short() && !self.viewport.is_narrow();
        let restart = round.policy().has_undo.then(|| Button::new("restart", Begin::Restart));
        let buttons: Vec<_> = restart
            .into_iter()
            .chain([
                other_boards,
                Button::new("settings", Go::Open(Menu::Settings)),
                Button::new("more", Go::Open(Menu::More)),
            ])
            .collect();
        // No row is left half full.
        let per_row = if short { buttons.len() } else { 2 - buttons.len() % 2 };
        self.menu(if short { 560.0 } else { 340.0 }, |ui| {
            ui.centred("paused", TextStyle::HEADING);
            ui.figures(figures);
            ui.save_trouble(trouble);
            ui.nest(column(8.0), |ui| {
                ui.button(Button::new("resume", Go::Back).icon(Icon::Play).primary());
                ui.button_grid(per_row as u16, buttons);
                ui.button(Button::new("title-screen", Go::To(Screen::Title)));
            });
        });
    }

    /// `play_all` is the id of the button that plays to the end, and `board` the position as text.
    pub fn more_menu<P: Puzzle>(
        &mut self,
        round: &Round<P>,
        play_all: &str,
        setup: Button,
        board: String,
    ) {
        let autoplay = [("play-one", Action::PlayOne), (play_all, Action::PlayAll)]
            .map(|(id, action)| Button::new(id, Gesture::Act(action)));
        self.menu(420.0, |ui| {
            ui.header("more", |_| ());
            let buttons = autoplay.into_iter().filter(|_| round.policy().has_autoplay).chain([
                ui.share_board(round),
                Button::new("copy-board", HostRequest::Copy(board)),
                setup,
                Button::new("help", Go::Open(Menu::Help)),
            ]);
            ui.button_grid(2, buttons);
        });
    }
}
