//! Pictures: decoded, turned upright, cropped and cut into pieces.

mod decode;
mod mipmap;
mod slice;

pub(crate) use decode::{decode, open};
pub(crate) use mipmap::mipmaps;
pub(crate) use slice::{crop_to_grid, slice};

/// Which picture a Slide round is cut from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picture {
    /// One of `assets/scenes`, counted from 0. Puzzle codes hold this number.
    Scene(usize),
    /// Plain numbered tiles.
    Numbers,
    /// The player's own.
    Photo,
}
