//! Every colour in the game.

use bevy::prelude::*;

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub(in crate::game) const BACKDROP_CENTRE: Color = hex(0x1d4049);
pub(in crate::game) const BACKDROP_EDGE: Color = hex(0x0e2026);
pub(in crate::game) const CARD: Color = hex(0x264952);
/// The floor under pieces, and behind pictures on cards.
pub(in crate::game) const WELL: Color = hex(0x0b1a1f);
pub(in crate::game) const WALL: Color = hex(0x46707a);

pub(in crate::game) const TEXT: Color = hex(0xf4efe2);
pub(in crate::game) const QUIET_TEXT: Color = hex(0x9db8bb);
/// Text on tiles and on the accent.
pub(in crate::game) const INK: Color = hex(0x2a2110);

pub(in crate::game) const ACCENT: Color = hex(0xffb938);
pub(in crate::game) const PATH: Color = hex(0xffc95c);
pub(in crate::game) const HINT: Color = hex(0x5eead4);
pub(in crate::game) const WARNING: Color = hex(0xff8a7a);
/// Multiplies a tile under the pointer, a hinted one, and one that is not lit up.
pub(in crate::game) const HOVERED_TILE: Color = hex(0xfff1cf);
pub(in crate::game) const HINTED_TILE: Color = hex(0xb4fff0);
pub(in crate::game) const DIMMED_TILE: Color = hex(0x71868a);

pub(in crate::game) const ICE: Color = hex(0xc9f0ff);
pub(in crate::game) const STONE: Color = hex(0x8891a1);

/// A button at rest, under the pointer, and pressed.
pub(in crate::game) const BUTTON: [Color; 3] = [hex(0x365b65), hex(0x446e79), hex(0x2e505a)];
pub(in crate::game) const PRIMARY_BUTTON: [Color; 3] = [ACCENT, hex(0xffcb66), hex(0xe8a324)];
pub(in crate::game) const CHOSEN_BUTTON: [Color; 3] = [TEXT, hex(0xfffcf4), hex(0xe0d8c4)];
/// Readable on light and dark buttons alike.
pub(in crate::game) const KEY_CAP: Color = hex(0x86a3a8);
pub(in crate::game) const DISABLED_BUTTON: Color = hex(0x1f3b43);
pub(in crate::game) const DISABLED_TEXT: Color = hex(0x5c7a80);

/// Confetti, and the rows of numbered pieces.
pub(in crate::game) const FESTIVE: [Color; 5] =
    [hex(0xffd27a), hex(0xffab9b), hex(0x9cecd9), hex(0xa9d3ff), hex(0xdcbcff)];
