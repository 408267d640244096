//! Pictures: decoded, turned upright, cropped and cut into pieces.

mod decode;
mod framing;
mod jpeg;
mod mipmap;
mod photo;
mod slice;
#[cfg(test)]
mod tests;

pub use decode::{
    MAX_BYTES, PictureError, decode_copy, decode_screenshot, is_picture, open_screenshot,
};
#[cfg(target_family = "wasm")]
pub use decode::{orientation, refusal};
pub use framing::{Crop, Framing, MOUNT, grid_for};
pub use mipmap::{mipmaps, shrink};
pub use photo::Photo;
pub use slice::{lookalikes, slice};

/// Which picture a Slide round is cut from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    /// One of the game's scenes, counted from 0. Puzzle codes hold this number.
    Scene(usize),
    /// Plain numbered tiles.
    Numbers,
    /// The player's own, by its [`Photo::id`].
    Photo(u32),
}

impl Picture {
    pub fn photo(self) -> Option<u32> {
        if let Self::Photo(id) = self { Some(id) } else { None }
    }
}
