//! Sets up a round that is being dealt, or read from a save.
//!
//! Each of these takes the round by value, so none can be used on a round that is in play.

use super::{
    Clock, Help, Limits, Link, Mode, Policy, Puzzle, Round, Slide, Tally, link::TileSet,
    slide::Look,
};

impl<P: Puzzle> Round<P> {
    pub(crate) fn with_mode(self, mode: Mode, policy: Policy) -> Self {
        Self { mode, policy, ..self }
    }

    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    pub(crate) fn with_id(self, id: u64) -> Self {
        Self { id, ..self }
    }

    pub(crate) fn with_clock(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    pub(crate) fn with_asides(self, asides: super::Asides) -> Self {
        Self { asides, ..self }
    }

    pub(crate) fn with_help(self, help: Help) -> Self {
        Self { help, ..self }
    }

    pub(crate) fn with_tally(self, tally: Tally) -> Self {
        Self { tally, ..self }
    }

    pub fn with_score_to_beat(self, score_to_beat: u32) -> Self {
        Self { score_to_beat, ..self }
    }

    pub fn repeat(self, is_repeat: bool) -> Self {
        Self { is_repeat, ..self }
    }

    pub(crate) fn late(self, is_late: bool) -> Self {
        Self { is_late, ..self }
    }

    pub(crate) fn given_up(self, is_given_up: bool) -> Self {
        Self { is_given_up, ..self }
    }
}

impl Round<Link> {
    pub(crate) fn with_tiles(mut self, tiles: TileSet) -> Self {
        self.puzzle.tiles = Some(tiles);
        self
    }

    /// Notes the number and the seed of the level that has dealt the board.
    pub(crate) fn dealt_by_level(mut self, number: usize, seed: u64) -> Self {
        self.puzzle.level_deal = Some((number, seed));
        self
    }
}

impl Round<Slide> {
    pub fn with_look(mut self, look: Look) -> Self {
        self.puzzle.look = look;
        self
    }

    /// Makes the pieces of its picture show their numbers.
    pub(crate) fn with_numbers(mut self) -> Self {
        self.puzzle.look.numbers = Some(true);
        self
    }
}
