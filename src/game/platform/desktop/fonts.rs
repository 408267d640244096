//! Finds the system's font for Chinese.

use fontdb::{Database, Family, Query, Weight};

use crate::game::platform::Fetch;

/// The usual ones of Linux, Windows and macOS, the best first.
const FAMILIES: [&str; 12] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "Microsoft YaHei",
    "Hiragino Sans GB",
    "Heiti SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "SimHei",
    "SimSun",
    "Arial Unicode MS",
];

/// Regular, and bold.
pub(in crate::game) fn chinese_fonts() -> Fetch<[Vec<u8>; 2]> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let read = |weight| {
        let query = Query { families: &FAMILIES.map(Family::Name), weight, ..Query::default() };
        fonts.with_face_data(fonts.query(&query)?, lone_face)?
    };
    read(Weight::NORMAL)
        .zip(read(Weight::BOLD))
        .map_or(Fetch::Missing, |files| Fetch::Ready(files.into()))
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
