//! Link as a round plays it: links and shuffles, deadlocks, and the score.

mod advice;
mod feature;
mod knowledge;
mod line;

mod position;
mod review;
mod saved;
mod score;
mod start;
#[cfg(test)]
mod tests;
mod tile_set;

use std::{collections::BTreeSet, fmt::Display, time::Duration};

pub use advice::{Hint, Reason};
pub use feature::Feature;
use knowledge::Knowledge;
pub use knowledge::Outlook;
use line::LinkVerdict;
pub(super) use line::{Line, LineSearch};
use position::Step;
pub use position::{Position, TileId};
pub(crate) use review::LinkReview;
pub(crate) use saved::{SavedOptions, SavedPlay};
pub use score::Score;
pub(crate) use start::check_playable;
pub use start::{MAX_FACES, Start, Unplayable, fits_the_game};
pub use tile_set::TileSet;

use super::{Denied, HintCost, Puzzle, PuzzleKind, Question, Round, RoundRef, Search};
use crate::{
    link::{Board, Deal, Face, Pair, Path, Refusal, Rules},
    round::Goal,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Move {
    Link(Pair),
    Shuffle,
}

/// What a step did. The round's position already shows the outcome.
#[derive(Clone, Debug)]
pub enum Report {
    Linked {
        path: Path,
        face: Face,
        /// The points that it won.
        points: u32,
        /// The position that was shuffled because nothing in it linked.
        deadlock: Option<Box<Position>>,
    },
    /// A link was taken back.
    Unlinked,
    /// The tiles changed places: a shuffle, or the undoing of one.
    Rearranged,
}

pub struct Link {
    pub start: Start,
    pub rules: Rules,
    /// The set that the player chose, if any.
    pub tiles: Option<TileSet>,
    /// The number and the seed of the level that dealt the board, if one did.
    pub(crate) level_deal: Option<(usize, u64)>,
    knowledge: Knowledge,
    /// A way to clear a start board that has no seed to give one.
    given_solution: Vec<Pair>,
    /// The fingerprints of the positions for which a hint has been given.
    hinted: BTreeSet<u64>,
}

impl Link {
    pub fn round(start: Start) -> Result<Round<Self>, Unplayable> {
        let (mut deal, rules) = match &start {
            Start::Dealt(options, seed) => (Deal::new(options, *seed)?, options.rules),
            Start::Given(board, rules) => {
                (Deal { board: Board::clone(board), solution: Vec::new() }, *rules)
            }
        };
        check_playable(&deal.board)?;
        if deal.board.is_deadlocked(rules.border) {
            deal = Deal::reshuffle(&deal.board, rules, start.shuffle_seed(0)).unwrap_or(deal);
        }
        let mut knowledge = Knowledge::default();
        knowledge.note_solution(&deal.board, rules, &deal.solution);
        let link = Self {
            start,
            rules,
            tiles: None,
            level_deal: None,
            knowledge,
            given_solution: Vec::new(),
            hinted: BTreeSet::new(),
        };
        Ok(Round::new(link, Position::new(deal.board, rules.gravity)))
    }
}

impl Round<Link> {
    /// Tells a new round a way to clear its given board.
    pub fn with_solution(mut self, solution: Vec<Pair>) -> Self {
        let link = &mut self.puzzle;
        link.knowledge.note_solution(self.history.start().board(), link.rules, &solution);
        link.given_solution = solution;
        self
    }

    pub fn board(&self) -> &Board {
        self.position().board()
    }

    /// Whether the given board had no link, so that the round began with a shuffle of it.
    pub fn began_shuffled(&self) -> bool {
        matches!(&self.puzzle.start, Start::Given(board, _) if **board != *self.history.start().board())
    }

    pub fn pairs_left(&self) -> usize {
        Link::remaining(self.position())
    }

    /// The face whose pairs put time back on the countdown.
    pub fn clock_face(&self) -> Option<Face> {
        Face::new(self.limits.clock_face?)
    }

    /// The pairs of clock tiles on one of its boards.
    pub fn clocks_on(&self, board: &Board) -> u32 {
        let face = self.clock_face();
        board.tiles().filter(|tile| Some(tile.1) == face).count() as u32 / 2
    }

    /// The shuffles that the player asked for, and those that deadlocks brought.
    pub fn shuffles(&self) -> u32 {
        self.tally.shuffles.saturating_add(self.tally.deadlocks)
    }

    pub fn score(&self) -> Score {
        self.position().score
    }

    /// Whether a strict round is waiting for an undo or a shuffle.
    pub fn is_deadlocked(&self) -> bool {
        self.limits.strict && !self.is_won() && self.board().is_deadlocked(self.puzzle.rules.border)
    }

    /// Whether a hint has been given for this position.
    pub fn was_hinted(&self, board: &Board) -> bool {
        // Where help has been forgotten, so have its hints.
        self.help.was_advised() && self.puzzle.hinted.contains(&short_fingerprint(board))
    }

    fn shuffled(&mut self, board: &Board) -> Option<Board> {
        let link = &mut self.puzzle;
        let deal =
            Deal::reshuffle(board, link.rules, link.start.shuffle_seed(self.history.cursor()))?;
        link.knowledge.note_shuffle(&deal.board, deal.solution);
        Some(deal.board)
    }

    fn make_step(&mut self, play: Move, time: Duration) -> Result<Step, Denied> {
        let mut board = self.board().clone();
        let rules = self.puzzle.rules;
        let from = board.fingerprint();
        let Move::Link(pair) = play else {
            let shuffled = Some(Box::new(self.shuffled(&board).ok_or(Denied::NothingToDo)?));
            return Ok(Step { from, path: None, shuffled, time });
        };
        self.puzzle.knowledge.before_link(&board, rules);
        let played = board.play(pair, rules);
        if played == Err(Refusal::NoPath) {
            self.note_wrong_pick(pair);
        }
        let path = played.map_err(Denied::Unlinked)?;
        let is_deadlocked = board.is_deadlocked(rules.border);
        if is_deadlocked || self.outlook() == Outlook::Lost {
            self.puzzle.knowledge.note_lost(&board);
        }
        let is_stuck = is_deadlocked && !self.limits.strict;
        let shuffled = is_stuck.then(|| self.shuffled(&board)).flatten().map(Box::new);
        Ok(Step { from, path: Some(path), shuffled, time })
    }
}

/// The board's fingerprint, cut short enough for any JSON reader.
fn short_fingerprint(board: &Board) -> u64 {
    (board.fingerprint() >> 80) as u64
}

/// A board and its rules, as [`Puzzle::describe`] writes them.
pub(crate) fn describe(board: &impl Display, Rules { gravity, border }: Rules) -> String {
    format!("{} {} {board}", gravity.name(), border.name())
}

impl Puzzle for Link {
    const KIND: PuzzleKind = PuzzleKind::Link;

    type Position = Position;
    type Move = Move;
    type Report = Report;
    type Hint = Hint;
    type Found = Vec<LinkVerdict>;

    fn concrete(round: &Round<Self>) -> RoundRef<'_> {
        RoundRef::Link(round)
    }

    fn describe(&self, position: &Position) -> String {
        describe(position.board(), self.rules)
    }

    fn reaches(position: &Position, goal: Goal) -> bool {
        goal == Goal::OneLink && position.links > 0
    }

    fn step(round: &mut Round<Self>, play: Move) -> Result<Step, Denied> {
        if play == Move::Shuffle && round.shuffles_left() == Some(0) {
            return Err(Denied::NoShuffles);
        }
        let step = round.make_step(play, Duration::from_millis(round.clock.millis()))?;
        round.tally.shuffles = round.tally.shuffles.saturating_add((play == Move::Shuffle).into());
        Ok(step)
    }

    fn report(&self, before: &Position, step: &Step) -> Report {
        let Some(path) = step.path else { return Report::Rearranged };
        let face = before.board().face(path.ends()[0]).expect("a path ends on tiles");
        let deadlock = step.shuffled.is_some().then(|| {
            let mut stuck = Box::new(before.clone());
            stuck.remove(path.ends());
            stuck
        });
        Report::Linked {
            path,
            face,
            points: before.score.after_link(step.time).points - before.score.points,
            deadlock,
        }
    }

    fn report_undo(step: &Step) -> Report {
        if step.shuffled.is_some() { Report::Rearranged } else { Report::Unlinked }
    }

    fn moves_in(_: &Report) -> usize {
        1
    }

    /// Only a pair that has never been off the board refills the countdown, up to its length.
    /// A pair of clocks may take it beyond that.
    fn after_change(round: &mut Round<Self>, _: &Report) {
        let clocks =
            round.clocks_on(round.history.start().board()) - round.clocks_on(round.board());
        round.tally.clocks = round.tally.clocks.max(clocks);
        let policy = round.policy();
        let position = round.history.current();
        let tally = &mut round.tally;
        tally.deadlocks = position.deadlocks;
        if position.links > tally.most_links {
            tally.most_links = position.links;
            let refilled = tally.refilled_millis.saturating_add(policy.refill.as_millis() as u64);
            tally.refilled_millis = refilled.min(round.clock.millis());
            tally.earned_hints +=
                u32::from(policy.combos_earn_hints && position.score.has_just_peaked());
        }
    }

    fn search(round: &Round<Self>, _: Question) -> Option<Search> {
        if round.is_over() || round.policy.goal == Goal::OneLink {
            return None;
        }
        round.open_line().map(Search::Link)
    }

    fn learn(&mut self, verdicts: Vec<LinkVerdict>) {
        for LinkVerdict { board, solution } in verdicts {
            match solution {
                Some(pairs) => self.knowledge.note_solution(&board, self.rules, &pairs),
                None => self.knowledge.note_lost(&board),
            }
        }
    }

    fn hint_cost(round: &Round<Self>) -> HintCost {
        match round.outlook() {
            // Where undo is free, the way back would give away which link to change.
            _ if round.is_deadlocked() && round.policy.undo.is_free() => HintCost::Withheld,
            _ if round.was_hinted(round.board()) => HintCost::Repeated,
            Outlook::Unknown => HintCost::Free,
            Outlook::Clearable(_) | Outlook::Lost => HintCost::Charged,
        }
    }

    fn hint(round: &mut Round<Self>) -> Hint {
        round.puzzle.hinted.insert(short_fingerprint(round.board()));
        let link = round.best_link();
        let reason = link.and_then(|path| round.reason_for(path.ends()));
        Hint { outlook: round.outlook(), link, reason }
    }

    fn best_move(round: &mut Round<Self>) -> Option<Move> {
        if round.outlook() == Outlook::Lost {
            return None;
        }
        Some(Move::Link(round.best_link()?.ends()))
    }

    fn time_of(step: &Step) -> Duration {
        step.time
    }

    fn remaining(position: &Position) -> usize {
        position.board().pairs()
    }
}
