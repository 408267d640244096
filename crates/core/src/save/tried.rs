//! The boards that have been played, and the help that each has had in any round.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::keep_latest;
use crate::{
    is_default,
    link::{Border, Gravity, Rules},
    round::{Command, Day, Help, Mode, Puzzle, Round, RoundRef, Stamp, link},
};

/// A board that was last tried more boards ago than this counts as new again.
const MAX_BOARDS: usize = 500;

/// The boards that the player has tried, by [`Round::board_key`].
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Tried(pub(super) BTreeMap<u32, Board>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Board {
    at: Stamp,
    #[serde(default, skip_serializing_if = "is_default")]
    help: Help,
    /// When help was last taken.
    #[serde(default, skip_serializing_if = "is_default")]
    helped: Option<(Stamp, Day)>,
}

/// Whether help stays with a board only for the day on which it was taken.
fn forgets_help(mode: Mode) -> bool {
    matches!(mode, Mode::Riddle(_) | Mode::SlideRiddle(_))
}

/// The keys of the boards that a copy of any position in the round's history could be played as.
fn keys_of_copies<P: Puzzle>(round: &Round<P>) -> Vec<u32> {
    let mut texts = Vec::new();
    match round.concrete() {
        RoundRef::Link(round) => {
            for position in round.history().positions() {
                // A copied board does not say which rules it was played by.
                let board = position.board().to_string();
                for &gravity in Gravity::ALL {
                    for border in Border::ALL {
                        texts.push(link::describe(&board, Rules::new(gravity, border)));
                    }
                }
            }
        }
        RoundRef::Slide(round) => {
            for board in round.history().positions() {
                texts.push(round.puzzle().describe(&board));
            }
        }
    }
    texts.iter().map(|text| crc32fast::hash(text.as_bytes())).collect()
}

impl Board {
    /// The help that counts against a round of this mode today.
    fn help_in(self, mode: Mode, today: Day) -> Help {
        if forgets_help(mode) && self.helped.is_none_or(|(_, day)| day != today) {
            return Help::default();
        }
        Help { undos: if mode.policy().undo.is_free() { 0 } else { self.help.undos }, ..self.help }
    }
}

impl Tried {
    /// `helped` is today, if the round has just had help.
    pub(super) fn of<P: Puzzle>(round: &Round<P>, at: Stamp, helped: Option<Day>) -> Self {
        let board = Board { at, help: round.help(), helped: helped.map(|day| (at, day)) };
        // No scramble of Speed comes twice, and they would soon crowd out the other boards.
        let is_throwaway =
            round.mode().is_speed() || matches!(round.mode(), Mode::WarmUp(_) | Mode::Drill(_));
        if !round.is_tried() || is_throwaway {
            return Self::default();
        }
        Self([(round.board_key(), board)].into())
    }

    pub fn has<P: Puzzle>(&self, round: &Round<P>) -> bool {
        self.0.contains_key(&round.board_key())
    }

    /// The command that restarts a round with only the help that still counts today.
    pub fn restart<P: Puzzle>(&self, round: &Round<P>, today: Day) -> Command<P::Move> {
        if forgets_help(round.mode()) {
            Command::RestartWith(self.help(round, today))
        } else {
            Command::Restart
        }
    }

    /// The help that a new round on this one's board would begin with.
    pub fn help<P: Puzzle>(&self, round: &Round<P>, today: Day) -> Help {
        let board = self.0.get(&round.board_key());
        board.map(|board| board.help_in(round.mode(), today)).unwrap_or_default()
    }

    /// Gives a round the help that its board has had in any round, and that copies of its positions
    /// have had `since` its last command. Says whether the round has changed.
    pub fn recall<P: Puzzle>(&self, round: &mut Round<P>, since: Stamp, today: Day) -> bool {
        if round.mode().drill().is_some() {
            return false;
        }
        let before = (round.help(), round.is_repeat());
        round.inherit(self.help(round, today), false);
        if self.0.values().any(|board| board.at > since) {
            let copies = keys_of_copies(round).into_iter().filter_map(|key| self.0.get(&key));
            for copy in copies.filter(|copy| copy.at > since) {
                round.inherit(copy.help_in(round.mode(), today), true);
            }
        }
        before != (round.help(), round.is_repeat())
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&key, new) in &other.0 {
            let old = self.0.entry(key).or_default();
            *old = Board {
                at: old.at.max(new.at),
                help: old.help.max(new.help),
                helped: old.helped.max(new.helped),
            };
        }
        keep_latest(&mut self.0, MAX_BOARDS, |board| board.at);
    }
}
