//! Finds each move that made the shortest way home longer.

use super::{MAX_PROVED_CELLS, Slide};
use crate::{
    Cell,
    job::{Job, Reporter},
    round::{Findings, Position as _, Review, Round, search::SOLVER},
    slide::{Board, Search},
};

pub struct SlideReview {
    /// From the start to the end.
    positions: Vec<Board>,
    /// The fewest moves that solve the position that was judged last.
    later: Option<usize>,
    search: Option<Search>,
    findings: Findings<Cell>,
}

impl Review<Slide> for SlideReview {
    fn of(round: &Round<Slide>) -> Self {
        let (mut board, mut positions) = (round.history.start().clone(), Vec::new());
        let can_prove = board.size().area() <= MAX_PROVED_CELLS;
        for step in round.history.done().iter().map(Some).chain([None]).filter(|_| can_prove) {
            positions.push(board.clone());
            step.iter().for_each(|step| board.apply(step));
        }
        let findings = Findings { has_gaps: !can_prove, ..Findings::new(positions.len()) };
        Self { positions, later: None, search: None, findings }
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
        let board = &self.positions[index];
        let mut search = self
            .search
            .take()
            .or_else(|| Search::new(board, &SOLVER))
            .expect("a round stays solvable");
        search.step();
        let Some(moves) =
            search.is_done().then(|| search.best()).flatten().map(|best| best.moves.0)
        else {
            self.search = Some(search);
            return;
        };
        if self.later.is_some_and(|later| later > moves.len())
            && let Some(&better) = moves.first()
        {
            self.findings.mistakes.insert(index, board.gap().step(better, -1));
        }
        (self.later, self.findings.waiting) = (Some(moves.len()), index);
    }

    fn is_done(&self) -> bool {
        self.findings.waiting == 0
    }
}

#[cfg(test)]
mod tests {
    use std::{
        collections::{HashMap, VecDeque},
        time::Duration,
    };

    use super::*;
    use crate::{
        Direction, Size,
        picture::Picture,
        rng::Rng,
        round::{Command, slide::Start},
    };

    #[test]
    fn the_marks_agree_with_a_breadth_first_search_of_every_state() {
        let (size, mut rng) = (Size::of::<3, 3>(), Rng::new(1));
        let solved = Board::solved(size).unwrap();
        let (mut distances, mut queue) =
            (HashMap::from([(solved.clone(), 0)]), VecDeque::from([solved]));
        while let Some(board) = queue.pop_front() {
            for way in Direction::ALL {
                let mut next = board.clone();
                if next.slide(way) && !distances.contains_key(&next) {
                    distances.insert(next.clone(), distances[&board] + 1);
                    queue.push_back(next);
                }
            }
        }
        for seed in 0..20 {
            let mut round =
                Slide::round(Start::Given(Board::uniform(size, seed).unwrap()), Picture::Numbers)
                    .unwrap();
            let mut expected = Vec::new();
            for _ in 0..60 {
                let (step, board) = (round.history.cursor(), round.board().clone());
                let _ = round.apply(Command::Move(size.cell(rng.below(9))));
                if distances[round.board()] > distances[&board] {
                    expected.push((step, board));
                }
            }
            let mut review = SlideReview::of(&round);
            review.run_for(Duration::MAX);
            let mistakes = review.findings.mistakes;
            assert!(
                !expected.is_empty() && mistakes.keys().eq(expected.iter().map(|(step, _)| step))
            );
            for (step, mut board) in expected {
                let before = distances[&board];
                board.slide(board.run_from(mistakes[&step]).unwrap().direction);
                assert_eq!(distances[&board], before - 1);
            }
        }
    }
}
