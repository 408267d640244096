//! The daily riddle, which is found from the date. Like the other dailies, it is a promise.

use super::{GameMode, daily, levels::WORLDS, riddles};
use crate::{
    Size,
    link::riddle::{FoundRiddle, RiddlePlan},
    records::{DailyPuzzle, Ending, Records},
    round::{DailyMode, DailyRiddleMode, Day, Link, Mode, Policy, Round, UndoRule},
};

/// Each weekday's size, faces, and chance by luck in thousandths, from Monday.
const WEEK: [RiddlePlan; 7] = [
    RiddlePlan { size: Size::of::<4, 4>(), faces: 5, luck: 280..400 },
    RiddlePlan { size: Size::of::<4, 4>(), faces: 5, luck: 180..250 },
    RiddlePlan { size: Size::of::<4, 5>(), faces: 6, luck: 120..166 },
    RiddlePlan { size: Size::of::<4, 5>(), faces: 6, luck: 80..111 },
    RiddlePlan { size: Size::of::<4, 5>(), faces: 6, luck: 52..71 },
    RiddlePlan { size: Size::of::<4, 6>(), faces: 8, luck: 33..47 },
    RiddlePlan { size: Size::of::<4, 6>(), faces: 8, luck: 5..30 },
];

impl GameMode for DailyRiddleMode {
    fn policy(&self) -> Policy {
        Policy { undo: UndoRule::EndsFirstTry, ..riddles::POLICY }
    }

    fn records(&self, ending: &Ending) -> Records {
        Records::of_daily(DailyPuzzle::Riddle, self.0, ending)
    }

    fn world(&self) -> Option<usize> {
        Some(self.0.0.rem_euclid(WORLDS as i32) as usize)
    }

    fn is_continued(&self, today: Day) -> bool {
        DailyMode(self.0).is_continued(today)
    }
}

impl DailyRiddleMode {
    pub fn find(self) -> FoundRiddle {
        WEEK[self.0.weekday()].find(daily::seed(self.0))
    }

    /// The size of its board, which is known without the search.
    pub(super) fn size(self) -> Size {
        WEEK[self.0.weekday()].size
    }

    pub fn round(self) -> Round<Link> {
        let FoundRiddle { board, rules } = self.find();
        riddles::round(board, rules, Mode::DailyRiddle(self))
    }
}
