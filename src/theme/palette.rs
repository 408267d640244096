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
pub const NIGHT: Color = hex(0x0b1424);
pub const FELT: Color = hex(0x14603c);
/// The ground under any text that stands over a scene. It is just opaque enough for that to be read
/// over white.
pub const PANEL: Color = translucent(0x0d1829, 248);
pub const PANEL_EDGE: Color = translucent(0xffffff, 14);
/// The veil over the scene, behind a Link board.
pub const VEIL: Color = translucent(0x0b1424, 218);
/// A raised part of a panel.
pub const CARD: Color = hex(0x1a2940);
/// The floor under pieces, and behind pictures on cards.
pub const WELL: Color = hex(0x0b1a1f);
pub const WALL: Color = hex(0x5d7396);

pub const TEXT: Color = hex(0xf4efe2);
pub const QUIET_TEXT: Color = hex(0xc2cfe0);
/// Text on tiles and on the accent.
pub const INK: Color = hex(0x2a2110);

pub const ACCENT: Color = hex(0xffb938);
pub const PATH: Color = hex(0xffc95c);
pub const HINT: Color = hex(0x5eead4);
pub const WARNING: Color = hex(0xffab9e);
/// The countdown's panel in its last seconds.
pub const ALARM: Color = hex(0x9c1f2e);

/// Multiplies a tile under the pointer, a hinted one, and one that is not lit up.
pub const HOVERED_TILE: Color = hex(0xfff1cf);
pub const HINTED_TILE: Color = hex(0xb4fff0);
pub const DIMMED_TILE: Color = hex(0x717f94);

pub const ICE: Color = hex(0xc9f0ff);
pub const STONE: Color = hex(0x8891a1);
pub const PIN: Color = hex(0xff5d6e);
/// The tints of a key's tile and a clock's. The locks have the colour of their keys.
pub const KEY_TILE: Color = hex(0x8558f5);
pub const CLOCK_TILE: Color = hex(0x12767f);

/// A combo's line, frame and ring.
pub fn heat(heat: Heat) -> Color {
    match heat {
        Heat::Cool => PATH,
        Heat::Warm => FLAME,
        Heat::Hot => hex(0xff6584),
    }
}

/// Gold, silver and bronze.
pub const MEDALS: [Color; 3] = [ACCENT, hex(0xd7e0ee), hex(0xe08d5a)];
pub const FLAME: Color = hex(0xff8a3d);

/// A button at rest, under the pointer, and pressed.
pub const BUTTON: [Color; 3] = [hex(0x2b3f5e), hex(0x3a5278), hex(0x23344f)];
pub const PRIMARY_BUTTON: [Color; 3] = [ACCENT, hex(0xffcb66), hex(0xe8a324)];
pub const CHOSEN_BUTTON: [Color; 3] = [TEXT, hex(0xfffcf4), hex(0xe0d8c4)];

pub const DISABLED_BUTTON: Color = hex(0x162236);
pub const DISABLED_TEXT: Color = hex(0x64758f);

/// A race's rivals. The player has [`HINT`], on a lane of its own colour.
pub const RIVALS: [Color; 6] =
    [hex(0xff8f7d), hex(0xb79cff), hex(0x8ccbff), hex(0xffd27a), hex(0xff9ad5), hex(0xb5e36b)];
pub const OWN_LANE: Color = hex(0x17414b);

/// A numbered piece in a review, of a stage that is done and of one that is still to come.
pub const DONE_PIECE: Color = OWN_LANE;
pub const LATER_PIECE: Color = BUTTON[1];

/// Confetti, and the rows of numbered pieces.
pub const FESTIVE: [Color; 5] =
    [hex(0xffd27a), hex(0xffab9b), hex(0x9cecd9), hex(0xa9d3ff), hex(0xdcbcff)];
