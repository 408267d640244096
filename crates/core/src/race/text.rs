//! A challenge as text. `docs/formats.md` has the format, which later releases must still read.

use std::fmt;

use super::{
    ANIMALS, Challenge, Course, MAX_RUNS, Name, Person, RaceRun, Racer, Rival,
    bits::{Reader, Writer, digits},
    course::LinkBoard,
};
use crate::{
    code, notation,
    round::{Mode, link::TileSet},
};

const VERSION: &str = "1";
const CHECK_DIGITS: usize = 6;
/// Several times what six runs of the largest board take.
const MAX_DIGITS: usize = 30_000;
/// With fewer digits after its mark, a word is taken for something else, such as a name.
const MIN_DIGITS: usize = 14;
/// Some chat programs end a link where letters and digits go on for longer than 301.
const GROUP: usize = 250;
/// A text with more marks than this is no message.
const MAX_MARKS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeError {
    #[error("that challenge is cut off or changed; ask for it again, and copy all of it")]
    Damaged,
    #[error("that challenge comes from a newer Linkslide; update the game to play it")]
    Newer,
    #[error("that is far too long for a challenge")]
    TooLong,
    #[error("a run in that challenge breaks the rules, is unfinished, or has times that go back")]
    Illegal,
    #[error("a run in that challenge has over 10,000 steps or takes over 100 hours")]
    LongRun,
}

fn with_check(body: Writer) -> String {
    let body = body.into_digits();
    let check: String =
        digits(crc32fast::hash(body.as_bytes()).into(), CHECK_DIGITS as u32).collect();
    let mut text = format!("R{VERSION}");
    for (index, digit) in check.chars().chain(body.chars()).enumerate() {
        if index % GROUP == 0 {
            text.push('-');
        }
        text.push(digit);
    }
    text
}

/// A well-spelled challenge made of any bytes.
#[cfg(any(test, fuzzing))]
pub(crate) fn of_bytes(bytes: &[u8]) -> String {
    let mut body = Writer::default();
    for &byte in bytes {
        body.put(byte.into(), 8);
    }
    // The last 1 ends it, so that it can have any length.
    body.0.truncate(body.0.iter().rposition(|&bit| bit).unwrap_or(0));
    with_check(body)
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bits = Writer::default();
        write_course(&mut bits, &self.course);
        for run in self.runs.iter().take(MAX_RUNS) {
            write_run(&mut bits, run);
        }
        f.write_str(&with_check(bits))
    }
}

impl Challenge {
    /// The first challenge in a message or a link, or what is wrong with the first thing that looks
    /// like one. `None` if nothing does.
    pub fn find(text: &str) -> Option<Result<Self, ChallengeError>> {
        let text = notation::normalize(text);
        let is_dash = |character| matches!(character, '-' | '\u{2010}'..='\u{2015}');
        let marks = text.match_indices('R').filter_map(|(index, _)| {
            let after = &text[index + 1..];
            let (version, rest) =
                after.split_at(after.find(|character: char| !character.is_ascii_digit())?);
            let rest = rest.strip_prefix(is_dash)?.trim_start();
            let is_long = rest.bytes().take_while(u8::is_ascii_alphanumeric).nth(MIN_DIGITS - 1);
            let is_version = !version.is_empty() && !version.starts_with('0');
            let body = || checked_body(rest);
            match version {
                // A line may break soon after the mark.
                VERSION if is_long.is_some() || body().is_ok() => Some(body()),
                _ => (is_version && is_long.is_some()).then_some(Err(ChallengeError::Newer)),
            }
        });
        let body = marks
            .take(MAX_MARKS)
            .reduce(|first, next| first.or_else(|error| next.or(Err(error))))?;
        Some(body.and_then(|body| Self::read(&body)))
    }

    fn read(body: &str) -> Result<Self, ChallengeError> {
        let bits = Writer::from_digits(body).ok_or(ChallengeError::Damaged)?;
        let mut bits = Reader(&bits.0);
        let mut runs = Vec::<RaceRun>::new();
        let round = read_course(&mut bits).and_then(|course| course.round(Mode::default()));
        // A board can be spelled in several ways, but must have one key.
        let course = Course::of_any(&round.ok_or(ChallengeError::Damaged)?);
        while runs.is_empty() || !bits.0.is_empty() {
            let is_new = |run: &RaceRun| runs.iter().all(|other| !other.racer.is_same(&run.racer));
            let run = read_run(&mut bits).filter(|run| runs.len() < MAX_RUNS && is_new(run));
            runs.push(run.ok_or(ChallengeError::Damaged)?);
        }
        if runs.iter().any(RaceRun::is_too_long) {
            return Err(ChallengeError::LongRun);
        }
        let is_legal = runs.iter().all(|run| run.play(&course, Mode::default()).is_some());
        let course = course.with_waiting_clock(runs.iter().all(RaceRun::had_waiting_clock));
        is_legal.then_some(Self::new(course, runs)).ok_or(ChallengeError::Illegal)
    }
}

/// The digits after the check. Mail breaks long lines, so words are added until they match it.
fn checked_body(text: &str) -> Result<String, ChallengeError> {
    let mut characters = String::new();
    let mut hash = crc32fast::Hasher::new();
    let start = &text.as_bytes()[..text.len().min(2 * MAX_DIGITS)];
    for word in start.split(|character| !character.is_ascii_alphanumeric()) {
        let hashed = characters.len().max(CHECK_DIGITS);
        characters.extend(word.iter().copied().map(char::from));
        if characters.len() > MAX_DIGITS {
            // A damaged challenge may be followed by a long letter.
            let is_one_word = !start[..MAX_DIGITS].iter().any(u8::is_ascii_whitespace);
            return Err(if is_one_word {
                ChallengeError::TooLong
            } else {
                ChallengeError::Damaged
            });
        }
        let Some(new) = characters.get(hashed..).filter(|new| !new.is_empty()) else { continue };
        hash.update(new.as_bytes());
        let (check, body) = characters.split_at(CHECK_DIGITS);
        if digits(hash.clone().finalize().into(), CHECK_DIGITS as u32).eq(check.chars()) {
            return Ok(body.to_owned());
        }
    }
    Err(ChallengeError::Damaged)
}

fn write_course(bits: &mut Writer, course: &Course) {
    bits.flag(matches!(course, Course::Slide { .. }));
    match course {
        Course::Link { board, tiles, is_strict, has_shuffles, .. } => {
            bits.flag(matches!(board, LinkBoard::Level(..)));
            match board {
                LinkBoard::Code(code) => write_code(bits, code),
                LinkBoard::Level(number, seed) => {
                    bits.number(*number as u64, 6);
                    bits.number(*seed, 24);
                }
            }
            bits.number(TileSet::all().position(|set| set == *tiles).unwrap_or(0) as u64, 4);
            bits.flag(*is_strict);
            bits.flag(*has_shuffles);
        }
        Course::Slide { code, shows_numbers, .. } => {
            write_code(bits, code);
            bits.flag(*shows_numbers);
        }
    }
}

/// Only the runs tell whether the clock waits.
fn read_course(bits: &mut Reader) -> Option<Course> {
    if bits.flag()? {
        return Some(Course::Slide {
            code: read_code(bits, 'S')?,
            shows_numbers: bits.flag()?,
            clock_waits: false,
        });
    }
    let board = if bits.flag()? {
        LinkBoard::Level(bits.number(6)?, bits.number(24)?)
    } else {
        LinkBoard::Code(read_code(bits, 'L')?)
    };
    // A later release may have more sets.
    let tiles = TileSet::all().nth(bits.number(4)?).unwrap_or_default();
    Some(Course::Link {
        board,
        tiles,
        is_strict: bits.flag()?,
        has_shuffles: bits.flag()?,
        clock_waits: false,
    })
}

fn write_code(bits: &mut Writer, code: &str) {
    let digits: Vec<_> =
        code.chars().skip(1).filter_map(|character| code::ALPHABET.find(character)).collect();
    bits.number(digits.len() as u64, 4);
    for digit in digits {
        bits.put(digit as u64, 5);
    }
}

fn read_code(bits: &mut Reader, letter: char) -> Option<String> {
    let digits =
        (0..bits.number::<u16>(4)?).map(|_| code::ALPHABET.chars().nth(bits.take(5)? as usize));
    [Some(letter)].into_iter().chain(digits).collect()
}

fn write_run(bits: &mut Writer, run: &RaceRun) {
    bits.flag(matches!(run.racer, Racer::Computer(_)));
    match &run.racer {
        Racer::Computer(rank) => bits.put((*rank).into(), 4),
        Racer::Person(person) => write_person(bits, person),
        Racer::Me => write_person(bits, &Person::default()),
    }
    bits.flag(run.helped);
    bits.number(run.tries.saturating_sub(1).into(), 0);
    bits.number(run.millis, 17);
    let steps = Writer::from_digits(&run.steps).unwrap_or_default();
    bits.number(steps.0.len() as u64, 9);
    bits.0.extend(steps.0);
}

fn read_run(bits: &mut Reader) -> Option<RaceRun> {
    let racer = if bits.flag()? {
        Racer::Computer(Some(bits.take(4)? as u8).filter(|&rank| Rival::of(rank).is_some())?)
    } else {
        Racer::Person(read_person(bits)?)
    };
    let helped = bits.flag()?;
    let tries = bits.number::<u16>(0)?.checked_add(1)?;
    let millis = bits.number(17)?;
    let length = bits.number(9)?;
    Some(RaceRun {
        racer,
        tries,
        millis,
        helped,
        steps: Writer(bits.bits(length)?.to_vec()).into_digits(),
    })
}

fn write_person(bits: &mut Writer, Person { id, animal, name }: &Person) {
    bits.put((*id).into(), Person::ID_BITS);
    bits.put(u64::from(*animal) % ANIMALS.len() as u64, 4);
    let characters: Vec<u64> = name.as_str().chars().map(u64::from).collect();
    let width = characters.iter().max().map_or(0, |largest| largest.ilog2() + 1);
    bits.put(characters.len() as u64, 5);
    bits.put(width.into(), 5);
    for character in characters {
        bits.put(character, width);
    }
}

fn read_person(bits: &mut Reader) -> Option<Person> {
    let id = bits.take(Person::ID_BITS)? as u32;
    let animal = bits.take(4)? as u8;
    let length = bits.take(5)?;
    let width = bits.take(5)? as u32;
    let name: Option<String> =
        (0..length).map(|_| char::from_u32(bits.take(width)? as u32)).collect();
    Some(Person { id, animal: animal % ANIMALS.len() as u8, name: Name::from(name?) })
}
