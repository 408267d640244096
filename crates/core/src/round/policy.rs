//! The rules that a mode sets for its rounds.

use std::time::Duration;

use crate::slide::Method;

/// When a round's clock runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// The clock starts once so many steps have been made.
    AfterSteps(usize),
    /// The clock starts when the board is shown.
    FromDeal,
    /// The clock starts when the board is shown, and a restart does not set it back.
    Continuous,
}

impl Timing {
    pub fn starts_at_once(self) -> bool {
        !matches!(self, Self::AfterSteps(_))
    }
}

/// What it costs to take a step back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoRule {
    /// There is no undo, and no restart either.
    Forbidden,
    Free,
    /// An undo is no help, but the round is no longer on its first try.
    EndsFirstTry,
    /// An undo counts as help in Link. In Slide it is just another move.
    HelpInLink,
    /// An undo counts as help in both puzzles.
    Help,
}

impl UndoRule {
    pub fn is_allowed(self) -> bool {
        self != Self::Forbidden
    }

    /// Whether the player may undo as often as they like, without taking help.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Free | Self::EndsFirstTry)
    }
}

/// What wins a round. A drill asks for less than the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    WholeBoard,
    OneLink,
    /// The end of the Slide stage with this index.
    Stage(Method, usize),
}

/// What a round's commands need to know of its mode.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    pub goal: Goal,
    pub timing: Timing,
    pub undo: UndoRule,
    pub has_autoplay: bool,
    /// Whether the Relaxed setting holds the countdown.
    pub can_relax: bool,
    /// The time that each new link puts back on the countdown.
    pub refill: Duration,
    pub combos_earn_hints: bool,
    /// Whether Slide's hints show a shortest way, whatever the player's setting says.
    pub has_shortest_hints: bool,
}

impl Policy {
    /// The rules of free play. Each mode names only where it differs from them.
    pub(crate) const USUAL: Self = Self {
        goal: Goal::WholeBoard,
        timing: Timing::AfterSteps(1),
        undo: UndoRule::HelpInLink,
        has_autoplay: true,
        can_relax: false,
        refill: Duration::from_secs(2),
        combos_earn_hints: false,
        has_shortest_hints: false,
    };
}
