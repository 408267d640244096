//! The levels after the Journey, which go on without end. Each is one of the Journey's shapes with
//! twists that follow from its number. Challenges name them by number, so they are promises too.

use super::{Level, PER_WORLD, Track, WORLDS, bonus, listed};
use crate::{
    link::{Border, Difficulty, Gravity},
    rng::Rng,
};

/// The number of the first. Those of the Journey and its bonus boards come before it.
pub const FIRST_NUMBER: usize = WORLDS * (PER_WORLD + 1) + 1;

/// The shapes for each step of a world, from small to large, by the numbers of levels that have them.
/// The sixth step is a bonus board's design.
const SHAPES: [&[usize]; PER_WORLD - 1] = [
    &[37, 4, 8, 40, 14, 48, 5, 25],
    &[6, 10, 11, 38, 42, 15, 50, 20],
    &[44, 51, 22, 26, 55, 12, 59, 21],
    &[27, 57, 58, 60, 17, 66, 54, 23],
    &[24, 65, 63, 64, 68, 70, 71, 29],
];

pub(super) fn level(number: usize) -> Option<Level> {
    let place = WORLDS * PER_WORLD + number.checked_sub(FIRST_NUMBER)?;
    let mut rng = Rng::new(number as u64);
    let design = match SHAPES.get(place % PER_WORLD) {
        // The stride is odd, so all the shapes of a step come round before any comes again.
        Some(shapes) => twisted(listed(shapes[3 * (place / PER_WORLD) % shapes.len()])?, &mut rng),
        None => rng.pick(bonus())?,
    };
    Some(Level { number, place, track: Track::Endless, ..design })
}

/// A level's shape under a gravity that leaves it standing, perhaps with stones or ice.
fn twisted(mut level: Level, rng: &mut Rng) -> Level {
    let pairs = level.shape.tiles.len() / 2;
    let options = &mut level.options;
    // Behind a wall, tiles that move seldom leave a link.
    if options.rules.border == Border::Open {
        let mut gravities = Gravity::ALL.to_vec();
        gravities.retain(|&gravity| gravity != Gravity::Turning && level.shape.is_settled(gravity));
        options.rules.gravity = rng.pick(&gravities).unwrap_or(Gravity::None);
    }
    options.stones = if rng.below(2) == 0 { pairs / 12 * 2 } else { 0 };
    options.ice = if rng.below(2) == 0 { pairs / 8 * 2 } else { 0 };
    options.difficulty = Difficulty::Normal;
    level
}
