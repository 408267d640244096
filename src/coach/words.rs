//! What the coach has found, as sentences.

use linkslide_core::{
    coach::{Hunt, LinkAdvice, LinkFinding, SlideFinding},
    link::PairClass,
    round::{
        StageId,
        slide::{Par, TimedStage},
    },
    slide::Method,
};

use super::{LinkStudy, SlideVerdict, practise_button};
use crate::{
    i18n::Locale,
    language::{MessageId, format_msg, msg},
    play::{CoachCard, Drawing},
    ui::Sentence,
};

/// A shorter wait is part of moving.
const LEAST_PAUSE_MILLIS: u64 = 500;

/// With no class, it is the name for any pair.
pub(super) fn class_name(class: Option<PairClass>, locale: &Locale) -> String {
    locale.get(format_msg!("pair-class.{}", class.map_or("any", PairClass::name)))
}

fn pairs_of(class: PairClass, locale: &Locale) -> String {
    locale.get(format_msg!("pairs-of-class.{}", class.name()))
}

pub(super) fn walked_past(class: PairClass, locale: &Locale) -> String {
    locale.one(msg!("coach.class"), "subject", pairs_of(class, locale))
}

pub fn stage_name(StageId { size, method, index, .. }: StageId, locale: &Locale) -> String {
    let is_last = index + 1 == method.stages(size);
    let id = match method {
        Method::Rows if is_last => msg!("stage.last-rows"),
        Method::Rows => msg!("stage.row"),
        Method::Fringes if is_last && size.width() == size.height() => msg!("stage.last-pieces"),
        Method::Fringes if is_last => msg!("stage.rest"),
        Method::Fringes => msg!("stage.fringe"),
    };
    locale.one(id, "number", index + 1)
}

/// A par that is not proved is only the best that was found.
pub(super) fn par_words(par: &Par, locale: &Locale) -> String {
    locale.count(
        if par.is_proved { msg!("stage-par.proved") } else { msg!("stage-par.found") },
        par.moves.0.len(),
    )
}

/// A message about `$subject`, whose `$figure` stands out, and which may depend on a `$count`.
fn sentence(
    id: MessageId,
    subject: &str,
    figure: String,
    count: usize,
    locale: &Locale,
) -> Sentence {
    let values =
        [("subject", subject.into()), ("figure", figure.as_str().into()), ("count", count.into())];
    Sentence { text: locale.with(id, &values), figure }
}

/// `picture` shows the advice's example.
pub fn link_card(advice: &LinkAdvice, picture: Option<Drawing>, locale: &Locale) -> CoachCard {
    let lay_open = |millis| locale.one(msg!("coach-example.look"), "time", locale.duration(millis));
    let (headline, detail) = match advice.finding {
        LinkFinding::LosingLink { number } => (
            locale.count(msg!("coach.losing-link"), number).into(),
            Some(locale.get(msg!("coach-example.losing-link"))),
        ),
        LinkFinding::BlindSpot { class, cost: 0, links, .. } => (
            walked_past(class, locale).into(),
            Some(locale.count(msg!("coach-example.links"), links)),
        ),
        LinkFinding::BlindSpot { class, cost, millis, .. } => {
            let cost = locale.seconds(cost, 0);
            (
                sentence(msg!("coach.class-cost"), &pairs_of(class, locale), cost, 0, locale),
                Some(lay_open(millis)),
            )
        }
        LinkFinding::LongHunts { count, cost, millis } => (
            sentence(msg!("coach.long-looks"), "", locale.seconds(cost, 0), count, locale),
            Some(lay_open(millis)),
        ),
        LinkFinding::WrongPicks { count } => (
            locale.count(msg!("coach.wrong-picks"), count).into(),
            Some(locale.get(msg!("refused-path"))),
        ),
        // Rounded up, so that "no more than" holds.
        LinkFinding::Steady { millis } => (
            sentence(
                msg!("coach.steady"),
                "",
                locale.seconds(millis.next_multiple_of(100), 1),
                0,
                locale,
            ),
            None,
        ),
    };
    CoachCard { headline, detail, picture, practise: advice.exercise.clone().map(practise_button) }
}

/// `picture` shows where the stage began.
pub fn slide_card(
    verdict: &SlideVerdict,
    picture: Option<Drawing>,
    locale: &Locale,
) -> Option<CoachCard> {
    let advice = verdict.advice.as_ref()?;
    let stage = stage_name(advice.stage, locale);
    let timed = |id, millis| sentence(id, &stage, locale.duration(millis), 0, locale);
    let counted =
        |id, moves: usize| sentence(id, &stage, locale.moves(moves as u32), moves, locale);
    let is_proved = verdict.stage.as_ref().is_some_and(|(_, par)| par.is_proved);
    let headline = match advice.finding {
        SlideFinding::Slow { millis } => timed(msg!("coach.slow-stage"), millis),
        SlideFinding::Long { moves } => counted(msg!("coach.long-stage"), moves),
        SlideFinding::OverPar { moves } if is_proved => counted(msg!("coach.over-par"), moves),
        SlideFinding::OverPar { moves } => counted(msg!("coach.over-found"), moves),
        SlideFinding::Due { millis } => timed(msg!("coach.due"), millis),
        SlideFinding::Dozen { millis } => timed(msg!("coach.dozen"), millis),
        SlideFinding::Quick => locale.get(msg!("coach.quick")).into(),
        SlideFinding::AtPar => locale.get(msg!("coach.at-par")).into(),
    };
    let detail = verdict.stage.as_ref().map(|(stage, par)| {
        format!("{} · {}", locale.moves(stage.moves.len() as u32), par_words(par, locale))
    });
    let practise = advice.exercise().map(practise_button);
    if advice.is_praise() {
        return Some(CoachCard { headline, detail: None, picture: None, practise });
    }
    Some(CoachCard { headline, detail, picture, practise })
}

/// A stage's time, its moves a second and its longest pause, as far as it has any.
pub(super) fn stage_times(stage: &TimedStage, locale: &Locale) -> String {
    if stage.millis == 0 {
        return String::new();
    }
    let time = locale.duration(stage.millis);
    let mut parts = vec![locale.with_rate(time, stage.moves.len() as u32, stage.millis)];
    let usual_wait = stage.millis / stage.moves.len().max(1) as u64;
    if stage.longest_pause >= LEAST_PAUSE_MILLIS.max(2 * usual_wait) {
        parts.push(locale.one(msg!("stage-pause"), "time", locale.duration(stage.longest_pause)));
    }
    parts.join(" · ")
}

/// How long a hunt took, and what was open in it.
pub fn hunt_caption(hunt: &Hunt, study: &LinkStudy, locale: &Locale) -> Sentence {
    let time = locale.duration(hunt.millis);
    let links = study.lit_pair(hunt).map_or(0, |pair| pair.links_open);
    if links > 0 {
        sentence(msg!("hunt.overlooked"), "", time, links, locale)
    } else {
        sentence(msg!("hunt.open"), "", time, hunt.open.len(), locale)
    }
}

impl LinkStudy {
    /// What the long hunts cost in all, if there were any.
    pub fn summary(&self, locale: &Locale) -> Option<Sentence> {
        let count = self.hunts.long().len();
        let cost = locale.seconds(self.hunts.cost(None), 0);
        (count > 0).then(|| sentence(msg!("hunt.summary"), "", cost, count, locale))
    }
}
