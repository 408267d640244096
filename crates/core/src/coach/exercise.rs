//! The drills that the coach sets, and the rounds that they are played as.

use std::time::Duration;

use super::{Notebook, spot_it};
use crate::{
    link::{self, Gravity, PairClass, Rules},
    modes::SPOT_IT_SECONDS,
    picture::Picture,
    rng::Rng,
    round::{
        self, AnyRound, Clock, Drill, DrillMode, Limits, Link, Mode, Round, Slide, StageId, Tally,
    },
    slide, with_round,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Exercise {
    /// Find the link that wins this position.
    Riddle(Box<link::Board>, Rules),
    SpotIt(Option<PairClass>),
    /// A stage from where it began, or else from a fresh position.
    Stage(StageId, Option<slide::Board>),
}

impl Exercise {
    /// The drill's first round. It looks like the round that is `shown`, and leads back to it or to
    /// where that came from.
    pub fn round(
        self,
        shown: Option<&AnyRound>,
        notebook: &Notebook,
        seed: u64,
    ) -> Option<AnyRound> {
        let origin = shown.and_then(|shown| match shown.mode() {
            Mode::Drill(mode) => mode.origin,
            mode => mode.origin().or(Some(with_round!(shown, round => round.id()))),
        });
        let mode = |drill| Mode::Drill(DrillMode { origin, drill });
        Some(match self {
            Self::Riddle(board, rules) => {
                link_round(*board, rules, shown)?.in_mode(mode(Drill::Riddle), STRICT).into()
            }
            Self::SpotIt(class) => {
                spot_it_round(mode(Drill::SpotIt { class, done: 0 }), shown, notebook, seed)?.into()
            }
            Self::Stage(stage, start) => {
                let start = start.filter(|start| stage.method.stages_done(start) == stage.index);
                let board = start.or_else(|| fresh_position(stage, seed))?;
                slide_round(board, shown)?
                    .in_mode(mode(Drill::Stage(stage)), Limits::default())
                    .into()
            }
        })
    }
}

/// A deadlock waits for an undo, and nothing is shuffled.
const STRICT: Limits = Limits {
    seconds: None,
    hints: None,
    shuffles: Some(0),
    lives: None,
    strict: true,
    clock_face: None,
};

/// The position that follows in a drill: the next of Spot it, or a fresh one of a stage.
pub fn next_drill(shown: &AnyRound, notebook: &Notebook, seed: u64) -> Option<AnyRound> {
    let Mode::Drill(DrillMode { origin, drill }) = shown.mode() else { return None };
    match (drill, shown) {
        (Drill::Stage(stage), _) => Exercise::Stage(stage, None).round(Some(shown), notebook, seed),
        (Drill::SpotIt { class, done }, AnyRound::Link(round))
            if round.leads_to_next_position() =>
        {
            let mode =
                Mode::Drill(DrillMode { origin, drill: Drill::SpotIt { class, done: done + 1 } });
            // The minute goes on, and so does any time for which Relaxed has held it.
            let clock = Clock::resumed(Duration::from_millis(round.clock().millis()), true);
            let tally =
                Tally { refilled_millis: round.tally().refilled_millis, ..Tally::default() };
            Some(
                spot_it_round(mode, Some(shown), notebook, seed)?
                    .with_clock(clock)
                    .with_tally(tally)
                    .into(),
            )
        }
        _ => None,
    }
}

fn spot_it_round(
    mode: Mode,
    shown: Option<&AnyRound>,
    notebook: &Notebook,
    seed: u64,
) -> Option<Round<Link>> {
    let Drill::SpotIt { class, done } = mode.drill()? else { return None };
    let (board, border) = spot_it::position(notebook, class, done.into(), seed)?;
    let round = link_round(board, Rules::new(Gravity::None, border), shown)?;
    Some(round.in_mode(mode, Limits { seconds: Some(SPOT_IT_SECONDS), ..STRICT }))
}

fn link_round(board: link::Board, rules: Rules, shown: Option<&AnyRound>) -> Option<Round<Link>> {
    let round = Link::round(round::link::Start::Given(Box::new(board), rules)).ok()?;
    Some(match shown {
        Some(AnyRound::Link(shown)) => round.with_tiles(shown.tiles()),
        _ => round,
    })
}

fn slide_round(board: slide::Board, shown: Option<&AnyRound>) -> Option<Round<Slide>> {
    let start = round::slide::Start::Given(board);
    Some(match shown {
        Some(AnyRound::Slide(shown)) => {
            let look = shown.puzzle().look;
            Slide::round(start, look.picture).ok()?.with_look(look)
        }
        _ => Slide::round(start, Picture::Numbers).ok()?,
    })
}

/// A position in which the earlier stages are done and this one is not, drawn evenly from all.
fn fresh_position(stage: StageId, seed: u64) -> Option<slide::Board> {
    let StageId { size, method, index, .. } = stage;
    let solved = slide::Board::solved(size).ok()?;
    if index >= method.stages(size) {
        return None;
    }
    let open: Vec<_> =
        (0..size.area()).filter(|&cell| method.stage_of(size.cell(cell), size) >= index).collect();
    let mut numbers: Vec<_> = solved.numbers().iter().map(|&number| usize::from(number)).collect();
    let mut rng = Rng::new(seed);
    loop {
        for last in 1..open.len() {
            numbers.swap(open[last], open[rng.below(last + 1)]);
        }
        let board = slide::Board::new(size, &numbers).ok()?;
        if board.is_solvable() && method.stages_done(&board) == index {
            return Some(board);
        }
    }
}
