//! Which ways to play the player has tried. The title shows those, and leaves the rest a press away.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Save;
use crate::{
    records::DailyPuzzle,
    round::{Mode, Puzzle, PuzzleKind, Round},
};

/// The modes, grouped as the menus offer them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    Journey,
    Daily,
    Arcade,
    Speed,
    Riddles,
    Races,
    /// Link's free play, and Slide's pictures.
    Free,
}

/// Each way in which a move has been made, with its puzzle.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Played(pub(super) BTreeSet<(PuzzleKind, Way)>);

impl Way {
    /// Practice and pasted solves are no ways of their own.
    fn of(mode: Mode) -> Option<Self> {
        match mode {
            _ if mode.day().is_some() => Some(Self::Daily),
            Mode::Level(_) | Mode::SlideLevel(_) => Some(Self::Journey),
            Mode::Arcade(_) => Some(Self::Arcade),
            Mode::Speed | Mode::SpeedEvent(_) => Some(Self::Speed),
            Mode::Riddle(_) | Mode::SlideRiddle(_) => Some(Self::Riddles),
            Mode::Race(_) | Mode::Challenge(_) => Some(Self::Races),
            Mode::Free | Mode::Child => Some(Self::Free),
            _ => None,
        }
    }
}

impl Played {
    pub fn has(&self, puzzle: PuzzleKind, way: Way) -> bool {
        self.0.contains(&(puzzle, way))
    }

    pub fn has_puzzle(&self, puzzle: PuzzleKind) -> bool {
        self.0.iter().any(|&(played, _)| played == puzzle)
    }

    /// What a round adds. That is nothing for all but a way's first move, so that moves stay small
    /// changes.
    pub(super) fn change_of_round<P: Puzzle>(&self, round: &Round<P>) -> Self {
        let mut change = Self::default();
        if let Some(way) = Way::of(round.mode())
            && round.history().cursor() > 0
            && !self.has(P::KIND, way)
        {
            change.0.insert((P::KIND, way));
        }
        change
    }

    /// Saves before version 4 did not note the ways, so their records and rounds must tell.
    pub(super) fn inferred_from(save: &Save) -> Self {
        use PuzzleKind::{Link, Slide};

        let records = &save.records;
        let has_daily =
            |puzzle| records.dailies.values().any(|day| day.first_win(puzzle).is_some());
        let has_link_board = records.boards.iter().any(|one| one.kind.puzzle() == Link);
        let has_picture = !records.pictures.is_empty() || !save.album.0.is_empty();
        let has_raced_friend = !save.races.friends.is_empty();
        let signs = [
            (Link, Way::Journey, !records.levels.is_empty()),
            (Link, Way::Daily, has_daily(DailyPuzzle::Link) || has_daily(DailyPuzzle::Riddle)),
            (Link, Way::Arcade, !records.runs.is_empty()),
            (Link, Way::Riddles, !records.riddles.is_empty()),
            (Link, Way::Races, save.races.victory(Link, 1).is_some() || has_raced_friend),
            (Link, Way::Free, has_link_board),
            (Slide, Way::Journey, !records.slide_levels.is_empty()),
            (Slide, Way::Daily, has_daily(DailyPuzzle::Slide)),
            (Slide, Way::Speed, !save.solves.is_empty()),
            (Slide, Way::Riddles, !records.slide_riddles.is_empty()),
            (Slide, Way::Races, save.races.victory(Slide, 1).is_some()),
            (Slide, Way::Free, has_picture),
        ];
        let mut played = Self::default();
        for (puzzle, way, is_played) in signs {
            if is_played {
                played.0.insert((puzzle, way));
            }
        }
        for round in save.rounds.latest_first().filter(|round| round.has_move()) {
            played.0.extend(Way::of(round.mode).map(|way| (round.puzzle(), way)));
        }
        played
    }
}
