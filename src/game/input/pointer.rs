//! Mouse and touch.
//!
//! Bevy's picking tests what is under a pointer once a frame, so two presses in a slow frame would
//! both land on the last place. Here each input is tested at its own position, in order, and
//! everything goes through `Commands` so that buttons and tiles keep that order too.

use bevy::{
    ecs::system::SystemParam,
    input::mouse::MouseScrollUnit,
    input_focus::InputFocusVisible,
    picking::pointer::{PointerAction, PointerId, PointerInput},
    platform::collections::HashMap,
    prelude::*,
};

use super::{Action, PageDrag, TAP_SLOP};
use crate::game::{
    navigation::Menu,
    ui::{Controls, Pointed, Scroll},
    viewport::Viewport,
};

/// Pixels to one notch of a wheel.
const NOTCH: f32 = 60.0;
const ZOOM_PER_NOTCH: f32 = 1.2;

/// What a pointer went down on.
pub(super) enum Hold {
    Board,
    /// Buttons go by name, because a page may be rebuilt between press and release.
    Page {
        button: Option<Name>,
        from: Vec2,
        scrolling: bool,
    },
}

#[derive(SystemParam)]
pub(super) struct Pointers<'w, 's> {
    commands: Commands<'w, 's>,
    controls: Controls<'w, 's>,
    scroll: Scroll<'w, 's>,
    pointed: ResMut<'w, Pointed>,
    focus_visible: ResMut<'w, InputFocusVisible>,
    menu: Res<'w, State<Menu>>,
    holds: Local<'s, HashMap<PointerId, Hold>>,
}

pub(super) fn read(
    mut inputs: MessageReader<PointerInput>,
    mut exits: MessageReader<CursorLeft>,
    viewport: Res<Viewport>,
    mut pointers: Pointers,
) {
    for input in inputs.read() {
        let (id, at) = (input.pointer_id, input.location.position / viewport.scale);
        match input.action {
            PointerAction::Press(PointerButton::Primary) => pointers.press(id, at),
            PointerAction::Press(PointerButton::Secondary) => pointers.act(Action::Peek(Some(at))),
            PointerAction::Move { delta } => pointers.travel(id, at, delta / viewport.scale),
            PointerAction::Release(PointerButton::Primary) => pointers.lift(id, Some(at)),
            PointerAction::Cancel => pointers.lift(id, None),
            PointerAction::Scroll { y, unit: MouseScrollUnit::Line, .. } => pointers.wheel(y, at),
            PointerAction::Scroll { y, .. } => pointers.wheel(y / viewport.density / NOTCH, at),
            PointerAction::Press(_) | PointerAction::Release(_) => {}
        }
    }
    if exits.read().count() > 0 {
        pointers.pointed.hovered = None;
        pointers.act(Action::Hover(None));
    }
}

impl Pointers<'_, '_> {
    fn playing(&self) -> bool {
        *self.menu.get() == Menu::Closed
    }

    fn act(&mut self, action: Action) {
        if self.playing() {
            self.commands.write_message(action);
        }
    }

    fn press(&mut self, id: PointerId, at: Vec2) {
        self.focus_visible.0 = false;
        let button = self.controls.at(at);
        let hold = if button.is_none() && self.playing() && !self.controls.is_shielded(at) {
            self.act(Action::Press(id, at));
            Hold::Board
        } else {
            self.pointed.pressed.clone_from(&button);
            Hold::Page { button, from: at, scrolling: false }
        };
        self.holds.insert(id, hold);
    }

    fn travel(&mut self, id: PointerId, at: Vec2, delta: Vec2) {
        match self.holds.get_mut(&id) {
            Some(Hold::Board) => self.act(Action::Drag(id, at)),
            Some(Hold::Page { button, from, scrolling }) => {
                if button.is_none() {
                    self.commands.write_message(PageDrag(delta));
                }
                *scrolling |= (at.y - from.y).abs() > TAP_SLOP && self.scroll.is_possible();
                if *scrolling {
                    (*button, self.pointed.pressed) = (None, None);
                    self.scroll.by(-delta.y);
                }
            }
            None if id.is_mouse() => {
                self.pointed.hovered = self.controls.at(at);
                self.act(Action::Hover((!self.controls.is_shielded(at)).then_some(at)));
            }
            None => {}
        }
    }

    /// The pointer was released `at` a point, or else cancelled.
    fn lift(&mut self, id: PointerId, at: Option<Vec2>) {
        match self.holds.remove(&id) {
            Some(Hold::Board) => {
                self.act(at.map_or(Action::Cancel(id), |at| Action::Release(id, at)))
            }
            Some(Hold::Page { button: Some(name), .. }) => {
                self.pointed.pressed = None;
                if at.and_then(|at| self.controls.at(at)).as_ref() == Some(&name) {
                    self.controls.activate(&name, &mut self.commands);
                }
            }
            _ => {}
        }
    }

    fn wheel(&mut self, notches: f32, at: Vec2) {
        self.scroll.by(-notches * NOTCH);
        self.act(Action::Zoom(ZOOM_PER_NOTCH.powf(notches), Some(at)));
    }
}
