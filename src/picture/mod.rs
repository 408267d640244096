//! Pictures: decoded, turned upright, cropped and cut into pieces.

mod decode;
mod mipmap;
mod slice;

pub(crate) use decode::{decode, open};
pub(crate) use mipmap::mipmaps;
pub(crate) use slice::{crop_to_grid, slice};
