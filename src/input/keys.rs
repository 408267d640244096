//! The keyboard: actions in a round, focus in a menu.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use linkslide_core::Direction;

use super::{Action, Device, Gesture, Prompts, Rebinding, SteeringKeys, Typing, bindings::rebind};
use crate::{
    platform::IS_WEB,
    profile::ChangeSetting,
    states::Menu,
    ui::{Focus, Go},
};

pub(super) fn read(
    mut commands: Commands,
    mut inputs: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<Key>>,
    menu: Res<State<Menu>>,
    steering: Res<SteeringKeys>,
    typing: Res<Typing>,
    mut focus: Focus,
    mut prompts: ResMut<Prompts>,
    mut rebinding: ResMut<Rebinding>,
) {
    let shift = has(&held, Key::Shift);
    let command = has_command_key(&held);
    for input in inputs.read().filter(|input| input.state.is_pressed() && typing.0.is_none()) {
        let key = &input.logical_key;
        if !input.repeat {
            commands.write_message(Gesture::Interrupt);
        }
        prompts.set_if_neq(Prompts { device: Device::Keyboard, ..*prompts });
        // A sign may need Shift, so that alone does not cancel.
        if !input.repeat
            && *key != Key::Shift
            && let Some(index) = rebinding.0
        {
            rebinding.0 = None;
            if let Some(letter) = letter(input) {
                commands.write_message(ChangeSetting::new(move |settings| {
                    rebind(settings, index, letter);
                }));
            }
            continue;
        }
        if *menu.get() == Menu::Closed {
            let action = match steered(input.key_code) {
                Some(direction) if steering.0 && !command => Some(Action::Arrow(direction)),
                _ => action(input, shift, command, &prompts),
            };
            if *key == Key::Escape && !input.repeat {
                focus.show();
                commands.write_message(Go::Open(Menu::Pause));
            } else if let Some(action) = action
                && (action.repeats() || !input.repeat)
            {
                commands.write_message(Gesture::Act(action));
            }
            continue;
        }
        match (key, arrow(key)) {
            (_, Some(direction)) => focus.step(direction),
            // A browser moves the focus itself, and so can also leave the page.
            (Key::Tab, _) if !IS_WEB => focus.tab(shift),
            (Key::Enter | Key::Space, _) if !input.repeat => focus.activate(&mut commands),
            (Key::Escape, _) if !input.repeat => {
                commands.write_message(Go::Back);
            }
            _ => {}
        }
    }
}

/// A modifier may have come and gone within this frame.
fn has(held: &ButtonInput<Key>, modifier: Key) -> bool {
    held.pressed(modifier.clone()) || held.just_pressed(modifier)
}

/// Ctrl, or a Mac's Command key.
pub fn has_command_key(held: &ButtonInput<Key>) -> bool {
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

/// Speed's W, A, S and D, by the keys' places, which form the same cross on every layout.
fn steered(place: KeyCode) -> Option<Direction> {
    match place {
        KeyCode::KeyW => Some(Direction::Up),
        KeyCode::KeyS => Some(Direction::Down),
        KeyCode::KeyA => Some(Direction::Left),
        KeyCode::KeyD => Some(Direction::Right),
        _ => None,
    }
}

/// The character that a key types. On a layout with another alphabet, such as Cyrillic or Greek, it
/// is the letter that a Latin layout has in that key's place, as in other programs' shortcuts.
pub fn latin_text(input: &KeyboardInput) -> Option<String> {
    let Key::Character(text) = &input.logical_key else { return None };
    if text.is_ascii() {
        return Some(text.to_string());
    }
    let place = format!("{:?}", input.key_code);
    place.strip_prefix("Key").map(str::to_owned)
}

fn letter(input: &KeyboardInput) -> Option<char> {
    latin_text(input)?.to_lowercase().chars().next()
}

fn action(input: &KeyboardInput, shift: bool, command: bool, prompts: &Prompts) -> Option<Action> {
    if matches!(input.logical_key, Key::Enter | Key::Space) {
        return Some(Action::Choose);
    }
    // A sign may need Shift just to be typed.
    let is_letter = letter(input).is_some_and(char::is_alphabetic);
    match letter(input).and_then(|letter| prompts.action_of_key(letter)) {
        Some(Action::Undo) if shift && is_letter => Some(Action::Redo),
        action @ Some(Action::Undo | Action::Redo) => action,
        // Other shortcuts with Ctrl belong to the system or the browser.
        Some(_) if command => None,
        action => action.or(arrow(&input.logical_key).map(if shift {
            Action::Leap
        } else {
            Action::Arrow
        })),
    }
}
