//! Which part of a picture a grid of square pieces covers. A picture is never stretched.

use image::{Rgba, RgbaImage, imageops};
use serde::{Deserialize, Serialize};

use crate::Size;

/// Smaller pieces are scaled up, so that their rounded corners stay smooth.
const MIN_PIECE_SIDE: u32 = 128;
const MAX_SIDE: u32 = 2048;
/// A whole picture gets at most this many times more, or fewer, pieces than were asked for.
const MOST_PIECES_RATIO: f32 = 1.35;
/// Around a whole picture that does not fill its grid.
pub const MOUNT: [u8; 3] = [0x36, 0x5b, 0x65];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Framing {
    Crop(Crop),
    Whole,
}

/// A part of a picture that fills the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedCrop")]
pub struct Crop {
    /// Where it lies, in per cent of the way from the left and from the top.
    pub at: [u8; 2],
    /// How many steps smaller it is than the largest such part.
    pub zoom: u8,
}

/// Up to version 3, a save had one number for a crop, which could not zoom.
#[derive(Deserialize)]
#[serde(untagged)]
enum SavedCrop {
    Along(u8),
    Zoomed { at: [u8; 2], zoom: u8 },
}

impl From<SavedCrop> for Crop {
    fn from(saved: SavedCrop) -> Self {
        match saved {
            SavedCrop::Along(percent) => Self { at: [percent; 2], zoom: 0 },
            SavedCrop::Zoomed { at, zoom } => Self { at, zoom },
        }
    }
}

impl Crop {
    /// Each step magnifies by a quarter, so this many make it nearly four times.
    pub const MOST_ZOOM: u8 = 6;
    const STEP: f32 = 1.25;
}

impl Default for Framing {
    fn default() -> Self {
        Self::Crop(Crop { at: [50, 50], zoom: 0 })
    }
}

impl Framing {
    /// The first crop of a photo. An upright one is most often of a person, whose head is at the top.
    pub fn first_for((width, height): (u32, u32)) -> Self {
        if height > width { Self::Crop(Crop { at: [50, 0], zoom: 0 }) } else { Self::default() }
    }

    /// The grid's top left corner and a piece's side, in the picture's pixels.
    pub fn window(self, (width, height): (u32, u32), grid: Size) -> ([f32; 2], f32) {
        let picture = [width as f32, height as f32];
        let cells = [grid.width() as f32, grid.height() as f32];
        let [across, down] = [picture[0] / cells[0], picture[1] / cells[1]];
        let (side, percents) = match self {
            Self::Crop(Crop { at, zoom }) => {
                (across.min(down) / Crop::STEP.powi(zoom.min(Crop::MOST_ZOOM).into()), at)
            }
            Self::Whole => (across.max(down), [50, 50]),
        };
        let share = |axis: usize| f32::from(percents[axis].min(100)) / 100.0;
        ([0, 1].map(|axis| (picture[axis] - side * cells[axis]) * share(axis)), side)
    }

    /// What the grid covers, with sides that it divides exactly.
    pub fn apply(self, picture: &RgbaImage, grid: Size) -> RgbaImage {
        let (corner, side) = self.window(picture.dimensions(), grid);
        let columns = grid.width() as u32;
        let rows = grid.height() as u32;
        let piece = (side.round() as u32).clamp(MIN_PIECE_SIDE, MAX_SIDE / columns.max(rows));
        let width = piece * columns;
        let height = piece * rows;
        if piece as f32 == side && corner.iter().all(|&at| at >= 0.0) {
            return imageops::crop_imm(picture, corner[0] as u32, corner[1] as u32, width, height)
                .to_image();
        }
        let source = |axis: usize, at: u32| corner[axis] + (at as f32 + 0.5) * side / piece as f32;
        let [last_x, last_y] =
            [picture.width(), picture.height()].map(|length| length as f32 - 1.0);
        RgbaImage::from_fn(width, height, |x, y| {
            let x = source(0, x) - 0.5;
            let y = source(1, y) - 0.5;
            let is_inside = x >= -0.5 && y >= -0.5 && x <= last_x + 0.5 && y <= last_y + 0.5;
            let pixel = is_inside.then(|| {
                imageops::interpolate_bilinear(picture, x.clamp(0.0, last_x), y.clamp(0.0, last_y))
            });
            let [red, green, blue] = pixel.flatten().map_or(MOUNT, |Rgba([r, g, b, _])| [r, g, b]);
            Rgba([red, green, blue, u8::MAX])
        })
    }
}

/// The grid that is nearest to the picture's shape, among those with about as many pieces as
/// `like`.
pub fn grid_for((width, height): (u32, u32), like: Size) -> Size {
    let excess = |grid: &Size| (grid.area() as f32 / like.area() as f32).ln().abs();
    let misfit = |grid: &Size| {
        let shape =
            (width as f32 * grid.height() as f32 / (height as f32 * grid.width() as f32)).ln();
        3.0 * shape.abs() + excess(grid)
    };
    let grids =
        (3..=10).flat_map(|columns| (3..=10).flat_map(move |rows| Size::new(columns, rows)));
    let near = grids.filter(|grid| excess(grid) <= MOST_PIECES_RATIO.ln());
    near.min_by(|a, b| misfit(a).total_cmp(&misfit(b))).unwrap_or(like)
}
