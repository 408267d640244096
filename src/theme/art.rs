//! The embedded sprites and icons. The build draws the sheets from `assets/`.

use std::{f32::consts::FRAC_PI_2, io::Cursor};

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::{DynamicImage, RgbaImage, codecs::png::PngDecoder};
use linkslide_core::{notation::data_lines, picture, round::link::TileSet};

use super::squares::{FaceArt, Icon, Part, SHEET_COLUMNS};

/// A part's square is this many times the thing drawn in it, to leave room for shadows.
pub const PART_SIZE: f32 = 1.25;
/// A face's square, and how far above its tile's centre it sits, in cells.
pub const FACE_SIZE: f32 = 0.8;
pub const FACE_RISE: f32 = 0.028;

/// A Mahjong face's square, in the shorter sides of its tile.
const MAHJONG_FACE_SIZE: f32 = 1.08;
/// In any smaller mipmap, neighbouring squares of the sheet would bleed into each other.
pub(super) const TILE_MIPMAPS: u32 = 4;

struct Sheet {
    image: Handle<Image>,
    side: f32,
}

impl Sheet {
    fn new(sheet: RgbaImage, mipmaps: u32, images: &mut Assets<Image>) -> Self {
        let side = sheet.width() as f32 / SHEET_COLUMNS as f32;
        Self { image: images.add(texture(sheet, mipmaps)), side }
    }

    fn rect(&self, slot: usize) -> Rect {
        let corner = Vec2::new((slot % SHEET_COLUMNS) as f32, (slot / SHEET_COLUMNS) as f32);
        Rect::from_corners(corner * self.side, (corner + 1.0) * self.side)
    }

    fn sprite(&self, slot: usize, size: f32) -> Sprite {
        let rect = Some(self.rect(slot));
        let custom_size = Some(Vec2::splat(size));
        Sprite { image: self.image.clone(), rect, custom_size, ..default() }
    }

    fn node(&self, slot: usize) -> ImageNode {
        ImageNode::new(self.image.clone())
            .with_rect(self.rect(slot))
            .with_mode(NodeImageMode::Stretch)
    }
}

#[derive(Resource)]
pub struct Art {
    tiles: Sheet,
    icons: Sheet,
    /// The animals' sheet; none until a browser has fetched it.
    animals: Option<Sheet>,
    /// Whose faces are on the sheet; none while it has the stand-in.
    pub set: Option<TileSet>,
}

pub(super) fn decode(png: &[u8]) -> RgbaImage {
    let decoder = PngDecoder::new(Cursor::new(png));
    decoder.and_then(DynamicImage::from_decoder).expect("the build wrote a PNG").into_rgba8()
}

impl Art {
    pub(super) fn new(tiles: Handle<Image>, images: &mut Assets<Image>) -> Self {
        let width = images.get(&tiles).expect("the tile sheet comes first").width();
        let tiles = Sheet { image: tiles, side: width as f32 / SHEET_COLUMNS as f32 };
        let icons = decode(include_bytes!(concat!(env!("OUT_DIR"), "/icons.png")));
        Self { tiles, icons: Sheet::new(icons, 2, images), animals: None, set: None }
    }

    pub fn has(&self, set: TileSet) -> bool {
        self.set == Some(set)
    }

    pub(super) fn has_animals(&self) -> bool {
        self.animals.is_some()
    }

    pub(super) fn add_animals(&mut self, png: &[u8], images: &mut Assets<Image>) {
        self.animals = Some(Sheet::new(decode(png), TILE_MIPMAPS, images));
    }

    /// A part drawn `size` cells wide.
    pub fn part(&self, part: Part, size: f32, color: Color) -> Sprite {
        Sprite { color, ..self.tiles.sprite(part as usize, size * PART_SIZE) }
    }

    /// A part that fills a cell of a Link board. `aspect` is the cell's height, in widths.
    pub fn tile(&self, part: Part, color: Color, aspect: f32) -> Sprite {
        let custom_size = Some(Vec2::new(1.0, aspect) * PART_SIZE);
        Sprite { custom_size, ..self.part(part, 1.0, color) }
    }

    /// A face for such a tile, and its place on it. A Mahjong tile that is wider than high lies on
    /// its side.
    pub fn face(&self, face: FaceArt, aspect: f32, depth: f32) -> (Sprite, Transform) {
        let is_mahjong = self.has(TileSet::Mahjong) && matches!(face, FaceArt::Picture(_));
        let mut place = Transform::from_xyz(0.0, FACE_RISE, depth);
        if is_mahjong && aspect < 1.0 {
            place.rotate_z(FRAC_PI_2);
        }
        // A tall tile has room for a face that goes nearer to its sides.
        let size =
            if is_mahjong { MAHJONG_FACE_SIZE } else { FACE_SIZE * aspect.max(1.0).powf(0.25) };
        (self.tiles.sprite(face.slot(), size * aspect.min(1.0)), place)
    }

    /// A part without the margin of its square, to be stretched or sliced.
    pub fn bare_part(&self, part: Part, size: Vec2, color: Color) -> Sprite {
        let rect = self.tiles.rect(part as usize);
        let rect = Some(Rect::from_center_size(rect.center(), rect.size() / PART_SIZE));
        Sprite { rect, custom_size: Some(size), ..self.part(part, 1.0, color) }
    }

    /// A rounded rectangle.
    pub fn panel(&self, area: Rect, radius: f32, color: Color, depth: f32) -> impl Bundle + use<> {
        Self::stretched(self.bare_part(Part::Disc, Vec2::ONE, color), area, radius, depth)
    }

    /// A glowing line round a rounded rectangle.
    pub fn frame(&self, area: Rect, radius: f32, color: Color, depth: f32) -> impl Bundle + use<> {
        let glow = 0.48 * radius;
        Self::stretched(self.part(Part::Halo, 1.0, color), area.inflate(glow), radius + glow, depth)
    }

    /// A disc cut in four, with straight sides let in.
    fn stretched(disc: Sprite, area: Rect, radius: f32, depth: f32) -> impl Bundle {
        let square = disc.rect.unwrap_or_default();
        let corner = square.width() / 2.0 - 1.0;
        let scale = radius / corner;
        let slicer = TextureSlicer { border: BorderRect::all(corner), ..default() };
        let slices = slicer.compute_slices(square, Some(area.size() / scale));
        let piece = move |slice: TextureSlice| {
            let rect = Some(slice.texture_rect);
            let custom_size = Some(slice.draw_size);
            (
                Sprite { rect, custom_size, ..disc.clone() },
                Transform::from_translation(slice.offset.extend(0.0)),
            )
        };
        let place = Transform::from_translation(area.center().extend(depth));
        (
            place.with_scale(Vec3::new(scale, scale, 1.0)),
            Visibility::default(),
            Children::spawn(SpawnIter(slices.into_iter().map(piece))),
        )
    }

    pub fn icon(&self, icon: Icon, size: f32, color: Color) -> Sprite {
        Sprite { color, ..self.icons.sprite(icon as usize, size) }
    }

    pub fn part_node(&self, part: Part) -> ImageNode {
        self.tiles.node(part as usize)
    }

    pub fn face_node(&self, face: FaceArt) -> ImageNode {
        self.tiles.node(face.slot())
    }

    /// The picture of an animal in `assets/animals.txt`.
    pub fn animal_node(&self, name: &str) -> Option<ImageNode> {
        let mut lines = data_lines(include_str!("../../assets/animals.txt"));
        let slot = lines.position(|line| line.split(' ').next() == Some(name));
        debug_assert!(slot.is_some(), "no picture of {name}");
        Some(self.animals.as_ref()?.node(slot?))
    }

    pub fn icon_node(&self, icon: Icon) -> ImageNode {
        self.icons.node(icon as usize)
    }
}

/// A picture for the GPU, with up to `mipmaps` smaller copies. Its pixels move there, and are not kept.
pub fn texture(picture: RgbaImage, mipmaps: u32) -> Image {
    let mut image = blank_texture(picture.width(), picture.height());
    let (pixels, levels) = picture::mipmaps(picture, mipmaps);
    image.data = Some(pixels);
    image.texture_descriptor.mip_level_count = levels;
    image
}

pub(super) fn blank_texture(width: u32, height: u32) -> Image {
    let format = TextureFormat::Rgba8UnormSrgb;
    let usage = RenderAssetUsages::RENDER_WORLD;
    Image::new_uninit(Extent3d { width, height, ..default() }, TextureDimension::D2, format, usage)
}
