//! Puzzle codes: a round's start as a short text.
//!
//! A code gives the same board in every later release, so nothing here may be renumbered, and a
//! change to a generator needs a new version. `docs/formats.md` has the format.

mod digits;
mod find;
#[cfg(test)]
mod tests;

#[cfg(fuzzing)]
pub(crate) use digits::with_check;
pub use digits::{ALPHABET, grouped};
use digits::{Reader, Writer};
pub use find::find;

use crate::{
    Size,
    link::{self, Border, CellKind, Difficulty, Gravity, Options, Outline, Rules},
    modes::slide_riddles,
    picture::Picture,
    round::{
        AnyRound, Link, Puzzle, Round, RoundRef, Slide, link::Start as LinkStart,
        slide::Start as SlideStart,
    },
    slide, with_round,
};

/// A code's version changes with the order of its digits, or the board that a seed gives.
const PLAIN: u64 = 1;
/// A Link board gets the lowest version that can hold it, so that older releases can play it.
const WITH_OBSTACLES: u64 = 2;
const WITH_KEYS: u64 = 3;
/// The kinds of Link deal, by their digit in a code. The one left out is [`GIVEN_BOARD`].
const DEALS: [Option<(Outline, Difficulty)>; 7] = [
    Some((Outline::Full, Difficulty::Normal)),
    Some((Outline::Arcade, Difficulty::Normal)),
    None,
    Some((Outline::Full, Difficulty::Easy)),
    Some((Outline::Arcade, Difficulty::Easy)),
    Some((Outline::Full, Difficulty::Hard)),
    Some((Outline::Arcade, Difficulty::Hard)),
];
const USUAL_SHUFFLE: u64 = 0;
const COUNTED_SHUFFLE: u64 = 1;
const GIVEN_BOARD: u64 = 2;
const SLIDE_RIDDLE: u64 = 3;
const NUMBERS: u64 = 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("that is no puzzle code, or it is mistyped; a code starts with L1-, L2-, L3- or S1-")]
    Mistyped,
    #[error("that puzzle code comes from a newer Linkslide; update the game to play it")]
    Newer,
}

fn header(letter: char, version: u64, form: u64, size: Size) -> Writer {
    let mut code = Writer::new(letter);
    for digit in [version, form, size.width() as u64, size.height() as u64] {
        code.put(digit, 1);
    }
    code
}

fn put_cells(code: &mut Writer, cells: &[u64]) {
    let width = Writer::width(cells.iter().copied().max().unwrap_or(0));
    for &cell in cells {
        code.put(cell, width);
    }
}

impl<P: Puzzle> Round<P> {
    /// The puzzle code of the round's start.
    pub fn code(&self) -> String {
        match self.concrete() {
            RoundRef::Link(round) => of_link(&round.puzzle().start),
            RoundRef::Slide(round) => {
                let Slide { start, look, .. } = round.puzzle();
                of_slide(start, round.board().size(), look.picture)
            }
        }
    }
}

impl AnyRound {
    pub fn code(&self) -> String {
        with_round!(self, round => round.code())
    }
}

pub fn of_link(start: &LinkStart) -> String {
    let (deal, size, Rules { gravity, border }) = match start {
        LinkStart::Dealt(options, _) => {
            (Some((options.outline, options.difficulty)), options.size, options.rules)
        }
        LinkStart::Given(board, rules) => (None, board.size(), *rules),
    };
    let form =
        DEALS.iter().position(|&other| other == deal).map_or(GIVEN_BOARD, |form| form as u64);
    let version = match start {
        LinkStart::Dealt(options, _) if options.locks > 0 => WITH_KEYS,
        LinkStart::Dealt(options, _) if options.has_obstacles() => WITH_OBSTACLES,
        LinkStart::Given(board, _) if board.keys().is_some() => WITH_KEYS,
        LinkStart::Given(board, _) if board.has_obstacles() => WITH_OBSTACLES,
        _ => PLAIN,
    };
    let mut code = header('L', version, form, size);
    code.put(gravity as u64 * 2 + border as u64, 1);
    match start {
        LinkStart::Dealt(options, seed) => {
            let counts = [options.faces, options.stones, options.ice, options.locks];
            for &count in &counts[..counts_in(version)] {
                code.put(count as u64, 2);
            }
            code.put(*seed, Writer::width(*seed));
        }
        LinkStart::Given(board, _) => {
            let numbers = board.cells().map(|(_, kind)| cell_number(kind, version));
            put_cells(&mut code, &numbers.collect::<Vec<_>>());
        }
    }
    code.finish()
}

/// How many of faces, stones, ice and locks a deal names.
fn counts_in(version: u64) -> usize {
    if version == PLAIN { 1 } else { version as usize + 1 }
}

/// An earlier version's numbers leave out the kinds that it does not have.
fn cell_number(kind: CellKind, version: u64) -> u64 {
    match (version, u64::from(kind.number())) {
        (PLAIN, number @ 4..) => number / 2 - 1,
        (WITH_OBSTACLES, number @ 4..) => number - 2,
        (_, number) => number,
    }
}

fn cell_kind(number: u64, version: u64) -> Option<CellKind> {
    CellKind::of_number(match (version, u32::try_from(number).ok()?) {
        (PLAIN, number @ 1..) => number.saturating_add(1).saturating_mul(2),
        (WITH_OBSTACLES, number @ 2..) => number.saturating_add(2),
        (_, number) => number,
    })
}

pub fn of_slide(start: &SlideStart, size: Size, picture: Picture) -> String {
    let form = match start {
        SlideStart::Shuffled { moves: None, .. } => USUAL_SHUFFLE,
        SlideStart::Shuffled { .. } => COUNTED_SHUFFLE,
        SlideStart::Given(_) => GIVEN_BOARD,
        SlideStart::Riddle(_) => SLIDE_RIDDLE,
    };
    let mut code = header('S', PLAIN, form, size);
    let picture = match picture {
        Picture::Scene(index) => index as u64,
        // A photo stays on its device.
        Picture::Numbers | Picture::Photo(_) => NUMBERS,
    };
    code.put(picture, 1);
    match start {
        SlideStart::Shuffled { seed, moves, .. } => {
            if let Some(moves) = *moves {
                code.put(moves.into(), 4);
            }
            code.put(*seed, Writer::width(*seed));
        }
        SlideStart::Riddle(number) => code.put(*number as u64, Writer::width(*number as u64)),
        SlideStart::Given(board) => {
            put_cells(
                &mut code,
                &board.numbers().iter().map(|&n| u64::from(n)).collect::<Vec<_>>(),
            );
        }
    }
    code.finish()
}

/// The round that a code stands for.
pub fn open(text: &str) -> Result<AnyRound, CodeError> {
    let (letter, mut code) = Reader::new(text)?;
    let version = code.take(1)?;
    match (letter, version) {
        ('L', PLAIN..=WITH_KEYS) | ('S', PLAIN) => {}
        ('L' | 'S', 1..) => return Err(CodeError::Newer),
        _ => return Err(CodeError::Mistyped),
    }
    let form = code.take(1)?;
    let size = Size::new(code.take(1)? as usize, code.take(1)? as usize).map_err(mistyped)?;
    if letter == 'L' { open_link(version, form, size, code) } else { open_slide(form, size, code) }
}

/// About one wrong code in a thousand passes the check, and then makes no playable board.
fn mistyped<E>(_: E) -> CodeError {
    CodeError::Mistyped
}

fn open_link(version: u64, form: u64, size: Size, mut code: Reader) -> Result<AnyRound, CodeError> {
    let rules = code.take(1)? as usize;
    let rules =
        Rules::new(*Gravity::ALL.get(rules / 2).ok_or(CodeError::Newer)?, Border::ALL[rules % 2]);
    let start = match *DEALS.get(form as usize).ok_or(CodeError::Newer)? {
        Some((outline, difficulty)) => {
            let mut counts = [0; 4];
            for count in &mut counts[..counts_in(version)] {
                *count = code.take(2)? as usize;
            }
            let [faces, stones, ice, locks] = counts;
            LinkStart::Dealt(
                Options { size, faces, rules, outline, difficulty, stones, ice, locks },
                code.take_rest()?,
            )
        }
        None => {
            let numbers = code.take_cells(size.area())?.into_iter();
            let kinds: Option<Vec<_>> = numbers.map(|number| cell_kind(number, version)).collect();
            let board = link::Board::checked(size, &kinds.ok_or(CodeError::Mistyped)?);
            LinkStart::Given(Box::new(board.map_err(mistyped)?), rules)
        }
    };
    Ok(Link::round(start).map_err(mistyped)?.into())
}

fn open_slide(form: u64, size: Size, mut code: Reader) -> Result<AnyRound, CodeError> {
    let picture = match code.take(1)? {
        NUMBERS => Picture::Numbers,
        index => Picture::Scene(index as usize),
    };
    let start = match form {
        USUAL_SHUFFLE => SlideStart::Shuffled { size, moves: None, seed: code.take_rest()? },
        COUNTED_SHUFFLE => SlideStart::Shuffled {
            size,
            moves: Some(code.take(4)? as u32),
            seed: code.take_rest()?,
        },
        GIVEN_BOARD => {
            let numbers = code.take_cells(size.area())?.into_iter().map(usize::try_from);
            let numbers: Vec<_> = numbers.collect::<Result<_, _>>().map_err(mistyped)?;
            SlideStart::Given(slide::Board::new(size, &numbers).map_err(mistyped)?)
        }
        SLIDE_RIDDLE => {
            let number = code.take_rest()?.try_into().map_err(mistyped)?;
            let round = slide_riddles::get(number).ok_or(CodeError::Newer)?.round();
            let is_it = round.board().size() == size;
            return if is_it { Ok(round.into()) } else { Err(CodeError::Mistyped) };
        }
        _ => return Err(CodeError::Newer),
    };
    Ok(Slide::round(start, picture).map_err(mistyped)?.into())
}
