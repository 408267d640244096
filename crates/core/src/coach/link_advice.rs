//! The one thing that cost a Link round most.

use std::cmp::Reverse;

use super::{Exercise, Hunt, Hunts, Notebook, OpenPair, is_coached};
use crate::{
    link::{Board, Pair, PairClass},
    round::{Findings, Jump, Link, Mode, Round, Turn, link::Move},
};

/// Long hunts that had nothing to do with the blind spot are named instead only if they cost this
/// much more than it did.
const OTHER_COST_MILLIS: u64 = 10_000;
const LEAST_WRONG_PICKS: usize = 3;
/// A pair that lies open for this many links has plainly been overlooked.
const OFTEN: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFinding {
    /// After the link with this number, counted from 1, the board could not be cleared.
    LosingLink {
        number: usize,
    },
    /// The player walks past this class. `cost` is what the long hunts took beyond the usual one
    /// while a pair of it lay open. The example lay open for `links`, and through a hunt of `millis`.
    BlindSpot {
        class: PairClass,
        cost: u64,
        links: usize,
        millis: u64,
        /// Whether the example was shown turned. A half of the board is one of that view.
        is_turned: bool,
    },
    LongHunts {
        count: usize,
        cost: u64,
        millis: u64,
    },
    WrongPicks {
        count: usize,
    },
    /// No hunt was long, and this was the longest.
    Steady {
        millis: u64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct LinkAdvice {
    pub finding: LinkFinding,
    /// The position and the pair that show it. Praise has none.
    pub example: Option<(Board, Pair)>,
    pub exercise: Option<Exercise>,
}

impl LinkAdvice {
    /// Whether a review could find a losing link. If every link led on to the win, none was one.
    pub fn needs_review(round: &Round<Link>) -> bool {
        let went_back = round.log().iter().any(|turn| matches!(turn, Turn::Jump(..)));
        is_coached(round) && (went_back || round.shuffles() > 0 || !round.is_won())
    }

    /// `findings` are those of the round's review, and `notebook` has the round in it.
    pub fn of(round: &Round<Link>, findings: &Findings<Move>, notebook: &Notebook) -> Option<Self> {
        if !is_coached(round) {
            return None;
        }
        let hunts = Hunts::of(round);
        let loss = findings
            .mistakes
            .keys()
            .filter_map(|&turn| losing_link(round, turn))
            .max_by_key(|loss| loss.1);
        if let Some((advice, cost)) = &loss
            && *cost > hunts.cost(None)
        {
            return Some(advice.clone());
        }
        let loss = loss.map(|(advice, _)| advice);
        if !hunts.are_telling() {
            return loss;
        }
        let class = notebook.blind_spot();
        let blind_spot = class.and_then(|class| blind_spot(&hunts, class));
        let advice = blind_spot.or_else(|| long_hunts(&hunts, class));
        advice.or(loss).or_else(|| wrong_picks(round)).or_else(|| steady(round, &hunts))
    }

    fn of_hunt(
        finding: LinkFinding,
        hunt: &Hunt,
        open: OpenPair,
        class: Option<PairClass>,
    ) -> Self {
        let example = Some((hunt.board.clone(), open.path.ends()));
        Self { finding, example, exercise: Some(Exercise::SpotIt(class)) }
    }
}

/// The advice, and what the link cost in milliseconds. A star, a life or a medal outweighs any time.
fn losing_link(round: &Round<Link>, turn: usize) -> Option<(LinkAdvice, u64)> {
    let Turn::Step(step) = round.log().get(turn)? else { return None };
    let positions = round.positions_seen();
    let before = &positions[turn];
    let is_back = |&later: &usize| {
        matches!(round.log()[later - 1], Turn::Jump(Jump::Undo | Jump::Restart, _))
            && positions[later].links <= before.links
    };
    let cost = match (turn + 1..positions.len()).find(is_back) {
        _ if !round.mode().shows_clock() => u64::MAX,
        Some(_) if round.mode().day().is_some() => u64::MAX,
        Some(back) => round.time_at(back).saturating_sub(step.time).as_millis() as u64,
        None if matches!(round.mode(), Mode::Level(_) | Mode::Arcade(_))
            && round.shuffles() > 0 =>
        {
            u64::MAX
        }
        None => 0,
    };
    let board = before.board().clone();
    let advice = LinkAdvice {
        finding: LinkFinding::LosingLink { number: before.links + 1 },
        example: Some((board.clone(), step.path?.ends())),
        exercise: Some(Exercise::Riddle(Box::new(board), round.puzzle().rules)),
    };
    Some((advice, cost))
}

fn blind_spot(hunts: &Hunts, class: PairClass) -> Option<LinkAdvice> {
    let cost = hunts.cost(Some(class));
    if hunts.cost(None) - cost > cost + OTHER_COST_MILLIS {
        return None;
    }
    // The longest hunt that it lay open in. Or else the first by which it had been walked past often,
    // while the board was still full.
    let sightings = hunts.all.iter().filter_map(|hunt| Some((hunt, hunt.overlooked(Some(class))?)));
    let (hunt, open) = sightings.max_by_key(|(hunt, open)| {
        (
            hunts.is_long(hunt).then_some(hunt.millis),
            hunt.links_past(open).min(OFTEN),
            Reverse(hunt.turn),
        )
    })?;
    let links = hunt.links_past(&open);
    if cost == 0 && links == 0 {
        return None;
    }
    let finding = LinkFinding::BlindSpot {
        class,
        cost,
        links,
        millis: hunt.millis,
        is_turned: hunt.is_turned,
    };
    Some(LinkAdvice::of_hunt(finding, hunt, open, Some(class)))
}

fn long_hunts(hunts: &Hunts, class: Option<PairClass>) -> Option<LinkAdvice> {
    let long = hunts.long();
    let longest = long.first()?;
    let finding = LinkFinding::LongHunts {
        count: long.len(),
        cost: hunts.cost(None),
        millis: longest.millis,
    };
    Some(LinkAdvice::of_hunt(finding, longest, longest.overlooked(None)?, class))
}

fn wrong_picks(round: &Round<Link>) -> Option<LinkAdvice> {
    let picks = &round.asides().wrong_picks;
    let &(turn, pair) = picks.get(LEAST_WRONG_PICKS - 1)?;
    let board = round.positions_seen().get(turn)?.board().clone();
    Some(LinkAdvice {
        finding: LinkFinding::WrongPicks { count: picks.len() },
        example: Some((board, pair)),
        exercise: Some(Exercise::SpotIt(None)),
    })
}

/// Praise is for a win without help, of which no hunt was lost to an interruption.
fn steady(round: &Round<Link>, hunts: &Hunts) -> Option<LinkAdvice> {
    let was_away = round.asides().interrupted.iter().any(|&turn| turn > 0);
    if !round.is_won() || round.help().is_any() || was_away {
        return None;
    }
    let millis = hunts.all.iter().map(|hunt| hunt.millis).max()?;
    Some(LinkAdvice { finding: LinkFinding::Steady { millis }, example: None, exercise: None })
}
