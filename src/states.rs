//! Where the player is: which puzzle is on the screen, and which menu covers it.
//!
//! ```text
//! Screen:   Title ──── a round begins ────▶ Link, Slide or Speed ──┐ the next round enters
//!             ▲                                 │        ▲         │ the same screen again
//!             └──── back to the title ──────────┘        └─────────┘
//!
//! Menu, over the title:   Home ◀──▶ Ways, Levels, Daily, Races, Records, Settings, …
//!
//! Menu, over a round:     Countdown ──▶ Closed ── won or lost ──▶ Result ◀──▶ Replay
//!                                        ▲  │
//!                                        │  ▼
//!                                        Pause ◀──▶ More, Help, Settings, …
//! ```
//!
//! Nothing sets these states directly. A button or a system writes a `Go` message, and
//! `ui/navigation.rs` keeps the way back.

use bevy::prelude::*;
use linkslide_core::round::{Puzzle, PuzzleKind, Round};
use serde::{Deserialize, Serialize};

/// What is on the screen. A board's entities are despawned when its screen is left.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Link,
    Slide,
    /// Slide's board, with controls, figures and menus of its own.
    Speed,
}

/// What covers the screen. Any menu hides the board and stops the clock.
///
/// As a sub-state, the old menu is left before the old screen, and the new one entered after the new
/// screen.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[source(Screen = _)]
pub enum Menu {
    /// The round is being played.
    Closed,
    #[default]
    Home,
    /// Every way to play, with those that are not on the title yet.
    Ways,
    Levels,
    /// The Journey's ending.
    Finale,
    Arcade,
    Riddles,
    SlideRiddles,
    LinkSetup,
    GivenBoard,
    SlideSetup,
    Crop,
    Album,
    SpeedSetup,
    Solves,
    Daily,
    Races,
    /// A friend's challenge, before the player has run it.
    Challenge,
    /// The player's animal and name, and the same before their first challenge is sent.
    Racer,
    Send,
    Countdown,
    Records,
    Settings,
    /// The choice of a world's tiles.
    Tiles,
    Keys,
    Credits,
    Languages,
    Confirm,
    CodeEntry,
    Help,
    Pause,
    More,
    Result,
    Replay,
    /// What the coach has measured in a replay, where that has no room beside the board.
    Analysis,
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>();
    app.add_sub_state::<Menu>();
}

impl Screen {
    pub fn of<P: Puzzle>(round: &Round<P>) -> Self {
        match P::KIND {
            PuzzleKind::Link => Self::Link,
            PuzzleKind::Slide if round.mode().is_speed() => Self::Speed,
            PuzzleKind::Slide => Self::Slide,
        }
    }

    pub fn puzzle(self) -> Option<PuzzleKind> {
        match self {
            Self::Title => None,
            Self::Link => Some(PuzzleKind::Link),
            Self::Slide | Self::Speed => Some(PuzzleKind::Slide),
        }
    }
}

impl Menu {
    pub fn can_cover(self, screen: Screen) -> bool {
        match self {
            Self::Closed | Self::Pause | Self::Replay | Self::Analysis => screen != Screen::Title,
            Self::More | Self::Result | Self::Countdown => {
                matches!(screen, Screen::Link | Screen::Slide)
            }
            Self::SpeedSetup | Self::Solves => screen == Screen::Speed,
            _ => true,
        }
    }
}
