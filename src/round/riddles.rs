//! The riddles of `assets/riddles.txt`. Saves know them by number, so new ones go at the end.

use std::sync::LazyLock;

use super::{Limits, Link, Mode, Round, link::Start};
use crate::{
    link::{Board, Rules},
    notation::data_lines,
};

pub(crate) struct Riddle {
    /// Counted from 1.
    pub number: usize,
    /// What it turns on, such as `ice`.
    pub idea: &'static str,
    pub rules: Rules,
    /// The chance that random play clears it, in per cent.
    pub chance: f64,
    pub board: Board,
}

pub(crate) fn all() -> &'static [Riddle] {
    static ALL: LazyLock<Vec<Riddle>> = LazyLock::new(|| {
        let lines = data_lines(include_str!("../../assets/riddles.txt"));
        (1..)
            .zip(lines)
            .map(|(number, line)| Riddle::read(number, line).expect("riddles.txt is well-formed"))
            .collect()
    });
    &ALL
}

pub(crate) fn get(number: usize) -> Option<&'static Riddle> {
    all().get(number.checked_sub(1)?)
}

impl Riddle {
    fn read(number: usize, line: &'static str) -> Option<Self> {
        let (about, board) = line.split_once(':')?;
        let [idea, gravity, border, chance] = about.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let rules = Rules::new(gravity.parse().ok()?, border.parse().ok()?);
        Some(Self { number, idea, rules, chance: chance.parse().ok()?, board: board.parse().ok()? })
    }

    pub fn round(&self) -> Round<Link> {
        let round = Link::round(Start::Given(Box::new(self.board.clone()), self.rules));
        let limits = Limits { shuffles: Some(0), strict: true, ..Limits::default() };
        round.expect("every riddle is playable").in_mode(Mode::Riddle(self.number), limits)
    }
}
