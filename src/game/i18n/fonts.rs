//! The fonts, and the language that they make possible.

use bevy::prelude::*;

use super::Words;
use crate::{
    game::{
        platform::{Environment, Fetch, chinese_fonts},
        profile::{Prefer, Prefs},
        schedule::FrameSet,
    },
    save::Language,
};

#[derive(Resource)]
pub(in crate::game) struct Fonts {
    /// Regular, and bold.
    latin: [Handle<Font>; 2],
    chinese: Option<[Handle<Font>; 2]>,
}

/// Asks for the Chinese font, as for a file's name in an English message.
#[derive(Message)]
pub(in crate::game) struct WantChineseFont;

/// The chosen language cannot be shown, because its font is not installed or cannot be fetched.
#[derive(Message)]
pub(in crate::game) struct FontMissing;

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let latin = [notosans::REGULAR_TTF, notosans::BOLD_TTF]
        .map(|ttf| fonts.add(Font::from_bytes(ttf.to_vec())));
    app.insert_resource(Fonts { latin, chinese: None });
    app.add_message::<WantChineseFont>().add_message::<FontMissing>();
    app.add_systems(Update, follow_language.in_set(FrameSet::FitLayout));
}

fn is_chinese(text: &str) -> bool {
    text.chars().any(|sign| sign >= '\u{2e80}')
}

impl Fonts {
    /// A font that has the characters of `text`, if there is one.
    pub fn for_text(&self, text: &str, bold: bool) -> Handle<Font> {
        self.chinese.as_ref().filter(|_| is_chinese(text)).unwrap_or(&self.latin)[usize::from(bold)]
            .clone()
    }

    pub fn can_show(&self, text: &str) -> bool {
        self.chinese.is_some() || !is_chinese(text)
    }
}

fn follow_language(
    (prefs, environment): (Res<Prefs>, Res<Environment>),
    (mut wishes, mut choices): (MessageReader<WantChineseFont>, MessageReader<Prefer>),
    (mut fonts, mut assets, mut words): (ResMut<Fonts>, ResMut<Assets<Font>>, ResMut<Words>),
    mut missing: MessageWriter<FontMissing>,
    (mut is_waiting, mut last_wanted): (Local<bool>, Local<Option<Language>>),
) {
    let wanted = prefs.language.unwrap_or_else(|| Language::of_locale(&environment.locale));
    // Choosing the language again tries again, since the network may be back.
    let was_chosen = (choices.read().count() > 0) | (last_wanted.replace(wanted) != Some(wanted));
    *is_waiting |= wishes.read().count() > 0 || (was_chosen && wanted == Language::Chinese);
    if *is_waiting && fonts.chinese.is_none() {
        match chinese_fonts() {
            Fetch::Ready(files) => {
                fonts.chinese = Some(files.map(|file| assets.add(Font::from_bytes(file))))
            }
            Fetch::Pending => {}
            Fetch::Missing => {
                *is_waiting = false;
                missing.write_batch((wanted == Language::Chinese).then_some(FontMissing));
            }
        }
    }
    let language = if fonts.chinese.is_some() { wanted } else { Language::English };
    if words.language != language {
        *words = Words::new(language);
    }
}
