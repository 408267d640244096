//! The one table of the keys and gamepad buttons that act on a round. It also gives the prompts on
//! buttons, the lists in How to play, and the page on which keys are changed.

use bevy::prelude::*;
use linkslide_core::{round::PuzzleKind, save::Settings};

use super::Action;
use crate::{
    language::{MessageId, msg},
    platform::PadButton,
    states::Screen,
};

pub struct Binding {
    /// The id of what it does. Saves know it by this, so it cannot change.
    pub id: MessageId,
    pub action: Action,
    key: char,
    pad: Option<PadButton>,
    /// The puzzle that it is for, unless it is for both.
    pub only: Option<PuzzleKind>,
}

const fn bind(
    id: MessageId,
    action: Action,
    key: char,
    pad: Option<PadButton>,
    only: Option<PuzzleKind>,
) -> Binding {
    Binding { id, action, key, pad, only }
}

const LINK: Option<PuzzleKind> = Some(PuzzleKind::Link);

pub const BINDINGS: [Binding; 13] = [
    bind(msg!("undo"), Action::Undo, 'z', Some(PadButton::LeftBumper), None),
    bind(msg!("redo"), Action::Redo, 'y', Some(PadButton::RightBumper), None),
    bind(msg!("hint"), Action::Hint, 'h', Some(PadButton::West), None),
    bind(msg!("shuffle"), Action::Shuffle, 's', Some(PadButton::Select), LINK),
    bind(msg!("next-equal"), Action::NextEqual, 'f', Some(PadButton::North), LINK),
    bind(msg!("show-equals"), Action::ShowEquals, 'e', None, LINK),
    bind(msg!("go-back-key"), Action::GoBack, 'b', Some(PadButton::East), None),
    bind(
        msg!("numbers"),
        Action::ToggleNumbers,
        'n',
        Some(PadButton::North),
        Some(PuzzleKind::Slide),
    ),
    bind(msg!("review-key"), Action::Review, 'r', Some(PadButton::Select), Some(PuzzleKind::Slide)),
    bind(msg!("play-one"), Action::PlayOne, 'p', None, None),
    bind(msg!("play-all"), Action::PlayAll, 'a', None, None),
    bind(msg!("zoom-in"), Action::ZoomIn, '+', Some(PadButton::RightTrigger), None),
    bind(msg!("zoom-out"), Action::ZoomOut, '-', Some(PadButton::LeftTrigger), None),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Touch,
    Pad,
}

/// What the player presses for each action, on the device that was used last.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Prompts {
    pub device: Device,
    pub(super) keys: [char; BINDINGS.len()],
}

impl Default for Prompts {
    fn default() -> Self {
        Self { device: default(), keys: BINDINGS.map(|binding| binding.key) }
    }
}

impl Prompts {
    pub(super) fn with_keys_of(self, settings: &Settings) -> Self {
        let chosen = BINDINGS.map(|binding| settings.keys.get(binding.id.name()).copied());
        let mut keys = BINDINGS.map(|binding| binding.key);
        // The player may have chosen a key before it became another action's, which then takes the
        // key that they gave up.
        for (index, key) in chosen.into_iter().enumerate() {
            let Some(key) = key else { continue };
            match keys.iter().position(|&other| other == key) {
                Some(other) => keys.swap(index, other),
                None => keys[index] = key,
            }
        }
        Self { keys, ..self }
    }

    /// The key of the binding at this place.
    pub fn key(&self, index: usize) -> char {
        self.keys[index]
    }

    /// The key or button to show for an action.
    pub fn of(&self, action: Action) -> Option<String> {
        let index = BINDINGS.iter().position(|binding| binding.action == action)?;
        match self.device {
            Device::Keyboard => Some(self.key(index).to_uppercase().collect()),
            Device::Pad => BINDINGS[index].pad.map(|button| pad_name(button).to_owned()),
            Device::Touch => None,
        }
    }

    pub(super) fn action_of_key(&self, key: char) -> Option<Action> {
        let bound = |key| {
            (0..BINDINGS.len())
                .find(|&index| self.key(index) == key)
                .map(|index| BINDINGS[index].action)
        };
        // Most keyboards have the plus sign over the equals sign.
        if key == '=' { bound('=').or(bound('+')) } else { bound(key) }
    }
}

/// Gives a binding a key. Another that had that key gets this one's old key.
pub(super) fn rebind(settings: &mut Settings, index: usize, key: char) {
    let prompts = Prompts::default().with_keys_of(settings);
    if let Some(other) = (0..BINDINGS.len()).find(|&other| prompts.key(other) == key) {
        settings.keys.insert(BINDINGS[other].id.name().to_owned(), prompts.key(index));
    }
    settings.keys.insert(BINDINGS[index].id.name().to_owned(), key);
}

pub(super) fn action_of_button(button: PadButton, screen: Screen) -> Option<Action> {
    let is_it = |binding: &&Binding| {
        binding.pad == Some(button) && binding.only.is_none_or(|only| Some(only) == screen.puzzle())
    };
    match button {
        PadButton::South => Some(Action::Choose),
        PadButton::Arrow(direction) => Some(Action::Arrow(direction)),
        PadButton::RightStick(direction) => Some(Action::Leap(direction)),
        _ => BINDINGS.iter().find(is_it).map(|binding| binding.action),
    }
}

/// A button's name, as most gamepads label it.
fn pad_name(button: PadButton) -> &'static str {
    match button {
        PadButton::South => "(A)",
        PadButton::East => "(B)",
        PadButton::West => "(X)",
        PadButton::North => "(Y)",
        PadButton::LeftBumper => "LB",
        PadButton::RightBumper => "RB",
        PadButton::LeftTrigger => "LT",
        PadButton::RightTrigger => "RT",
        PadButton::Select => "Select",
        PadButton::Start => "Start",
        PadButton::Arrow(_) | PadButton::RightStick(_) => "",
    }
}

impl Action {
    /// Whether holding its key or button down repeats it.
    pub(super) fn repeats(self) -> bool {
        matches!(
            self,
            Self::Arrow(_) | Self::Leap(_) | Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut
        )
    }
}
