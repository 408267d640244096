//! The daily puzzles. These are a promise: everyone gets the same boards on a date, whichever
//! release they play.

use chrono::Datelike;

use super::{AnyRound, Day, Limits, Link, Mode, PuzzleKind, Round, Slide, link, slide};
use crate::{
    Size,
    link::{Gravity, Preset},
    picture::Picture,
};

/// One for each day of the week, from Monday.
const GRAVITIES: [Gravity; 7] = [
    Gravity::None,
    Gravity::Down,
    Gravity::SplitVertical,
    Gravity::GatherHorizontal,
    Gravity::Up,
    Gravity::SplitHorizontal,
    Gravity::GatherVertical,
];
/// The dailies use only the first twelve scenes, so that a new picture changes none of them.
const SCENES: i32 = 12;

fn seed(day: Day) -> u64 {
    let date = day.date();
    u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() * 100 + date.day())
}

pub(crate) fn link(day: Day) -> Round<Link> {
    let mut options = Preset::Small.options();
    (options.size, options.faces) = (Size::of::<14, 8>(), 28);
    options.rules.gravity = GRAVITIES[day.date().weekday().num_days_from_monday() as usize];
    let round = Link::round(link::Start::Dealt(options, seed(day)));
    round.expect("the options are playable").in_mode(Mode::Daily(day), Limits::default())
}

pub(crate) fn slide(day: Day) -> Round<Slide> {
    let start = slide::Start::Shuffled { size: Size::of::<4, 4>(), seed: seed(day), moves: None };
    let round = Slide::round(start, Picture::Scene(day.0.rem_euclid(SCENES) as usize));
    round.expect("the size is playable").in_mode(Mode::Daily(day), Limits::default())
}

pub(crate) fn round(puzzle: PuzzleKind, day: Day) -> AnyRound {
    match puzzle {
        PuzzleKind::Link => link(day).into(),
        PuzzleKind::Slide => slide(day).into(),
    }
}

/// Which of the day's puzzles this round's board is, if either.
pub(crate) fn puzzle_of(candidate: &AnyRound, day: Day) -> Option<PuzzleKind> {
    let is_it = |&puzzle: &PuzzleKind| round(puzzle, day).board_key() == candidate.board_key();
    [PuzzleKind::Link, PuzzleKind::Slide].into_iter().find(is_it)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_gives_its_pinned_puzzles_with_their_clocks_running() {
        let day = Day(20_812);
        assert_eq!(day.to_string(), "2026-12-25");
        assert_eq!(
            [link(day).code(), slide(day).code()],
            ["L1-0E840-WKAAB-9NH", "S1-0444K-AAB9H-N"]
        );
        assert!(link(day).clock.is_running() && slide(day).clock.is_running());
        assert_ne!(link(day).board(), link(Day(20_819)).board());
    }
}
