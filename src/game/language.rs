//! Keeps the words in the chosen language, once there is a font for it.

use bevy::prelude::*;

use super::{
    art::{Art, needs_chinese},
    platform::{self, Arrival, Fetch},
    profile::Prefs,
    schedule::Step,
    ui::{Notices, Stale, Tone},
    words::Words,
};
use crate::save::Language;

pub(super) fn plugin(app: &mut App) {
    let may_have_changed = resource_changed::<Prefs>
        .or_eager(resource_changed::<Notices>)
        .or_eager(on_message::<Arrival>);
    app.add_systems(Update, follow.run_if(may_have_changed).in_set(Step::Fit));
}

fn follow(
    prefs: Res<Prefs>,
    (mut art, mut fonts, mut words): (ResMut<Art>, ResMut<Assets<Font>>, ResMut<Words>),
    (mut notices, mut stale): (ResMut<Notices>, ResMut<Stale>),
    (mut font_is_missing, mut last_wanted): (Local<bool>, Local<Option<Language>>),
) {
    let wanted = prefs.language.unwrap_or_else(|| Language::of_locale(&platform::locale()));
    // A file's name may be Chinese in any language.
    let needs_font = wanted == Language::Chinese || notices.shown().is_some_and(needs_chinese);
    if needs_font && art.chinese.is_none() && !*font_is_missing {
        match platform::chinese_fonts() {
            Fetch::Ready(files) => {
                art.chinese = Some(files.map(|file| fonts.add(Font::from_bytes(file))));
                notices.set_changed();
            }
            Fetch::Missing => *font_is_missing = true,
            Fetch::Pending => {}
        }
    }
    let language = if art.chinese.is_some() { wanted } else { Language::English };
    if words.language != language {
        *words = Words::new(language);
        stale.mark();
    }
    if last_wanted.replace(wanted) != Some(wanted) && language != wanted && *font_is_missing {
        notices.show(words.get("no-chinese-font"), Tone::Alert);
    }
}
