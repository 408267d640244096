//! One game of Link: actions go in, and reports of what happened come out.

mod position;
#[cfg(test)]
mod tests;

pub(crate) use position::{Position, TileId};

use super::{Board, Deal, Face, Options, OptionsError, Pair, Path, Refusal, Rules};
use crate::{
    Size,
    round::{Clock, History},
};
use position::Step;

/// The number of faces that the game has pictures for.
pub(crate) const MAX_FACES: usize = 42;

/// Where a round's first board comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Dealt(Options, u64),
    Given(Box<Board>, Rules),
}

/// Why the game cannot play a board.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unplayable {
    #[error("the game shows boards up to 30x16, either way up, not {0}")]
    TooLarge(Size),
    #[error("the game has 42 faces, not {0}")]
    TooManyFaces(usize),
    #[error("face {0} occurs an odd number of times, so the board cannot be cleared")]
    OddFace(Face),
    #[error("the board has no tiles")]
    NoTiles,
    #[error(transparent)]
    Options(#[from] OptionsError),
}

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

pub(crate) struct Round {
    start: Start,
    rules: Rules,
    history: History<Position>,
    pub clock: Clock,
}

impl Round {
    pub fn new(start: Start) -> Result<Self, Unplayable> {
        let (board, rules) = match &start {
            Start::Dealt(options, seed) => (Deal::new(options, *seed)?.board, options.rules),
            Start::Given(board, rules) => (Board::clone(board), *rules),
        };
        check_playable(&board)?;
        let history = History::new(Position::new(board, rules.gravity));
        let mut round = Self { start, rules, history, clock: Clock::default() };
        if let Some(deal) = round.resolve_deadlock(round.position()) {
            round.history = History::new(Position::new(deal.board, rules.gravity));
        }
        Ok(round)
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

    /// The link that is easiest to see.
    pub fn hint(&self) -> Option<Path> {
        let (board, border) = (self.board(), self.rules.border);
        let paths =
            board.moves(border).into_iter().filter_map(|pair| board.link(pair, border).ok());
        paths.min_by_key(|path| (path.length(), path.turns()))
    }

    pub fn link(&mut self, pair: Pair) -> Result<Report, Refusal> {
        let path = self.board().link(pair, self.rules.border)?;
        let face = self.board().face(pair[0]).ok_or(Refusal::NotTwoTiles)?;
        let mut settled = self.position().clone();
        settled.remove(pair);
        let reshuffle = self.resolve_deadlock(&settled);
        let deadlock = reshuffle.is_some().then(|| Box::new(settled));
        self.history.push(Step { pair: Some(pair), reshuffle });
        self.clock.note_move(self.is_won());
        Ok(Report::Linked { path, face, deadlock })
    }

    pub fn shuffle(&mut self) -> Option<Report> {
        if self.is_won() {
            return None;
        }
        let reshuffle = Some(self.reshuffle(self.board())?);
        self.history.push(Step { pair: None, reshuffle });
        self.clock.note_move(false);
        Some(Report::Rearranged)
    }

    /// Takes back one step. A win is final.
    pub fn undo(&mut self) -> Option<Report> {
        if self.is_won() {
            return None;
        }
        let reshuffled = self.history.undo()?.reshuffle.is_some();
        Some(if reshuffled { Report::Rearranged } else { Report::Unlinked })
    }

    pub fn redo(&mut self) -> Option<Report> {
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

    pub fn restart(&mut self) {
        self.history.clear();
        self.clock = Clock::default();
    }

    fn resolve_deadlock(&self, position: &Position) -> Option<Deal> {
        let board = position.board();
        board.is_deadlocked(self.rules.border).then(|| self.reshuffle(board)).flatten()
    }

    /// Seeded by the round and the step, so that the same play gives the same game.
    fn reshuffle(&self, board: &Board) -> Option<Deal> {
        let round_seed = match self.start {
            Start::Dealt(_, seed) => seed,
            Start::Given(..) => 0,
        };
        let step = self.history.done().len() as u64 + 1;
        Deal::reshuffle(board, self.rules, round_seed ^ (step << 40))
    }
}

/// Whether a board is at most 30×16, either way up.
pub(crate) fn fits_the_game(size: Size) -> bool {
    size.width().max(size.height()) <= 30 && size.width().min(size.height()) <= 16
}

fn check_playable(board: &Board) -> Result<(), Unplayable> {
    let (size, census) = (board.size(), board.census());
    if !fits_the_game(size) {
        Err(Unplayable::TooLarge(size))
    } else if census.len() > MAX_FACES {
        Err(Unplayable::TooManyFaces(census.len()))
    } else if let Some((&face, _)) = census.iter().find(|(_, count)| *count % 2 == 1) {
        Err(Unplayable::OddFace(face))
    } else if census.is_empty() {
        Err(Unplayable::NoTiles)
    } else {
        Ok(())
    }
}
