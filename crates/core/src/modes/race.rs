//! The race against the game's own rivals, on a fresh board.

use super::{GameMode, levels::WORLDS};
use crate::{
    Size,
    link::Preset,
    picture::Picture,
    records::{Ending, Records},
    round::{
        AnyRound, Limits, Link, Mode, Policy, PuzzleKind, RaceMode, Slide, Timing, UndoRule, link,
        link::TileSet, slide,
    },
    with_round,
};

/// The rules of a race, against friends too.
pub(super) const POLICY: Policy =
    Policy { timing: Timing::FromDeal, undo: UndoRule::Help, has_autoplay: false, ..Policy::USUAL };

impl GameMode for RaceMode {
    fn policy(&self) -> Policy {
        POLICY
    }

    fn records(&self, ending: &Ending) -> Records {
        Records::of_board(ending)
    }
}

impl RaceMode {
    /// Whether its rival is as quick as the best people, who steer Slide's gap as Speed does.
    pub fn has_experts(self) -> bool {
        self.0 > 10
    }

    pub fn round(self, puzzle: PuzzleKind, seed: u64) -> AnyRound {
        let mode = Mode::Race(self);
        let limits = Limits::default();
        with_round!(Self::board(puzzle, seed), round => round.in_mode(mode, limits).into())
    }

    /// A race board. Seeds are promises, so neither its options nor its look may change.
    pub fn board(puzzle: PuzzleKind, seed: u64) -> AnyRound {
        let world = (seed % WORLDS as u64) as usize;
        match puzzle {
            PuzzleKind::Link => {
                let mut options = Preset::Starter.options();
                options.size = Size::of::<10, 6>();
                options.faces = 15;
                let round =
                    Link::round(link::Start::Dealt(options, seed)).expect("it can be dealt");
                round.with_tiles(TileSet::World(world)).into()
            }
            PuzzleKind::Slide => {
                let start = slide::Start::Shuffled { size: Size::of::<4, 4>(), seed, moves: None };
                let round = Slide::round(start, Picture::Scene(world)).expect("it is playable");
                round.with_numbers().into()
            }
        }
    }
}

impl Mode {
    /// Whether in Slide the gap follows the pointer, and no piece waits to be picked.
    pub fn is_steered(self) -> bool {
        self.is_speed() || self.race().is_some_and(RaceMode::has_experts)
    }

    pub fn race(self) -> Option<RaceMode> {
        if let Self::Race(race) = self { Some(race) } else { None }
    }
}
