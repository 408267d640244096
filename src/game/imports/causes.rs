//! Why something could not be opened, in the player's language.

use std::fmt::Display;

use crate::{
    game::words::Words,
    import::ImportError,
    link::{self, round::Unplayable},
    picture::PictureError,
    slide,
    text::TextError,
};

/// The id of a message, and its variables `$a`, `$b` and `$c`.
type Cause = (&'static str, Vec<String>);

fn cause(id: &'static str, details: &[&dyn Display]) -> Cause {
    (id, details.iter().map(ToString::to_string).collect())
}

pub(super) fn explain(error: &ImportError, words: &Words) -> String {
    let (id, details) = match error {
        ImportError::Picture(error) => of_picture(error),
        #[cfg(not(target_family = "wasm"))]
        ImportError::Scan(error) => match error {
            crate::scan::ScanError::Unpaired(cells) => {
                cause("cause-unpaired", &[&crate::scan::Cells(&cells[..cells.len().min(8)])])
            }
            _ => cause("cause-no-board", &[]),
        },
        ImportError::Text(TextError::TooLong) => cause("cause-long-text", &[]),
        ImportError::Text(TextError::NotText) => cause("cause-not-text", &[]),
        ImportError::Text(TextError::Io(error)) => cause("cause-other", &[error]),
        ImportError::LinkText(error) => of_link_text(error),
        ImportError::Link(Unplayable::TooLarge(size)) => cause("cause-large-link", &[size]),
        ImportError::Link(Unplayable::TooManyFaces(faces)) => cause("cause-faces", &[faces]),
        ImportError::Link(_) => cause("cause-no-board", &[]),
        ImportError::OddFace(face) => cause("cause-odd-face", &[face]),
        ImportError::SlideText(error) => of_slide_text(error),
        ImportError::Slide(slide::round::Unplayable::Solved) => cause("cause-solved", &[]),
        ImportError::Slide(_) => cause("cause-unsolvable", &[]),
    };
    let values: Vec<_> =
        ["a", "b", "c"].into_iter().zip(details.into_iter().map(Into::into)).collect();
    words.with(id, &values)
}

fn of_picture(error: &PictureError) -> Cause {
    match error {
        PictureError::Io(error) => cause("cause-other", &[error]),
        PictureError::Empty => cause("cause-empty", &[]),
        PictureError::UnknownFormat => cause("cause-not-picture", &[]),
        PictureError::Unsupported(format) => cause("cause-format", &[format]),
        PictureError::TooManyPixels(width, height) => cause("cause-pixels", &[width, height]),
        PictureError::NoScreenshot(..) => cause("cause-no-board", &[]),
        PictureError::TooManyBytes => cause("cause-bytes", &[]),
        PictureError::Damaged => cause("cause-damaged", &[]),
    }
}

fn of_link_text(error: &link::ReadError) -> Cause {
    use link::ReadError as Error;
    match error {
        Error::Empty | Error::TileInPadding(_) => cause("cause-no-board", &[]),
        Error::NotACell(line, word) | Error::FaceTooLarge(line, word) => {
            cause("cause-cell", &[line, word])
        }
        Error::Ragged { line, found, expected } => cause("cause-ragged", &[line, found, expected]),
        Error::Brackets(line) => cause("cause-brackets", &[line]),
        Error::Board(link::BoardError::TooManyFaces(faces)) => cause("cause-faces", &[faces]),
        Error::Size(_) | Error::Board(_) => cause("cause-size", &[]),
    }
}

fn of_slide_text(error: &slide::ReadError) -> Cause {
    use slide::{BoardError, ReadError::Board};
    match error {
        Board(BoardError::Repeated { repeated, missing }) => {
            cause("cause-repeated", &[repeated, missing])
        }
        Board(BoardError::NoSuchPiece(size, piece)) => cause("cause-piece", &[size, piece]),
        Board(BoardError::CellCount(size, count)) => cause("cause-count", &[size, count]),
        Board(BoardError::TooLarge(size)) => cause("cause-large-slide", &[size]),
        slide::ReadError::NotANumber(word) => cause("cause-number", &[word]),
        _ => cause("cause-size", &[]),
    }
}
