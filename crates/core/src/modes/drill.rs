//! The coach's drills, which set no record.

use std::time::Duration;

use super::{GameMode, riddles};
use crate::{
    records::{Ending, Records},
    round::{Day, Drill, DrillMode, Goal, Policy, Puzzle, Round, Timing},
};

/// Spot it has this many positions, and a minute for them all.
pub const SPOT_IT_POSITIONS: u8 = 10;
pub const SPOT_IT_SECONDS: u16 = 60;

impl GameMode for DrillMode {
    fn policy(&self) -> Policy {
        match self.drill {
            Drill::Riddle => riddles::POLICY,
            Drill::SpotIt { .. } => Policy {
                goal: Goal::OneLink,
                timing: Timing::Continuous,
                can_relax: true,
                refill: Duration::ZERO,
                ..riddles::POLICY
            },
            Drill::Stage(stage) => {
                Policy { goal: Goal::Stage(stage.method, stage.index), ..riddles::POLICY }
            }
        }
    }

    fn records(&self, _: &Ending) -> Records {
        Records::default()
    }

    fn is_continued(&self, _: Day) -> bool {
        false
    }
}

impl<P: Puzzle> Round<P> {
    /// Whether it is a won position of Spot it that another follows, with no result between them.
    pub fn leads_to_next_position(&self) -> bool {
        let Some(Drill::SpotIt { done, .. }) = self.mode().drill() else { return false };
        self.is_won() && done < SPOT_IT_POSITIONS - 1
    }
}
