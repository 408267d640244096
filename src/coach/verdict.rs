//! Works out what the coach says of the round on the screen. The result never waits for that.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::{
    coach::{LinkAdvice, SlideAdvice, is_coached},
    round::{
        Findings, Link, Mode, Round, Slide,
        slide::{Par, TimedStage},
    },
    save::SavedRound,
    slide::MAX_PROVED_CELLS,
    task::Task,
};

use crate::{
    platform::{IS_WEB, Worker, Workers},
    play::{Current, while_shown},
    profile::{Prefs, Profile},
    schedule::FrameSet,
};

/// What a search has not proved by then is not said.
const BUDGET: Duration = Duration::from_millis(if IS_WEB { 700 } else { 220 });
const LARGE_BOARD_BUDGET: Duration = Duration::from_millis(1700);

#[derive(Resource, Default, PartialEq)]
pub struct LinkVerdict(pub Option<LinkAdvice>);

#[derive(Resource, Clone, Default, PartialEq)]
pub struct SlideVerdict {
    pub advice: Option<SlideAdvice>,
    /// The stage that the advice is about, as it was played, and its par.
    pub stage: Option<(TimedStage, Par)>,
}

/// The round that was judged last, with whether it was over, and the search that is awaited.
#[derive(Default)]
struct Judging {
    round: Option<(u64, bool)>,
    search: Option<Worker>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LinkVerdict>().init_resource::<SlideVerdict>();
    let systems = (while_shown::<Link, _>(judge_link), while_shown::<Slide, _>(judge_slide));
    app.add_systems(Update, systems.in_set(FrameSet::FollowRound));
}

fn judge_link(
    round: Res<Current<Link>>,
    profile: Res<Profile>,
    workers: Workers,
    mut verdict: ResMut<LinkVerdict>,
    mut judging: Local<Judging>,
) {
    let shown = Some((round.id(), round.is_over()));
    if judging.round != shown {
        *judging = Judging { round: shown, search: None };
        verdict.0 = None;
        if round.is_over() && LinkAdvice::needs_review(&round) {
            judging.search =
                Some(workers.start(Task::Review(SavedRound::of(&round, 0).into()), BUDGET));
        } else if round.is_over() {
            verdict.0 = LinkAdvice::of(&round, &Findings::new(0), &profile.coach);
        }
    }
    if let Some(search) = judging.search.take_if(|search| search.has_stopped()) {
        let findings = search.take_report().unwrap_or(Findings::new(0));
        verdict.0 = LinkAdvice::of(&round, &findings, &profile.coach);
    }
}

/// Pictures are for pleasure, a riddle has no stages, and nothing can be said of a perfect solve.
fn is_judged(round: &Round<Slide>) -> bool {
    match round.mode() {
        _ if !round.is_won() => false,
        Mode::Drill(_) | Mode::Pasted => true,
        Mode::Free => false,
        _ => is_coached(round) && round.riddle().is_none() && !round.is_perfect(),
    }
}

fn judge_slide(
    round: Res<Current<Slide>>,
    profile: Res<Profile>,
    workers: Workers,
    prefs: Res<Prefs>,
    mut verdict: ResMut<SlideVerdict>,
    mut judging: Local<Judging>,
) {
    let method = || round.method(prefs.speed.method());
    let shown = Some((round.id(), round.is_over()));
    if judging.round != shown {
        *judging = Judging { round: shown, search: None };
        let due = || SlideAdvice::due(&round, &profile.coach, profile.now().day);
        let advice = match round.mode() {
            Mode::Speed => SlideAdvice::of_dozen(&round, &profile.coach).or_else(due),
            Mode::SpeedAgain | Mode::SpeedEvent(_) => None,
            _ if !is_judged(&round) => None,
            _ if is_coached(&round)
                && let Some(due) = due() =>
            {
                Some(due)
            }
            _ => {
                let is_small = round.board().size().area() <= MAX_PROVED_CELLS;
                let budget = if is_small { BUDGET } else { LARGE_BOARD_BUDGET };
                judging.search =
                    Some(workers.start(Task::Pars(round.par_request(method())), budget));
                None
            }
        };
        verdict.set_if_neq(SlideVerdict { advice, stage: None });
    }
    if let Some(search) = judging.search.take_if(|search| search.has_stopped()) {
        let pars: Vec<Par> = search.take_report().unwrap_or_default();
        let method = method();
        *verdict = SlideVerdict::new(
            SlideAdvice::of(&round, method, &pars, &profile.coach),
            &round.stages(method),
            &pars,
        );
    }
}

impl SlideVerdict {
    pub(super) fn new(advice: Option<SlideAdvice>, stages: &[TimedStage], pars: &[Par]) -> Self {
        let index = advice.as_ref().map(|advice| advice.stage.index);
        let stage =
            index.and_then(|index| Some((stages.get(index)?.clone(), pars.get(index)?.clone())));
        Self { advice, stage }
    }
}
