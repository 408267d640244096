//! The coach, tested on simulated players whose habits are known.

mod link;
mod notebook;
mod slide;

use crate::{
    round::{Day, Moment, Puzzle, Round},
    save::Save,
};

const DAY: Day = Day(20_812);

fn keep<P: Puzzle>(save: &mut Save, round: &Round<P>, day: Day) {
    save.merge(&save.change_of_round(round, Moment { day, stamp: 1 }));
}
