//! The families of writing that need different fonts.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    /// Latin, Greek and Cyrillic.
    European,
    /// Chinese and Japanese.
    Han,
    Hangul,
    Thai,
}

impl Script {
    pub const ALL: [Self; 4] = [Self::European, Self::Han, Self::Hangul, Self::Thai];

    /// The script of a character, if the game has a font for it on every system.
    pub fn of(character: char) -> Option<Self> {
        match character {
            '\0'..='\u{52f}' | '\u{1e00}'..='\u{206f}' => Some(Self::European),
            '\u{3000}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}' | '\u{ff01}'..='\u{ff9f}' => {
                Some(Self::Han)
            }
            '\u{3131}'..='\u{318e}' | '\u{ac00}'..='\u{d7a3}' => Some(Self::Hangul),
            '\u{e01}'..='\u{e5b}' => Some(Self::Thai),
            _ => None,
        }
    }
}
