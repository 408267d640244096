//! What the game shows first.

use image::RgbaImage;

use crate::{link, slide};

pub(crate) enum Opening {
    Title,
    Link(Box<link::round::Round>),
    /// With the player's own picture, if they gave one.
    Slide(Box<slide::round::Round>, Option<RgbaImage>),
}
