//! A sentence whose one figure stands out.

use bevy::prelude::*;

use super::{Element, Spoken, Ui};
use crate::theme::{TextRole, TextStyle, palette};

#[derive(Clone, Default, PartialEq)]
pub struct Sentence {
    pub text: String,
    /// The part of the text that is shown in the accent's colour, if any.
    pub figure: String,
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self { text, figure: String::new() }
    }
}

impl Ui<'_> {
    pub fn sentence(
        &mut self,
        role: TextRole,
        Sentence { text, figure }: &Sentence,
    ) -> Element<'_> {
        let Some((before, after)) =
            text.rsplit_once(figure.as_str()).filter(|(before, _)| before.len() < text.len())
        else {
            return self.text(role, text);
        };
        let style = self.metrics.text(role);
        let style = TextStyle { size: (style.size * self.text_scale).round(), ..style };
        let accent = TextStyle { color: palette::ACCENT, ..style };
        let spans = children![
            (TextSpan::new(figure), self.fonts.style(accent, text)),
            (TextSpan::new(after), self.fonts.style(style, text)),
        ];
        self.add((Text::new(before), self.fonts.style(style, text), Spoken(text.clone()), spans))
    }
}

/// All of a text, whether or not it is a sentence with a figure.
pub fn whole_text((text, spoken, has_spans): (&Text, Option<&Spoken>, bool)) -> String {
    match spoken {
        Some(Spoken(sentence)) if has_spans => sentence.clone(),
        _ => text.0.clone(),
    }
}
