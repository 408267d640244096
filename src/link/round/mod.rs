//! One game of Link: actions go in, and reports of what happened come out.

mod advice;
mod knowledge;
mod position;
mod saved;
mod start;
mod terms;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub(crate) use knowledge::Outlook;
pub(crate) use position::{Position, TileId};
pub(crate) use saved::SavedPlay;
pub(crate) use start::{MAX_FACES, Start, Unplayable, check_playable, fits_the_game};
pub(crate) use terms::{Score, Tally, Terms};

use super::{Board, Deal, Face, Pair, Path, Refusal, Rules};
use crate::round::{Clock, Help, History, Occasion};
use knowledge::Knowledge;
use position::Step;

/// What an action did. The round's position already shows the outcome.
#[derive(Clone, Debug)]
pub(crate) enum Report {
    Linked {
        path: Path,
        face: Face,
        /// The position that was reshuffled because nothing in it linked.
        deadlock: Option<Box<Position>>,
    },
    /// A link was taken back.
    Unlinked,
    /// The tiles changed places: a reshuffle, or the undoing of one.
    Rearranged,
}

/// A win is final, and so is running out of time.
pub(crate) struct Round {
    start: Start,
    rules: Rules,
    history: History<Position>,
    knowledge: Knowledge,
    given_solution: Vec<Pair>,
    pub tally: Tally,
    pub terms: Terms,
    pub occasion: Occasion,
    pub help: Help,
    pub clock: Clock,
}

impl Round {
    pub fn new(start: Start) -> Result<Self, Unplayable> {
        let (mut deal, rules) = match &start {
            Start::Dealt(options, seed) => (Deal::new(options, *seed)?, options.rules),
            Start::Given(board, rules) => {
                (Deal { board: Board::clone(board), solution: Vec::new() }, *rules)
            }
        };
        check_playable(&deal.board)?;
        if deal.board.is_deadlocked(rules.border) {
            deal = Deal::reshuffle(&deal.board, rules, reshuffle_seed(&start, 0)).unwrap_or(deal);
        }
        let mut knowledge = Knowledge::default();
        knowledge.note_solution(&deal.board, rules, &deal.solution);
        Ok(Self {
            start,
            rules,
            history: History::new(Position::new(deal.board, rules.gravity)),
            knowledge,
            given_solution: Vec::new(),
            tally: Tally::default(),
            terms: Terms::default(),
            occasion: Occasion::Free,
            help: Help::default(),
            clock: Clock::default(),
        })
    }

    /// Tells a new round a way to clear its given board.
    pub fn with_solution(mut self, solution: Vec<Pair>) -> Self {
        self.knowledge.note_solution(self.history.start().board(), self.rules, &solution);
        Self { given_solution: solution, ..self }
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    /// Whether the given board had no link, so that the round began with a reshuffle of it.
    pub fn began_reshuffled(&self) -> bool {
        matches!(&self.start, Start::Given(board, _) if **board != *self.history.start().board())
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn history(&self) -> &History<Position> {
        &self.history
    }

    pub fn position(&self) -> &Position {
        self.history.current()
    }

    pub fn board(&self) -> &Board {
        self.position().board()
    }

    pub fn is_won(&self) -> bool {
        self.board().is_clear()
    }

    pub fn pairs_left(&self) -> usize {
        self.board().tiles().count() / 2
    }

    /// The reshuffles, asked for or not, that led to this position.
    pub fn shuffles(&self) -> usize {
        self.history.done().iter().filter(|step| step.reshuffle.is_some()).count()
    }

    pub fn score(&self) -> Score {
        let links = self.history.done().iter().filter(|step| step.pair.is_some());
        Score::of(links.map(|step| step.time))
    }

    /// What is on the time bar, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        let allowed = Duration::from_secs(self.terms.seconds?.into()) + self.tally.refilled();
        Some(allowed.saturating_sub(self.clock.elapsed()))
    }

    pub fn is_out_of_time(&self) -> bool {
        self.time_left() == Some(Duration::ZERO)
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.is_out_of_time()
    }

    /// Whether a strict round is waiting for an undo or a shuffle.
    pub fn is_deadlocked(&self) -> bool {
        self.terms.strict && self.board().is_deadlocked(self.rules.border)
    }

    pub fn hints_left(&self) -> Option<u32> {
        Some(self.terms.hints?.saturating_sub(self.help.hints))
    }

    pub fn shuffles_left(&self) -> Option<u32> {
        Some(self.terms.shuffles?.saturating_sub(self.tally.shuffles))
    }

    /// Runs the clock, but not past the end of the time bar.
    pub fn pass(&mut self, time: Duration) {
        self.clock.pass(self.time_left().map_or(time, |left| left.min(time)));
        if self.is_out_of_time() {
            self.clock.set_running(false);
        }
    }

    pub fn link(&mut self, pair: Pair) -> Result<Report, Refusal> {
        let face = self.board().face(pair[0]).filter(|_| !self.is_over());
        let face = face.ok_or(Refusal::NotTwoTiles)?;
        let path = self.board().link(pair, self.rules.border)?;
        let mut settled = self.position().clone();
        settled.remove(pair);
        if self.outlook() == Outlook::Lost {
            self.knowledge.note_lost(settled.board());
        }
        let is_stuck = !self.terms.strict && settled.board().is_deadlocked(self.rules.border);
        let reshuffle = is_stuck.then(|| self.reshuffle(settled.board())).flatten();
        let deadlock = reshuffle.is_some().then(|| Box::new(settled));
        self.push(Some(pair), reshuffle);
        let links = self.history.start().tiles().count() / 2 - self.pairs_left();
        self.tally.note_links(links, self.clock.elapsed());
        Ok(Report::Linked { path, face, deadlock })
    }

    pub fn shuffle(&mut self) -> Option<Report> {
        if self.is_over() || self.shuffles_left() == Some(0) {
            return None;
        }
        let reshuffle = self.reshuffle(&self.board().clone())?;
        self.push(None, Some(reshuffle));
        self.tally.shuffles = self.tally.shuffles.saturating_add(1);
        Some(Report::Rearranged)
    }

    pub fn undo(&mut self) -> Option<Report> {
        if self.is_over() {
            return None;
        }
        let reshuffled = self.history.undo()?.reshuffle.is_some();
        self.help.undos = self.help.undos.saturating_add(1);
        Some(if reshuffled { Report::Rearranged } else { Report::Unlinked })
    }

    pub fn redo(&mut self) -> Option<Report> {
        if self.is_over() {
            return None;
        }
        let mut before = self.position().clone();
        let step = self.history.redo()?;
        let Some(pair) = step.pair else { return Some(Report::Rearranged) };
        let path = before.board().link(pair, self.rules.border).ok()?;
        let face = before.board().face(pair[0])?;
        before.remove(pair);
        Some(Report::Linked {
            path,
            face,
            deadlock: step.reshuffle.is_some().then(|| Box::new(before)),
        })
    }

    /// A level's or a daily's clock runs from when its board is shown; others wait for a move.
    pub fn restart(&mut self) {
        self.history.clear();
        (self.clock, self.tally, self.help) = Default::default();
        self.clock.set_running(self.occasion != Occasion::Free);
    }

    fn push(&mut self, pair: Option<Pair>, reshuffle: Option<Deal>) {
        let reshuffle = reshuffle.map(Deal::into);
        self.history.push(Step { pair, reshuffle, time: self.clock.elapsed() });
        self.clock.set_running(!self.is_won());
    }

    fn reshuffle(&mut self, board: &Board) -> Option<Deal> {
        let seed = reshuffle_seed(&self.start, self.history.done().len());
        let deal = Deal::reshuffle(board, self.rules, seed)?;
        self.knowledge.note_solution(&deal.board, self.rules, &deal.solution);
        Some(deal)
    }
}

/// From the round and the step, so that the same play gives the same game.
fn reshuffle_seed(start: &Start, steps: usize) -> u64 {
    let round_seed = match start {
        Start::Dealt(_, seed) => *seed,
        Start::Given(..) => 0,
    };
    round_seed ^ ((steps as u64 + 1) << 40)
}
