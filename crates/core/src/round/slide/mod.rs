//! Slide as a round plays it: runs of pieces, the move count, and hints that keep to one plan.

mod count;
mod plan;
mod review;
mod saved;
mod stages;

use std::time::Duration;

pub use plan::{Plan, Purpose};
pub(crate) use review::SlideReview;
pub(crate) use saved::SavedPlay;
use serde::{Deserialize, Serialize};
pub use stages::{Par, TimedStage};

use super::{
    Denied, HintCost, Position, Puzzle, PuzzleKind, Question, Round, RoundRef, Search, ViewChange,
    search::SlideSolution,
};
use crate::{
    Cell, Size,
    picture::{Framing, Picture},
    round::Goal,
    slide::{Board, MAX_PROVED_CELLS, Run, ShuffleError, riddles},
};

/// Where a round's first board comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Shuffled {
        size: Size,
        seed: u64,
        moves: Option<u32>,
    },
    Given(Board),
    /// The riddle with this number, whose pins and count hold in any mode.
    Riddle(usize),
}

/// Why the game cannot play a board.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("no moves can solve this state: it is one swap of two pieces away from any that can")]
    Unsolvable,
    #[error("this state is already solved")]
    Solved,
    #[error("the game has pinned pieces only in its riddles, and this is none of them")]
    NoRiddle,
    #[error(transparent)]
    Shuffle(#[from] ShuffleError),
}

/// How the pieces look.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub picture: Picture,
    pub framing: Framing,
    /// Quarter turns clockwise, of a picture of the player's.
    #[serde(default)]
    pub turns: u8,
    /// Whether a picture's pieces show their numbers. Until the player chooses, they do so only if
    /// two of them look alike.
    pub numbers: Option<bool>,
}

#[derive(Clone)]
pub struct Step {
    pub run: Run,
    /// The time on the clock.
    pub time: Duration,
}

impl Position for Board {
    type Step = Step;

    fn apply(&mut self, step: &Step) {
        for _ in 0..step.run.count {
            self.slide(step.run.direction);
        }
    }

    fn is_solved(&self) -> bool {
        Board::is_solved(self)
    }
}

pub struct Slide {
    pub start: Start,
    pub look: Look,
    /// Hints follow one another until the player dismisses them.
    is_guided: bool,
    /// The plan that a hint or autoplay is showing.
    plan: Option<Plan>,
    /// What the last search found. It is shown only if the player still wants it.
    found: Option<Plan>,
    dead_end: Option<count::DeadEnd>,
}

impl Slide {
    pub fn round(start: Start, picture: Picture) -> Result<Round<Self>, Unplayable> {
        let board = match start.clone() {
            Start::Shuffled { size, seed, moves } => Board::shuffled(size, seed, moves)?,
            Start::Given(board) if board.is_solved() => return Err(Unplayable::Solved),
            Start::Given(board) if !board.is_solvable() => return Err(Unplayable::Unsolvable),
            Start::Given(board) => board,
            Start::Riddle(number) => {
                riddles::get(number).ok_or(Unplayable::NoRiddle)?.board.clone()
            }
        };
        let look = Look { picture, framing: Framing::default(), turns: 0, numbers: None };
        Ok(Round::new(
            Self { start, look, is_guided: false, plan: None, found: None, dead_end: None },
            board,
        ))
    }

    pub fn is_guided(&self) -> bool {
        self.is_guided
    }
}

impl Round<Slide> {
    pub fn board(&self) -> &Board {
        self.position()
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.puzzle.plan.as_ref().filter(|plan| plan.board == *self.board())
    }

    /// The fewest moves that solve the start, once a won round has had that proved.
    pub fn fewest_moves(&self) -> Option<usize> {
        let plan = self.puzzle.found.as_ref().filter(|plan| plan.board == *self.history.start())?;
        (self.is_won() && plan.purpose == Purpose::Shortest { proved: true })
            .then_some(plan.moves.len())
    }

    /// Takes up a search's plan, or else keeps the present one, or else starts a lesson.
    fn choose_plan(&mut self) -> Option<&Plan> {
        let board = self.history.current();
        let fits = |plan: &Plan| plan.board == *board;
        let found = self.puzzle.found.take();
        let shown = self.puzzle.plan.take();
        self.puzzle.plan =
            found.filter(fits).or(shown.filter(fits)).or_else(|| Plan::of_lesson(board));
        self.puzzle.plan.as_ref()
    }
}

impl Puzzle for Slide {
    const KIND: PuzzleKind = PuzzleKind::Slide;

    type Position = Board;
    /// The cell of the piece to slide. Those between it and the gap slide too.
    type Move = Cell;
    type Report = Run;
    /// The advice is in [`Round::plan`], because it lasts for several moves.
    type Hint = ();
    type Found = SlideSolution;

    fn concrete(round: &Round<Self>) -> RoundRef<'_> {
        RoundRef::Slide(round)
    }

    fn describe(&self, board: &Board) -> String {
        board.to_string()
    }

    fn reaches(board: &Board, goal: Goal) -> bool {
        matches!(goal, Goal::Stage(method, index) if method.stages_done(board) > index)
    }

    fn step(round: &mut Round<Self>, cell: Cell) -> Result<Step, Denied> {
        let run = round.board().run_from(cell).ok_or(Denied::NothingToDo)?;
        round.check_run(run)?;
        Ok(Step { run, time: Duration::from_millis(round.clock.millis()) })
    }

    fn report(&self, _: &Board, step: &Step) -> Run {
        step.run
    }

    fn report_undo(step: &Step) -> Run {
        step.run.reversed()
    }

    fn moves_in(run: &Run) -> usize {
        run.count as usize
    }

    fn after_change(round: &mut Round<Self>, run: &Run) {
        round.tally.moves = round.tally.moves.saturating_add(run.count as u32);
        let plan = round.puzzle.plan.take();
        round.puzzle.plan = plan.and_then(|plan| plan.followed_to(round.board()));
    }

    fn search(round: &Round<Self>, question: Question) -> Option<Search> {
        let start = round.history.start();
        let board = match question {
            // The solver knows nothing of pins, and a riddle's hint needs no time.
            _ if round.riddle().is_some() => return None,
            Question::Ahead
                if round.is_won()
                    && !round.mode.is_speed()
                    && round.mode.drill().is_none()
                    && start.size().area() <= MAX_PROVED_CELLS =>
            {
                start
            }
            Question::Ahead => return None,
            Question::Hint { shortest: false } if !round.policy.has_shortest_hints => return None,
            _ if round.plan().is_some_and(Plan::is_searched) => return None,
            _ => round.board(),
        };
        Some(Search::Slide(board.clone()))
    }

    fn learn(&mut self, found: SlideSolution) {
        self.found = Some(Plan::of_solution(found));
    }

    fn change_view(&mut self, change: ViewChange) {
        match change {
            ViewChange::ShowNumbers(are_shown) => self.look.numbers = Some(are_shown),
            ViewChange::DismissHints => {
                self.is_guided = false;
                self.plan = None;
            }
        }
    }

    fn hint_cost(round: &Round<Self>) -> HintCost {
        if round.puzzle.is_guided { HintCost::Repeated } else { HintCost::Charged }
    }

    fn hint(round: &mut Round<Self>) {
        if let Some(riddle) = round.riddle() {
            round.hint_at_count(riddle.length);
            return;
        }
        let is_first = !round.puzzle.is_guided;
        round.puzzle.is_guided = true;
        // An aim names pieces by their numbers.
        if round.choose_plan().is_some_and(|plan| !plan.goals.is_empty()) && is_first {
            round.puzzle.look.numbers = Some(true);
        }
    }

    fn best_move(round: &mut Round<Self>) -> Option<Cell> {
        if let Some(riddle) = round.riddle() {
            round.hint_at_count(riddle.length);
            return round.plan()?.next_piece();
        }
        round.choose_plan()?.next_piece()
    }

    fn time_of(step: &Step) -> Duration {
        step.time
    }

    /// The pieces' distance from home favours no method of solving.
    fn remaining(board: &Board) -> usize {
        board.distance()
    }
}
