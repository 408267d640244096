//! Link's levels: the Journey's, from `assets/levels.txt`, and the endless ones after it. A level is
//! a design, not one board.

mod endless;
mod shapes;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, sync::LazyLock, time::Duration};

pub use endless::FIRST_NUMBER as FIRST_ENDLESS;

use super::GameMode;
use crate::{
    link::{Deal, Options, Plan, Preset, Rules},
    notation::data_lines,
    records::{Ending, Kind, LevelRecord, Records},
    rng::Rng,
    round::{
        CLOCK_BONUS, LevelMode, Limits, Link, Mode, Pace, Policy, Round, Timing,
        link::{Feature, Start},
    },
};

const LEVELS: &str = include_str!("../../../assets/levels.txt");
const HINTS: u32 = 3;
const SHUFFLES: u32 = 2;
const BONUS_A_SECOND: u32 = 10;

/// World `n` stands in scene `n`.
pub const WORLDS: usize = 12;
pub const PER_WORLD: usize = 6;
/// The links of the first level's lesson: with no turn, with one and with two.
pub const LESSON_LINKS: usize = 3;

/// Tenths of a second for each pair, in the first world and in the last.
const TIME_A_PAIR: [usize; 2] = [70, 40];
const PAR_A_PAIR: [usize; 2] = [36, 26];

/// The endless levels allow the time of this world.
const ENDLESS_PACE: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Journey,
    Bonus,
    Endless,
}

#[derive(Clone, Copy)]
pub struct Level {
    pub track: Track,
    /// What saves and commands know it by.
    pub number: usize,
    /// The level's place in the order of play, counted from 0. The player knows it by the next number.
    /// The bonus boards and the endless levels each count on from the Journey's last.
    pub place: usize,
    pub options: Options,
    /// The level's shape, as it is drawn. The options turn some more of its tiles into stones and
    /// ice.
    shape: &'static Plan,
    /// The level's pairs of clock tiles, beyond the share of their face.
    extra_clocks: usize,
}

impl LevelMode {
    /// The clock waits for the first level's lesson, and for a look at a bonus board.
    pub(crate) fn untimed_steps(self) -> usize {
        match get(self.0) {
            Some(level) if level.place == 0 => LESSON_LINKS,
            level => usize::from(level.is_some_and(Level::is_bonus)),
        }
    }
}

impl GameMode for LevelMode {
    fn policy(&self) -> Policy {
        let untimed_steps = self.untimed_steps();
        Policy {
            timing: if untimed_steps > 0 {
                Timing::AfterSteps(untimed_steps)
            } else {
                Timing::FromDeal
            },
            has_autoplay: false,
            can_relax: true,
            refill: Duration::ZERO,
            ..Policy::USUAL
        }
    }

    fn records(&self, ending: &Ending) -> Records {
        let record = ending.win.map(|win| {
            let had_hint_or_shuffle = ending.was_advised || win.shuffles > 0;
            let stars = match get(self.0) {
                Some(level) if !win.late => level.stars_for(win.time(), had_hint_or_shuffle),
                _ => 0,
            };
            let is_best = win.best().is_some() && !win.late;
            (self.0, LevelRecord { stars, score: if is_best { ending.points } else { 0 } })
        });
        let mut level_paces = BTreeMap::new();
        // An endless level is seldom played twice, and thousands of paces would fill the save.
        if ending.win.is_some_and(|win| !win.late) && self.0 < FIRST_ENDLESS {
            level_paces.extend(ending.best_pace().map(|pace| (self.0, pace)));
        }
        Records { levels: record.into_iter().collect(), level_paces, ..Records::default() }
    }

    fn world(&self) -> Option<usize> {
        Some(get(self.0).map_or(0, Level::world))
    }

    fn best_score(&self, records: &Records) -> u32 {
        records.levels.get(&self.0).map_or(0, |level| level.score)
    }

    fn best_pace(&self, records: &Records, _: Option<Kind>) -> Option<Pace> {
        records.level_paces.get(&self.0).cloned()
    }

    /// The points for the time that is left. Relaxed only holds a countdown, but the first level
    /// has none.
    fn extra_points(&self, round: &Round<Link>) -> u32 {
        let is_earned = round.is_won() && round.limits().seconds.is_some();
        let allowed = match get(self.0) {
            Some(level) if is_earned => level.seconds(TIME_A_PAIR),
            _ => 0,
        };
        let left = Duration::from_secs(allowed.into()).saturating_sub(round.clock().elapsed());
        BONUS_A_SECOND * left.as_secs() as u32
    }
}

impl Round<Link> {
    pub fn level(&self) -> Option<Level> {
        if let Mode::Level(LevelMode(number)) = self.mode() { get(number) } else { None }
    }
}

/// The levels in the order of the map, and then the bonus boards.
fn with_bonus() -> &'static [Level] {
    static ALL: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let read = |(place, line)| Level::read(place, line).expect("levels.txt is well-formed");
        data_lines(LEVELS).enumerate().map(read).collect()
    });
    &ALL
}

/// The levels in the order of the map, without the bonus boards.
pub fn all() -> &'static [Level] {
    &with_bonus()[..WORLDS * PER_WORLD]
}

/// The bonus boards, one for each world.
pub fn bonus() -> &'static [Level] {
    &with_bonus()[WORLDS * PER_WORLD..]
}

fn listed(number: usize) -> Option<Level> {
    with_bonus().iter().copied().find(|level| level.number == number)
}

pub fn get(number: usize) -> Option<Level> {
    listed(number).or_else(|| endless::level(number))
}

pub fn of_world(world: usize) -> &'static [Level] {
    &all()[world * PER_WORLD..][..PER_WORLD]
}

impl Level {
    fn read(place: usize, line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let number = words.next()?.parse().ok()?;
        // The list is read once, and lasts as long as the program.
        let shape = Box::leak(Box::new(shapes::named(words.next()?)?));
        let track = if place < WORLDS * PER_WORLD { Track::Journey } else { Track::Bonus };
        let options = Options {
            size: shape.size,
            faces: words.next()?.parse().ok()?,
            stones: words.next()?.parse().ok()?,
            ice: words.next()?.parse().ok()?,
            rules: Rules::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?),
            difficulty: words.next()?.parse().ok()?,
            ..Preset::Starter.options()
        };
        let clocks = words.next().and_then(|word| word.strip_prefix("clocks+"));
        let extra_clocks = clocks.unwrap_or("0").parse().ok()?;
        Some(Self { track, number, place, options, shape, extra_clocks })
    }

    pub fn is_bonus(self) -> bool {
        self.track == Track::Bonus
    }

    pub fn features(self) -> Vec<Feature> {
        let options = self.options;
        let shape = self.shape;
        let counts =
            [shape.locks.len(), options.ice + shape.ice.len(), options.stones + shape.stones.len()];
        Feature::list(options.rules, self.extra_clocks > 0, counts.map(|count| count > 0))
    }

    fn pairs(self) -> usize {
        (self.shape.tiles.len() - self.options.stones) / 2
    }

    /// The endless levels go round the worlds again and again.
    pub fn world(self) -> usize {
        match self.track {
            Track::Bonus => self.place - WORLDS * PER_WORLD,
            Track::Journey | Track::Endless => self.place / PER_WORLD % WORLDS,
        }
    }

    /// The level after this one; none after a bonus board.
    pub fn next(self) -> Option<Self> {
        match self.track {
            Track::Journey => all().get(self.place + 1).copied().or_else(|| get(FIRST_ENDLESS)),
            Track::Bonus => None,
            Track::Endless => get(self.number.checked_add(1)?),
        }
    }

    /// The time for all of its pairs, rounded up to five seconds.
    fn seconds(self, [first, last]: [usize; 2]) -> u16 {
        let world = if self.track == Track::Endless { ENDLESS_PACE } else { self.world() };
        let tenths = first - (first - last) * world / (WORLDS - 1);
        (self.pairs() * tenths / 10).next_multiple_of(5) as u16
    }

    /// The time to beat for a second star.
    pub fn par(self) -> Duration {
        Duration::from_secs(self.seconds(PAR_A_PAIR).into())
    }

    fn limits(self) -> Limits {
        // What the clocks will put back is not there at the start.
        let clocks = if self.extra_clocks > 0 { self.extra_clocks as u32 + 2 } else { 0 };
        let withheld = (clocks * CLOCK_BONUS).as_secs() as u16;
        Limits {
            // The first level is a lesson, with time to read it.
            seconds: (self.place > 0).then(|| self.seconds(TIME_A_PAIR) - withheld),
            clock_face: (clocks > 0).then_some(1),
            hints: Some(HINTS),
            shuffles: Some(SHUFFLES),
            ..Limits::default()
        }
    }

    /// The seed of the board that a player meets first. Later tries are dealt afresh.
    pub fn first_seed(self) -> u64 {
        match self.track {
            Track::Endless => self.number as u64,
            Track::Journey | Track::Bonus => (self.shape.tiles.len() * self.options.faces) as u64,
        }
    }

    pub fn deal(self, seed: u64) -> Deal {
        Deal::in_shape(&self.options, self.shape, self.extra_clocks, &mut Rng::new(seed))
            .expect("every level can be dealt")
    }

    pub fn round(self, seed: u64) -> Round<Link> {
        let Deal { board, solution } = self.deal(seed);
        let round = Link::round(Start::Given(Box::new(board), self.options.rules));
        let round = round.expect("every level is playable").with_solution(solution);
        let round = round.dealt_by_level(self.number, seed);
        round.in_mode(Mode::Level(LevelMode(self.number)), self.limits())
    }

    /// The stars of a won round.
    pub fn stars(self, round: &Round<Link>) -> u8 {
        let had_hint_or_shuffle = round.help().was_advised() || round.shuffles() > 0;
        if round.is_late() {
            0
        } else {
            self.stars_for(round.clock().elapsed(), had_hint_or_shuffle)
        }
    }

    fn stars_for(self, time: Duration, had_hint_or_shuffle: bool) -> u8 {
        if time.as_secs() > self.par().as_secs() { 1 } else { 3 - u8::from(had_hint_or_shuffle) }
    }
}
