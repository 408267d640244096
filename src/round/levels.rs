//! The levels of `assets/levels.txt`. Saves know them by number, so new ones go at the end.

use std::{sync::LazyLock, time::Duration};

use super::{Limits, Link, Mode, Round, link::Start};
use crate::{
    Cell, Size,
    link::{Deal, Options, Preset, Rules},
    rng::Rng,
};

const LEVELS: &str = include_str!("../../assets/levels.txt");
const SHAPES: &str = include_str!("../../assets/level-shapes.txt");
const HINTS: u32 = 3;
const SHUFFLES: u32 = 2;

pub(crate) struct Level {
    /// Counted from 1.
    pub number: usize,
    pub options: Options,
    /// The full cells.
    pub cells: Vec<Cell>,
    pub par: Duration,
    seconds: u16,
}

pub(crate) fn all() -> &'static [Level] {
    static ALL: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let read = |(number, line)| Level::read(number, line).expect("levels.txt is well-formed");
        (1..).zip(lines()).map(read).collect()
    });
    &ALL
}

pub(crate) fn get(number: usize) -> Option<&'static Level> {
    all().get(number.checked_sub(1)?)
}

fn lines() -> impl Iterator<Item = &'static str> {
    LEVELS.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// A full rectangle such as `6x4`, or a drawing by its name.
fn shape(name: &str) -> Option<(Size, Vec<Cell>)> {
    if let Ok(size) = name.parse::<Size>() {
        return Some((size, size.cells().collect()));
    }
    let after_name = SHAPES.lines().skip_while(|&line| line != name).skip(1);
    let rows: Vec<_> = after_name.take_while(|row| !row.is_empty()).map(str::as_bytes).collect();
    let size = Size::new(rows.first()?.len(), rows.len()).ok()?;
    let is_full = |cell: &Cell| rows[cell.row as usize].get(cell.col as usize) == Some(&b'X');
    Some((size, size.cells().filter(is_full).collect()))
}

impl Level {
    fn read(number: usize, line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let (size, cells) = shape(words.next()?)?;
        let options = Options {
            size,
            faces: words.next()?.parse().ok()?,
            rules: Rules::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?),
            difficulty: words.next()?.parse().ok()?,
            ..Preset::Starter.options()
        };
        let par = Duration::from_secs(words.next()?.parse().ok()?);
        Some(Self { number, options, cells, par, seconds: words.next()?.parse().ok()? })
    }

    /// The seed of the board that a player meets first. Later tries are dealt afresh.
    pub fn first_seed(&self) -> u64 {
        (self.cells.len() * self.options.faces) as u64
    }

    pub fn deal(&self, seed: u64) -> Deal {
        Deal::in_shape(&self.options, &self.cells, &mut Rng::new(seed))
            .expect("every level can be dealt")
    }

    pub fn round(&self, seed: u64) -> Round<Link> {
        let Deal { board, solution } = self.deal(seed);
        let round = Link::round(Start::Given(Box::new(board), self.options.rules));
        let limits = Limits {
            seconds: Some(self.seconds).filter(|&seconds| seconds > 0),
            hints: Some(HINTS),
            shuffles: Some(SHUFFLES),
            ..Limits::default()
        };
        let round = round.expect("every level is playable").with_solution(solution);
        round.in_mode(Mode::Level(self.number), limits)
    }

    /// The stars of a won round. A deadlock's shuffle costs none.
    pub fn stars(&self, round: &Round<Link>) -> u8 {
        if round.clock.elapsed() > self.par {
            1
        } else if round.help.was_advised() || round.tally.shuffles > 0 {
            2
        } else {
            3
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{
        link::{Border, Gravity},
        round::{Command, link::Move},
    };

    #[test]
    fn every_level_fits_a_phone_is_settled_and_is_cleared_by_its_solution() {
        for level in all() {
            let (Deal { mut board, solution }, Options { size, rules, .. }) =
                (level.deal(level.first_seed()), level.options);
            assert!(size.width().min(size.height()) <= 9 && size.width().max(size.height()) <= 14);
            assert_eq!(
                (board.tiles().count(), board.census().len()),
                (level.cells.len(), level.options.faces),
                "{}",
                level.number
            );
            assert!(board.is_settled(rules.gravity), "{}", level.number);
            solution.into_iter().for_each(|pair| _ = board.play(pair, rules).unwrap());
            assert!(board.is_clear());
        }
        let shapes: HashSet<_> = all()
            .iter()
            .filter(|l| l.cells.len() < l.options.size.area())
            .map(|l| &l.cells)
            .collect();
        let gravities: HashSet<_> = all().iter().map(|level| level.options.rules.gravity).collect();
        assert!(all().len() >= 36 && shapes.len() >= 12 && gravities.len() == Gravity::ALL.len());
    }

    /// Picks any link, after a search that is longer the fewer links there are among the tiles.
    fn play_simply(level: &Level, relaxed: bool, seed: u64) -> Round<Link> {
        let (mut round, mut rng) = (level.round(level.first_seed()), Rng::new(seed));
        round.relaxed = relaxed;
        let border: Border = level.options.rules.border;
        while !round.is_over() {
            let mut moves = round.board().moves(border);
            moves.sort();
            let search = 800 * round.pairs_left() / (moves.len() + 1);
            round.pass(Duration::from_millis(1500 + search as u64));
            let _ = round.apply(Command::Move(Move::Link(rng.pick(&moves).unwrap())));
        }
        round
    }

    /// On failure it prints the lines that `levels.txt` should have.
    #[test]
    fn the_recorded_figures_are_those_of_the_simple_player() {
        const GAMES: u64 = 40;
        let (mut measured, mut recorded) = (Vec::new(), Vec::new());
        for (level, line) in all().iter().zip(lines()) {
            let games: Vec<_> = (0..GAMES).map(|seed| play_simply(level, true, seed)).collect();
            let mean =
                games.iter().map(|round| round.clock.elapsed().as_secs()).sum::<u64>() / GAMES;
            let deadlocks = games.iter().map(|round| round.position().deadlocks).sum::<u32>()
                as f64
                / GAMES as f64;
            let par = mean.next_multiple_of(5);
            let bar = if level.number == 1 { 0 } else { par + 30 };
            let words: Vec<_> = line.split_whitespace().collect();
            measured.push(format!("{} {par} {bar} {deadlocks:.2}", words[..5].join(" ")));
            recorded.push(words.join(" "));
            assert!(measured != recorded || play_simply(level, false, 0).is_won());
        }
        assert!(measured == recorded, "\n{}", measured.join("\n"));
        for chapter in all().chunks(6) {
            assert!(chapter.is_sorted_by_key(|level| level.par), "from {}", chapter[0].number);
        }
    }
}
