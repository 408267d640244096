//! States and moves as speed-solvers write them.

use std::{fmt, str::FromStr};

use super::{Board, BoardError, MAX_SIDE};
use crate::{Direction, Size, SizeError, notation};

/// Why some text is no [`Board`] or no [`Moves`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There are not two rows.
    #[error("a state is written row by row, as in 1 2 3/4 5 6/7 8 0")]
    NoRows,
    /// A word is not a number.
    #[error("{0:?} is not a piece's number")]
    NotANumber(String),
    /// A row is longer or shorter than the first.
    #[error("row {row} has {found} numbers, but the first has {expected}")]
    Ragged {
        /// Counted from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// The text from the first thing that is not a move.
    #[error("{0:?} is no move; a move is U, D, L or R with an optional count from 1 to 9")]
    NotAMove(String),
    /// The grid is too small or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The numbers make no board.
    #[error(transparent)]
    Board(#[from] BoardError),
}

fn numbers(text: &str) -> Result<Vec<usize>, ReadError> {
    let words = text.split([' ', '\t', '\n', ',', ';']).filter(|word| !word.is_empty());
    words
        .map(|word| word.parse().map_err(|_| ReadError::NotANumber(notation::excerpt(word))))
        .collect()
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = notation::plain(text);
        // Simon Tatham's Fifteen writes `3x3:1,2,3,4,5,6,7,8,0`.
        if let Some((size, list)) = text.split_once(':') {
            return Ok(Self::new(size.parse()?, &numbers(list)?)?);
        }
        let mut rows = text.split(['/', '\n']).map(numbers).collect::<Result<Vec<_>, _>>()?;
        rows.retain(|row| !row.is_empty());
        let [first, _, ..] = rows.as_slice() else { return Err(ReadError::NoRows) };
        let expected = first.len();
        if let Some((row, odd)) = (1..).zip(&rows).find(|(_, row)| row.len() != expected) {
            return Err(ReadError::Ragged { row, found: odd.len(), expected });
        }
        Ok(Self::new(Size::new(expected, rows.len())?, &rows.concat())?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        let rows: Vec<_> = self.numbers().chunks(self.size().width() as usize).map(line).collect();
        f.write_str(&rows.join("/"))
    }
}

/// Single moves, each naming the way that the *piece* goes. Written `R2ULD`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(pub Vec<Direction>);

fn letter(direction: Direction) -> char {
    match direction {
        Direction::Up => 'U',
        Direction::Down => 'D',
        Direction::Left => 'L',
        Direction::Right => 'R',
    }
}

impl FromStr for Moves {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut moves = Vec::new();
        let mut rest = text.trim_start();
        while let Some(first) = rest.chars().next() {
            let not_a_move = || ReadError::NotAMove(notation::excerpt(rest));
            let named = |way: &Direction| letter(*way).eq_ignore_ascii_case(&first);
            let direction = Direction::ALL.into_iter().find(named).ok_or_else(not_a_move)?;
            let after = rest[1..].trim_start_matches(|sign: char| sign.is_ascii_digit());
            let digits = &rest[1..rest.len() - after.len()];
            let count = if digits.is_empty() { Some(1) } else { digits.parse().ok() };
            let count =
                count.filter(|count| (1..MAX_SIDE).contains(count)).ok_or_else(not_a_move)?;
            moves.extend((0..count).map(|_| direction));
            rest = after.trim_start();
        }
        Ok(Self(moves))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = self.0.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(MAX_SIDE as usize - 1));
        for run in runs {
            match run.len() {
                1 => write!(f, "{}", letter(run[0]))?,
                count => write!(f, "{}{count}", letter(run[0]))?,
            }
        }
        Ok(())
    }
}
