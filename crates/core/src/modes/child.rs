//! A picture for a child: all of it, in a few pieces and a few moves from solved, with no clock.

use super::{GameMode, SlideChoice};
use crate::{
    Size,
    picture::Framing,
    records::{Ending, Records},
    round::{Limits, Mode, Policy, Round, Slide},
};

pub struct ChildMode;

impl GameMode for ChildMode {
    fn policy(&self) -> Policy {
        Policy::USUAL
    }

    fn records(&self, ending: &Ending) -> Records {
        Records::of_board(ending)
    }
}

impl ChildMode {
    /// The grid for a picture with these sides.
    pub fn grid_for((width, height): (u32, u32)) -> Size {
        // At five to four, a picture fits either grid about as well.
        if 4 * width >= 5 * height {
            Size::of::<3, 2>()
        } else if 4 * height >= 5 * width {
            Size::of::<2, 3>()
        } else {
            Size::of::<3, 3>()
        }
    }

    /// A round of the choice's picture and size.
    pub fn round(choice: SlideChoice, seed: u64) -> Option<Round<Slide>> {
        let choice = SlideChoice { framing: Framing::Whole, gentle: true, ..choice };
        Some(choice.round(None, seed).ok()?.in_mode(Mode::Child, Limits::default()))
    }
}
