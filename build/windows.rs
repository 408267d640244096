//! Gives the Windows program the icon, the name and the version that Explorer shows.

use std::{env, error::Error, fs, path::Path};

use image::{
    ExtendedColorType,
    codecs::ico::{IcoEncoder, IcoFrame},
};
use winresource::WindowsResource;

use crate::art::draw;

pub fn add_resources() -> Result<(), Box<dyn Error>> {
    let svg = fs::read_to_string("assets/art/app-icon.svg")?;
    let mut frames = Vec::new();
    for side in [16, 24, 32, 48, 64, 256] {
        frames.push(IcoFrame::as_png(&draw(&svg, side)?, side, side, ExtendedColorType::Rgba8)?);
    }
    let icon = Path::new(&env::var("OUT_DIR")?).join("icon.ico");
    IcoEncoder::new(fs::File::create(&icon)?).encode_images(&frames)?;
    Ok(WindowsResource::new()
        .set_icon(&icon.to_string_lossy())
        .set("ProductName", "Linkslide")
        .set("FileDescription", "Linkslide")
        .compile_for("linkslide")?)
}
