//! The player's save in memory, and its changes on their way to the store.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;

use super::{
    navigation::Screen,
    platform::Writer,
    schedule::Step,
    ui::{Notices, Stale, Tone},
    words::Words,
};
use crate::save::{Change, Keeper, Records, Save, SavedRound, Settings, Trouble};

#[derive(Resource)]
pub(super) struct Profile {
    save: Save,
    /// The JPEGs of the saved rounds.
    photos: HashMap<u32, Arc<[u8]>>,
    outbox: Vec<Change>,
}

/// Changing this applies and saves the change.
#[derive(Resource, Clone, Copy, Deref, DerefMut)]
pub(super) struct Prefs(pub Settings);

/// Changes a setting, from a button.
#[derive(Message, Clone)]
pub(super) struct Prefer(Arc<dyn Fn(&mut Settings) + Send + Sync>);

impl Prefer {
    pub fn to(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }
}

pub(super) fn install(app: &mut App, mut keeper: Keeper) {
    let save = keeper.load();
    let ids = save.rounds.iter().filter_map(SavedRound::photo);
    let photos = ids.filter_map(|id| Some((id, keeper.photo(id)?.into()))).collect();
    app.insert_resource(Prefs(save.settings)).insert_resource(Writer::new(keeper));
    app.insert_resource(Profile { save, photos, outbox: Vec::new() }).add_message::<Prefer>();
    app.add_systems(PreUpdate, prefer.in_set(Step::Choose));
    app.add_systems(Update, tell_troubles.in_set(Step::Build));
    app.add_systems(PostUpdate, send_changes);
}

impl Profile {
    pub fn records(&self) -> &Records {
        &self.save.records
    }

    pub fn photo(&self, id: u32) -> Option<&[u8]> {
        self.photos.get(&id).map(AsRef::as_ref)
    }

    /// The saved rounds of a puzzle, the one played last first.
    pub fn rounds(&self, screen: Screen) -> impl Iterator<Item = &SavedRound> {
        let is_of_puzzle =
            move |round: &&SavedRound| round.slide_view().is_some() == (screen == Screen::Slide);
        self.save.rounds.iter().rev().filter(is_of_puzzle)
    }

    /// The round that Continue resumes.
    pub fn unfinished(&self, screen: Screen) -> Option<&SavedRound> {
        self.rounds(screen).find(|round| round.is_begun())
    }

    pub fn change(&mut self, change: Change) {
        self.save.apply(&change);
        if let Change::Photo(id, jpeg) = &change {
            let rounds = &self.save.rounds;
            self.photos.retain(|&id, _| rounds.iter().any(|round| round.photo() == Some(id)));
            self.photos.insert(*id, Arc::clone(jpeg));
        }
        self.outbox.push(change);
    }
}

fn prefer(
    mut wishes: MessageReader<Prefer>,
    (mut prefs, mut profile): (ResMut<Prefs>, ResMut<Profile>),
    mut stale: ResMut<Stale>,
) {
    for Prefer(change) in wishes.read() {
        change(&mut prefs);
        profile.change(Change::Settings(prefs.0));
        stale.mark();
    }
}

fn send_changes(mut profile: ResMut<Profile>, mut writer: ResMut<Writer>) {
    if !profile.outbox.is_empty() {
        writer.send(std::mem::take(&mut profile.outbox));
    }
}

fn tell_troubles(mut writer: ResMut<Writer>, words: Res<Words>, mut notices: ResMut<Notices>) {
    let explain = |trouble| match trouble {
        Trouble::Damaged { restored: true } => words.get("save-restored"),
        Trouble::Damaged { restored: false } => words.get("save-damaged"),
        Trouble::Newer => words.get("save-newer"),
        Trouble::CannotSave(cause) => words.with("save-failed", &[("cause", cause.into())]),
    };
    let news: Vec<_> = writer.troubles().into_iter().map(explain).collect();
    if !news.is_empty() {
        notices.show(news.join(" "), Tone::Alert);
    }
}
