//! The game's text, from Fluent messages.

mod fonts;

use std::time::Duration;

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
pub use fonts::{Fonts, LanguageMissing};
use linkslide_core::round::{Day, as_clock, moves_per_second};

use crate::language::{Language, MessageId, msg};

#[derive(Resource)]
pub struct Locale {
    pub language: Language,
    /// The language's own messages, and then the English ones for any that it lacks.
    bundles: Vec<FluentBundle<FluentResource>>,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Locale::new(Language::ENGLISH, Language::ENGLISH.messages()))
        .add_plugins(fonts::plugin);
}

/// The language that best serves these locales.
fn negotiate(locales: &[String]) -> Language {
    let served: Vec<_> = Language::all()
        .flat_map(|language| language.tags().map(move |tag| (language, tag)))
        .collect();
    let wanted = convert_vec_str_to_langids_lossy(locales);
    let offered = convert_vec_str_to_langids_lossy(served.iter().map(|&(_, tag)| tag));
    let best = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Lookup)
        .first()
        .map(ToString::to_string);
    served
        .iter()
        .find(|(_, tag)| Some(*tag) == best.as_deref())
        .map_or(Language::ENGLISH, |&(language, _)| language)
}

fn bundle(language: Language, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle =
        FluentBundle::new_concurrent(convert_vec_str_to_langids_lossy(language.tags()));
    // The marks that isolate right-to-left text would be drawn as boxes.
    bundle.set_use_isolating(false);
    // A host may answer with a page of its own. What is not Fluent then falls back to English.
    let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound, _)| sound);
    bundle.add_resource_overriding(resource);
    bundle
}

impl Locale {
    pub fn new(language: Language, messages: &str) -> Self {
        let english = Language::ENGLISH;
        let fallback = (language != english).then(|| bundle(english, english.messages()));
        Self {
            language,
            bundles: [bundle(language, messages)].into_iter().chain(fallback).collect(),
        }
    }

    /// A message that has no variables.
    pub fn get(&self, id: MessageId) -> String {
        self.with(id, &[])
    }

    /// A message in capitals. Turkish has two letters i, and the one with a dot keeps it.
    pub fn capitals(&self, id: MessageId) -> String {
        let text = self.get(id);
        if self.language.tags().any(|tag| tag == "tr") {
            return text.replace('i', "İ").to_uppercase();
        }
        text.to_uppercase()
    }

    /// A message that depends on a `$count`.
    pub fn count(&self, id: MessageId, count: usize) -> String {
        self.with(id, &[("count", count.into())])
    }

    /// A number that is written with a point, with the language's decimal sign instead.
    pub fn decimal(&self, number: &str) -> String {
        number.replace('.', &self.get(msg!("decimal-sign")))
    }

    /// Columns by rows, as people write it.
    pub fn size(&self, columns: i32, rows: i32) -> String {
        self.with(msg!("size"), &[("columns", columns.into()), ("rows", rows.into())])
    }

    /// Writes a date, as in "17 Dec".
    pub fn date(&self, day: Day) -> String {
        let (_, month, day) = day.year_month_day();
        self.with(msg!("date"), &[("day", day.into()), ("month", month.into())])
    }

    /// A message that depends on one value.
    pub fn one<'v>(&self, id: MessageId, name: &str, value: impl Into<FluentValue<'v>>) -> String {
        self.with(id, &[(name, value.into())])
    }

    /// Writes seconds, rounded to so many decimals, as in "2.6 s".
    pub fn seconds(&self, millis: u64, decimals: usize) -> String {
        let seconds = self.decimal(&format!("{:.decimals$}", millis as f64 / 1000.0));
        self.one(msg!("seconds"), "seconds", seconds)
    }

    /// Writes a time as a clock would show it: "24.8 s", or from a minute on "1:05".
    pub fn duration(&self, millis: u64) -> String {
        match millis {
            ..60_000 => self.seconds(millis / 100 * 100, 1),
            _ => as_clock(Duration::from_millis(millis)),
        }
    }

    /// Writes a count of moves, as in "41 moves".
    pub fn moves(&self, moves: u32) -> String {
        format!("{moves} {}", self.count(msg!("count-moves"), moves as usize))
    }

    /// Writes a count of moves and their rate, as in "41 moves, 5.5 a second".
    pub fn pace(&self, moves: u32, millis: u64) -> String {
        let Some(rate) = self.rate_figure(moves, millis) else { return self.moves(moves) };
        self.with(msg!("slide-result"), &[("moves", moves.into()), ("rate", rate.into())])
    }

    /// Adds how quickly moves were made to `text`, as in "41 moves · 5.5/s".
    pub fn with_rate(&self, text: String, moves: u32, millis: u64) -> String {
        let Some(rate) = self.rate_figure(moves, millis) else { return text };
        format!("{text} · {}", self.one(msg!("rate"), "rate", rate))
    }

    fn rate_figure(&self, moves: u32, millis: u64) -> Option<String> {
        Some(self.decimal(&format!("{:.1}", moves_per_second(moves, millis)?)))
    }

    /// A message with its variables filled in.
    pub fn with(&self, id: MessageId, values: &[(&str, FluentValue)]) -> String {
        let id = id.name();
        let (name, attribute) = match id.split_once('.') {
            Some((name, attribute)) => (name, Some(attribute)),
            None => (id, None),
        };
        let values: FluentArgs = values.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = self.bundles.iter().find_map(|bundle| {
            let message = bundle.get_message(name)?;
            let pattern = match attribute {
                Some(attribute) => message.get_attribute(attribute)?.value(),
                None => message.value()?,
            };
            Some(bundle.format_pattern(pattern, Some(&values), &mut errors))
        });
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
        let mut parts = BTreeSet::new();
        let mut message = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            let id = line.split_once(" =").map_or("", |(id, _)| id);
            if !id.is_empty() && !id.starts_with(' ') {
                message = id;
            }
            // Only some languages have plurals.
            let variables = line.split('$').skip(1).filter(|rest| !rest.starts_with("count ->"));
            let variables = variables.filter_map(|rest| rest.split(' ').next());
            parts.extend(
                variables
                    .chain([id.trim()])
                    .filter(|part| !part.is_empty())
                    .map(|part| format!("{message} {part}")),
            );
        }
        parts
    }

    fn locale(id: &str) -> Locale {
        let language = Language::with_id(id).unwrap();
        Locale::new(language, language.messages())
    }

    #[test]
    fn turkish_capitals_keep_its_two_letters_i_apart() {
        let turkish = locale("turkish");
        assert_eq!(turkish.capitals(msg!("best-time")), "EN İYİ SÜRE");
        assert_eq!(turkish.capitals(msg!("stars")), "YILDIZLAR");
        assert_eq!(locale("english").capitals(msg!("time")), "TIME");
    }

    #[test]
    fn slavic_counts_take_all_their_forms() {
        let moves =
            |id| [1, 2, 5, 21, 22].map(|count| locale(id).count(msg!("count-moves"), count));
        assert_eq!(moves("russian"), ["ход", "хода", "ходов", "ход", "хода"]);
        assert_eq!(moves("ukrainian"), ["хід", "ходи", "ходів", "хід", "ходи"]);
        assert_eq!(moves("polish"), ["ruch", "ruchy", "ruchów", "ruchów", "ruchy"]);
    }

    /// In these two languages, plurals end in an s.
    #[test]
    fn no_count_of_one_is_followed_by_a_plural() {
        for (id, others) in [
            ("english", &["is", "belongs", "has", "occurs", "less", "bonus"][..]),
            ("spanish", &["juntos", "más", "menos", "antes"]),
        ] {
            let language = Language::with_id(id).unwrap();
            let locale = Locale::new(language, language.messages());
            let parts = parts(language.messages());
            let parts: Vec<_> = parts.iter().filter_map(|part| part.split_once(' ')).collect();
            let ones: Vec<_> = parts.iter().map(|&(_, variable)| (variable, 1.into())).collect();
            let has_value = |id: &str| !language.messages().contains(&format!("\n{id} =\n"));
            let mut ones_seen = 0;
            for &(message, part) in &parts {
                let id = match part.starts_with('.') {
                    true => format!("{message}{part}"),
                    false if part == message && has_value(message) => message.to_owned(),
                    false => continue,
                };
                let text = locale.with(MessageId::member(&id), &ones);
                let text: Vec<_> = text.split(' ').collect();
                // All the stars, and a riddle's odds or moves, are never one, and a name is no count.
                let is_count = message != "slide-riddles"
                    && !["stars-of", "riddle-odds", "challenges-you", "leads", "race-behind"]
                        .contains(&id.as_str());
                for pair in text.windows(2).filter(|pair| pair[0] == "1" && is_count) {
                    let next = pair[1].trim_end_matches(['.', ',']);
                    assert!(!next.ends_with('s') || others.contains(&next), "{id}: {text:?}");
                    ones_seen += 1;
                }
            }
            assert!(ones_seen > 30, "{ones_seen}");
        }
    }

    #[test]
    fn each_language_has_its_decimal_sign() {
        let pace = |id| locale(id).pace(1, 400);
        let paces = ["english", "spanish", "vietnamese", "japanese"].map(pace);
        assert_eq!(
            paces,
            ["1 move, 2.5 a second", "1 jugada, 2,5/s", "1 bước, 2,5/giây", "1手、毎秒2.5手"]
        );
    }

    #[test]
    fn a_missing_message_or_attribute_falls_back_to_english() {
        let locale =
            Locale::new(Language::with_id("spanish").unwrap(), "<html>\nriddles = Acertijos");
        assert_eq!([locale.get(msg!("riddles")), locale.get(msg!("undo"))], ["Acertijos", "Undo"]);
        assert!(locale.get(msg!("riddles.about")).starts_with("No clock"));
    }

    #[test]
    fn locales_are_negotiated() {
        for (locales, id) in [
            ("zh-TW", "traditional-chinese"),
            ("zh-Hant-HK", "traditional-chinese"),
            ("zh_HK", "traditional-chinese"),
            ("zh-CN", "chinese"),
            ("zh", "chinese"),
            ("zh-Hans-HK", "chinese"),
            ("es-419", "spanish"),
            ("sw ja-JP en", "japanese"),
            ("pt-PT", "portuguese"),
            ("de-CH", "german"),
            ("tl-PH", "filipino"),
            ("fil-PH", "filipino"),
            ("ms-MY", "malay"),
            ("uk ru", "ukrainian"),
            ("en-GB vi", "english"),
            ("vi-VN", "vietnamese"),
            ("C sv", "english"),
        ] {
            assert_eq!(
                negotiate(&locales.split(' ').map(String::from).collect::<Vec<_>>()).id(),
                id,
                "{locales}"
            );
        }
    }
}
