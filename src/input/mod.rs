//! Pointers, keys, gamepads and screen readers give [`Gesture`]s for the round, or work the page.

mod bindings;
mod keys;
mod pad;
mod pointer;
mod screen_reader;
mod typing;

use bevy::{
    ecs::system::SystemParam,
    picking::pointer::{PointerId, PointerInput},
    prelude::*,
};
pub use bindings::{BINDINGS, Device, Prompts};
pub use keys::{has_command_key, latin_text};
use linkslide_core::{Cell, Direction};
pub use screen_reader::cell_id;
pub use typing::{Composition, Typing};

use crate::{profile::Prefs, schedule::FrameSet};

/// How far a pointer may wander and still be a tap.
pub const TAP_SLOP: f32 = 10.0;

/// What the player does while a round is on the screen, in the order in which it was done. Points
/// and directions are the screen's.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(PointerId, Vec2),
    Drag(PointerId, Vec2),
    Release(PointerId, Vec2),
    /// The press means nothing after all: it became a pinch, or the system took the pointer away.
    Cancel(PointerId),
    /// The mouse is over this point, or has left the board.
    Hover(Option<Vec2>),
    /// A right-click.
    Inspect(Vec2),
    /// Magnifies by a factor, around a point or else the middle.
    Zoom(f32, Option<Vec2>),
    /// Two fingers have moved together by this much.
    Pan(Vec2),
    /// Any key, click or touch has begun, which stops autoplay. Its own meaning follows.
    Interrupt,
    /// A screen reader has activated this cell of the board, or has come to it.
    Pick(Cell),
    Visit(Cell),
    /// A key or a button.
    Act(Action),
}

/// Tells of any key, click or touch, for the animations that those skip.
#[derive(SystemParam)]
pub struct Presses<'w, 's>(MessageReader<'w, 's, Gesture>);

impl Presses<'_, '_> {
    /// Whether there has been one since the last call.
    pub fn any(&mut self) -> bool {
        self.0.read().filter(|&&gesture| gesture == Gesture::Interrupt).count() > 0
    }
}

/// Something that a key or a button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Arrow(Direction),
    /// Goes to the next tile that way, across any gap.
    Leap(Direction),
    /// Goes to the next tile that equals the selected one.
    NextEqual,
    Choose,
    Undo,
    Redo,
    Hint,
    /// Autoplay makes one move.
    PlayOne,
    /// Autoplay goes on until it wins or any input stops it.
    PlayAll,
    /// Undoes as far as the last position known to be clearable. After a solve of Speed, it goes back
    /// to the same board's start.
    GoBack,
    Shuffle,
    ShowEquals,
    ToggleNumbers,
    /// Opens the replay of the solve of Speed that has just been won.
    Review,
    ZoomIn,
    ZoomOut,
    ToggleZoom,
}

/// A pointer has gone down on a page, off its buttons, or has moved since.
#[derive(Message, Clone, Copy)]
pub struct PageDrag {
    pub from: Vec2,
    pub at: Vec2,
    /// Since the last message.
    pub by: Vec2,
}

/// The place of the binding that gets the next key to be pressed.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<usize>);

/// Whether the keys in the places of W, A, S and D are arrows.
#[derive(Resource, Default, PartialEq)]
pub struct SteeringKeys(pub bool);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PointerInput>().add_message::<Gesture>();
    app.add_message::<PageDrag>().init_resource::<Prompts>().init_resource::<Rebinding>();
    app.init_resource::<Typing>().init_resource::<Composition>().init_resource::<SteeringKeys>();
    app.add_systems(
        Update,
        follow_keys.run_if(resource_changed::<Prefs>).in_set(FrameSet::FollowSettings),
    );
    app.add_systems(
        PreUpdate,
        (pointer::read, keys::read, typing::read, pad::read, screen_reader::read)
            .chain()
            .in_set(FrameSet::RecordInput),
    );
}

fn follow_keys(prefs: Res<Prefs>, mut prompts: ResMut<Prompts>) {
    prompts.set_if_neq(prompts.with_keys_of(&prefs));
}
