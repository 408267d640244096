//! The ways to play. Each has a file here, which says what it allows, how its rounds are dealt and
//! what they record.

pub mod arcade;
mod challenge;
mod child;
mod choice;
pub mod daily;
mod daily_riddle;
mod drill;
mod free;
mod journey;
pub mod levels;
mod look;
mod pasted;
mod practice;
mod race;
pub mod riddles;
pub mod slide_levels;
pub mod slide_riddles;
mod speed;
mod speed_event;

pub use child::ChildMode;
pub use choice::{Choice, LinkChoice, SlideChoice};
pub use drill::{SPOT_IT_POSITIONS, SPOT_IT_SECONDS};
pub use free::FreeMode;
pub use journey::JourneyTotals;
pub use pasted::PastedMode;
pub use speed::{SpeedMode, Split};

use crate::{
    records::{Ending, Kind, Records},
    rng::fresh_id,
    round::{
        AnyRound, Clock, Day, Drill, Limits, Link, Mode, Moment, Pace, Policy, Puzzle, Round,
        RoundRef,
    },
};

/// All that the rest of the core asks of a mode.
pub trait GameMode {
    fn policy(&self) -> Policy;

    /// What a round that has ended adds to the records.
    fn records(&self, ending: &Ending) -> Records;

    /// The world whose scene, music and tiles it has, unless they are the player's choice.
    fn world(&self) -> Option<usize> {
        None
    }

    /// The score that a new round sets out to beat.
    fn best_score(&self, _: &Records) -> u32 {
        0
    }

    /// The player's best run, if the mode can show it as a rival.
    fn best_pace(&self, _: &Records, _: Option<Kind>) -> Option<Pace> {
        None
    }

    /// Points besides those of the round's own links.
    fn extra_points(&self, _: &Round<Link>) -> u32 {
        0
    }

    /// Whether the title's Continue leads to an unfinished round.
    fn is_continued(&self, _today: Day) -> bool {
        true
    }
}

impl Mode {
    pub fn rules(&self) -> &dyn GameMode {
        match self {
            Self::Free => &FreeMode,
            Self::Child => &ChildMode,
            Self::Level(level) => level,
            Self::Daily(daily) => daily,
            Self::DailyRiddle(riddle) => riddle,
            Self::Arcade(arcade) => arcade,
            Self::Riddle(riddle) => riddle,
            Self::SlideLevel(level) => level,
            Self::SlideRiddle(riddle) => riddle,
            Self::Speed | Self::SpeedAgain => &SpeedMode,
            Self::SpeedEvent(event) => event,
            Self::Practice(practice) => practice,
            Self::Drill(drill) => drill,
            Self::Pasted => &PastedMode,
            Self::Race(race) => race,
            Self::Challenge(challenge) => challenge,
            Self::WarmUp(warm_up) => warm_up,
        }
    }

    pub fn policy(self) -> Policy {
        self.rules().policy()
    }

    /// Whether it is run against others, from a countdown to a table of places.
    pub fn is_race(self) -> bool {
        matches!(self, Self::Race(_) | Self::Challenge(_))
    }

    pub fn shows_score(self) -> bool {
        matches!(self, Self::Level(_) | Self::Arcade(_))
    }

    /// Lessons, a child's picture and riddles give time to think, and a pasted solve has no times to show.
    pub fn shows_clock(self) -> bool {
        let is_lesson = matches!(self, Self::SlideLevel(_) | Self::WarmUp(_) | Self::Child);
        let is_riddle =
            matches!(self, Self::Riddle(_) | Self::SlideRiddle(_) | Self::DailyRiddle(_));
        !is_lesson && !is_riddle && self != Self::Pasted && self.drill() != Some(Drill::Riddle)
    }
}

impl<P: Puzzle> Round<P> {
    /// Makes a new round one of this mode.
    pub fn in_mode(self, mode: Mode, limits: Limits) -> Self {
        let policy = mode.policy();
        let clock = Clock::resumed(self.clock().elapsed(), policy.timing.starts_at_once());
        self.with_mode(mode, policy).with_limits(limits).with_clock(clock)
    }

    /// Makes it a new round of another mode, with all its play so far.
    pub(crate) fn go_on_as(self, mode: Mode) -> Self {
        self.with_id(fresh_id()).with_mode(mode, mode.policy())
    }

    /// The round that follows one that has just ended, if its mode goes on by itself.
    pub fn sequel(&self) -> Option<Self> {
        let next: AnyRound = match self.concrete() {
            RoundRef::Link(round) => self.mode().arcade()?.next_board(round)?.into(),
            RoundRef::Slide(round) => self.mode().event()?.next_board(round)?.into(),
        };
        next.into_puzzle()
    }

    /// What a round that has just ended adds to the records.
    pub(crate) fn records(&self, now: Moment) -> Records {
        let points = match self.concrete() {
            RoundRef::Link(round) => round.points(),
            RoundRef::Slide(_) => 0,
        };
        self.mode().rules().records(&Ending::of(self, points, now))
    }

    /// The player's best run, as a rival for this round.
    pub fn best_pace(&self, records: &Records) -> Option<Pace> {
        let pace = self.mode().rules().best_pace(records, Kind::of(self))?;
        Some(pace.scaled_to(P::remaining(self.history().start())))
    }
}

impl Round<Link> {
    /// The score, with whatever its mode adds.
    pub fn points(&self) -> u32 {
        self.mode().rules().extra_points(self).saturating_add(self.score().points)
    }
}
