//! The one table of the keys that act on a round. It also gives the key caps on buttons.

use super::Action;
use crate::Direction;

/// A letter or sign, and what it does. An action's first key is the one that is shown.
const BINDINGS: [(&str, Action); 12] = [
    ("z", Action::Undo),
    ("y", Action::Redo),
    ("h", Action::Hint),
    ("s", Action::Shuffle),
    ("b", Action::GoBack),
    ("e", Action::ShowEquals),
    ("n", Action::ToggleNumbers),
    ("p", Action::PlayOne),
    ("a", Action::PlayAll),
    ("+", Action::ZoomIn),
    ("=", Action::ZoomIn),
    ("-", Action::ZoomOut),
];

const STEERING: [(&str, Action); 4] = [
    ("w", Action::Arrow(Direction::Up)),
    ("a", Action::Arrow(Direction::Left)),
    ("s", Action::Arrow(Direction::Down)),
    ("d", Action::Arrow(Direction::Right)),
];

pub(super) fn action_of(letter: &str, letters_steer: bool) -> Option<Action> {
    let bindings = if letters_steer { STEERING.as_slice() } else { &BINDINGS };
    bindings.iter().find(|(key, _)| key.eq_ignore_ascii_case(letter)).map(|&(_, action)| action)
}

pub(in crate::game) fn key_cap(action: Action) -> Option<String> {
    BINDINGS.iter().find(|&&(_, bound)| bound == action).map(|(key, _)| key.to_uppercase())
}

impl Action {
    /// Whether holding its key down repeats it.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Self::Arrow(_) | Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut)
    }
}
