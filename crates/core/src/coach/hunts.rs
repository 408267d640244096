//! A hunt is the time before a link. For each, the coach knows which pairs were open.

use std::{cmp::Reverse, collections::BTreeMap};

use super::median;
use crate::{
    link::{Board, Border, PairClass, PairKind, Path},
    round::{
        Link, Round, Turn,
        link::{Position, TileId},
    },
};

/// A hunt is long if it takes at least this, and two and a half times the round's usual one.
const LEAST_LONG_MILLIS: u64 = 3000;
const LEAST_HUNTS: usize = 5;
const LEAST_PAIRS: usize = 10;

/// How many links each open pair has lain open for, by its tiles, which gravity may move.
type Ages = BTreeMap<[Option<TileId>; 2], usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenPair {
    pub kind: PairKind,
    pub path: Path,
    /// How many links in a row had been made while it lay open.
    pub links_open: usize,
}

#[derive(Clone, Debug)]
pub struct Hunt {
    /// The number of turns in the log before its link.
    pub turn: usize,
    pub millis: u64,
    pub board: Board,
    pub open: Vec<OpenPair>,
    /// The pair that was linked; none if the time ran out first.
    pub found: Option<OpenPair>,
    pub was_hinted: bool,
    /// Whether the board was shown with its rows as columns.
    pub is_turned: bool,
}

/// The hunts of a round that were timed from beginning to end, with the player at the board.
#[derive(Clone, Debug, Default)]
pub struct Hunts {
    pub all: Vec<Hunt>,
    /// The median of their times.
    pub usual: u64,
}

impl Hunt {
    /// Whether the pair is in the class, as the player saw the board.
    pub fn is_in(&self, class: PairClass, pair: &OpenPair) -> bool {
        class.seen(self.is_turned).has(pair.path.ends(), pair.kind, self.board.size())
    }

    /// How many links were made while the pair lay open, with this hunt's own.
    pub fn links_past(&self, pair: &OpenPair) -> usize {
        pair.links_open + usize::from(self.found.is_some_and(|found| found != *pair))
    }

    /// The pair that had lain open longest, among those of a class if one is given.
    pub fn overlooked(&self, class: Option<PairClass>) -> Option<OpenPair> {
        let pairs =
            self.open.iter().filter(|pair| class.is_none_or(|class| self.is_in(class, pair)));
        pairs
            .min_by_key(|pair| (Reverse(self.links_past(pair)), pair.kind, pair.path.length()))
            .copied()
    }
}

impl Hunts {
    pub fn of(round: &Round<Link>) -> Self {
        // Where no clock is shown, the game sleeps while the player thinks.
        if !round.mode().shows_clock() {
            return Self::default();
        }
        let mut all = Vec::new();
        let mut ages = Ages::new();
        for (turn, position) in round.positions_seen().iter().enumerate() {
            let open = open_pairs(position, round.puzzle().rules.border, &mut ages);
            let (end, found) = match round.log().get(turn) {
                Some(Turn::Step(step)) if let Some(path) = step.path => {
                    if step.shuffled.is_some() {
                        ages.clear();
                    }
                    let is_linked = |pair: &&OpenPair| {
                        path.ends().iter().all(|cell| pair.path.ends().contains(cell))
                    };
                    (step.time, open.iter().find(is_linked).copied())
                }
                None if round.is_out_of_time() && !open.is_empty() => {
                    (round.clock().elapsed(), None)
                }
                _ => {
                    ages.clear();
                    continue;
                }
            };
            // A clock that waits for the first link has not timed it.
            if end.is_zero() || round.asides().interrupted.contains(&turn) {
                continue;
            }
            // The view is noted with a link, so the last hunt has that of the one before it.
            let linked = if found.is_some() { turn } else { turn.saturating_sub(1) };
            all.push(Hunt {
                turn,
                millis: end.saturating_sub(round.time_at(turn)).as_millis() as u64,
                board: position.board().clone(),
                open,
                found,
                was_hinted: round.was_hinted(position.board()),
                is_turned: round.asides().turned.contains(&linked),
            });
        }
        Self { usual: median(all.iter().map(|hunt| hunt.millis)).unwrap_or(0), all }
    }

    /// Whether there are enough of them, on a board that is large enough, to learn from.
    pub(super) fn are_telling(&self) -> bool {
        self.all.len() >= LEAST_HUNTS && self.all[0].board.pairs() >= LEAST_PAIRS
    }

    /// Whoever waits over the last pair is not looking for it.
    pub fn is_long(&self, hunt: &Hunt) -> bool {
        let least = LEAST_LONG_MILLIS.max(self.usual.saturating_mul(5) / 2);
        hunt.millis >= least && hunt.board.pairs() > 1
    }

    /// The long hunts, the longest first.
    pub fn long(&self) -> Vec<&Hunt> {
        let mut long: Vec<_> = self.all.iter().filter(|hunt| self.is_long(hunt)).collect();
        long.sort_by_key(|hunt| Reverse(hunt.millis));
        long
    }

    /// What the long hunts took beyond the usual one. With a class, only those in which a pair of
    /// it lay open are counted.
    pub fn cost(&self, class: Option<PairClass>) -> u64 {
        let counted = self.long().into_iter().filter(|hunt| hunt.overlooked(class).is_some());
        counted.map(|hunt| hunt.millis - self.usual).sum()
    }

    /// The hunt before the turn with this number, if it was timed.
    pub fn before(&self, turn: usize) -> Option<&Hunt> {
        self.all.binary_search_by_key(&turn, |hunt| hunt.turn).ok().map(|index| &self.all[index])
    }
}

/// The position's open pairs. `ages` become those that the pairs will have after the next link.
fn open_pairs(position: &Position, border: Border, ages: &mut Ages) -> Vec<OpenPair> {
    let earlier = std::mem::take(ages);
    let mut open = Vec::new();
    for pair in position.board().moves(border) {
        let Some((kind, path)) = position.board().plainest_link(pair, border) else { continue };
        let mut tiles = pair.map(|cell| position.tile_at(cell));
        tiles.sort_unstable();
        let links_open = earlier.get(&tiles).copied().unwrap_or(0);
        ages.insert(tiles, links_open + 1);
        open.push(OpenPair { kind, path, links_open });
    }
    open
}
