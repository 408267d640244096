//! The pause menu and its second page. Like any menu, they hide the board and stop the clock.

use linkslide_core::round::{Mode, Puzzle, Round, as_clock};

use super::{Begin, Progress, gauges::as_countdown, result::share_board};
use crate::{
    input::{Action, Gesture},
    language::{MessageId, msg},
    platform::HostRequest,
    profile::SaveTrouble,
    states::Menu,
    theme::{Icon, Space, TextRole},
    ui::{Button, Go, PageBuilder},
};

pub struct PauseMenu {
    pub mode: Mode,
    /// A level's name.
    pub caption: Option<String>,
    pub figures: Vec<(MessageId, String)>,
    /// Leads away from this round, to another of its mode.
    pub other_boards: Button,
    /// Whether the player has a choice of tiles here.
    pub offers_tiles: bool,
}

/// The time and the par, counted as the top bar counts them.
pub fn clock_figures(progress: &Progress) -> Vec<(MessageId, String)> {
    let mut figures = Vec::new();
    if let Some((left, _)) = progress.countdown {
        figures.push((msg!("time-left"), as_countdown(left)));
        figures.extend(progress.time_to_par().map(|left| (msg!("par-in"), as_clock(left))));
    } else if progress.mode.shows_clock() {
        figures.push((msg!("time"), progress.clock.to_string()));
        figures.extend(progress.par.map(|par| (msg!("par"), as_clock(par))));
    }
    figures
}

impl PauseMenu {
    pub fn show(self, builder: &mut PageBuilder, trouble: &SaveTrouble) {
        let Self { mode, caption, figures, other_boards, offers_tiles } = self;
        let buttons = [
            if mode.policy().undo.is_allowed() {
                Button::new(msg!("restart"), Begin::Restart)
            } else {
                Button::new(msg!("end-run"), Begin::EndRun)
            },
            other_boards,
            Button::new(msg!("settings"), Go::Open(Menu::Settings)),
            Button::new(msg!("more"), Go::Open(Menu::More)),
        ];
        let (width, columns) = if builder.viewport.is_sideways() { (560.0, 4) } else { (340.0, 2) };
        builder.menu(width, |ui| {
            ui.column(Space::None, |ui| {
                if let Some(caption) = caption {
                    ui.text(TextRole::Body, caption).centred();
                }
                ui.message(TextRole::Heading, msg!("paused")).centred();
            });
            ui.figures(&figures);
            if let Some(id) = trouble.message_id() {
                ui.warning(id);
            }
            ui.column(Space::Small, |ui| {
                ui.button(Button::new(msg!("resume"), Go::Back).icon(Icon::Play).primary());
                ui.button_grid(columns, buttons);
                let tiles =
                    offers_tiles.then(|| Button::new(msg!("tile-set"), Go::Open(Menu::Tiles)));
                ui.buttons(tiles.into_iter().chain([Button::home()]));
            });
        });
    }
}

/// `play_all` is the id of the button that plays to the end, and `board` the position as text.
/// `note` is the id of a line under the buttons.
pub fn more_menu<P: Puzzle>(
    builder: &mut PageBuilder,
    round: &Round<P>,
    play_all: MessageId,
    setup: Button,
    board: String,
    note: Option<MessageId>,
) {
    let mut buttons = Vec::new();
    if round.policy().has_autoplay {
        buttons.push(Button::new(msg!("play-one"), Gesture::Act(Action::PlayOne)));
        buttons.push(Button::new(play_all, Gesture::Act(Action::PlayAll)));
    }
    buttons.push(share_board(round));
    buttons.push(Button::new(msg!("copy-board"), HostRequest::Copy(board)));
    buttons.push(setup);
    buttons.push(Button::new(msg!("help"), Go::Open(Menu::Help)));
    builder.menu(420.0, |ui| {
        ui.header(msg!("more"));
        ui.button_grid(2, buttons);
        if let Some(id) = note {
            ui.message(TextRole::SmallBody, id).centred();
        }
    });
}
