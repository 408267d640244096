//! Cutting a picture into square pieces.

use image::{
    RgbaImage,
    imageops::{self, FilterType},
};

use crate::Size;

/// Smaller pieces are scaled up, so that their rounded corners stay smooth.
const MIN_PIECE_SIDE: u32 = 128;
/// As a share of a piece's side.
const CORNER_RADIUS: f32 = 0.06;

/// The largest middle part of `picture` that `grid` divides into equal squares.
pub(crate) fn crop_to_grid(picture: &RgbaImage, grid: Size) -> RgbaImage {
    let (columns, rows) = (grid.width() as u32, grid.height() as u32);
    let (width, height) = picture.dimensions();
    let middle = |w: u32, h: u32| {
        imageops::crop_imm(picture, (width - w) / 2, (height - h) / 2, w, h).to_image()
    };
    let side = (width / columns).min(height / rows);
    if side >= MIN_PIECE_SIDE {
        return middle(side * columns, side * rows);
    }
    let part = middle(
        width.min(height * columns / rows).max(1),
        height.min(width * rows / columns).max(1),
    );
    imageops::resize(&part, MIN_PIECE_SIDE * columns, MIN_PIECE_SIDE * rows, FilterType::CatmullRom)
}

/// The pieces of a picture from [`crop_to_grid`], in reading order, with rounded corners.
pub(crate) fn slice(picture: &RgbaImage, grid: Size) -> impl Iterator<Item = RgbaImage> {
    let side = picture.width() / grid.width() as u32;
    grid.cells().map(move |cell| {
        let (x, y) = (cell.col as u32 * side, cell.row as u32 * side);
        let mut piece = imageops::crop_imm(picture, x, y, side, side).to_image();
        round_corners(&mut piece);
        piece
    })
}

fn round_corners(piece: &mut RgbaImage) {
    let last = piece.width() - 1;
    let radius = piece.width() as f32 * CORNER_RADIUS;
    for y in 0..radius as u32 {
        for x in 0..radius as u32 {
            let from_centre = (radius - x as f32 - 0.5).hypot(radius - y as f32 - 0.5);
            let alpha = ((radius - from_centre + 0.5).clamp(0.0, 1.0) * 255.0) as u8;
            for corner in [(x, y), (last - x, y), (x, last - y), (last - x, last - y)] {
                piece[corner][3] = alpha;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    #[test]
    fn pieces_are_the_middle_of_the_picture_in_reading_order() {
        let picture =
            RgbaImage::from_fn(800, 800, |x, y| Rgba([(x / 4) as u8, (y / 4) as u8, 0, 255]));
        let grid = Size::of::<4, 3>();
        let pieces: Vec<_> = slice(&crop_to_grid(&picture, grid), grid).collect();
        assert_eq!(pieces.len(), 12);
        assert_eq!(pieces[6].dimensions(), (200, 200));
        assert_eq!(pieces[6][(100, 100)], picture[(500, 400)]);
        assert_eq!(pieces[6][(0, 0)][3], 0);
    }

    #[test]
    fn a_single_pixel_is_scaled_up_to_any_grid() {
        let dot = RgbaImage::from_pixel(1, 1, Rgba([9, 9, 9, 255]));
        assert_eq!(crop_to_grid(&dot, Size::of::<10, 2>()).dimensions(), (1280, 256));
    }
}
