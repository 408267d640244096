//! The game's text, from Fluent messages.

mod fonts;

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
pub(super) use fonts::{FontMissing, Fonts, WantChineseFont};

use crate::save::Language;

const ENGLISH: &str = include_str!("../../../assets/text/en.ftl");
const CHINESE: &str = include_str!("../../../assets/text/zh.ftl");

#[derive(Resource)]
pub(super) struct Words {
    pub language: Language,
    messages: FluentBundle<FluentResource>,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Words::new(Language::English)).add_plugins(fonts::plugin);
}

impl Words {
    pub fn new(language: Language) -> Self {
        let (tag, source) = match language {
            Language::English => ("en", ENGLISH),
            Language::Chinese => ("zh", CHINESE),
        };
        let mut messages = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The marks that isolate right-to-left text would be drawn as boxes.
        messages.set_use_isolating(false);
        let resource =
            FluentResource::try_new(source.to_owned()).expect("the text is valid Fluent");
        messages.add_resource(resource).expect("the text has no message twice");
        Self { language, messages }
    }

    /// A message, or with `id.attribute` one of its attributes.
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// A message with its variables filled in.
    pub fn with(&self, id: &str, values: &[(&str, FluentValue)]) -> String {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self
                .messages
                .get_message(id)
                .and_then(|message| Some(message.get_attribute(attribute)?.value())),
            None => self.messages.get_message(id).and_then(|message| message.value()),
        };
        let values: FluentArgs = values.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = pattern
            .map(|pattern| self.messages.format_pattern(pattern, Some(&values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), Into::into)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// Each message and attribute, and each variable that it uses.
    fn parts(source: &str) -> BTreeSet<String> {
        let (mut parts, mut message) = (BTreeSet::new(), "");
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            let id = line.split_once(" =").map_or("", |(id, _)| id);
            if !id.is_empty() && !id.starts_with(' ') {
                message = id;
            }
            let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            parts.extend(
                variables
                    .chain([id.trim()])
                    .filter(|part| !part.is_empty())
                    .map(|part| format!("{message} {part}")),
            );
        }
        parts
    }

    #[test]
    fn both_languages_have_the_same_messages_and_variables() {
        let (english, chinese) = (parts(ENGLISH), parts(CHINESE));
        assert!(english.len() > 200);
        assert_eq!(english.symmetric_difference(&chinese).collect::<Vec<_>>(), [""; 0]);
        assert_eq!(Words::new(Language::Chinese).get("link"), "连连看");
    }

    /// The browser tests do the same for the Chinese font.
    #[test]
    fn the_font_has_every_english_glyph() {
        for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
            let font = ttf_parser::Face::parse(font, 0).unwrap();
            let missing: String = ENGLISH
                .chars()
                .filter(|&sign| sign != '\n' && font.glyph_index(sign).is_none())
                .collect();
            assert_eq!(missing, "");
        }
    }
}
