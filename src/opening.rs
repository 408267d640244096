//! What the game is asked to show.

use crate::{
    code::CodeError,
    link,
    picture::{Photo, Picture},
    slide,
};

pub(crate) enum Opening {
    Title,
    /// The title, with a word on the code that could not be opened.
    BadCode(CodeError),
    Link(Box<link::round::Round>),
    Slide {
        round: Box<slide::round::Round>,
        picture: Picture,
        /// For [`Picture::Photo`], when it is new.
        photo: Option<Photo>,
    },
}
