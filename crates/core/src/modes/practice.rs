//! Practice: a position from a replay, which sets no record.

use super::GameMode;
use crate::{
    records::{Ending, Records},
    round::{
        AnyRound, Command, DrillMode, Limits, Link, Mode, Policy, PracticeMode, Puzzle, Round,
        RoundRef, Slide, link, slide,
    },
};

impl Mode {
    /// The id of the round that practice leads back to.
    pub fn origin(self) -> Option<u64> {
        match self {
            Self::Practice(PracticeMode(origin)) | Self::Drill(DrillMode { origin, .. }) => origin,
            _ => None,
        }
    }
}

impl GameMode for PracticeMode {
    fn policy(&self) -> Policy {
        Policy::USUAL
    }

    fn records(&self, _: &Ending) -> Records {
        Records::default()
    }
}

impl<P: Puzzle> Round<P> {
    /// A round of practice that starts from this one's position, unless that is solved.
    pub fn practice(&self, origin: Option<u64>) -> Option<Self> {
        let round: AnyRound = match self.concrete() {
            RoundRef::Link(round) => from_link_position(round)?.into(),
            RoundRef::Slide(round) => from_slide_position(round)?.into(),
        };
        let limits = Limits { strict: self.limits().strict, ..Limits::default() };
        Some(round.into_puzzle()?.in_mode(Mode::Practice(PracticeMode(origin)), limits))
    }
}

fn from_link_position(round: &Round<Link>) -> Option<Round<Link>> {
    let start = link::Start::Given(Box::new(round.board().clone()), round.puzzle().rules);
    Some(Link::round(start).ok()?.with_tiles(round.tiles()))
}

fn from_slide_position(round: &Round<Slide>) -> Option<Round<Slide>> {
    let look = round.puzzle().look;
    let mut new = Slide::round(slide::Start::Given(round.board().clone()), look.picture).ok()?;
    // A riddle's position is nothing without its pins and the moves that it has used.
    if let Some(riddle) = round.riddle() {
        new = riddle.round();
        for step in round.history().done() {
            let piece = new.board().gap().step(step.run.direction, -step.run.count);
            new.apply(Command::Move(piece)).ok()?;
        }
    }
    Some(new.with_look(look))
}
