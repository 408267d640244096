//! What each mode says on the screen: its name, its tips, and what its result offers.

mod arcade;
mod challenge;
mod child;
mod daily;
mod drill;
mod level;
mod pasted;
mod practice;
mod race;
mod riddle;
mod share_day;
mod slide_level;
mod slide_riddle;

use bevy::{ecs::system::SystemParam, prelude::*};
pub use daily::daily_request;
pub use level::{bonus_id, level_name};
use linkslide_core::{
    begin::Request,
    modes::{ChildMode, FreeMode, PastedMode, SpeedMode},
    round::{Link, Mode, Puzzle, PuzzleKind, Round, Slide},
};
pub use share_day::share_day;
pub use slide_level::slide_level_name;

use crate::{
    i18n::Locale,
    language::{MessageId, msg},
    play::{Begin, Nameplate, StorageAdvice, Summary, result_page},
    profile::Profile,
    race::{Outgoing, race_result},
    theme::{Icon, Thumbnails},
    ui::{Button, PageBuilder},
};

/// What a mode's words depend on.
#[derive(SystemParam)]
pub struct Context<'w> {
    pub profile: Res<'w, Profile>,
    pub locale: Res<'w, Locale>,
    thumbnails: Res<'w, Thumbnails>,
    advice: Res<'w, StorageAdvice>,
}

impl Context<'_> {
    /// The button that sends a round to a friend, if the player has won it.
    pub fn challenge<P: Puzzle>(&self, round: &Round<P>) -> Option<Button> {
        Some(Outgoing::of(round, &self.profile)?.button(msg!("challenge"), &self.locale))
    }

    /// A race has a page of its own.
    pub fn show_result<P: Puzzle>(
        &self,
        builder: &mut PageBuilder,
        round: &Round<P>,
        summary: Summary,
    ) {
        match self.profile.races.of_round(round).filter(|race| race.own_run().is_some()) {
            Some(race) => {
                race_result(builder, round, &race, summary, &self.profile.settings(), *self.advice);
            }
            None => result_page(builder, round, summary, *self.advice),
        }
    }
}

/// A puzzle works out what it would show in free play, and the mode changes that.
pub trait ModeUi {
    /// The way from the pause menu to another board.
    fn other_boards(&self) -> Button {
        Button::new(msg!("new-board"), Begin::New(Request::Again))
    }

    fn nameplate(&self, usual: Nameplate, _: PuzzleKind, _: &Locale) -> Nameplate {
        usual
    }

    /// What the pause menu and the result call the round, if it has a name of its own.
    fn caption(&self, _: &Locale) -> Option<String> {
        None
    }

    /// What is said before the first move, in place of the puzzle's rule.
    fn link_tip(&self, _: &Round<Link>, _: &Context) -> Option<String> {
        None
    }

    fn slide_tip(&self, _: &Context) -> Option<String> {
        None
    }

    /// The id of what a hint has cost, if that needs saying.
    fn hint_note(&self, _: &Round<Link>, _: &Context) -> Option<MessageId> {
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

pub fn mode_ui(mode: &Mode) -> &dyn ModeUi {
    match mode {
        Mode::Free => &FreeMode,
        Mode::Child => &ChildMode,
        Mode::Level(level) => level,
        Mode::Daily(daily) => daily,
        Mode::DailyRiddle(riddle) => riddle,
        Mode::Arcade(arcade) => arcade,
        Mode::Riddle(riddle) => riddle,
        Mode::SlideLevel(level) => level,
        Mode::SlideRiddle(riddle) => riddle,
        Mode::Speed | Mode::SpeedAgain | Mode::SpeedEvent(_) => &SpeedMode,
        Mode::Pasted => &PastedMode,
        Mode::Practice(practice) => practice,
        Mode::Drill(drill) => drill,
        Mode::Race(race) => race,
        Mode::Challenge(challenge) => challenge,
        Mode::WarmUp(warm_up) => warm_up,
    }
}

/// The icons after a level's result: the same level again, and the map.
fn level_icons(mode: &dyn ModeUi, again: Request) -> [Button; 2] {
    let retry = Button::new(msg!("retry"), Begin::New(again)).icon(Icon::Undo);
    [retry, mode.other_boards().icon(Icon::Map)].map(Button::unlabelled)
}

/// Writes a level's number as the player knows it, as in "Level 3".
pub fn level_number(number: usize, locale: &Locale) -> String {
    locale.one(msg!("level-number"), "number", number)
}

/// Writes a part of a whole, as in "3 of 6".
pub fn part_of(number: usize, all: usize, locale: &Locale) -> String {
    locale.with(msg!("part-of"), &[("number", number.into()), ("all", all.into())])
}
