//! What each mode says on the screen: its name, its tips, and what its result offers.

mod arcade;
mod daily;
mod level;
mod practice;
mod riddle;
mod slide_level;

use bevy::{ecs::system::SystemParam, prelude::*};
pub(super) use daily::share_daily;
use linkslide_core::{
    begin::Request,
    round::{
        Link, Mode, PuzzleKind, Round, Slide,
        modes::{FreeMode, PracticeMode, SpeedMode},
    },
};

use crate::game::{
    i18n::Locale,
    play::{Begin, Nameplate, Summary},
    profile::Profile,
    theme::Thumbnails,
    ui::Button,
};

/// What a mode's words depend on.
#[derive(SystemParam)]
pub(super) struct Context<'w> {
    pub profile: Res<'w, Profile>,
    pub locale: Res<'w, Locale>,
    thumbnails: Res<'w, Thumbnails>,
}

/// A puzzle works out what it would show in free play, and the mode changes that.
pub(super) trait ModeUi {
    /// The way from the pause menu to another board.
    fn other_boards(&self) -> Button {
        Button::new("new-board", Begin::New(Request::Again))
    }

    fn nameplate(&self, usual: Nameplate, _: PuzzleKind, _: &Locale) -> Nameplate {
        usual
    }

    /// What is said before the first move, in place of the puzzle's rule.
    fn link_tip(&self, _: &Round<Link>, _: &Context) -> Option<String> {
        None
    }

    fn slide_tip(&self, _: &Context) -> Option<String> {
        None
    }

    /// The id of what a hint has cost, if that needs saying.
    fn hint_note(&self, _: &Round<Link>, _: &Context) -> Option<&'static str> {
        None
    }

    fn link_result(&self, usual: Summary, _: &Round<Link>, _: &Context) -> Summary {
        usual
    }

    fn slide_result(&self, usual: Summary, _: &Round<Slide>, _: &Context) -> Summary {
        usual
    }
}

impl ModeUi for FreeMode {}

/// Speed has a screen of its own.
impl ModeUi for SpeedMode {}

pub(super) fn mode_ui(mode: &Mode) -> &dyn ModeUi {
    match mode {
        Mode::Free => &FreeMode,
        Mode::Level(level) => level,
        Mode::Daily(daily) => daily,
        Mode::Arcade(arcade) => arcade,
        Mode::Riddle(riddle) => riddle,
        Mode::SlideLevel(level) => level,
        Mode::Speed => &SpeedMode,
        Mode::Practice => &PracticeMode,
    }
}

/// As in "3 of 6".
fn part_of(number: usize, all: usize, locale: &Locale) -> String {
    locale.with("part-of", &[("number", number.into()), ("all", all.into())])
}
