//! The shape of a daily's solve: for each of its parts, the medal whose pace it had. It tells nothing
//! of the board, and the same shape means the same for every player.

use crate::{
    records::{DailyRecord, Medal},
    round::{AnyRound, Day, Pace},
    slide::Method,
};

const LINK_PARTS: usize = 10;
/// The moves for each row and for the last two, of a solve that earns gold on an average board.
const GOLD_STAGE_MOVES: [u64; 3] = [36, 28, 42];

/// `round` is the daily Link or Slide of `day`, and is won.
pub fn shape_of(round: &AnyRound, day: Day) -> Vec<Medal> {
    let mut shape = Vec::new();
    match round {
        AnyRound::Link(round) => {
            let times = Pace::of(round).times;
            let [gold, _] = DailyRecord::link_marks(day);
            let time_of = |pairs: usize| pairs.checked_sub(1).map_or(0, |last| times[last]);
            for part in 0..LINK_PARTS {
                let [first, end] = [part, part + 1].map(|part| part * times.len() / LINK_PARTS);
                let allowed = 1000 * gold * (end - first) as u64 / times.len().max(1) as u64;
                shape.push(medal(time_of(end) - time_of(first), allowed));
            }
        }
        AnyRound::Slide(round) => {
            for (stage, allowed) in round.stages(Method::Rows).iter().zip(GOLD_STAGE_MOVES) {
                shape.push(medal(stage.moves.len() as u64, allowed));
            }
        }
    }
    shape
}

/// Silver allows half as much again as gold, in both puzzles.
fn medal(taken: u64, allowed_for_gold: u64) -> Medal {
    if taken <= allowed_for_gold {
        Medal::Gold
    } else if 2 * taken <= 3 * allowed_for_gold {
        Medal::Silver
    } else {
        Medal::Bronze
    }
}
