//! Cuts board text into a title, rows and cells.

use super::ReadError;
use crate::{link::Face, notation};

/// One cell as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Tile { label: Label, is_frozen: bool },
    Stone,
    Empty,
}

/// How a face is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Number(Face),
    Sign(char),
}

impl Token {
    fn read(word: &str, line: usize) -> Result<Self, ReadError> {
        let word = unquote(word.trim());
        // A star by itself is a face, like any other sign.
        let frozen = word.strip_suffix('*').filter(|face| !face.is_empty());
        let (face, is_frozen) = (frozen.unwrap_or(word), frozen.is_some());
        let mut chars = face.chars();
        let label = match (chars.next(), chars.next()) {
            _ if matches!(word, "-1" | "−1") => return Ok(Self::Stone),
            (None, _) | (Some('.'), None) => None,
            _ if face.bytes().all(|byte| byte.is_ascii_digit()) => {
                let too_large = |_| ReadError::FaceTooLarge(line, notation::excerpt(face));
                Face::new(face.parse().map_err(too_large)?).map(Label::Number)
            }
            (Some(sign), None) => Some(Label::Sign(sign)),
            _ => return Err(ReadError::NotACell(line, notation::excerpt(word))),
        };
        match label {
            Some(label) => Ok(Self::Tile { label, is_frozen }),
            None if is_frozen => Err(ReadError::NotACell(line, notation::excerpt(word))),
            None => Ok(Self::Empty),
        }
    }
}

pub(super) struct Row {
    pub line: usize,
    pub tokens: Vec<Token>,
}

/// A piece of the text, and the line on which it starts.
type Piece<'a> = (usize, &'a str);

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Sign(char),
    Spaces,
    None,
}

impl Separator {
    fn of(rows: &[Piece]) -> Self {
        let present = |sign: char| rows.iter().any(|(_, row)| row.contains(sign));
        match ['\t', ';', ','].into_iter().find(|&sign| present(sign)) {
            Some(sign) => Self::Sign(sign),
            None if present(' ') => Self::Spaces,
            None => Self::None,
        }
    }

    fn words(self, row: &str) -> Vec<&str> {
        match self {
            Self::Sign(sign) => row.split(sign).collect(),
            Self::Spaces => row.split_whitespace().collect(),
            Self::None => unquote(row).split_inclusive(|_| true).collect(),
        }
    }
}

fn unquote(word: &str) -> &str {
    let inside = |quote: char| word.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(word, str::trim)
}

/// The title, if there is one, and the rows.
pub(super) fn split(text: &str) -> Result<(Option<String>, Vec<Row>), ReadError> {
    let text = notation::plain(text);
    let (title, mut rows) = match bracket_start(&text) {
        Some(start) => (text[..start].trim(), bracketed_rows(&text, start)?),
        None => lined_rows(&text),
    };
    let separator = Separator::of(&rows);
    if let Separator::Sign(sign) = separator
        && rows.iter().all(|(_, row)| row.ends_with(sign))
    {
        rows.iter_mut().for_each(|(_, row)| *row = &row[..row.len() - 1]);
    }
    let rows = rows.into_iter().map(|(line, row)| {
        let tokens = separator.words(row).into_iter().map(|word| Token::read(word, line));
        Ok(Row { line, tokens: tokens.collect::<Result<_, _>>()? })
    });
    let rows = rows.collect::<Result<_, ReadError>>()?;
    Ok(((!title.is_empty()).then(|| notation::excerpt(title)), rows))
}

/// Rows that end at a line break or a `/`, after the title.
fn lined_rows(text: &str) -> (&str, Vec<Piece<'_>>) {
    // Tabs may mark empty cells, so they are not trimmed.
    let mut rows: Vec<Piece> = (1..)
        .zip(text.lines().map(unbracket))
        .flat_map(|(line, row)| row.split('/').map(move |row| (line, row.trim_matches(' '))))
        .filter(|(_, row)| !row.is_empty())
        .collect();
    if !rows.iter().any(|(_, row)| row.contains('\t') && !row.trim().is_empty()) {
        rows.retain(|(_, row)| !row.trim().is_empty());
    }
    let first_line = rows.first().map_or(0, |&(line, _)| line);
    let (first, rest) = rows.split_at(rows.partition_point(|&(line, _)| line == first_line));
    let separator = match Separator::of(rest) {
        Separator::None => Separator::of(first),
        separator => separator,
    };
    // Only a word with a letter in it makes a title: "1 2 -3" is a row with a mistake.
    let is_word = |word: &str| {
        word.chars().any(char::is_alphabetic) && Token::read(word, first_line).is_err()
    };
    if !rest.is_empty() && first.iter().flat_map(|(_, row)| separator.words(row)).any(is_word) {
        (text.lines().nth(first_line - 1).unwrap_or_default().trim(), rest.to_vec())
    } else {
        ("", rows)
    }
}

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// A line such as `[1, 2],` without its brackets.
fn unbracket(line: &str) -> &str {
    let inside = || line.trim().trim_end_matches(',').strip_prefix('[')?.strip_suffix(']');
    inside().unwrap_or(line)
}

/// Where a bracket opens directly inside another.
fn bracket_start(text: &str) -> Option<usize> {
    let opens_another = |&start: &usize| text[start + 1..].trim_start().starts_with(OPENING);
    text.match_indices(OPENING).map(|(start, _)| start).find(opens_another)
}

/// The contents of the inner brackets of the list that opens at `start`.
fn bracketed_rows(text: &str, start: usize) -> Result<Vec<Piece<'_>>, ReadError> {
    let mut line = 1 + text[..start].matches('\n').count();
    let (mut rows, mut depth, mut row_start) = (Vec::new(), 0, (line, start));
    for (index, sign) in text.char_indices().skip_while(|&(index, _)| index < start) {
        match depth {
            _ if sign == '\n' => line += 1,
            0 if index == start => depth = 1,
            1 if OPENING.contains(&sign) => (depth, row_start) = (2, (line, index + 1)),
            1 if CLOSING.contains(&sign) => depth = 0,
            2 if CLOSING.contains(&sign) => {
                rows.push((row_start.0, text[row_start.1..index].trim()));
                depth = 1;
            }
            2 if !OPENING.contains(&sign) => {}
            0 | 1 if sign.is_whitespace() || sign == ',' || sign == ';' => {}
            _ => return Err(ReadError::Brackets(line)),
        }
    }
    if depth == 0 { Ok(rows) } else { Err(ReadError::Brackets(row_start.0)) }
}
