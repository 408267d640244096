//! Free play: the player's choices, a picture, a puzzle code, or the player's own board.

use super::GameMode;
use crate::round::{
    Policy,
    records::{Ending, Records},
};

pub struct FreeMode;

impl GameMode for FreeMode {
    fn policy(&self) -> Policy {
        Policy { is_chosen: true, resumes: false, ..Policy::USUAL }
    }

    fn records(&self, ending: &Ending) -> Records {
        Records::of_board(ending)
    }
}
