//! From a file's bytes to an upright, opaque picture of a size that any GPU takes.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Seek},
    path::Path,
};

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

/// The largest texture that WebGL2 guarantees.
const MAX_SIDE: u32 = 2048;
const MAX_PIXELS: u64 = 200_000_000;
/// What shows through transparent parts.
const BACKING: [u8; 3] = [0xff, 0xfa, 0xf0];

#[derive(Debug, thiserror::Error)]
pub(crate) enum PictureError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is not a PNG or JPEG picture")]
    UnknownFormat,
    #[error("at {0}x{1} it is over the limit of 200 megapixels")]
    TooLarge(u32, u32),
    #[error("it is damaged or cut off ({0})")]
    Damaged(#[from] ImageError),
}

pub(crate) fn open(path: &Path) -> Result<RgbaImage, PictureError> {
    decode(BufReader::new(File::open(path)?))
}

/// Tells the format by content, since names are often wrong.
pub(crate) fn decode(source: impl BufRead + Seek) -> Result<RgbaImage, PictureError> {
    let mut reader = ImageReader::new(source).with_guessed_format()?;
    if !matches!(reader.format(), Some(ImageFormat::Png | ImageFormat::Jpeg)) {
        return Err(PictureError::UnknownFormat);
    }
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_PIXELS * 8);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(PictureError::TooLarge(width, height));
    }
    let (orientation, transparent) = (decoder.orientation()?, decoder.color_type().has_alpha());
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if width.max(height) > MAX_SIDE {
        picture = picture.thumbnail(MAX_SIDE, MAX_SIDE);
    }
    picture.apply_orientation(orientation);
    let mut picture = picture.into_rgba8();
    if transparent {
        put_on_backing(&mut picture);
    }
    Ok(picture)
}

fn put_on_backing(picture: &mut RgbaImage) {
    for pixel in picture.pixels_mut() {
        let alpha = u16::from(std::mem::replace(&mut pixel[3], u8::MAX));
        for (channel, backing) in pixel.0.iter_mut().zip(BACKING) {
            *channel =
                ((u16::from(*channel) * alpha + u16::from(backing) * (255 - alpha)) / 255) as u8;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use image::{ImageEncoder, Rgb, RgbImage, Rgba, codecs::jpeg::JpegEncoder};

    use super::*;

    fn png(picture: &RgbaImage) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
        bytes.into_inner()
    }

    #[test]
    fn transparency_gets_a_backing_and_huge_sides_shrink() {
        let picture = decode(Cursor::new(png(&RgbaImage::new(4096, 8)))).unwrap();
        assert_eq!(picture.dimensions(), (2048, 4));
        assert_eq!(picture[(5, 1)], Rgba([0xff, 0xfa, 0xf0, 0xff]));
    }

    #[test]
    fn a_photo_taken_sideways_is_turned_upright() {
        let white_left = RgbImage::from_fn(32, 16, |x, _| Rgb([if x < 16 { 255 } else { 0 }; 3]));
        let turn_clockwise = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
        encoder.encode_image(&white_left).unwrap();
        let picture = decode(Cursor::new(bytes)).unwrap();
        assert_eq!(picture.dimensions(), (16, 32));
        assert!(picture[(8, 4)][0] > 200 && picture[(8, 28)][0] < 50);
    }

    #[test]
    fn other_files_are_refused_by_cause() {
        assert!(matches!(decode(Cursor::new(b"")), Err(PictureError::UnknownFormat)));
        assert!(matches!(decode(Cursor::new(b"GIF89a....")), Err(PictureError::UnknownFormat)));
        let whole = png(&RgbaImage::from_fn(64, 64, |x, y| Rgba([(x * y) as u8; 4])));
        assert!(matches!(decode(Cursor::new(&whole[..200])), Err(PictureError::Damaged(_))));
    }
}
