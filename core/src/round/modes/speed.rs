//! Speed: one solve of a numbered board after another, against the clock.

use super::{GameMode, Mode};
use crate::{
    Size,
    picture::Picture,
    round::{
        Day, Limits, Policy, Round, Slide,
        records::{Ending, Records},
        slide::Start,
    },
    slide::Board,
};

pub struct SpeedMode;

impl GameMode for SpeedMode {
    fn policy(&self) -> Policy {
        Policy {
            has_undo: false,
            has_autoplay: false,
            has_result: false,
            has_music: false,
            is_timed_solve: true,
            records_abandoned: true,
            // No scramble comes twice, and they would soon crowd out the other boards.
            remembers_board: false,
            ..Policy::USUAL
        }
    }

    /// Its times are kept with the solves instead.
    fn records(&self, _: &Ending) -> Records {
        Records::default()
    }

    fn is_continued(&self, _: Day) -> bool {
        false
    }
}

impl SpeedMode {
    /// A board drawn evenly from all that can be solved.
    pub(crate) fn scramble(size: Size, seed: u64) -> Option<Round<Slide>> {
        let start = Start::Given(Board::uniform(size, seed).ok()?);
        let limits = Limits { hints: Some(0), ..Limits::default() };
        Some(Slide::round(start, Picture::Numbers).ok()?.in_mode(Mode::Speed, limits))
    }
}
