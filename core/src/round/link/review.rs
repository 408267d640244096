//! Finds each link that turned a board that could be cleared into one that could not.

use super::{Link, Move, Outlook};
use crate::{
    job::{Job, Reporter},
    link::{Board, Pair, Rules, Search, Verdict},
    round::{Findings, Position as _, Review, Round},
};

/// A search that takes more steps than this, a few seconds' worth, is given up.
const MOST_STEPS: usize = 30_000;

pub struct LinkReview {
    rules: Rules,
    /// Each position, from the start to the end.
    positions: Vec<Entry>,
    /// The verdict on the position that was judged last; none if that is a clear board.
    later: Option<Outlook>,
    /// With the steps that it has taken.
    search: Option<(Search, usize)>,
    findings: Findings<Move>,
}

struct Entry {
    board: Board,
    known: Outlook,
    /// The link that was made from here, and whether it ended in a deadlock.
    link: Option<(Pair, bool)>,
}

impl Review<Link> for LinkReview {
    fn of(round: &Round<Link>) -> Self {
        let (mut position, mut positions) = (round.history.start().clone(), Vec::new());
        for step in round.history.done().iter().map(Some).chain([None]) {
            let (board, link) = (
                position.board().clone(),
                step.and_then(|step| Some((step.path?.ends(), step.shuffled.is_some()))),
            );
            positions.push(Entry {
                known: round.puzzle.knowledge.of(board.fingerprint()),
                board,
                link,
            });
            step.iter().for_each(|step| position.apply(step));
        }
        Self {
            rules: round.puzzle.rules,
            findings: Findings::new(positions.len()),
            positions,
            later: None,
            search: None,
        }
    }
}

impl Reporter for LinkReview {
    fn report(&self) -> Option<String> {
        serde_json::to_string(&self.findings).ok()
    }
}

impl LinkReview {
    /// Searches a little more, and gives the verdict once there is one.
    fn search(&mut self, index: usize) -> Option<Outlook> {
        let begin =
            || (Search::new(self.positions[index].board.clone(), self.rules).in_little_memory(), 0);
        let (search, steps) = self.search.get_or_insert_with(begin);
        search.step();
        *steps += 1;
        match &search.verdict {
            Verdict::Clearable(pairs) => pairs.first().map(|&pair| Outlook::Clearable(pair)),
            Verdict::Impossible => Some(Outlook::Lost),
            Verdict::Unknown => (*steps >= MOST_STEPS).then_some(Outlook::Unknown),
        }
    }
}

impl Job for LinkReview {
    fn step(&mut self) {
        let Some(index) = self.findings.waiting.checked_sub(1) else { return };
        let Entry { ref board, known, link } = self.positions[index];
        let after =
            link.map(|(_, is_deadlock)| if is_deadlock { Some(Outlook::Lost) } else { self.later });
        let outlook = match (link, after) {
            _ if board.is_clear() => None,
            // A link that leads to a clear board, or to one that can be cleared, is proof enough.
            (Some((pair, _)), Some(None | Some(Outlook::Clearable(_)))) => {
                Some(Outlook::Clearable(pair))
            }
            _ if known != Outlook::Unknown => Some(known),
            _ => match self.search(index) {
                None => return,
                outlook => outlook,
            },
        };
        if let (Some(Outlook::Clearable(better)), Some(Some(Outlook::Lost))) = (outlook, after) {
            self.findings.mistakes.insert(index, Move::Link(better));
        }
        self.findings.has_gaps |= outlook == Some(Outlook::Unknown);
        (self.later, self.search, self.findings.waiting) = (outlook, None, index);
    }

    fn is_done(&self) -> bool {
        self.findings.waiting == 0
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{
        Size,
        link::{Border, Gravity, Options, Preset},
        rng::Rng,
        round::link::Start,
    };

    /// Tries every order of play.
    fn can_clear(board: &Board, rules: Rules) -> bool {
        board.is_clear()
            || board.moves(rules.border).into_iter().any(|pair| keeps(board, pair, rules))
    }

    fn keeps(board: &Board, pair: Pair, rules: Rules) -> bool {
        let mut board = board.clone();
        board.play(pair, rules).unwrap();
        can_clear(&board, rules)
    }

    #[test]
    fn the_marks_agree_with_exhaustive_search() {
        let mut marks = 0;
        for seed in 0..400 {
            let rules = Rules::new(Gravity::ALL[seed % 10], Border::ALL[seed / 10 % 2]);
            let options = Options {
                size: Size::of::<4, 4>(),
                faces: 5,
                rules,
                ice: seed % 3,
                locks: seed % 7 / 5 * 2,
                ..Preset::Starter.options()
            };
            let (mut round, mut rng) =
                (Link::round(Start::Dealt(options, seed as u64)).unwrap(), Rng::new(seed as u64));
            let mut expected = Vec::new();
            while round.pairs_left() > seed % 3 {
                let board = round.board().clone();
                let pair = rng.pick(&board.moves(rules.border)).unwrap();
                if rng.below(20) == 0 {
                    round.shuffle().unwrap();
                    continue;
                }
                if can_clear(&board, rules) && !keeps(&board, pair, rules) {
                    expected.push((round.history.cursor(), board));
                }
                round.link(pair).unwrap();
            }
            let mut review = LinkReview::of(&round);
            review.run_for(Duration::MAX);
            let Findings { mistakes, has_gaps, .. } = review.findings;
            assert!(
                !has_gaps && mistakes.keys().eq(expected.iter().map(|(step, _)| step)),
                "{seed}"
            );
            assert!(expected.iter().all(|(step, board)| matches!(mistakes[step], Move::Link(pair) if keeps(board, pair, rules))));
            marks += mistakes.len();
        }
        assert!(marks > 20, "{marks}");
    }
}
