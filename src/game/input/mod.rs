//! Pointers and keys become [`Action`]s for the round, or work the page.

mod keys;
mod pointer;

use bevy::{
    picking::pointer::{PointerId, PointerInput},
    prelude::*,
};

pub(super) use keys::has_command_key;

use super::schedule::Step;
use crate::Direction;

/// How far a pointer may wander and still be a tap.
pub(super) const TAP_SLOP: f32 = 10.0;

/// Something the player does to the round. Points and directions are the screen's.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Press(PointerId, Vec2),
    Drag(PointerId, Vec2),
    Release(PointerId, Vec2),
    /// The system took the pointer away.
    Cancel(PointerId),
    /// The mouse is over this point, or has left the board.
    Hover(Option<Vec2>),
    /// Lights up the equals of the tile at a point, or else at the cursor.
    Peek(Option<Vec2>),
    /// Magnifies by a factor, around a point or else the middle.
    Zoom(f32, Option<Vec2>),
    ToggleZoom,
    Arrow(Direction),
    Choose,
    Undo,
    Redo,
    Hint,
    /// A step of autoplay.
    PlayOne,
    /// Undoes as far as the last position known to be clearable.
    GoBack,
    Shuffle,
    Restart,
    ToggleNumbers,
}

/// A pointer that went down on a page, off its buttons, has moved this far.
#[derive(Message, Clone, Copy)]
pub(super) struct PageDrag(pub Vec2);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PointerInput>().add_message::<Action>().add_message::<PageDrag>();
    app.add_systems(PreUpdate, (pointer::read, keys::read).chain().in_set(Step::Listen));
}
