//! Speed: one solve of a numbered board after another, against the clock.

use super::GameMode;
use crate::{
    Size,
    picture::Picture,
    records::{Ending, Records},
    round::{
        Day, Discipline, EventMode, Limits, Mode, Policy, Round, Slide, SpeedEvent, UndoRule,
        slide::Start,
    },
    slide::{Board, Method},
};

pub struct SpeedMode;

/// What a stage of a solve has taken, or a board of an event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Split {
    pub millis: u64,
    /// It is 0 for a board whose moves the third release did not keep.
    pub moves: u32,
}

impl GameMode for SpeedMode {
    fn policy(&self) -> Policy {
        Policy { undo: UndoRule::Forbidden, has_autoplay: false, ..Policy::USUAL }
    }

    /// Speed adds no records, because its times are kept with the solves.
    fn records(&self, _: &Ending) -> Records {
        Records::default()
    }

    fn is_continued(&self, _: Day) -> bool {
        false
    }
}

impl SpeedMode {
    /// A board drawn evenly from all that can be solved.
    pub(super) fn scramble(side: i32, seed: u64, mode: Mode) -> Option<Round<Slide>> {
        let size = Size::new(side as usize, side as usize).ok()?;
        Self::round(Board::uniform(size, seed).ok()?, mode)
    }

    fn round(board: Board, mode: Mode) -> Option<Round<Slide>> {
        let start = Start::Given(board);
        let limits = Limits { hints: Some(0), ..Limits::default() };
        Some(Slide::round(start, Picture::Numbers).ok()?.in_mode(mode, limits))
    }
}

impl Discipline {
    /// Deals the discipline's first board.
    pub fn round(self, seed: u64) -> Option<Round<Slide>> {
        match self.event {
            SpeedEvent::Single => SpeedMode::scramble(self.side, seed, Mode::Speed),
            SpeedEvent::Relay | SpeedEvent::Marathon => EventMode::new(self, seed).round(),
        }
    }
}

impl Round<Slide> {
    /// What a round of Speed is part of.
    pub fn discipline(&self) -> Discipline {
        let single = Discipline::single(self.board().size().width());
        self.mode().event().map_or(single, |event| event.discipline)
    }

    /// The id by which Speed's times know it. An event's boards share one.
    pub fn solve_id(&self) -> u64 {
        self.mode().event().map_or(self.id(), |event| event.id)
    }

    /// The same board again, as a solve that does not count.
    pub fn same_scramble(&self) -> Option<Self> {
        SpeedMode::round(self.history().start().clone(), Mode::SpeedAgain)
    }

    /// Whether it is kept among Speed's times.
    pub fn counts_for_speed(&self) -> bool {
        self.mode().is_speed_solve() && self.mode() != Mode::SpeedAgain
    }

    /// The stages that are done so far, or in an event the boards.
    pub fn splits(&self, method: Method) -> Vec<Split> {
        if let Some(event) = self.mode().event() {
            return event.after(self).splits();
        }
        let stages = self.stages(method).into_iter();
        stages
            .map(|stage| Split { millis: stage.millis, moves: stage.moves.len() as u32 })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{round::Command, slide::Moves};

    #[test]
    fn splits_match_a_worked_example() {
        // The top row is home after four moves. The clock starts with the first.
        let start = Start::Given("4 1 3/7 2 5/0 8 6".parse().unwrap());
        let mut round = Slide::round(start, Picture::Numbers).unwrap();
        for (way, millis) in
            "D2LULU".parse::<Moves>().unwrap().0.into_iter().zip([9, 1, 2, 4, 8, 16])
        {
            round.pass(Duration::from_millis(100 * millis));
            round.apply(Command::Move(round.board().gap().step(way, -1))).unwrap();
        }
        assert!(round.is_won());
        let splits = |round: &Round<Slide>, method| -> Vec<_> {
            round.splits(method).iter().map(|split| (split.millis, split.moves)).collect()
        };
        assert_eq!(splits(&round, Method::Rows), [(700, 4), (2400, 2)]);

        // Here the row is done from the start, and the fringe by the first move.
        let start = Start::Given("1 2 3/4 5 6/0 7 8".parse().unwrap());
        let running = crate::round::Clock::resumed(Duration::ZERO, true);
        let mut round = Slide::round(start, Picture::Numbers).unwrap().with_clock(running);
        for (col, millis) in [(1, 300), (2, 500)] {
            round.pass(Duration::from_millis(millis));
            round.apply(Command::Move(crate::Cell::new(col, 2))).unwrap();
        }
        assert_eq!(
            [Method::Rows, Method::Fringes].map(|way| splits(&round, way)),
            [[(0, 0), (800, 2)], [(300, 1), (500, 1)]]
        );
    }
}
