//! Finds the system's fonts for the scripts that the game's own font lacks.

use std::sync::LazyLock;

use fontdb::{Database, Family, Query, Weight};

use crate::{
    language::{Language, Script},
    platform::Fetch,
};

/// The fonts to try for a name or a file's name in a script. A language's own is whole here.
pub fn spare_fonts(script: Script) -> &'static [&'static str] {
    match script {
        Script::European => &[],
        Script::Han => &["chinese"],
        Script::Hangul => &["korean"],
        Script::Thai => &["thai"],
    }
}

/// Whether a language needs another font than the game's own.
pub fn has_own_font(language: Language) -> bool {
    language.font_families().next().is_some()
}

/// The game's own font, regular and bold.
pub fn latin_fonts() -> Vec<Vec<u8>> {
    vec![notosans::REGULAR_TTF.to_vec(), notosans::BOLD_TTF.to_vec()]
}

/// The best installed font for the language with this id.
pub fn font_file(name: &str, weight: u16) -> Fetch<Vec<u8>> {
    static FONTS: LazyLock<Database> = LazyLock::new(|| {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        fonts
    });
    let Some(language) = Language::with_id(name) else { return Fetch::Missing };
    // Any font that has the language's script is better than none.
    for family in [language].into_iter().chain(Language::all()).flat_map(Language::font_families) {
        let families = [Family::Name(family)];
        let query = Query { families: &families, weight: Weight(weight), ..Query::default() };
        let file = FONTS.query(&query).and_then(|id| {
            FONTS.with_face_data(id, |file, index| {
                can_write(file, index, language).then(|| lone_face(file, index))?
            })?
        });
        if let Some(file) = file {
            return Fetch::Ready(file);
        }
    }
    Fetch::Missing
}

/// A text is set in one font, so that needs digits and Latin letters too. Some Thai fonts have none.
fn can_write(file: &[u8], index: u32, language: Language) -> bool {
    let Ok(face) = ttf_parser::Face::parse(file, index) else { return false };
    language.name().chars().chain(['1', 'a']).all(|character| face.glyph_index(character).is_some())
}

/// Bevy cannot be told which face of a collection to use, and the first is often Japanese. So the
/// face's directory of tables is put in front of the file, which makes it a font of its own.
fn lone_face(file: &[u8], index: u32) -> Option<Vec<u8>> {
    if !file.starts_with(b"ttcf") {
        return Some(file.to_vec());
    }
    let number = |at: usize| Some(u32::from_be_bytes(*file.get(at..)?.first_chunk()?));
    let start = number(12 + 4 * index as usize)? as usize;
    let length = 12 + 16 * (number(start + 4)? >> 16) as usize;
    let mut font = [file.get(start..start + length)?, file].concat();
    for offset in (12 + 8..length).step_by(16) {
        let moved = number(start + offset)?.checked_add(length as u32)?;
        font[offset..offset + 4].copy_from_slice(&moved.to_be_bytes());
    }
    Some(font)
}
