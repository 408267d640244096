//! What a round needs to know of its puzzle.

use std::{fmt::Debug, time::Duration};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Denied, Position, Round, RoundRef, Search, ViewChange};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleKind {
    Link,
    Slide,
}

impl PuzzleKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::Slide => "slide",
        }
    }
}

/// One entry in the history of a round of `P`.
pub type Step<P> = <<P as Puzzle>::Position as Position>::Step;

/// What a search is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Nobody has asked yet, but the answer may be wanted soon.
    Ahead,
    Hint {
        shortest: bool,
    },
    Autoplay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintCost {
    Charged,
    /// The hint still counts as help, but takes none of a limited number of hints.
    Free,
    /// The same hint has been given already.
    Repeated,
    /// No hint is given here, and asking for one is no help.
    Withheld,
}

/// All that differs between a round of Link and one of Slide.
pub trait Puzzle: Sized + Send + Sync + 'static {
    const KIND: PuzzleKind;

    type Position: Position;
    /// Something that the player does to the board.
    type Move: Copy + Debug + Send + Sync + DeserializeOwned;
    /// What a step, or the undoing of one, did to the board.
    type Report: Send + Sync;
    type Hint: Send + Sync;
    /// What its [`Search`] reports.
    type Found: DeserializeOwned;

    /// Tells code that is written for any puzzle which one it has.
    fn concrete(round: &Round<Self>) -> RoundRef<'_>;

    /// A position and the rules, as a text that is the same only for the same puzzle. Saves know
    /// boards by it, so it cannot change.
    fn describe(&self, position: &Self::Position) -> String;

    /// Whether a position that is not solved wins a round with this goal.
    fn reaches(position: &Self::Position, goal: super::Goal) -> bool;

    /// The step that a move makes, or why it is not allowed.
    fn step(round: &mut Round<Self>, play: Self::Move) -> Result<Step<Self>, Denied>;

    /// What `step` does when it is applied to `before`.
    fn report(&self, before: &Self::Position, step: &Step<Self>) -> Self::Report;

    fn report_undo(step: &Step<Self>) -> Self::Report;

    /// How many moves a change of position counts as.
    fn moves_in(report: &Self::Report) -> usize;

    /// Updates the round's counts after the position has changed.
    fn after_change(round: &mut Round<Self>, report: &Self::Report);

    /// A search that would help to answer the question, if one is needed.
    fn search(round: &Round<Self>, question: Question) -> Option<Search>;

    /// Notes what a search has found. The round may have moved on since it began.
    fn learn(&mut self, found: Self::Found);

    /// Link has nothing that a [`ViewChange`] could change.
    fn change_view(&mut self, _: ViewChange) {}

    fn hint_cost(round: &Round<Self>) -> HintCost;

    /// The best advice that is known for the present position.
    fn hint(round: &mut Round<Self>) -> Self::Hint;

    /// The move that autoplay makes; none if the board cannot be solved from here.
    fn best_move(round: &mut Round<Self>) -> Option<Self::Move>;

    /// The time on the clock when the step was made.
    fn time_of(step: &Step<Self>) -> Duration;

    /// The pairs that are left, or the pieces' steps from home, by which a race is measured.
    fn remaining(position: &Self::Position) -> usize;
}
