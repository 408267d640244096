//! Prepares `assets/` for the program: lists the languages, and draws the art.

#[cfg(feature = "game")]
mod art;

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/text");
    list_languages()?;
    #[cfg(feature = "game")]
    art::draw_all()?;
    Ok(())
}

/// Writes each language's id and messages into `languages.rs`, with English first.
fn list_languages() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("assets/text");
    let mut languages = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if let Some(id) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            languages.push((id != "english", format!("({id:?}, include_str!({path:?})),")));
        }
    }
    languages.sort();
    let entries: String = languages.into_iter().map(|(_, entry)| entry).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&[{entries}]"))?)
}
