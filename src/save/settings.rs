//! The player's preferences.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Language {
    English,
    Chinese,
}

impl Language {
    /// For a locale such as `zh-CN`.
    pub fn of_locale(locale: &str) -> Self {
        if locale.split(['-', '_']).next() == Some("zh") { Self::Chinese } else { Self::English }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// From 0 to [`Self::LOUDEST`].
    pub volume: u8,
    pub animation: Speed,
    pub autoplay: Speed,
    /// Tiles show black symbols in place of pictures.
    pub symbols: bool,
    /// Selecting a tile lights up its equals.
    pub light_equals: bool,
    pub hide_clock: bool,
    /// Levels have no time bar.
    pub relaxed: bool,
    /// Slide's hints follow the shortest way in place of teaching.
    pub shortest_hints: bool,
    /// None follows the system.
    pub language: Option<Language>,
    pub full_screen: bool,
    /// Free play has a time bar, and stops at a deadlock.
    pub timed: bool,
    pub strict: bool,
}

impl Settings {
    pub const LOUDEST: u8 = 10;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 6,
            animation: Speed::Normal,
            autoplay: Speed::Normal,
            symbols: false,
            light_equals: false,
            hide_clock: false,
            relaxed: false,
            shortest_hints: false,
            language: None,
            full_screen: false,
            timed: false,
            strict: false,
        }
    }
}
