//! Draws the game's SVG art into the pictures that the binary embeds.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "game")]
    art::draw_all()?;
    Ok(())
}

#[cfg(feature = "game")]
mod art {
    use std::{
        env,
        error::Error,
        fs,
        path::{Path, PathBuf},
    };

    use image::{
        DynamicImage, RgbaImage,
        codecs::{
            jpeg::JpegEncoder,
            png::{CompressionType, FilterType, PngEncoder},
        },
        imageops,
    };
    use resvg::{
        tiny_skia::{Pixmap, Transform},
        usvg::{Options, Resolvers, Tree},
    };
    use twemoji_assets::svg::SvgTwemojiAsset;

    type Result<T> = std::result::Result<T, Box<dyn Error>>;

    /// Sheets are grids of squares, this many wide.
    const COLUMNS: u32 = 8;
    /// Faces start below the rows of `parts.svg`.
    const PART_ROWS: u32 = 2;
    const ICON_SIDE: u32 = 96;
    const TILE_SIDE: u32 = 256;
    /// Still a pixel for each of a phone's, and a third less to download.
    const WEB_TILE_SIDE: u32 = 192;
    /// Most board sides divide it.
    const SCENE_SIDE: u32 = 1440;
    const THUMBNAIL_SIDE: u32 = 360;

    pub fn draw_all() -> Result<()> {
        for source in ["assets/art", "assets/faces.txt", "assets/scenes"] {
            println!("cargo::rerun-if-changed={source}");
        }
        let out = PathBuf::from(env::var("OUT_DIR")?);
        let icons = draw(&fs::read_to_string("assets/art/icons.svg")?, COLUMNS * ICON_SIDE)?;
        let for_web = env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm";
        save_png(whiten_unseen(icons), &out.join("icons.png"))?;
        let side = if for_web { WEB_TILE_SIDE } else { TILE_SIDE };
        let tiles = tile_sheet(side)?;
        save_png(whiten_unseen(tiles), &out.join("tiles.png"))?;
        let symbols = draw(&fs::read_to_string("assets/art/symbols.svg")?, COLUMNS * side)?;
        save_png(symbols, &out.join("symbols.png"))?;
        let svg = fs::read_to_string("assets/art/app-icon.svg")?;
        for side in [192, 512] {
            save_png(draw(&svg, side)?, &out.join(format!("icon-{side}.png")))?;
        }
        draw_scenes(&out)
    }

    fn draw(svg: &str, width: u32) -> Result<RgbaImage> {
        let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default())?;
        let scale = width as f32 / tree.size().width();
        let height = (tree.size().height() * scale).round() as u32;
        let mut pixmap = Pixmap::new(width, height).ok_or("empty drawing")?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Ok(RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).ok_or("wrong size")?)
    }

    /// The GPU blends the colour of transparent pixels into edges, and black would show.
    fn whiten_unseen(mut sheet: RgbaImage) -> RgbaImage {
        sheet
            .pixels_mut()
            .filter(|pixel| pixel[3] == 0)
            .for_each(|pixel| pixel.0 = [255, 255, 255, 0]);
        sheet
    }

    /// The parts and then the faces, on one sheet so that a whole board is one draw call.
    fn tile_sheet(side: u32) -> Result<RgbaImage> {
        let list = fs::read_to_string("assets/faces.txt")?;
        let faces: Vec<_> = list
            .lines()
            .filter(|line| !line.starts_with('#'))
            .flat_map(str::split_whitespace)
            .collect();
        let rows = PART_ROWS + (faces.len() as u32).div_ceil(COLUMNS);
        let mut sheet = RgbaImage::new(COLUMNS * side, rows * side);
        let parts = draw(&fs::read_to_string("assets/art/parts.svg")?, COLUMNS * side)?;
        imageops::replace(&mut sheet, &parts, 0, 0);
        let margin = side / 16;
        for (slot, emoji) in (PART_ROWS * COLUMNS..).zip(faces) {
            let svg =
                SvgTwemojiAsset::from_emoji(emoji).ok_or(format!("no Twemoji for {emoji}"))?;
            let (x, y) = (slot % COLUMNS * side + margin, slot / COLUMNS * side + margin);
            imageops::replace(&mut sheet, &draw(svg, side - 2 * margin)?, x.into(), y.into());
        }
        Ok(sheet)
    }

    /// Draws each `assets/scenes/NN-name.svg` into `pictures/`, large and small, and lists the
    /// names in `scenes.rs` and the files in `pictures.rs`.
    fn draw_scenes(out: &Path) -> Result<()> {
        let sources = fs::read_dir("assets/scenes")?.map(|entry| Ok(entry?.path()));
        let mut sources = sources.collect::<Result<Vec<_>>>()?;
        sources.sort();
        fs::create_dir_all(out.join("pictures"))?;
        let (mut names, mut files) = (String::new(), String::new());
        for source in sources {
            let stem = source.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
            let (_, name) = stem.split_once('-').ok_or("scenes are named NN-name.svg")?;
            names += &format!("{name:?},");
            let full = DynamicImage::from(draw(&fs::read_to_string(&source)?, SCENE_SIDE)?);
            let small = full.thumbnail_exact(THUMBNAIL_SIDE, THUMBNAIL_SIDE);
            for (file, picture) in
                [(format!("{name}.jpg"), full), (format!("{name}-small.jpg"), small)]
            {
                let (path, mut bytes) = (out.join("pictures").join(&file), Vec::new());
                picture.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 85))?;
                fs::write(&path, bytes)?;
                files += &format!("({file:?}, include_bytes!({path:?})),");
            }
        }
        fs::write(out.join("scenes.rs"), format!("&[{names}]"))?;
        Ok(fs::write(out.join("pictures.rs"), format!("&[{files}]"))?)
    }

    fn save_png(picture: RgbaImage, path: &Path) -> Result<()> {
        let mut bytes = Vec::new();
        // Flat drawings pack best unfiltered.
        let encoder =
            PngEncoder::new_with_quality(&mut bytes, CompressionType::Best, FilterType::NoFilter);
        picture.write_with_encoder(encoder)?;
        Ok(fs::write(path, bytes)?)
    }
}
