//! The game: Bevy plugins around the rules.
//!
//! Devices produce gestures, a puzzle turns gestures into commands, the round applies and saves
//! them, and entities then follow the round. [`schedule`] puts those steps in order.
//!
//! The modules are layers, and each may import only from those listed after it: `launch`, `menus`,
//! `link` and `slide`, `modes`, `race`, `play`, `board`, `input`, `ui`, `i18n`, `theme`, `profile`, `platform`,
//! `language` and `schedule`.

mod board;
mod i18n;
mod input;
mod language;
mod launch;
mod link;
mod menus;
mod modes;
mod platform;
mod play;
mod profile;
mod race;
mod schedule;
mod slide;
#[cfg(test)]
mod tests;
mod theme;
mod ui;

#[cfg(not(target_family = "wasm"))]
pub(crate) use launch::run;
