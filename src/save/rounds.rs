//! An unfinished round: its code, and all that has been played since.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    code, link,
    opening::Opening,
    picture::{Framing, Picture},
    round::{Clock, Help, Occasion},
    slide,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedRound {
    /// Drawn at random when the round begins.
    pub id: u64,
    pub code: String,
    pub occasion: Occasion,
    millis: u64,
    running: bool,
    help: Help,
    play: Play,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Play {
    Link(link::round::SavedPlay),
    Slide(slide::round::SavedPlay, SlideView),
}

/// What a Slide round's code does not say of how it looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SlideView {
    pub numbers: bool,
    /// The id of the player's own picture.
    pub photo: Option<u32>,
    pub framing: Framing,
}

impl SavedRound {
    fn new(
        id: u64,
        code: String,
        (occasion, clock, help): (Occasion, Clock, Help),
        play: Play,
    ) -> Self {
        let (millis, running) = (clock.elapsed().as_millis() as u64, clock.is_running());
        Self { id, code, occasion, millis, running, help, play }
    }

    pub fn of_link(id: u64, round: &link::round::Round) -> Self {
        let play = Play::Link(round.saved_play());
        Self::new(id, code::of_link(round), (round.occasion, round.clock, round.help), play)
    }

    pub fn of_slide(
        id: u64,
        round: &slide::round::Round,
        picture: Picture,
        view: SlideView,
    ) -> Self {
        let (code, play) = (code::of_slide(round, picture), Play::Slide(round.saved_play(), view));
        Self::new(id, code, (round.occasion, round.clock, round.help), play)
    }

    /// None for a round of Link.
    pub fn slide_view(&self) -> Option<SlideView> {
        match self.play {
            Play::Link(_) => None,
            Play::Slide(_, view) => Some(view),
        }
    }

    /// Whether the player has put anything into it: a move, or a picture.
    pub fn is_begun(&self) -> bool {
        match &self.play {
            Play::Link(play) => play.has_steps(),
            Play::Slide(play, view) => play.has_steps() || view.photo.is_some(),
        }
    }

    pub fn photo(&self) -> Option<u32> {
        self.slide_view()?.photo
    }

    /// The round as it was left; none if the save does not add up.
    pub fn resume(&self) -> Option<Opening> {
        let clock = Clock::resumed(Duration::from_millis(self.millis), self.running);
        let kept = (self.occasion, clock, self.help);
        match (code::open(&self.code).ok()?, &self.play) {
            (Opening::Link(round), Play::Link(play)) => {
                let mut round = Box::new(round.replay(play)?);
                (round.occasion, round.clock, round.help) = kept;
                Some(Opening::Link(round))
            }
            (Opening::Slide { round, picture, .. }, Play::Slide(play, _)) => {
                let mut round = Box::new(round.replay(play)?);
                (round.occasion, round.clock, round.help) = kept;
                Some(Opening::Slide { round, picture, photo: None })
            }
            _ => None,
        }
    }
}
