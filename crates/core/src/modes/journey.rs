//! How far the records have opened the Journey.

use std::{collections::BTreeMap, ops::Range, time::Duration};

use super::{levels, levels::Level, slide_levels, slide_levels::SlideLevel};
use crate::{
    records::{Kind, Records, RiddleRecord},
    round::{Pace, PuzzleKind, link::Feature},
};

/// The stars that open a bonus board, of the 24 that a world's levels have in both puzzles.
const STARS_FOR_BONUS: usize = 14;

/// What the player has won in some worlds, with their bonus boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JourneyTotals {
    pub stars: usize,
    pub all_stars: usize,
    /// The sums of the best scores and of the best times of their Link levels.
    pub score: u64,
    pub time: Duration,
}

impl Records {
    pub fn journey_totals(&self, worlds: Range<usize>) -> JourneyTotals {
        let mut totals = JourneyTotals::default();
        for world in worlds {
            for level in levels::of_world(world).iter().chain(levels::bonus().get(world)) {
                let record = self.levels.get(&level.number);
                let pace = self.level_paces.get(&level.number);
                totals.stars += record.map_or(0, |record| usize::from(record.stars));
                totals.score += record.map_or(0, |record| u64::from(record.score));
                totals.time += Duration::from_millis(pace.map_or(0, Pace::millis));
                totals.all_stars += 3;
            }
            for level in slide_levels::of_world(world) {
                totals.stars += self.slide_stars(level).map_or(0, usize::from);
                totals.all_stars += 3;
            }
        }
        totals
    }

    /// A level opens when the one before it on the map is cleared, and a bonus board by stars.
    pub fn is_open(&self, level: &Level) -> bool {
        if level.is_bonus() {
            return self.stars_to_bonus(level.world()) == 0;
        }
        let mut deciding = levels::all()[level.place.saturating_sub(1)..=level.place].iter();
        level.place == 0
            || level.number <= self.opened
            || deciding.any(|level| self.levels.contains_key(&level.number))
    }

    /// The stars of a world's levels in both puzzles, without those of its bonus board.
    pub fn stars_in(&self, world: usize) -> usize {
        let links = levels::of_world(world).iter().filter_map(|level| self.link_stars(level));
        let slides =
            slide_levels::of_world(world).iter().filter_map(|level| self.slide_stars(level));
        links.chain(slides).map(usize::from).sum()
    }

    /// How many more stars open a world's bonus board.
    pub fn stars_to_bonus(&self, world: usize) -> usize {
        STARS_FOR_BONUS.saturating_sub(self.stars_in(world))
    }

    /// A world's bonus board, if it is open and has not been cleared.
    pub fn waiting_bonus(&self, world: usize) -> Option<&'static Level> {
        levels::bonus()
            .get(world)
            .filter(|level| self.is_open(level) && self.link_stars(level).is_none())
    }

    /// Whether a world's bonus board would be shut without this many of its stars.
    pub fn bonus_hangs_on(&self, world: usize, stars: u8) -> bool {
        self.stars_in(world) < STARS_FOR_BONUS + usize::from(stars)
    }

    /// The stars that a level has earned; none unless it has been cleared.
    pub fn link_stars(&self, level: &Level) -> Option<u8> {
        Some(self.levels.get(&level.number)?.stars)
    }

    /// Whether the player has cleared a level that has it.
    pub fn knows(&self, feature: Feature) -> bool {
        let numbers = self.levels.keys().rev();
        let mut cleared = numbers.filter_map(|&number| levels::get(number));
        cleared.any(|level| level.features().contains(&feature))
    }

    /// The first level on the map that is not cleared yet.
    pub fn next_level(&self) -> Option<&'static Level> {
        levels::all().iter().find(|level| !self.levels.contains_key(&level.number))
    }

    /// The next level of the Journey, or after its end the next endless one.
    pub fn level_to_play(&self) -> Level {
        if let Some(&level) = self.next_level() {
            return level;
        }
        let last = self.levels.keys().next_back().copied().unwrap_or(0);
        let number = last.saturating_add(1).max(levels::FIRST_ENDLESS);
        levels::get(number).expect("the endless levels have every number from their first")
    }

    /// The world that the player has come to.
    pub fn world(&self) -> usize {
        self.level_to_play().world()
    }

    /// Whether the player has come to a world, and so may choose its tiles.
    pub fn has_reached(&self, world: usize) -> bool {
        levels::of_world(world).iter().any(|level| self.is_open(level))
    }

    /// The stars that have been won in the Journey, and all that it has.
    pub fn stars(&self) -> (usize, usize) {
        let totals = self.journey_totals(0..levels::WORLDS);
        (totals.stars, totals.all_stars)
    }

    pub fn slide_stars(&self, level: &SlideLevel) -> Option<u8> {
        Some(level.stars(*self.slide_levels.get(&level.number)?))
    }

    /// A Slide level opens after the one before it, or with its world. Neither puzzle waits for the other.
    pub fn is_slide_open(&self, level: &SlideLevel) -> bool {
        self.slide_levels.contains_key(&(level.number - 1))
            || self.slide_levels.contains_key(&level.number)
            || self.is_open(&levels::of_world(level.world())[0])
    }

    pub fn next_slide_level(&self) -> Option<&'static SlideLevel> {
        slide_levels::all().iter().find(|level| !self.slide_levels.contains_key(&level.number))
    }

    /// Whether the player has solved any Slide board that leaves a record.
    pub fn knows_slide(&self) -> bool {
        !self.slide_levels.is_empty()
            || !self.slide_riddles.is_empty()
            || self.boards.iter().any(|record| matches!(record.kind, Kind::Slide { .. }))
    }

    /// The solved riddles of a puzzle, by number.
    pub fn riddles_of(&self, puzzle: PuzzleKind) -> &BTreeMap<usize, RiddleRecord> {
        match puzzle {
            PuzzleKind::Link => &self.riddles,
            PuzzleKind::Slide => &self.slide_riddles,
        }
    }

    pub fn has_riddle_star(&self, puzzle: PuzzleKind, number: usize) -> bool {
        self.riddles_of(puzzle).get(&number).is_some_and(|record| !record.helped)
    }
}
