//! Every colour in the game.

use bevy::prelude::*;
use linkslide_core::sound::Heat;

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

const fn translucent(rgb: u32, alpha: u8) -> Color {
    Color::srgba_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, alpha)
}

/// The shade over a scene, and what stands in for one that has yet to come.
pub(in crate::game) const NIGHT: Color = hex(0x0b1424);
pub(in crate::game) const FELT: Color = hex(0x14603c);
/// Under any text that stands over a scene. It is just opaque enough for that to be read over white.
pub(in crate::game) const PANEL: Color = translucent(0x0d1829, 248);
pub(in crate::game) const PANEL_EDGE: Color = translucent(0xffffff, 14);
/// Over the scene, behind a Link board.
pub(in crate::game) const VEIL: Color = translucent(0x0b1424, 218);
/// A raised part of a panel.
pub(in crate::game) const CARD: Color = hex(0x1a2940);
/// The floor under pieces, and behind pictures on cards.
pub(in crate::game) const WELL: Color = hex(0x0b1a1f);
pub(in crate::game) const WALL: Color = hex(0x5d7396);

pub(in crate::game) const TEXT: Color = hex(0xf4efe2);
pub(in crate::game) const QUIET_TEXT: Color = hex(0xc2cfe0);
/// Text on tiles and on the accent.
pub(in crate::game) const INK: Color = hex(0x2a2110);

pub(in crate::game) const ACCENT: Color = hex(0xffb938);
pub(in crate::game) const PATH: Color = hex(0xffc95c);
pub(in crate::game) const HINT: Color = hex(0x5eead4);
pub(in crate::game) const WARNING: Color = hex(0xffab9e);
/// The countdown's panel in its last seconds.
pub(in crate::game) const ALARM: Color = hex(0x9c1f2e);

/// Multiplies a tile under the pointer, a hinted one, and one that is not lit up.
pub(in crate::game) const HOVERED_TILE: Color = hex(0xfff1cf);
pub(in crate::game) const HINTED_TILE: Color = hex(0xb4fff0);
pub(in crate::game) const DIMMED_TILE: Color = hex(0x717f94);

pub(in crate::game) const ICE: Color = hex(0xc9f0ff);
pub(in crate::game) const STONE: Color = hex(0x8891a1);
pub(in crate::game) const PIN: Color = hex(0xff5d6e);
/// They multiply a tile. The locks have the colour of their keys.
pub(in crate::game) const KEY_TILE: Color = hex(0x8558f5);
pub(in crate::game) const CLOCK_TILE: Color = hex(0x12767f);

/// A combo's line, frame and ring.
pub(in crate::game) fn heat(heat: Heat) -> Color {
    match heat {
        Heat::Cool => PATH,
        Heat::Warm => FLAME,
        Heat::Hot => hex(0xff6584),
    }
}

/// Gold, silver and bronze.
pub(in crate::game) const MEDALS: [Color; 3] = [ACCENT, hex(0xd7e0ee), hex(0xe08d5a)];
pub(in crate::game) const FLAME: Color = hex(0xff8a3d);

/// A button at rest, under the pointer, and pressed.
pub(in crate::game) const BUTTON: [Color; 3] = [hex(0x2b3f5e), hex(0x3a5278), hex(0x23344f)];
pub(in crate::game) const PRIMARY_BUTTON: [Color; 3] = [ACCENT, hex(0xffcb66), hex(0xe8a324)];
pub(in crate::game) const CHOSEN_BUTTON: [Color; 3] = [TEXT, hex(0xfffcf4), hex(0xe0d8c4)];

pub(in crate::game) const DISABLED_BUTTON: Color = hex(0x162236);
pub(in crate::game) const DISABLED_TEXT: Color = hex(0x64758f);

/// A race's rivals. The player has [`HINT`], on a lane of its own colour.
pub(in crate::game) const RIVALS: [Color; 6] =
    [hex(0xff8f7d), hex(0xb79cff), hex(0x8ccbff), hex(0xffd27a), hex(0xff9ad5), hex(0xb5e36b)];
pub(in crate::game) const OWN_LANE: Color = hex(0x17414b);

/// Confetti, and the rows of numbered pieces.
pub(in crate::game) const FESTIVE: [Color; 5] =
    [hex(0xffd27a), hex(0xffab9b), hex(0x9cecd9), hex(0xa9d3ff), hex(0xdcbcff)];
