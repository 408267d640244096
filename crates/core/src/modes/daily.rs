//! The daily Link and Slide. These are a promise: everyone gets the same boards on a date, whichever
//! release they play.

use chrono::Datelike;

use super::{GameMode, levels};
use crate::{
    Size,
    link::{Gravity, Preset},
    picture::Picture,
    records::{DailyPuzzle, Ending, Records, weekdays::Character},
    round::{
        AnyRound, ChallengeMode, DailyMode, DailyRiddleMode, Day, Limits, Link, Mode, Policy,
        PuzzleKind, Round, Slide, Timing, link, link::TileSet, slide,
    },
};

/// The gravity of a plain board on each day of the week, from Monday.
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

impl GameMode for DailyMode {
    fn policy(&self) -> Policy {
        Policy { timing: Timing::Continuous, has_autoplay: false, ..Policy::USUAL }
    }

    fn records(&self, ending: &Ending) -> Records {
        let Records { dailies, .. } = Records::of_daily(ending.puzzle.into(), self.0, ending);
        Records { dailies, ..Records::of_board(ending) }
    }

    /// One that was begun before midnight can still be finished, but an older one is past.
    fn is_continued(&self, today: Day) -> bool {
        (today.yesterday()..=today.tomorrow()).contains(&self.0)
    }
}

impl Mode {
    /// The date of the daily that a round of this mode is, if it is one.
    pub fn day(self) -> Option<Day> {
        match self {
            Self::Daily(DailyMode(day)) | Self::DailyRiddle(DailyRiddleMode(day)) => Some(day),
            Self::Challenge(challenge) => challenge.daily,
            _ => None,
        }
    }

    /// Which of a day's puzzles a round of this mode and puzzle is.
    pub fn daily(self, puzzle: PuzzleKind) -> Option<(DailyPuzzle, Day)> {
        let is_riddle = matches!(
            self,
            Self::DailyRiddle(_) | Self::Challenge(ChallengeMode { is_riddle: true, .. })
        );
        Some((if is_riddle { DailyPuzzle::Riddle } else { puzzle.into() }, self.day()?))
    }
}

impl AnyRound {
    /// Which of a day's puzzles it is, if it is a daily.
    pub fn daily(&self) -> Option<(DailyPuzzle, Day)> {
        self.mode().daily(self.puzzle())
    }
}

pub(super) fn seed(day: Day) -> u64 {
    let date = day.date();
    u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() * 100 + date.day())
}

pub fn link(day: Day) -> Round<Link> {
    let round = match Character::of(day).and_then(|character| levels::get(character.level)) {
        Some(level) => level.round(seed(day)).with_tiles(TileSet::World(level.world())),
        None => plain_link(day),
    };
    round.in_mode(Mode::Daily(DailyMode(day)), Limits::default())
}

fn plain_link(day: Day) -> Round<Link> {
    let mut options = Preset::Small.options();
    options.size = Size::of::<14, 8>();
    options.faces = 28;
    options.rules.gravity = GRAVITIES[day.weekday()];
    Link::round(link::Start::Dealt(options, seed(day))).expect("the options are playable")
}

pub fn slide(day: Day) -> Round<Slide> {
    let start = slide::Start::Shuffled { size: Size::of::<4, 4>(), seed: seed(day), moves: None };
    let round = Slide::round(start, Picture::Scene(day.0.rem_euclid(SCENES) as usize));
    round.expect("the size is playable").in_mode(Mode::Daily(DailyMode(day)), Limits::default())
}

pub fn round(puzzle: DailyPuzzle, day: Day) -> AnyRound {
    match puzzle {
        DailyPuzzle::Link => link(day).into(),
        DailyPuzzle::Slide => slide(day).into(),
        DailyPuzzle::Riddle => DailyRiddleMode(day).round().into(),
    }
}

/// The day's puzzle that has this round's board, if one has.
pub fn with_board_of(candidate: &AnyRound, day: Day) -> Option<AnyRound> {
    let puzzle = match candidate {
        AnyRound::Slide(_) => DailyPuzzle::Slide,
        // Finding the riddle takes a search, so a dealt board is not compared with it.
        AnyRound::Link(round) if matches!(&round.puzzle().start, link::Start::Given(board, _) if board.size() == DailyRiddleMode(day).size()) => {
            DailyPuzzle::Riddle
        }
        AnyRound::Link(_) => DailyPuzzle::Link,
    };
    Some(round(puzzle, day)).filter(|daily| daily.board_key() == candidate.board_key())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::records::weekdays::FIRST_DAY;

    #[test]
    fn a_date_gives_its_pinned_puzzles_with_their_clocks_running() {
        let day = Day(20_812);
        assert_eq!(day.to_string(), "2026-12-25");
        assert_eq!(
            [link(day).code(), slide(day).code()],
            ["L1-0E840-WKAAB-9NH", "S1-0444K-AAB9H-N"]
        );
        assert!(link(day).clock().is_running() && slide(day).clock().is_running());
        assert_ne!(link(day).board(), link(Day(20_819)).board());
    }

    #[test]
    fn from_march_2027_each_weekday_has_its_character_and_no_earlier_date_changes() {
        assert_eq!((FIRST_DAY.to_string().as_str(), FIRST_DAY.weekday()), ("2027-03-01", 0));
        let eve = FIRST_DAY.yesterday();
        assert_eq!((link(eve).code(), link(eve).pairs_left()), (plain_link(eve).code(), 56));
        let mut codes = String::new();
        for day in (FIRST_DAY.0..FIRST_DAY.0 + 140).map(Day) {
            let round = link(day);
            let features = round.features();
            let gravity = round.puzzle().rules.gravity.name();
            let is_true = match Character::of(day).unwrap().name {
                "shapes" => {
                    features.is_empty() && 2 * round.pairs_left() < round.board().size().area()
                }
                "falling" => gravity == "down",
                "stones" => features.contains(&link::Feature::Stones),
                "ice" => features.contains(&link::Feature::Ice),
                "tides" => gravity.starts_with("split") || gravity.starts_with("gather"),
                "walls" => features.contains(&link::Feature::Wall),
                _ => features.contains(&link::Feature::Keys),
            };
            assert!(is_true && round.limits() == Limits::default(), "{day}");
            let opened = crate::code::open(&round.code()).unwrap();
            assert_eq!(with_board_of(&opened, day).unwrap().mode(), round.mode());
            codes += &round.code();
        }
        assert_eq!(crc32fast::hash(codes.as_bytes()), 2_765_280_811);
    }
}
