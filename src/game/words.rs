//! The game's text, from Fluent messages.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

const ENGLISH: &str = include_str!("../../assets/text/en.ftl");

#[derive(Resource)]
pub(super) struct Words(FluentBundle<FluentResource>);

pub(super) fn plugin(app: &mut App) {
    let messages = FluentResource::try_new(ENGLISH.to_owned()).expect("en.ftl is valid Fluent");
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // The marks that isolate right-to-left text would be drawn as boxes.
    bundle.set_use_isolating(false);
    bundle.add_resource(messages).expect("en.ftl has no message twice");
    app.insert_resource(Words(bundle));
}

impl Words {
    /// A message, or with `id.attribute` one of its attributes.
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// A message with its variables filled in.
    pub fn with(&self, id: &str, values: &[(&str, FluentValue)]) -> String {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self
                .0
                .get_message(id)
                .and_then(|message| Some(message.get_attribute(attribute)?.value())),
            None => self.0.get_message(id).and_then(|message| message.value()),
        };
        let values: FluentArgs = values.iter().cloned().collect();
        let mut errors = Vec::new();
        let text =
            pattern.map(|pattern| self.0.format_pattern(pattern, Some(&values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), Into::into)
    }
}
