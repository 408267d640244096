//! A hunt is the time before a link. For each, the coach knows which pairs were open.

use std::{cmp::Reverse, collections::BTreeMap};

use super::median;
use crate::{
    link::{Board, PairClass, PairKind, Path},
    round::{Link, Round, Turn},
};

/// A hunt is long if it takes at least this, and two and a half times the round's usual one.
const LEAST_LONG_MILLIS: u64 = 3000;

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
    /// The pair that was linked.
    pub found: OpenPair,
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
        pair.links_open + usize::from(*pair != self.found)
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
        let border = round.puzzle().rules.border;
        let mut all = Vec::new();
        // How many links each pair has lain open for, by its tiles, which gravity may move.
        let mut ages = BTreeMap::new();
        for (turn, (position, played)) in round.positions_seen().iter().zip(round.log()).enumerate()
        {
            let earlier_ages = std::mem::take(&mut ages);
            let Turn::Step(step) = played else { continue };
            let Some(linked) = step.path else { continue };
            let board = position.board();
            let mut open = Vec::new();
            for pair in board.moves(border) {
                let Some((kind, path)) = board.plainest_link(pair, border) else { continue };
                let mut tiles = pair.map(|cell| position.tile_at(cell));
                tiles.sort_unstable();
                let links_open = earlier_ages.get(&tiles).copied().unwrap_or(0);
                open.push(OpenPair { kind, path, links_open });
                if step.shuffled.is_none() {
                    ages.insert(tiles, links_open + 1);
                }
            }
            let is_linked =
                |pair: &&OpenPair| linked.ends().iter().all(|cell| pair.path.ends().contains(cell));
            let Some(&found) = open.iter().find(is_linked) else { continue };
            // A clock that waits for the first link has not timed it.
            if step.time.is_zero() || round.asides().interrupted.contains(&turn) {
                continue;
            }
            all.push(Hunt {
                turn,
                millis: step.time.saturating_sub(round.time_at(turn)).as_millis() as u64,
                board: board.clone(),
                open,
                found,
                was_hinted: round.was_hinted(board),
                is_turned: round.asides().turned.contains(&turn),
            });
        }
        Self { usual: median(all.iter().map(|hunt| hunt.millis)).unwrap_or(0), all }
    }

    pub fn is_long(&self, hunt: &Hunt) -> bool {
        hunt.millis >= LEAST_LONG_MILLIS.max(self.usual.saturating_mul(5) / 2)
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
