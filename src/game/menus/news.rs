//! Tells the player what the platform and the store have to report.

use bevy::prelude::*;

use crate::{
    game::{
        i18n::{LanguageMissing, Words},
        platform::{HostEvent, IS_WEB},
        profile::{SaveDamaged, SaveTrouble},
        schedule::FrameSet,
        ui::{Notices, Tone},
    },
    save::{Damage, Loss, Unsaved},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (tell_of_host, tell_of_language, tell_of_saving).chain();
    app.add_systems(Update, systems.in_set(FrameSet::BuildPage));
}

fn tell_of_host(
    mut events: MessageReader<HostEvent>,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
) {
    for event in events.read() {
        let (text, tone) = match event {
            HostEvent::Copied(true) => (words.get("copied"), Tone::Answer),
            HostEvent::Copied(false) => (words.get("copy-failed"), Tone::Warning),
            HostEvent::Exported(Ok(())) => (words.get("exported"), Tone::Answer),
            HostEvent::Exported(Err(cause)) => {
                (words.with("export-failed", &[("cause", cause.into())]), Tone::Alert)
            }
            #[cfg(not(target_family = "wasm"))]
            HostEvent::NoDialog => (words.get("no-dialog"), Tone::Alert),
            _ => continue,
        };
        notices.show(text, tone);
    }
}

fn tell_of_language(
    mut missing: MessageReader<LanguageMissing>,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
) {
    if missing.read().count() > 0 {
        notices.show(words.get(if IS_WEB { "font-offline" } else { "no-font" }), Tone::Alert);
    }
}

fn tell_of_saving(
    mut damages: MessageReader<SaveDamaged>,
    (trouble, words): (Res<SaveTrouble>, Res<Words>),
    mut notices: ResMut<Notices>,
) {
    let explain_damage = |SaveDamaged(damage): &SaveDamaged| match *damage {
        Damage::Restored => words.get("save-restored"),
        Damage::AllLost => words.get("save-damaged"),
        Damage::Lost(Loss { settings, records, rounds }) => {
            let counts =
                [("lost-settings", settings), ("lost-records", records), ("lost-rounds", rounds)];
            let lost = counts.iter().filter(|(_, count)| *count > 0);
            let lost: Vec<_> =
                lost.map(|&(id, count)| words.with(id, &[("count", count.into())])).collect();
            words.with("save-repaired", &[("lost", lost.join(&words.get("list-separator")).into())])
        }
    };
    let mut news: Vec<_> = damages.read().map(explain_damage).collect();
    if trouble.is_changed() {
        match &trouble.0 {
            Some(Unsaved::Newer) => news.push(words.get("save-newer")),
            Some(Unsaved::Progress(cause)) => {
                news.push(words.with("save-failed", &[("cause", cause.into())]))
            }
            Some(Unsaved::Photo(cause)) => {
                news.push(words.with("photo-failed", &[("cause", cause.into())]))
            }
            None if trouble.is_added() => {}
            None => notices.show(words.get("save-recovered"), Tone::Answer),
        }
    }
    if !news.is_empty() {
        notices.show(news.join(" "), Tone::Alert);
    }
}
