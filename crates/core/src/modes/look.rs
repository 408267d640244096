//! Which tiles a Link round is shown with, and in which world.

use super::levels::WORLDS;
use crate::{
    Size,
    link::Preset,
    round::{
        Mode, Round,
        link::{Link, TileSet},
    },
};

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
    /// The world whose scene and music it has.
    pub fn world(&self) -> usize {
        let by_board = || match self.mode() {
            // A drill keeps one scene through all its positions.
            Mode::Drill(drill) => drill.origin.unwrap_or(0) as usize,
            _ => (self.history().start().board().fingerprint() >> 100) as usize,
        };
        (if let TileSet::World(world) = self.tiles() { world } else { by_board() }) % WORLDS
    }

    /// Whether the player's choice of a world's tiles counts in it. A shared board looks the same to
    /// everyone, and free play has a choice of its own.
    pub fn takes_world_tiles(&self) -> bool {
        match self.mode() {
            Mode::Level(_) | Mode::Arcade(_) | Mode::Riddle(_) => true,
            Mode::Practice(_) | Mode::Drill(_) => matches!(self.tiles(), TileSet::World(_)),
            _ => false,
        }
    }

    /// The tiles that a player sees who has chosen this world's.
    pub fn tiles_seen(&self, chosen: Option<usize>) -> TileSet {
        match chosen {
            Some(world) if self.takes_world_tiles() => TileSet::World(world),
            _ => self.tiles(),
        }
    }

    pub fn tiles(&self) -> TileSet {
        let set = self.mode().rules().world().map(TileSet::World).or(self.puzzle().tiles);
        set.unwrap_or_else(|| TileSet::usual_for(self.board().size()))
    }
}
