//! The names of the squares on the sheets.

use bevy::prelude::*;

use super::palette;

pub(super) const SHEET_COLUMNS: usize = 8;
pub(super) const FIRST_FACE: usize = 3 * SHEET_COLUMNS;

/// The squares of `assets/art/parts.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Tile,
    ChosenTile,
    Ring,
    Cursor,
    Disc,
    Spark,
    /// Points right.
    Chevron,
    /// Runs from left to right.
    Glow,
    Plate,
    Sheen,
    Badge,
    Stone,
    FrozenTile,
    Shard,
    Key,
    Clock,
    Lock,
    Pin,
    /// The lit and the shaded edges of a piece.
    Bevel,
    /// A glowing circle, for [`super::Art::frame`].
    Halo,
}

/// What a tile shows. Keys and clocks look the same in every set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaceArt {
    /// A picture, by its place in the set.
    Picture(usize),
    Key,
    Clock,
}

impl FaceArt {
    /// Multiplies the tile under it.
    pub fn tint(self) -> Color {
        match self {
            Self::Picture(_) => Color::WHITE,
            Self::Key => palette::KEY_TILE,
            Self::Clock => palette::CLOCK_TILE,
        }
    }

    pub(super) fn slot(self) -> usize {
        match self {
            Self::Picture(picture) => FIRST_FACE + picture,
            Self::Key => Part::Key as usize,
            Self::Clock => Part::Clock as usize,
        }
    }
}

/// The squares of `assets/art/icons.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Back,
    Undo,
    Redo,
    Hint,
    Shuffle,
    Numbers,
    Zoom,
    Minus,
    Plus,
    Picture,
    Star,
    Cross,
    Still,
    Down,
    Up,
    Left,
    Right,
    SplitHorizontal,
    SplitVertical,
    GatherHorizontal,
    GatherVertical,
    Play,
    Erase,
    Calendar,
    Trophy,
    Folder,
    Question,
    Sliders,
    Lock,
    Tick,
    Hourglass,
    Exit,
    Heart,
    Joystick,
    Key,
    Pause,
    Share,
    Map,
    Forward,
    Stopwatch,
    Pieces,
    Flag,
    Home,
    Pencil,
    Flame,
    Medal,
    Turning,
    Gift,
    Chart,
    Copy,
    Target,
    Bin,
    Globe,
}
