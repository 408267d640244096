//! Finds each move that made the way home longer in a riddle, where every move counts.

use super::Slide;
use crate::{
    Cell,
    job::{Job, Reporter},
    round::{Findings, Round},
    slide::{Board, riddles::SlideRiddle},
};

/// Judges one move in each step, and reports its [`Findings`].
pub struct SlideReview {
    /// Each position from the start to the end, and whether a move was made from it.
    positions: Vec<(Board, bool)>,
    riddle: &'static SlideRiddle,
    findings: Findings<Cell>,
}

impl SlideReview {
    /// Gives none unless the round is a riddle. Other solves are judged by their stages.
    pub fn of(round: Round<Slide>) -> Option<Self> {
        let riddle = round.riddle()?;
        let findings = Findings::new(round.log().len());
        let played = round.as_played().into_iter();
        let positions = played.map(|(board, run)| (board, run.is_some())).collect();
        Some(Self { positions, riddle, findings })
    }

    /// A move is judged while the way home is no longer than the riddle's count.
    fn better_move(&self, index: usize) -> Option<Cell> {
        let (board, true) = &self.positions[index] else { return None };
        let pinned = &self.riddle.pinned;
        let before = board.shortest_within(pinned, self.riddle.length)?;
        if self.positions[index + 1].0.solve_within(pinned, before.len()).is_some() {
            return None;
        }
        Some(board.gap().step(*before.first()?, -1))
    }
}

impl Reporter for SlideReview {
    fn report(&self) -> Option<String> {
        serde_json::to_string(&self.findings).ok()
    }
}

impl Job for SlideReview {
    fn step(&mut self) {
        let Some(index) = self.findings.waiting.checked_sub(1) else { return };
        if let Some(better) = self.better_move(index) {
            self.findings.mistakes.insert(index, better);
        }
        self.findings.waiting = index;
    }

    fn is_done(&self) -> bool {
        self.findings.waiting == 0
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{rng::Rng, round::Command, slide::riddles};

    #[test]
    fn a_move_is_marked_just_when_it_leaves_every_shortest_way() {
        let mut rng = Rng::new(1);
        let mut marks = 0;
        for riddle in riddles::all().iter().step_by(3) {
            let mut round = riddle.round();
            let fewest = |board: &Board| {
                board.shortest_within(&riddle.pinned, riddle.length + 1).unwrap().len()
            };
            let mut expected = Vec::new();
            for _ in 0..30 {
                let before = round.board().clone();
                let way = crate::Direction::ALL[rng.below(4)];
                if round.apply(Command::Move(before.gap().step(way, -1))).is_ok()
                    && fewest(round.board()) > fewest(&before)
                {
                    expected.push(round.log().len() - 1);
                    round.apply(Command::Undo(1)).unwrap();
                }
            }
            let mut review = SlideReview::of(round).unwrap();
            review.run_for(Duration::MAX);
            assert!(review.findings.mistakes.keys().eq(&expected));
            marks += expected.len();
        }
        assert!(marks > 30, "{marks}");
    }
}
