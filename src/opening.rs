//! What the game is asked to show.

use image::RgbaImage;

use crate::{code::CodeError, link, picture::Picture, slide};

pub(crate) enum Opening {
    Title,
    /// The title, with a word on the code that could not be opened.
    BadCode(CodeError),
    Link(Box<link::round::Round>),
    Slide {
        round: Box<slide::round::Round>,
        picture: Picture,
        /// The pixels of [`Picture::Photo`], when they are new.
        photo: Option<RgbaImage>,
    },
}
