//! The stage that cost a Slide solve most.

use super::{Exercise, Notebook, median};
use crate::{
    round::{
        Day, Round, Slide, StageId,
        slide::{Par, TimedStage},
    },
    slide::{Board, Method},
};

/// Speed is summed up after this many solves.
const DOZEN: usize = 12;
/// Smaller losses are not worth a word.
const LEAST_MILLIS: u64 = 300;
const LEAST_MOVES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlideFinding {
    /// The stage took this much longer than the player's median for it.
    Slow { millis: u64 },
    /// Where there is no clock: it took this many moves more than their median.
    Long { moves: usize },
    /// It took this many moves more than its par.
    OverPar { moves: usize },
    /// It was practised on an earlier day, and its median is not yet under this time.
    Due { millis: u64 },
    /// In the last dozen solves, those in which it was slower than its median lost this much.
    Dozen { millis: u64 },
    /// No stage took longer than the player's median for it.
    Quick,
    /// No stage took more moves than its par, and every par is proved.
    AtPar,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SlideAdvice {
    pub finding: SlideFinding,
    pub stage: StageId,
    /// Where the stage began, if the advice is about one solve.
    pub start: Option<Board>,
}

impl SlideAdvice {
    /// `pars` are those of the round's stages by this method, as far as they are known.
    pub fn of(
        round: &Round<Slide>,
        method: Method,
        pars: &[Par],
        notebook: &Notebook,
    ) -> Option<Self> {
        let stages = round.stages(method);
        let about = |(index, finding): (usize, SlideFinding)| Self {
            finding,
            stage: round.stage_id(method, index),
            start: Some(stages[index].start.clone()),
        };
        let usual = |index| notebook.usual(round.stage_id(method, index), round.id());
        let usuals: Option<Vec<_>> = (0..stages.len()).map(usual).collect();
        let against_usual = match usuals {
            Some(usuals) if round.is_comparable() && round.is_won() => slowest(&stages, &usuals),
            Some(usuals) if !round.mode().shows_clock() => longest(&stages, &usuals),
            _ => None,
        };
        let is_whole = stages.len() == method.stages(round.board().size());
        let is_drill = round.mode().drill().is_some();
        against_usual.or_else(|| furthest_over_par(&stages, pars, is_whole, is_drill)).map(about)
    }

    /// A stage that is due again. It is brought up with the day's first solve of its size.
    pub fn due(round: &Round<Slide>, notebook: &Notebook, today: Day) -> Option<Self> {
        let is_its_turn = |&(stage, _): &(StageId, u64)| {
            stage == round.stage_id(stage.method, stage.index)
                && !notebook.has_other_solve_on(today, stage, round.id())
        };
        let (stage, millis) = notebook.due_stages(today).find(is_its_turn)?;
        Some(Self { finding: SlideFinding::Due { millis }, stage, start: None })
    }

    /// If the round completes a dozen solves that are alike, the stage that lost most in them.
    pub fn of_dozen(round: &Round<Slide>, notebook: &Notebook) -> Option<Self> {
        let (method, number) = notebook.place_of(round.id())?;
        if !number.is_multiple_of(DOZEN) {
            return None;
        }
        let mut worst = None;
        let mut most = LEAST_MILLIS;
        for index in 0..method.stages(round.board().size()) {
            let stage = round.stage_id(method, index);
            let times: Vec<_> = notebook.solves(stage).map(|(_, millis, _)| millis).collect();
            let usual = median(times.iter().copied())?;
            let millis = times.iter().take(DOZEN).map(|time| time.saturating_sub(usual)).sum();
            if millis >= most {
                most = millis;
                worst = Some(Self { finding: SlideFinding::Dozen { millis }, stage, start: None });
            }
        }
        worst
    }

    pub fn is_praise(&self) -> bool {
        matches!(self.finding, SlideFinding::Quick | SlideFinding::AtPar)
    }

    pub fn exercise(&self) -> Option<Exercise> {
        (!self.is_praise()).then(|| Exercise::Stage(self.stage, self.start.clone()))
    }
}

fn slowest(stages: &[TimedStage], usuals: &[(u64, u64)]) -> Option<(usize, SlideFinding)> {
    let losses =
        stages.iter().zip(usuals).map(|(stage, usual)| stage.millis.saturating_sub(usual.0));
    match losses.enumerate().max_by_key(|&(_, millis)| millis)? {
        (index, 0) => Some((index, SlideFinding::Quick)),
        (index, millis @ LEAST_MILLIS..) => Some((index, SlideFinding::Slow { millis })),
        _ => None,
    }
}

fn longest(stages: &[TimedStage], usuals: &[(u64, u64)]) -> Option<(usize, SlideFinding)> {
    let losses = stages
        .iter()
        .zip(usuals)
        .map(|(stage, usual)| stage.moves.len().saturating_sub(usual.1 as usize));
    let (index, moves) = losses.enumerate().max_by_key(|&(_, moves)| moves)?;
    (moves >= LEAST_MOVES).then_some((index, SlideFinding::Long { moves }))
}

/// `is_whole` says whether the last of `stages` is the solve's last. A drill minds every move.
fn furthest_over_par(
    stages: &[TimedStage],
    pars: &[Par],
    is_whole: bool,
    is_drill: bool,
) -> Option<(usize, SlideFinding)> {
    if pars.len() != stages.len() {
        return None;
    }
    let excess = |index: usize| stages[index].moves.len().saturating_sub(pars[index].moves.0.len());
    // Nobody plays the last stage at par, so what it loses counts for half.
    let weight = |index: usize| if is_whole && index + 1 == stages.len() { 1 } else { 2 };
    let least = if is_drill { 1 } else { LEAST_MOVES };
    let over = (0..stages.len()).filter(|&index| excess(index) >= least);
    if let Some(index) = over.max_by_key(|&index| excess(index) * weight(index)) {
        return Some((index, SlideFinding::OverPar { moves: excess(index) }));
    }
    let is_at_par = (0..stages.len()).all(|index| excess(index) == 0 && pars[index].is_proved);
    let last = stages.len().checked_sub(1)?;
    (is_at_par && (is_whole || is_drill)).then_some((last, SlideFinding::AtPar))
}
