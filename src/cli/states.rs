//! Finds the Slide states in a stream of lines: one to a line, or one to a block of rows.

use std::{io, iter::Peekable};

use crate::{
    notation::{self, is_rule},
    slide::Board,
};

/// No state takes more lines than this, even with a line for each number.
const MOST_LINES: usize = 200;

/// Gives each state, or what is wrong with it, with the number of its first line. A state on one
/// line is given before the next line is read, so that a program can ask and wait.
pub(super) fn read(
    lines: impl Iterator<Item = io::Result<String>>,
) -> impl Iterator<Item = (usize, Result<Board, String>)> {
    let mut lines =
        (1..).zip(lines.map(|line| line.map(|line| notation::normalize(&line)))).peekable();
    std::iter::from_fn(move || {
        loop {
            let (number, line) = lines.find(|(_, line)| {
                !line.as_ref().is_ok_and(|line| is_blank(line) || is_rule(line.trim()))
            })?;
            let text = match line {
                Ok(line) if line.parse::<Board>().is_ok() => line,
                Ok(line) => with_further_rows(line, &mut lines),
                Err(cause) => return Some((number, Err(cause.to_string()))),
            };
            // A judge's input begins with the number of states, or gives each one's size.
            let is_count = text.split_whitespace().count() <= 2
                && text.split_whitespace().all(|word| word.parse::<u16>().is_ok());
            if !is_count || lines.peek().is_none() {
                return Some((
                    number,
                    text.parse().map_err(|cause: crate::slide::ReadError| cause.to_string()),
                ));
            }
        }
    })
}

fn is_blank(line: &str) -> bool {
    is_empty_row(line) || line.trim().starts_with('#') || line.trim().starts_with("```")
}

/// A spreadsheet writes its separators even then.
fn is_empty_row(line: &str) -> bool {
    line.trim_matches([' ', '\t', '\n', ',', ';']).is_empty()
}

/// The cells of a line that is one row of a board.
fn row_width(line: &str) -> Option<usize> {
    let row = line.split('#').next()?.trim_matches([' ', '\n', '[', ']', '|']);
    let separator = [',', ';', '\t', '|'].into_iter().find(|&sign| row.contains(sign));
    let words: Vec<_> = separator
        .map_or_else(|| row.split_whitespace().collect(), |sign| row.split(sign).collect());
    let is_row = !row.contains(['/', ':'])
        && row.contains(|sign: char| sign.is_ascii_digit())
        && line.parse::<Board>().is_err();
    is_row.then(|| if let [digits] = words[..] { digits.len() } else { words.len() })
}

fn with_further_rows(
    mut text: String,
    lines: &mut Peekable<impl Iterator<Item = (usize, io::Result<String>)>>,
) -> String {
    let width = row_width(&text);
    for _ in 0..MOST_LINES {
        let is_open = text.matches(['[', '{', '(']).count() > text.matches([']', '}', ')']).count();
        let belongs = |line: &String| {
            // A whole board goes on only if it stays one: the first rows of a 3×3 can be a 3×2.
            let stays_whole = || text.parse::<Board>().is_err() || !repeats_a_number(&text, line);
            let is_gap = || is_empty_row(line) && text.parse::<Board>().is_err();
            is_open
                || (width.is_some()
                    && (is_rule(line.trim())
                        || is_gap()
                        || (row_width(line) == width && stays_whole())))
        };
        match lines.next_if(|(_, line)| line.as_ref().is_ok_and(belongs)) {
            Some((_, Ok(line))) if is_empty_row(&line) => {}
            Some((_, Ok(line))) => text += &line,
            _ => break,
        }
    }
    text
}

fn repeats_a_number(text: &str, line: &str) -> bool {
    let numbers = |text: &str| -> Vec<String> {
        let words: Vec<_> = text
            .split(|sign: char| !sign.is_ascii_alphanumeric() && !".+".contains(sign))
            .filter(|word| !word.is_empty())
            .map(String::from)
            .collect();
        if line.trim().chars().all(|sign| sign.is_ascii_alphanumeric()) {
            words.concat().chars().map(String::from).collect()
        } else {
            words
        }
    };
    numbers(line).iter().any(|number| numbers(text).contains(number))
}
