//! A child's picture gives no advice, and its result only offers another.

use linkslide_core::{
    begin::Request,
    modes::{ChildMode, SlideChoice},
    round::{Round, Slide},
};

use super::{Context, ModeUi};
use crate::{
    language::msg,
    play::{Begin, Summary},
    states::Menu,
    theme::next_scene,
    ui::{Button, Go},
};

impl ModeUi for ChildMode {
    fn other_boards(&self) -> Button {
        Button::new(msg!("slide-setup"), Go::Open(Menu::SlideSetup))
    }

    fn slide_result(&self, usual: Summary, round: &Round<Slide>, _: &Context) -> Summary {
        let choice = SlideChoice::of(round);
        // The scenes are square.
        let size = Self::grid_for((1, 1));
        let next = SlideChoice { size, ..choice.with_picture(next_scene(choice.picture)) };
        let buttons = vec![
            Button::new(msg!("play-again"), Begin::New(Request::ForChild(choice))),
            Button::new(msg!("next-picture"), Begin::New(Request::ForChild(next))),
        ];
        Summary {
            heading: msg!("slide-won"),
            figures: Vec::new(),
            note: None,
            buttons,
            shares_board: false,
            challenge: None,
            ..usual
        }
    }
}
