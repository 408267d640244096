//! The code of the round on the screen, and copying it.

use bevy::prelude::*;

use super::{
    art::Icon,
    link::LinkGame,
    navigation::Screen,
    platform::{self, Arrival, Request},
    schedule::Step,
    slide::SlideGame,
    ui::{Button, Notices, Tone, Type, Ui},
    words::Words,
};
use crate::code::{self, CodeError};

/// A code that holds a whole board is cut to this many signs where it is shown.
const SHOWN_LENGTH: usize = 23;

#[derive(Resource, Default)]
pub(super) struct RoundCode(pub Option<String>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RoundCode>();
    app.add_systems(OnEnter(Screen::Title), |mut code: ResMut<RoundCode>| code.0 = None);
    app.add_systems(OnEnter(Screen::Link), |game: Res<LinkGame>, mut code: ResMut<RoundCode>| {
        code.0 = Some(code::of_link(&game.round));
    });
    app.add_systems(OnEnter(Screen::Slide), |game: Res<SlideGame>, mut code: ResMut<RoundCode>| {
        code.0 = Some(code::of_slide(&game.round, game.picture));
    });
    app.add_systems(PreUpdate, confirm_copy.in_set(Step::Choose));
}

/// The id of the message that explains `error`.
pub(super) fn error_id(error: CodeError) -> &'static str {
    match error {
        CodeError::Mistyped => "code-mistyped",
        CodeError::Newer => "code-newer",
    }
}

fn confirm_copy(
    mut arrivals: MessageReader<Arrival>,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
) {
    for arrival in arrivals.read() {
        match arrival {
            Arrival::Copied(true) => notices.show(words.get("copied"), Tone::News),
            Arrival::Copied(false) => notices.show(words.get("copy-failed"), Tone::Warning),
            _ => {}
        }
    }
}

impl Ui<'_> {
    /// A button that shows the round's code and copies it.
    pub fn copy_code(&mut self, code: &RoundCode) {
        let Some(code) = &code.0 else { return };
        let shown = code.get(..SHOWN_LENGTH).filter(|_| code.len() > SHOWN_LENGTH);
        let shown = shown.map_or(code.clone(), |start| format!("{start}…"));
        let button = Button::new("copy-code", Request::Copy(platform::shareable(code)))
            .icon(Icon::Copy)
            .wide();
        self.nest(default(), |ui| {
            _ = ui.button_with(button, |ui| _ = ui.text(shown, Type::BODY.sized(13.0)))
        });
    }
}
