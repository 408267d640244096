//! How far the records have opened the Journey.

use super::records::{Kind, Records};
use crate::round::{
    levels::{self, Level},
    slide_levels::{self, SlideLevel},
};

impl Records {
    /// A level opens when the one before it on the map is cleared.
    pub fn is_open(&self, level: &Level) -> bool {
        let mut deciding = levels::all()[level.place.saturating_sub(1)..=level.place].iter();
        level.place == 0
            || level.number <= self.opened
            || deciding.any(|level| self.levels.contains_key(&level.number))
    }

    /// The first level on the map that is not cleared yet.
    pub fn next_level(&self) -> Option<&'static Level> {
        levels::all().iter().find(|level| !self.levels.contains_key(&level.number))
    }

    /// The world that the player has come to.
    pub fn world(&self) -> usize {
        self.next_level().map_or(levels::WORLDS - 1, Level::world)
    }

    /// The stars that have been won in the Journey, and all that it has.
    pub fn stars(&self) -> (usize, usize) {
        let stars = self
            .levels
            .values()
            .map(|level| level.stars)
            .chain(slide_levels::all().iter().filter_map(|level| self.slide_stars(level)));
        (stars.map(usize::from).sum(), 3 * (levels::all().len() + slide_levels::all().len()))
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
            || self.boards.iter().any(|record| matches!(record.kind, Kind::Slide { .. }))
    }

    pub fn has_riddle_star(&self, number: usize) -> bool {
        self.riddles.get(&number).is_some_and(|record| !record.helped)
    }
}
