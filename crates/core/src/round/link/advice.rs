//! Hints, and the way back from a lost position.

use super::{Link, Outlook, position::Step};
use crate::{
    job::Job,
    link::{Board, Pair, Path, Rules, Search, Verdict},
    round::{Goal, Round},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub outlook: Outlook,
    /// A link that keeps the board clearable if one is known, or else any link.
    pub link: Option<Path>,
    pub reason: Option<Reason>,
}

/// Something short and true that speaks for a hint's link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    OnlyLink,
    /// Every other link is proved to lose the board.
    OnlyWinningLink,
    /// The keys do not link now, and do after it.
    FreesKeys,
    LastTwo,
    /// Its face has four tiles left, and the other two link once it is made.
    AllFour,
}

/// The steps of search that a hint may spend on proving that the other links lose. The player is
/// waiting, so they must fit in a frame.
const REASON_STEPS: usize = 24;

impl Round<Link> {
    pub fn outlook(&self) -> Outlook {
        self.puzzle.knowledge.of(self.board().fingerprint())
    }

    /// The next link of a known solution, or else the link that is easiest to see.
    pub fn best_link(&self) -> Option<Path> {
        let board = self.board();
        let border = self.puzzle.rules.border;
        let pairs = match self.outlook() {
            Outlook::Clearable(pair) => vec![pair],
            Outlook::Lost | Outlook::Unknown => board.moves(border),
        };
        let paths = pairs.into_iter().filter_map(|pair| board.link(pair, border).ok());
        paths.min_by_key(|path| (path.length(), path.turns()))
    }

    pub(super) fn reason_for(&self, pair: Pair) -> Option<Reason> {
        let board = self.board();
        let rules = self.puzzle.rules;
        let mut others = board.moves(rules.border);
        others.retain(|other| !other.iter().all(|cell| pair.contains(cell)));
        match self.outlook() {
            Outlook::Lost => return None,
            // Spot it asks for no more than a link.
            Outlook::Unknown if self.policy.goal != Goal::OneLink => return None,
            _ if others.is_empty() && self.pairs_left() > 1 => return Some(Reason::OnlyLink),
            _ => {}
        }
        let face = board.face(pair[0])?;
        let mut after = board.clone();
        after.play(pair, rules).ok()?;
        let links = |board: &Board, pair: Pair| board.link(pair, rules.border).is_ok();
        let keys_link = |board: &Board| board.keys().is_some_and(|keys| links(board, keys));
        let equals: Vec<_> =
            after.tiles().filter(|tile| tile.1 == face).map(|tile| tile.0).collect();
        match equals[..] {
            _ if !others.is_empty() && all_lose(board, &others, rules) => {
                Some(Reason::OnlyWinningLink)
            }
            _ if keys_link(&after) && !keys_link(board) => Some(Reason::FreesKeys),
            [] => Some(Reason::LastTwo),
            [first, second] if links(&after, [first, second]) => Some(Reason::AllFour),
            _ => None,
        }
    }

    /// How many undos lead to the last position that is known to be clearable.
    pub fn steps_back_to_clearable(&self) -> Option<usize> {
        let was_clearable =
            |step: &Step| matches!(self.puzzle.knowledge.of(step.from), Outlook::Clearable(_));
        Some(self.history.done().iter().rev().position(was_clearable)? + 1)
    }
}

/// Whether a short search proves that the board cannot be cleared after any of these links.
fn all_lose(board: &Board, pairs: &[Pair], rules: Rules) -> bool {
    let mut steps = 0..REASON_STEPS;
    pairs.iter().all(|&pair| {
        let mut after = board.clone();
        after.remove(pair, rules.gravity, |_, _| ());
        let mut search = Search::new(after, rules);
        while !search.is_done() && steps.next().is_some() {
            search.step();
        }
        search.verdict == Verdict::Impossible
    })
}
