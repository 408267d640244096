//! The names of the modes, by which saves know a round's place in the game.
//!
//! A round only carries its mode. What each mode deals, allows and records is in `modes/`.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Day, Discipline, MARATHON_BOARDS};
use crate::{Size, is_default, link::PairClass, slide::Method};

/// Saves know a mode by its name here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Free,
    /// A picture for a child.
    Child,
    Level(LevelMode),
    Daily(DailyMode),
    DailyRiddle(DailyRiddleMode),
    Arcade(ArcadeMode),
    Riddle(RiddleMode),
    SlideLevel(SlideLevelMode),
    SlideRiddle(SlideRiddleMode),
    Speed,
    /// A scramble of Speed that has been solved before.
    SpeedAgain,
    SpeedEvent(EventMode),
    Practice(PracticeMode),
    Drill(DrillMode),
    Pasted,
    Race(RaceMode),
    Challenge(ChallengeMode),
    WarmUp(WarmUpMode),
}

impl Mode {
    /// Whether its boards follow one another on Speed's screen, with no result page between them.
    pub fn is_speed(self) -> bool {
        self.is_speed_solve() || self.drilled_stage().is_some_and(|stage| stage.is_speed)
    }

    /// Whether it is a solve of Speed, and no drill on Speed's screen.
    pub fn is_speed_solve(self) -> bool {
        matches!(self, Self::Speed | Self::SpeedAgain | Self::SpeedEvent(_))
    }

    pub fn drill(self) -> Option<Drill> {
        if let Self::Drill(mode) = self { Some(mode.drill) } else { None }
    }

    pub fn drilled_stage(self) -> Option<StageId> {
        if let Drill::Stage(stage) = self.drill()? { Some(stage) } else { None }
    }

    /// The time on the clock when the board is dealt. An event's boards share one clock.
    pub fn starting_time(self) -> Duration {
        let Self::SpeedEvent(event) = self else { return Duration::ZERO };
        let mut ends = event.ends.into_iter().take(event.done.into());
        Duration::from_millis(ends.next_back().unwrap_or(0).into())
    }
}

/// A level, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelMode(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyMode(pub Day);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyRiddleMode(pub Day);

/// Where a run stands as one of its boards begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArcadeMode {
    /// The run's random id. The boards follow from it, so two windows agree on the next one.
    pub id: u32,
    /// The board's number in the run, counted from 1.
    pub board: u16,
    pub score: u32,
}

/// A riddle, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RiddleMode(pub usize);

/// A Slide level, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlideLevelMode(pub usize);

/// A Slide riddle, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlideRiddleMode(pub usize);

/// Where an event stands as one of its boards begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventMode {
    pub discipline: Discipline,
    /// The event's random id. The boards follow from it, so two windows agree on the next one.
    pub id: u64,
    /// How many boards are done.
    pub done: u8,
    /// The time on the clock as each of them was, and the moves of them all.
    pub(crate) ends: [u32; MARATHON_BOARDS],
    pub moves: u32,
    /// The moves of each. The third release did not keep them.
    #[serde(default)]
    pub(crate) board_moves: [u32; MARATHON_BOARDS],
}

/// Practice, with the id of the round that it leads back to, if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PracticeMode(pub Option<u64>);

/// Practice that the coach has set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillMode {
    /// The id of the round that it leads back to, if there is one.
    pub origin: Option<u64>,
    pub drill: Drill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Drill {
    /// The position before a link that lost the board.
    Riddle,
    /// One of a series of positions that have one open pair each.
    SpotIt {
        class: Option<PairClass>,
        /// How many positions have come before it.
        done: u8,
    },
    Stage(StageId),
}

/// One stage of the Slide solves that can be compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageId {
    #[serde(with = "crate::grid::as_sides")]
    pub size: Size,
    pub method: Method,
    /// Speed's solves are far quicker than those of a picture.
    pub is_speed: bool,
    pub index: usize,
}

/// The rank of the quickest rival in it, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceMode(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChallengeMode {
    /// What the save knows its race by.
    pub key: u32,
    /// How many steps the clock waits for, as it did for the sender.
    #[serde(default, skip_serializing_if = "is_default")]
    pub untimed_steps: usize,
    /// The day whose daily has this board and is still to be won. The race is then that daily too.
    pub daily: Option<Day>,
    /// Whether that daily is the day's riddle.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_riddle: bool,
}

/// A small board to learn on, before a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WarmUpMode {
    /// The challenge's key.
    pub key: u32,
    #[serde(with = "crate::grid::as_sides")]
    pub race_size: Size,
}
