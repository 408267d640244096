//! What a race is run on: a board, the rules that its code does not give, and its look.

use serde::{Deserialize, Serialize};

use super::Raceable;
use crate::{
    Size,
    link::Preset,
    round::{
        AnyRound, Limits, Link, Mode, Slide, code, levels,
        link::{self, Feature, TileSet},
        modes::WarmUpMode,
        slide,
    },
    with_round,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Course {
    /// The scene follows from the tiles and the board.
    Link { board: LinkBoard, tiles: TileSet, is_strict: bool, has_shuffles: bool },
    /// The code names the picture.
    Slide { code: String, shows_numbers: bool },
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LinkBoard {
    Code(String),
    /// Its number and its seed, which are far shorter than its cells.
    Level(usize, u64),
}

impl Course {
    pub fn of(round: &AnyRound) -> Self {
        with_round!(round, round => Raceable::course(&**round))
    }

    /// The same for all challenges whose runs can be compared. Saves know races by it.
    pub fn key(&self) -> u32 {
        let text = match self {
            Self::Link { board, is_strict, has_shuffles, .. } => {
                let board = match board {
                    LinkBoard::Code(code) => code.clone(),
                    LinkBoard::Level(number, seed) => format!("{number} {seed}"),
                };
                format!("{board} {is_strict} {has_shuffles}")
            }
            Self::Slide { code, .. } => code.clone(),
        };
        crc32fast::hash(text.as_bytes())
    }

    /// A new round on it, with no limit on time or hints; none if there is no such board.
    pub fn round(&self, mode: Mode) -> Option<AnyRound> {
        match self {
            Self::Link { board, tiles, is_strict, has_shuffles } => {
                let mut round = match board {
                    LinkBoard::Level(number, seed) => levels::get(*number)?.round(*seed),
                    LinkBoard::Code(code) => code::open(code).ok()?.into_puzzle::<Link>()?,
                };
                round.puzzle.tiles = Some(*tiles);
                let shuffles = (!has_shuffles).then_some(0);
                let limits = Limits { strict: *is_strict, shuffles, ..Limits::default() };
                Some(round.in_mode(mode, limits).into())
            }
            Self::Slide { code, shows_numbers } => {
                let mut round = code::open(code).ok()?.into_puzzle::<Slide>()?;
                round.puzzle.look.numbers = shows_numbers.then_some(true);
                Some(round.in_mode(mode, Limits::default()).into())
            }
        }
    }

    /// A small board of the same look, with a little of each of its rules.
    pub fn warm_up(&self, seed: u64) -> Option<AnyRound> {
        let mode = |race_size| Mode::WarmUp(WarmUpMode { key: self.key(), race_size });
        Some(match self.round(Mode::Free)? {
            AnyRound::Link(race) => {
                let mut options = Preset::Starter.options();
                let few = |feature| if race.features().contains(&feature) { 2 } else { 0 };
                let race_size = race.board().size();
                let is_wide = race_size.width() > race_size.height();
                let size = if is_wide { Size::of::<4, 3>() } else { Size::of::<3, 4>() };
                (options.size, options.faces, options.rules) = (size, 4, race.puzzle.rules);
                [options.stones, options.ice, options.locks] =
                    [Feature::Stones, Feature::Ice, Feature::Keys].map(few);
                options.faces = options.faces.min(options.pairs());
                let deal = |seed| {
                    let mut round = Link::round(link::Start::Dealt(options, seed)).ok()?;
                    round.puzzle.tiles = Some(race.tiles());
                    (round.world() == race.world()).then_some(round)
                };
                let round = (seed..).take(1000).find_map(deal)?;
                round.in_mode(mode(race_size), Limits::default()).into()
            }
            AnyRound::Slide(race) => {
                let start =
                    slide::Start::Shuffled { size: Size::of::<3, 3>(), seed, moves: Some(6) };
                let mut round = Slide::round(start, race.puzzle.look.picture).ok()?;
                round.puzzle.look.numbers = Some(true);
                round.in_mode(mode(race.board().size()), Limits::default()).into()
            }
        })
    }
}
