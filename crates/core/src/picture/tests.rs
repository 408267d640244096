use std::io::Cursor;

use image::{
    DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage,
    codecs::{jpeg::JpegEncoder, webp::WebPEncoder},
};

use super::{decode::decode, *};
use crate::Size;

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn red_left() -> RgbImage {
    RgbImage::from_fn(64, 32, |x, y| {
        Rgb(if x < 32 { [250, 0, (x * y % 7) as u8] } else { [0, 0, 250] })
    })
}

fn is_red(pixel: Rgba<u8>) -> bool {
    pixel[0] > 200 && pixel[2] < 50
}

fn refusal(bytes: &[u8]) -> String {
    decode(Cursor::new(bytes)).unwrap_err().to_string()
}

#[test]
fn every_format_is_told_by_content_and_refused_when_cut_off() {
    let folder = tempfile::tempdir().unwrap();
    for format in
        [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp]
    {
        let bytes = encoded(red_left(), format);
        let path = folder.path().join("我的 Photo.TXT");
        std::fs::write(&path, &bytes).unwrap();
        let photo = Photo::open(&path).unwrap();
        for pixels in [Photo::from_jpeg(photo.jpeg.clone()).unwrap().pixels, photo.pixels] {
            assert!(is_red(pixels[(8, 8)]) && !is_red(pixels[(56, 8)]), "{format:?}");
        }
        assert!(refusal(&bytes[..bytes.len() * 9 / 10]).contains("cut off"), "{format:?}");
    }
}

#[test]
fn deep_and_grey_pictures_keep_their_tones() {
    let grey = DynamicImage::from(image::GrayImage::from_pixel(8, 8, image::Luma([100])));
    for bytes in [
        encoded(grey.to_luma16(), ImageFormat::Png),
        encoded(grey.to_rgba16(), ImageFormat::Png),
        encoded(grey, ImageFormat::Jpeg),
    ] {
        assert_eq!(decode(Cursor::new(bytes)).unwrap()[(3, 3)], Rgba([100, 100, 100, 255]));
    }
}

#[test]
fn transparency_gets_a_backing_and_huge_sides_shrink() {
    let picture = decode(Cursor::new(encoded(RgbaImage::new(4096, 8), ImageFormat::Png))).unwrap();
    assert_eq!(
        (picture.dimensions(), picture[(5, 1)]),
        ((2048, 4), Rgba([0xff, 0xfa, 0xf0, 0xff]))
    );
}

#[test]
fn a_photo_taken_sideways_is_turned_upright() {
    let turn_clockwise = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut jpeg = Vec::new();
    let mut webp = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
    red_left().write_with_encoder(encoder).unwrap();
    let mut encoder = WebPEncoder::new_lossless(&mut webp);
    encoder.set_exif_metadata([b"Exif\0\0", &turn_clockwise[..]].concat()).unwrap();
    red_left().write_with_encoder(encoder).unwrap();
    for bytes in [jpeg, webp] {
        let picture = decode(Cursor::new(bytes)).unwrap();
        assert!(
            picture.dimensions() == (32, 64)
                && is_red(picture[(16, 8)])
                && !is_red(picture[(16, 56)])
        );
    }
}

#[test]
fn other_files_are_refused_by_cause() {
    assert!(refusal(b"").contains("empty"));
    assert!(refusal(b"Dear diary").contains("not a JPEG"));
    assert!(refusal(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic").contains("HEIC"));
    assert!(refusal(b"\0\0\0\x1cftypmif1\0\0\0\0mif1avifmiaf").contains("AVIF"));
    // Nothing follows these headers, so the refusal can come only from them.
    assert!(refusal(b"\xff\xd8\xff\xc0\0\x08\x08\x4e\x20\x4e\x20\x03").contains("at 20000x20000"));
    let mut bmp = encoded(red_left(), ImageFormat::Bmp);
    bmp[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
    assert!(refusal(&bmp[..60]).contains("200 megapixels"));

    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(200_000_001).unwrap();
    assert!(matches!(Photo::open(huge.path()), Err(PictureError::TooManyBytes)));
}

fn ramp(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        Rgba([(x * 255 / (width - 1)) as u8, (y * 255 / (height - 1)) as u8, 0, 255])
    })
}

#[test]
fn pieces_are_the_chosen_crop_in_reading_order() {
    let picture = ramp(800, 800);
    let grid = Size::of::<4, 3>();
    for (percent, top) in [(0, 0), (50, 100), (100, 200)] {
        let pieces: Vec<_> =
            slice(&Framing::Crop(Crop { at: [percent; 2], zoom: 0 }).apply(&picture, grid), grid)
                .collect();
        assert_eq!((pieces.len(), pieces[6].dimensions()), (12, (200, 200)));
        assert_eq!((pieces[6][(100, 100)], pieces[6][(0, 0)][3]), (picture[(500, top + 300)], 0));
    }
}

#[test]
fn an_undivided_side_loses_no_strip_and_a_whole_picture_is_not_stretched() {
    let mut picture = ramp(1003, 1003);
    for y in 0..1003 {
        picture[(1002, y)] = Rgba([0, 0, 255, 255]);
    }
    let framed = Framing::default().apply(&picture, Size::of::<5, 5>());
    assert!(framed.width().is_multiple_of(5) && framed[(framed.width() - 1, 9)][2] > 200);

    let grid = grid_for((1600, 900), Size::of::<4, 4>());
    let whole = Framing::Whole.apply(&ramp(1600, 900), grid);
    let shown = (0..whole.height()).filter(|&y| whole[(9, y)].0[..3] != MOUNT).count();
    assert_eq!((grid.to_string().as_str(), whole.width(), shown), ("5x3", 1600, 900));
    let dot = RgbaImage::from_pixel(1, 1, Rgba([9, 9, 9, 255]));
    assert_eq!(Framing::default().apply(&dot, Size::of::<10, 2>()).dimensions(), (1280, 256));
}

#[test]
fn a_whole_picture_of_any_shape_gets_about_as_many_pieces_as_were_asked_for() {
    for pixels in [(900, 900), (600, 900), (1600, 900), (2000, 300), (300, 2000)] {
        for like in (3..=10).map(|side| Size::new(side, side).unwrap()) {
            let grid = grid_for(pixels, like);
            assert!(
                10 * grid.area().max(like.area()) <= 14 * grid.area().min(like.area()),
                "{grid}"
            );
            assert_eq!(grid.width().cmp(&grid.height()), pixels.0.cmp(&pixels.1), "{grid}");
        }
    }
}

#[test]
fn blank_sky_looks_alike() {
    let mut picture = ramp(400, 400);
    let grid = Size::of::<4, 4>();
    assert_eq!(lookalikes(&picture, grid), None);
    for (x, _, pixel) in picture.enumerate_pixels_mut().filter(|&(x, y, _)| x >= 200 && y < 100) {
        *pixel = Rgba([90, 150, 200 + (x / 50) as u8, 255]);
    }
    assert_eq!(lookalikes(&picture, grid), Some((2, 3)));
}

#[test]
fn a_wide_gamut_photo_keeps_its_colours() {
    use image::{ImageEncoder, codecs::png::PngEncoder};
    let mut png = Vec::new();
    let mut encoder = PngEncoder::new(&mut png);
    encoder.set_icc_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    // sRGB's pure red, as CSS Color 4 gives it in Display P3: 0.9175, 0.2003, 0.1386.
    encoder.write_image(&[234, 51, 35], 1, 1, image::ExtendedColorType::Rgb8).unwrap();
    let [red, green, blue, _] = decode(std::io::Cursor::new(png)).unwrap()[(0, 0)].0;
    assert!(red >= 253 && green <= 6 && blue <= 6, "{red} {green} {blue}");
}

#[test]
fn a_picture_is_told_from_board_text_by_its_contents_or_its_name() {
    assert!(!is_picture("board.txt", b"BMAACCDD\nEEFFBMGG\nHHIIJJKK"));
    assert!(is_picture("photo.JPG", b"1 2\n2 1"));
    for (start, format) in [("%PDF-1.7", "PDF"), ("<?xml version=\"1.0\"?>\n<svg>", "SVG")] {
        assert!(is_picture("file", start.as_bytes()));
        assert!(decode(std::io::Cursor::new(start)).unwrap_err().to_string().contains(format));
    }
}

#[test]
fn a_crop_zooms_about_its_place_and_an_upright_photo_keeps_its_top() {
    let grid = Size::of::<4, 4>();
    assert_eq!(Framing::first_for((900, 1600)).window((900, 1600), grid), ([0.0, 0.0], 225.0));
    assert_eq!(Framing::first_for((1600, 900)).window((1600, 900), grid), ([350.0, 0.0], 225.0));
    let close = Framing::Crop(Crop { at: [100, 50], zoom: 1 });
    assert_eq!(close.window((1000, 2000), grid), ([200.0, 600.0], 200.0));
    for (text, at, zoom) in
        [(r#"{"crop":7}"#, [7, 7], 0), (r#"{"crop":{"at":[1,2],"zoom":3}}"#, [1, 2], 3)]
    {
        assert_eq!(
            serde_json::from_str::<Framing>(text).unwrap(),
            Framing::Crop(Crop { at, zoom })
        );
    }
}
