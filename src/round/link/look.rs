//! Which tiles a Link round is shown with, and in which world.

use serde::{Deserialize, Serialize};

use super::Link;
use crate::{
    Size,
    link::Preset,
    round::{
        Mode, Round,
        levels::{self, WORLDS},
    },
};

/// The worlds of the riddles, one for each dozen.
const RIDDLE_WORLDS: [usize; 4] = [3, 9, 8, 4];

/// A line of `assets/faces.txt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TileSet {
    #[default]
    Classic,
    Mahjong,
    /// Black shapes that need no colour vision.
    Symbols,
    World(usize),
}

impl TileSet {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Classic, Self::Mahjong, Self::Symbols]
            .into_iter()
            .chain((0..WORLDS).map(Self::World))
    }

    /// For a board that the player has chosen no set for.
    pub fn usual_for(size: Size) -> Self {
        if size == Preset::Shisen.options().size { Self::Mahjong } else { Self::Classic }
    }
}

impl Round<Link> {
    pub fn level(&self) -> Option<&'static levels::Level> {
        if let Mode::Level(number) = self.mode { levels::get(number) } else { None }
    }

    /// The world whose scene and music it has.
    pub fn world(&self) -> usize {
        let world = match (self.mode, self.puzzle.tiles) {
            (Mode::Level(number), _) => levels::get(number).map_or(0, levels::Level::world),
            (Mode::Arcade(run), _) => usize::from(run.board.saturating_sub(1)),
            (Mode::Riddle(number), _) => {
                RIDDLE_WORLDS[number.saturating_sub(1) / 12 % RIDDLE_WORLDS.len()]
            }
            (_, Some(TileSet::World(world))) => world,
            _ => (self.history.start().board().fingerprint() >> 100) as usize,
        };
        world % WORLDS
    }

    pub fn tiles(&self) -> TileSet {
        match self.mode {
            Mode::Level(_) | Mode::Arcade(_) | Mode::Riddle(_) => TileSet::World(self.world()),
            _ => self.puzzle.tiles.unwrap_or(TileSet::usual_for(self.board().size())),
        }
    }
}
