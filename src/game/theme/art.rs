//! The embedded sprites and icons. The build draws the sheets from `assets/`.

use std::io::Cursor;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::{DynamicImage, RgbaImage, codecs::png::PngDecoder};
use linkslide_core::{notation::data_lines, picture, round::link::TileSet};

use super::squares::{FaceArt, Icon, Part, SHEET_COLUMNS};

/// A part's square is this many times the thing drawn in it, to leave room for shadows.
pub(in crate::game) const PART_SIZE: f32 = 1.25;
/// A face's square, and how far above its tile's centre it sits, in cells.
pub(in crate::game) const FACE_SIZE: f32 = 0.8;
pub(in crate::game) const FACE_RISE: f32 = 0.028;

/// A Mahjong tile's height, in widths.
const UPRIGHT: f32 = 1.25;
/// In any smaller mipmap, neighbouring squares of the sheet would bleed into each other.
const TILE_MIPMAPS: u32 = 4;

struct Sheet {
    image: Handle<Image>,
    side: f32,
}

impl Sheet {
    fn new(sheet: RgbaImage, mipmaps: u32, images: &mut Assets<Image>) -> Self {
        let side = sheet.width() as f32 / SHEET_COLUMNS as f32;
        let mut image = texture(sheet, mipmaps);
        image.texture_descriptor.label = Some("sheet");
        Self { image: images.add(image), side }
    }

    fn rect(&self, slot: usize) -> Rect {
        let corner = Vec2::new((slot % SHEET_COLUMNS) as f32, (slot / SHEET_COLUMNS) as f32);
        Rect::from_corners(corner * self.side, (corner + 1.0) * self.side)
    }

    fn sprite(&self, slot: usize, size: f32) -> Sprite {
        let (rect, custom_size) = (Some(self.rect(slot)), Some(Vec2::splat(size)));
        Sprite { image: self.image.clone(), rect, custom_size, ..default() }
    }

    fn node(&self, slot: usize) -> ImageNode {
        ImageNode::new(self.image.clone())
            .with_rect(self.rect(slot))
            .with_mode(NodeImageMode::Stretch)
    }
}

#[derive(Resource)]
pub(in crate::game) struct Art {
    tiles: Sheet,
    icons: Sheet,
    /// None until a browser has fetched them.
    animals: Option<Sheet>,
    /// Whose faces are on the sheet; none while it has the stand-in.
    pub set: Option<TileSet>,
}

pub(super) fn decode(png: &[u8]) -> RgbaImage {
    let decoder = PngDecoder::new(Cursor::new(png));
    decoder.and_then(DynamicImage::from_decoder).expect("the build wrote a PNG").into_rgba8()
}

/// The parts and then the faces, on one sheet so that a whole board is one draw call.
fn tile_sheet(faces: &[u8]) -> RgbaImage {
    let (parts, mut faces) =
        (decode(include_bytes!(concat!(env!("OUT_DIR"), "/parts.png"))), decode(faces));
    if faces.width() < parts.width() {
        let (width, small) = (parts.width(), faces.width());
        let pixel = |x: u32, y: u32| faces[(x * small / width, y * small / width)];
        faces = RgbaImage::from_fn(width, faces.height() * width / small, pixel);
    }
    let (width, height) = (parts.width(), parts.height() + faces.height());
    let mut pixels = parts.into_raw();
    pixels.extend_from_slice(&faces);
    RgbaImage::from_raw(width, height, pixels).expect("sheets are equally wide")
}

impl Art {
    pub(super) fn new(set: Option<TileSet>, faces: &[u8], images: &mut Assets<Image>) -> Self {
        let icons = decode(include_bytes!(concat!(env!("OUT_DIR"), "/icons.png")));
        let tiles = Sheet::new(tile_sheet(faces), TILE_MIPMAPS, images);
        Self { tiles, icons: Sheet::new(icons, 2, images), animals: None, set }
    }

    pub fn has(&self, set: TileSet) -> bool {
        self.set == Some(set)
    }

    /// Every sprite keeps its handle, and so changes at once.
    pub(super) fn change_faces(&mut self, set: TileSet, faces: &[u8], images: &mut Assets<Image>) {
        if let Some(mut image) = images.get_mut(&self.tiles.image) {
            let old_label = image.texture_descriptor.label;
            *image = texture(tile_sheet(faces), TILE_MIPMAPS);
            // With an equal descriptor Bevy would reuse the texture, and keep its old mipmaps.
            image.texture_descriptor.label = old_label.xor(Some("sheet"));
            self.set = Some(set);
        }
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

    /// A cell's height, in widths.
    pub fn aspect(&self) -> f32 {
        if self.has(TileSet::Mahjong) { UPRIGHT } else { 1.0 }
    }

    /// A part that fills a cell of a Link board.
    pub fn tile(&self, part: Part, color: Color) -> Sprite {
        let custom_size = Some(Vec2::new(1.0, self.aspect()) * PART_SIZE);
        Sprite { custom_size, ..self.part(part, 1.0, color) }
    }

    pub fn face(&self, face: FaceArt) -> Sprite {
        let is_upright = self.has(TileSet::Mahjong) && matches!(face, FaceArt::Picture(_));
        self.tiles.sprite(face.slot(), if is_upright { 1.08 } else { FACE_SIZE })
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
            let (rect, custom_size) = (Some(slice.texture_rect), Some(slice.draw_size));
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

    /// One of `assets/animals.txt`.
    pub fn animal_node(&self, name: &str) -> Option<ImageNode> {
        let mut lines = data_lines(include_str!("../../../assets/animals.txt"));
        let slot = lines.position(|line| line.split(' ').next() == Some(name));
        debug_assert!(slot.is_some(), "no picture of {name}");
        Some(self.animals.as_ref()?.node(slot?))
    }

    pub fn icon_node(&self, icon: Icon) -> ImageNode {
        self.icons.node(icon as usize)
    }
}

/// A picture for the GPU, with up to `mipmaps` smaller copies. Its pixels move there, and are not kept.
pub(in crate::game) fn texture(picture: RgbaImage, mipmaps: u32) -> Image {
    let size = Extent3d { width: picture.width(), height: picture.height(), ..default() };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, usage);
    let (pixels, levels) = picture::mipmaps(picture, mipmaps);
    image.data = Some(pixels);
    image.texture_descriptor.mip_level_count = levels;
    image
}
