//! What the coach measures in the round that a replay shows.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::{
    coach::{Hunt, Hunts, Notebook, OpenPair, SlideAdvice},
    link::PairClass,
    round::{
        Link, Slide,
        slide::{Par, TimedStage},
    },
    slide::Method,
    task::Task,
};

use super::SlideVerdict;
use crate::{
    platform::{Worker, Workers},
    play::{Replay, ReplayOpened, Watched, while_shown},
    profile::Profile,
    schedule::FrameSet,
};

/// Many times what the pars of a 10×10 take on a phone.
const BUDGET: Duration = Duration::from_secs(20);

#[derive(Resource, Default)]
pub struct LinkStudy {
    pub hunts: Hunts,
    pub blind_spot: Option<PairClass>,
}

#[derive(Resource)]
pub struct SlideStudy {
    pub method: Method,
    /// A riddle has none, because it is judged move by move.
    pub stages: Vec<TimedStage>,
    /// One for each stage, once the search has ended.
    pub pars: Vec<Par>,
    pub verdict: SlideVerdict,
    /// The state and the moves, as `Enter a code` and other programs read them.
    pub solve_text: String,
    search: Option<Worker>,
}

/// Splits the solve by this method instead.
#[derive(Message, Clone, Copy)]
pub(super) struct ChooseMethod(pub Method);

impl LinkStudy {
    /// The pair that a long hunt is shown with: one of the blind spot, if any was open.
    pub fn lit_pair(&self, hunt: &Hunt) -> Option<OpenPair> {
        if !self.hunts.is_long(hunt) {
            return None;
        }
        hunt.overlooked(self.blind_spot).or_else(|| hunt.overlooked(None))
    }
}

impl Default for SlideStudy {
    fn default() -> Self {
        Self {
            method: Method::Rows,
            stages: Vec::new(),
            pars: Vec::new(),
            verdict: default(),
            solve_text: String::new(),
            search: None,
        }
    }
}

impl SlideStudy {
    /// The index of the stage that cost most, unless the coach has only praise.
    pub(super) fn worst_stage(&self) -> Option<usize> {
        let advice = self.verdict.advice.as_ref()?;
        (!advice.is_praise()).then_some(advice.stage.index)
    }

    /// The index of the stage that is being played after so many moves, or else of the last.
    pub fn stage_at(&self, moves: usize) -> Option<usize> {
        let playing = self.stages.iter().position(|stage| moves < stage.moves.end);
        playing.or_else(|| self.stages.iter().rposition(|stage| !stage.moves.is_empty()))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LinkStudy>().init_resource::<SlideStudy>().add_message::<ChooseMethod>();
    let link = while_shown::<Link, _>(study_link).run_if(resource_exists::<Replay<Link>>);
    let slide = while_shown::<Slide, _>(study_slide).run_if(resource_exists::<Replay<Slide>>);
    app.add_systems(Update, (link, slide).in_set(FrameSet::PreparePage));
}

fn study_link(
    mut openings: MessageReader<ReplayOpened>,
    mut replay: ResMut<Replay<Link>>,
    profile: Res<Profile>,
    mut study: ResMut<LinkStudy>,
) {
    if openings.read().count() > 0 {
        *study =
            LinkStudy { hunts: Hunts::of(&replay.whole), blind_spot: profile.coach.blind_spot() };
        replay.marks = study.hunts.long().iter().map(|hunt| hunt.turn).collect();
    }
}

fn study_slide(
    mut openings: MessageReader<ReplayOpened>,
    mut choices: MessageReader<ChooseMethod>,
    mut replay: ResMut<Replay<Slide>>,
    watched: Res<Watched>,
    profile: Res<Profile>,
    workers: Workers,
    mut study: ResMut<SlideStudy>,
) {
    let chosen = choices.read().last().map(|choice| choice.0);
    if openings.read().count() > 0 || chosen.is_some() {
        let round = &replay.whole;
        let method = chosen.unwrap_or_else(|| round.method(profile.settings().speed.method()));
        let solve_text = format!("{}\n{}", round.history().start(), round.moves_played());
        *study = SlideStudy { method, solve_text, ..default() };
        if round.riddle().is_none() {
            study.stages = round.stages(method);
            study.search = Some(workers.start(Task::Pars(round.par_request(method)), BUDGET));
        }
        replay.marks =
            study.stages.iter().map(|stage| replay.turns_for(stage.moves.start)).collect();
    }
    if study.search.as_ref().is_some_and(Worker::has_stopped) {
        study.pars =
            study.search.take().and_then(|search| search.take_report()).unwrap_or_default();
        // A run of a race may be someone else's, which the player's medians say nothing about.
        let nothing = Notebook::default();
        let notebook = if matches!(*watched, Watched::Run(_)) { &nothing } else { &profile.coach };
        let advice = SlideAdvice::of(&replay.whole, study.method, &study.pars, notebook);
        study.verdict = SlideVerdict::new(advice, &study.stages, &study.pars);
    }
}
