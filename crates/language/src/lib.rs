//! Checks a translation in `assets/text` against the English.

mod messages;

use std::collections::BTreeSet;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use messages::Message;
use unic_langid::LanguageIdentifier;

const ENGLISH: &str = include_str!("../../../assets/text/english.ftl");
/// Only a language that the game's own font cannot write has these.
const FONT_MESSAGES: [&str; 2] = ["language-fonts", "language-web-font"];

/// Everything that is wrong with a language's file, in a sentence each.
pub fn faults(source: &str) -> Vec<String> {
    let (english, _) = messages::read(ENGLISH);
    let (own, mut faults) = messages::read(source.trim_start_matches('\u{feff}'));
    let text = |name: &str| own.get(name).map_or("", |message| message.text.as_str());
    let forms = plural_forms(text("language-tags"));
    if forms.is_none() {
        faults.push("language-tags must begin with a known tag, such as pt".to_owned());
    }
    for name in english.keys().filter(|&name| !own.contains_key(name)) {
        faults.push(format!("{name} is missing, and would be shown in English"));
    }
    for (name, message) in &own {
        match english.get(name) {
            Some(original) => check_variables(name, message, original, &mut faults),
            None if FONT_MESSAGES.contains(&name.as_str()) => {}
            None => faults.push(format!("{name} is no message of the game's")),
        }
        if let Some(forms) = &forms {
            check_plurals(name, message, forms, &mut faults);
        }
        if text("language-fonts").is_empty() {
            check_glyphs(name, message, &mut faults);
        }
    }
    if text("weekdays").split(' ').count() != 7 {
        faults.push("weekdays needs seven words, from Monday on".to_owned());
    }
    faults
}

/// The plural forms that whole numbers take in the first of these locales.
fn plural_forms(tags: &str) -> Option<BTreeSet<&'static str>> {
    let tag: LanguageIdentifier = tags.split(',').next()?.parse().ok()?;
    let language = LanguageIdentifier::from_parts(tag.language, None, None, &[]);
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
    let mut forms = BTreeSet::new();
    for number in 0..200 {
        forms.insert(match rules.select(number).ok()? {
            PluralCategory::ZERO => "zero",
            PluralCategory::ONE => "one",
            PluralCategory::TWO => "two",
            PluralCategory::FEW => "few",
            PluralCategory::MANY => "many",
            PluralCategory::OTHER => "other",
        });
    }
    Some(forms)
}

fn check_variables(name: &str, own: &Message, english: &Message, faults: &mut Vec<String>) {
    let given = &english.shown | &english.selectors;
    let used = &own.shown | &own.selectors;
    for variable in used.difference(&given) {
        faults.push(format!("{name} is given no ${variable}"));
    }
    for variable in english.shown.difference(&used) {
        faults.push(format!("{name} leaves out ${variable}"));
    }
}

fn check_plurals(name: &str, own: &Message, forms: &BTreeSet<&str>, faults: &mut Vec<String>) {
    if own.plurals.iter().any(|given| given != forms) {
        faults.push(format!("{name} needs exactly the plural forms {forms:?}"));
    }
}

fn check_glyphs(name: &str, own: &Message, faults: &mut Vec<String>) {
    let fonts = [notosans::REGULAR_TTF, notosans::BOLD_TTF];
    let fonts = fonts.map(|font| ttf_parser::Face::parse(font, 0).expect("it is a font"));
    for sign in own.text.chars().filter(|&sign| sign != '\n') {
        if fonts.iter().any(|font| font.glyph_index(sign).is_none()) {
            faults.push(format!("{name} has {sign:?}, which the game's font lacks"));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    #[test]
    fn every_language_of_the_game_is_complete() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/text");
        let mut languages = 0;
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            assert_eq!(faults(&fs::read_to_string(&path).unwrap()), [""; 0], "{path:?}");
            languages += 1;
        }
        assert!(languages >= 20, "{languages}");
    }

    #[test]
    fn each_kind_of_fault_is_named() {
        for (sound, spoiled, fault) in [
            ("\nundo = Undo", "", "undo is missing"),
            ("\nundo = Undo", "\nundo = Undo\nundone = X", "undone is no message"),
            ("\nundo = Undo", "\nundo = Undo\nundo = X", "undo is there twice"),
            ("\nundo = Undo", "\nundo = ✪", "undo has '✪'"),
            ("\nlink = Link", "\nlink = { Link", "line 1"),
            ("Beat { $time }", "Beat it", "beat-time leaves out $time"),
            ("Beat { $time }", "Beat { $tiempo }", "beat-time is given no $tiempo"),
            ("language-tags = en", "language-tags = pl", "count-moves needs exactly the plural"),
            ("language-tags = en", "language-tags = ?", "language-tags must"),
            ("M T W T F S S", "MTWTFSS", "weekdays needs seven"),
        ] {
            let found = faults(&ENGLISH.replace(sound, spoiled));
            assert!(found.iter().any(|found| found.starts_with(fault)), "{fault}: {found:?}");
        }
    }

    #[test]
    fn a_file_from_a_windows_editor_is_as_good() {
        assert_eq!(faults(&format!("\u{feff}{}", ENGLISH.replace('\n', "\r\n"))), [""; 0]);
    }
}
