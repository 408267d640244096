//! Prepares `assets/` for the program: lists the languages, and draws the art.

#[cfg(feature = "game")]
mod art;
#[cfg(feature = "game")]
mod windows;

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/text");
    list_languages()?;
    pass_on_address();
    #[cfg(feature = "game")]
    art::draw_all()?;
    #[cfg(feature = "game")]
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        windows::add_resources()?;
    }
    Ok(())
}

/// Where the web build is published, for Share to link to. It is empty if there is no such place.
fn pass_on_address() {
    println!("cargo::rerun-if-env-changed=LINKSLIDE_URL");
    let address = env::var("LINKSLIDE_URL").unwrap_or_default();
    let address = address.trim();
    let is_link =
        matches!(address.split_once("://"), Some(("http" | "https", rest)) if !rest.is_empty());
    if !address.is_empty() && (!is_link || address.contains([' ', '#', '\n'])) {
        println!(
            "cargo::error=LINKSLIDE_URL must begin with https:// or http://, and hold no # or space"
        );
    }
    println!("cargo::rustc-env=LINKSLIDE_URL={address}");
}

/// Writes each language's id and messages into `languages.rs`, with English first. A browser fetches
/// the others' messages, so its build gets only the lines that describe those languages.
fn list_languages() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("assets/text");
    let for_web = env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm";
    let mut languages = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if let Some(id) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            let (text, is_english) = (fs::read_to_string(&path)?, id == "english");
            let is_built_in = |line: &&str| is_english || !for_web || line.starts_with("language-");
            let text: String = text.split_inclusive('\n').filter(is_built_in).collect();
            languages.push((!is_english, format!("({id:?}, {text:?}),")));
        }
    }
    languages.sort();
    let entries: String = languages.into_iter().map(|(_, entry)| entry).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&[{entries}]"))?)
}
