//! The keyboard: actions in a round, focus in a menu.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::Action;
use crate::{
    Direction,
    game::{
        navigation::{Go, Menu},
        play::Autoplay,
        ui::Focus,
    },
};

const ZOOM_STEP: f32 = 1.3;

pub(super) fn read(
    mut commands: Commands,
    mut inputs: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<Key>>,
    menu: Res<State<Menu>>,
    mut focus: Focus,
) {
    let (shift, command) = (has(&held, Key::Shift), has_command_key(&held));
    for input in inputs.read().filter(|input| input.state.is_pressed()) {
        let key = &input.logical_key;
        if *menu.get() == Menu::Closed {
            if *key == Key::Escape && !input.repeat {
                focus.show();
                commands.write_message(Go::Open(Menu::Pause));
            } else if let Some(action) = action(input, shift, command) {
                commands.write_message(action);
            } else if let Some(autoplay) = autoplay(key).filter(|_| !command && !input.repeat) {
                commands.write_message(autoplay);
            }
            continue;
        }
        match (key, arrow(key)) {
            (_, Some(direction)) => focus.step(direction),
            (Key::Tab, _) => focus.tab(shift),
            (Key::Enter | Key::Space, _) if !input.repeat => focus.activate(&mut commands),
            (Key::Escape, _) if !input.repeat => _ = commands.write_message(Go::Back),
            _ => {}
        }
    }
}

/// A modifier may have come and gone within this frame.
fn has(held: &ButtonInput<Key>, modifier: Key) -> bool {
    held.pressed(modifier.clone()) || held.just_pressed(modifier)
}

/// Ctrl, or a Mac's Command key.
pub(in crate::game) fn has_command_key(held: &ButtonInput<Key>) -> bool {
    has(held, Key::Control) || has(held, Key::Super)
}

fn arrow(key: &Key) -> Option<Direction> {
    match key {
        Key::ArrowUp => Some(Direction::Up),
        Key::ArrowDown => Some(Direction::Down),
        Key::ArrowLeft => Some(Direction::Left),
        Key::ArrowRight => Some(Direction::Right),
        _ => None,
    }
}

fn autoplay(key: &Key) -> Option<Autoplay> {
    let Key::Character(text) = key else { return None };
    match text.to_lowercase().as_str() {
        "p" => Some(Autoplay::Once),
        "a" => Some(Autoplay::ToTheEnd),
        _ => None,
    }
}

fn action(input: &KeyboardInput, shift: bool, command: bool) -> Option<Action> {
    let letter = match &input.logical_key {
        Key::Character(text) => text.to_lowercase(),
        Key::Enter | Key::Space => return (!input.repeat).then_some(Action::Choose),
        key => return arrow(key).map(Action::Arrow),
    };
    Some(match letter.as_str() {
        "z" if shift => Action::Redo,
        "z" => Action::Undo,
        "y" => Action::Redo,
        // Other shortcuts with Ctrl belong to the system or the browser.
        _ if command => return None,
        "+" | "=" => Action::Zoom(ZOOM_STEP, None),
        "-" => Action::Zoom(1.0 / ZOOM_STEP, None),
        _ if input.repeat => return None,
        "h" => Action::Hint,
        "s" => Action::Shuffle,
        "b" => Action::GoBack,
        "e" => Action::Peek(None),
        "n" => Action::ToggleNumbers,
        _ => return None,
    })
}
