//! The fonts, and the language that they make possible.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::prelude::*;

use super::{Locale, negotiate};
use crate::{
    language::{Language, Script},
    platform::{Environment, Fetch, font_file, has_own_font, latin_fonts, messages, spare_fonts},
    profile::{ChangeSetting, Prefs},
    schedule::FrameSet,
    theme::TextStyle,
};

#[derive(Resource)]
pub struct Fonts {
    latin: Typeface,
    /// The typefaces of the languages that need one, the latest chosen first. None is dropped,
    /// because Bevy would keep its glyphs and make them all anew for the next copy.
    own: Vec<(Language, Typeface)>,
    /// The typefaces of [`spare_fonts`] that a text has needed so far.
    spares: Vec<Typeface>,
    /// In the order of [`Script::ALL`].
    needs: [SpareNeed; Script::ALL.len()],
}

#[derive(Default)]
struct SpareNeed {
    /// Set by a text in the script that no font so far can show.
    is_felt: AtomicBool,
    /// How many of the script's spare fonts have been loaded.
    loaded: usize,
}

/// Thai has no spaces between its words, so its messages mark with this where a line may break.
const ZERO_WIDTH_SPACE: char = '\u{200b}';

struct Typeface {
    /// Regular, and bold if there is one.
    weights: Vec<Handle<Font>>,
    regular: Font,
}

/// The chosen language cannot be shown, because its font is not installed or its files cannot be fetched.
#[derive(Message)]
pub struct LanguageMissing;

pub(super) fn plugin(app: &mut App) {
    let latin = Typeface::new(latin_fonts(), &mut app.world_mut().resource_mut());
    app.insert_resource(Fonts { latin, own: Vec::new(), spares: Vec::new(), needs: default() });
    app.add_message::<LanguageMissing>();
    app.add_systems(
        Update,
        (follow_language, load_spares).chain().in_set(FrameSet::FollowSettings),
    );
}

impl Typeface {
    fn new(files: Vec<Vec<u8>>, assets: &mut Assets<Font>) -> Self {
        let fonts: Vec<_> = files.into_iter().map(Font::from_bytes).collect();
        Self {
            regular: fonts[0].clone(),
            weights: fonts.into_iter().map(|font| assets.add(font)).collect(),
        }
    }

    /// How many of the text's characters it has no glyph for.
    fn gaps(&self, text: &str) -> usize {
        let face = ttf_parser::Face::parse(self.regular.data.data(), 0).ok();
        text.chars()
            .filter(|&character| {
                !character.is_whitespace()
                    && character != ZERO_WIDTH_SPACE
                    && face.as_ref().and_then(|face| face.glyph_index(character)).is_none()
            })
            .count()
    }
}

impl Fonts {
    /// The typeface with the fewest gaps, and their number.
    fn best(&self, text: &str) -> (&Typeface, usize) {
        if text.is_ascii() {
            return (&self.latin, 0);
        }
        let others = self.own.iter().map(|(_, own)| own).chain(&self.spares);
        let all = [&self.latin].into_iter().chain(others);
        let best = all
            .map(|typeface| (typeface, typeface.gaps(text)))
            .min_by_key(|&(_, gaps)| gaps)
            .unwrap_or((&self.latin, 0));
        if best.1 > 0 {
            for script in text.chars().filter(|sign| !sign.is_ascii()).filter_map(Script::of) {
                self.needs[script as usize].is_felt.store(true, Relaxed);
            }
        }
        best
    }

    /// A font that has the characters of `text`, if there is one. If not, another is fetched.
    fn for_text(&self, text: &str, bold: bool) -> Handle<Font> {
        let weights = &self.best(text).0.weights;
        weights[usize::from(bold).min(weights.len() - 1)].clone()
    }

    /// The components that show `text` in a style.
    pub fn style(&self, style: TextStyle, text: &str) -> (TextFont, TextColor) {
        let font = TextFont {
            font: self.for_text(text, style.bold).into(),
            font_size: FontSize::Px(style.size),
            weight: if style.bold { FontWeight::BOLD } else { FontWeight::NORMAL },
            ..default()
        };
        (font, TextColor(style.color))
    }

    /// Gives a text other words, and a font that has their characters.
    pub fn reword(&self, mut text: Mut<Text>, mut font: Mut<TextFont>, words: String) {
        if text.0 != words {
            font.font = self.for_text(&words, font.weight == FontWeight::BOLD).into();
            text.0 = words;
        }
    }

    pub fn can_show(&self, text: &str) -> bool {
        self.best(text).1 == 0
    }
}

fn load_spares(mut fonts: ResMut<Fonts>, mut assets: ResMut<Assets<Font>>) {
    for script in Script::ALL {
        let need = &fonts.needs[script as usize];
        let Some(name) = spare_fonts(script).get(need.loaded) else { continue };
        if !need.is_felt.load(Relaxed) {
            continue;
        }
        match font_file(name, 400) {
            Fetch::Ready(file) => {
                fonts.spares.push(Typeface::new(vec![file], &mut assets));
                fonts.needs[script as usize].loaded += 1;
            }
            Fetch::Pending => continue,
            // The next page that needs it asks again, since the network may be back.
            Fetch::Missing => {}
        }
        fonts.needs[script as usize].is_felt.store(false, Relaxed);
    }
}

fn follow_language(
    prefs: Res<Prefs>,
    environment: Res<Environment>,
    mut choices: MessageReader<ChangeSetting>,
    mut fonts: ResMut<Fonts>,
    mut assets: ResMut<Assets<Font>>,
    mut locale: ResMut<Locale>,
    mut missing: MessageWriter<LanguageMissing>,
    mut wanted: Local<Option<Language>>,
) {
    // Choosing the language again tries again, since the network may be back.
    if (choices.read().count() > 0) | prefs.is_changed() {
        let chosen = prefs.language.as_deref().and_then(Language::with_id);
        *wanted = Some(chosen.unwrap_or_else(|| negotiate(&environment.locales)));
    }
    let Some(language) = wanted.take().filter(|&language| language != locale.language) else {
        return;
    };
    let needs_font = has_own_font(language) && fonts.own.iter().all(|&(own, _)| own != language);
    let files = needs_font.then(|| [400, 700].map(|weight| font_file(language.id(), weight)));
    match (messages(language), files) {
        (Fetch::Ready(messages), None) => {
            fonts.own.sort_by_key(|&(own, _)| own != language);
            *locale = Locale::new(language, &messages);
        }
        (Fetch::Ready(messages), Some([Fetch::Ready(regular), Fetch::Ready(bold)])) => {
            fonts.own.insert(0, (language, Typeface::new(vec![regular, bold], &mut assets)));
            *locale = Locale::new(language, &messages);
        }
        (Fetch::Missing, _) | (_, Some([Fetch::Missing, _] | [_, Fetch::Missing])) => {
            missing.write(LanguageMissing);
        }
        _ => *wanted = Some(language),
    }
}
