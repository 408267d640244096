//! The player's save in memory, and its changes on their way to the store.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, window::WindowFocused};
use linkslide_core::{
    modes::SlideChoice,
    picture::{Framing, Photo, Picture},
    race::Challenge,
    round::Moment,
    save::{
        ALBUM_SIZE, AnimationSpeed, Damage, Photos, Save, SaveSync, Settings, Store, Synced,
        Unsaved,
    },
};

use crate::{
    language::{MessageId, msg},
    platform::{Environment, HostEvent, Redraw, Saver, TextScale, request_redraws},
    schedule::FrameSet,
};

/// How often a save that failed is tried again.
const RETRY: Duration = Duration::from_secs(3);

#[derive(Resource, Deref)]
pub struct Profile {
    #[deref]
    save: Save,
    photos: Photos,
    now: fn() -> Moment,
    /// Whether the system asks for less motion.
    prefers_stillness: bool,
    /// What has changed in this frame. It is `Some` whenever the store is to be visited.
    outbox: Option<(Save, Photos)>,
}

/// The profile's settings. As a resource of their own they change only when a setting does.
#[derive(Resource, PartialEq, Deref)]
pub struct Prefs(pub Settings);

/// Why changes are waiting to be stored, if they are.
#[derive(Resource, PartialEq)]
pub struct SaveTrouble(pub Option<Unsaved>);

impl SaveTrouble {
    /// The id of the line that stays on a page for as long as the trouble does.
    pub fn message_id(&self) -> Option<MessageId> {
        let is_photo = matches!(self.0.as_ref()?, Unsaved::Photo(_));
        Some(if is_photo { msg!("photo-unsaved") } else { msg!("progress-unsaved") })
    }
}

#[derive(Message)]
pub struct SaveDamaged(pub Damage);

/// Lets the player save all progress as a file.
#[derive(Message, Clone, Copy)]
pub struct Export;

/// Changes a setting, from a button.
#[derive(Message, Clone)]
pub struct ChangeSetting(Arc<dyn Fn(&mut Settings) + Send + Sync>);

impl ChangeSetting {
    pub fn new(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }
}

pub fn install(app: &mut App, store: Arc<dyn Store>) {
    let mut save_sync = SaveSync::new(store);
    let Synced { save, photos, damage, unsaved } = save_sync.sync(&Save::default(), Photos::new());
    let save = save.unwrap_or_default();
    let now = app.world().resource::<Environment>().now;
    app.insert_resource(Saver::new(save_sync, unsaved.clone(), app.world()));
    let profile = Profile { save, photos, now, prefers_stillness: false, outbox: None };
    app.insert_resource(Prefs(profile.settings()))
        .insert_resource(SaveTrouble(unsaved))
        .insert_resource(profile);
    app.add_message::<ChangeSetting>().add_message::<SaveDamaged>().add_message::<Export>();
    app.world_mut().write_message_batch(damage.into_iter().map(SaveDamaged));

    let merge = merge_stored_changes.after(FrameSet::ReceiveHostEvents);
    app.add_systems(PreUpdate, merge.before(FrameSet::RecordInput));
    app.add_systems(
        PreUpdate,
        follow_settings.after(FrameSet::BeginRound).before(FrameSet::ApplyCommands),
    );
    app.add_systems(PreUpdate, change_settings.in_set(FrameSet::HandleMenus));
    app.add_systems(Last, send_changes.before(request_redraws));
}

impl Profile {
    pub fn now(&self) -> Moment {
        (self.now)()
    }

    pub fn settings(&self) -> Settings {
        let animation =
            if self.prefers_stillness { AnimationSpeed::Instant } else { AnimationSpeed::Normal };
        self.settings_over(&Settings { animation, ..default() })
    }

    pub fn photo(&self, id: u32) -> Option<&Arc<[u8]>> {
        if self.album.is_deleted(id) { None } else { self.photos.get(&id) }
    }

    pub fn export(&mut self) -> Vec<u8> {
        self.change(&self.change_of_export());
        self.save.export(&self.photos)
    }

    /// How many pictures an export has no room for.
    pub fn photos_left_out(&self) -> usize {
        self.save.photos_left_out(&self.photos).len()
    }

    /// Says whether the backup has brought anything new.
    pub fn import(&mut self, backup: &Save, photos: &Photos) -> bool {
        let before = self.save.clone();
        self.change(&self.change_of_import(backup, self.now().stamp));
        let is_new = |id: &u32| photos.contains_key(id) && !self.photos.contains_key(id);
        let has_new_photos = self.save.photos().iter().any(is_new);
        self.add_photos(photos.clone());
        has_new_photos || self.save != before
    }

    /// Gives up the round with this id, if it is unfinished.
    pub fn abandon(&mut self, id: u64) {
        self.change(&self.change_of_abandoning(id, self.now()));
    }

    pub fn keep_race(&mut self, race: Challenge) {
        self.change(&self.change_of_challenge(race, self.now().stamp));
    }

    pub fn change(&mut self, change: &Save) {
        self.save.merge(change);
        self.outbox.get_or_insert_default().0.merge(change);
    }

    pub fn change_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let old = self.settings();
        let mut settings = old.clone();
        edit(&mut settings);
        self.change(&self.change_of_settings([&old, &settings], self.now().stamp));
    }

    /// Adds photos, which are kept for as long as a round or the album names them.
    pub fn add_photos(&mut self, photos: Photos) {
        let needed = self.save.photos();
        self.photos.retain(|id, _| needed.contains(id));
        self.photos.extend(photos.clone());
        self.outbox.get_or_insert_default().1.extend(photos);
    }

    /// Keeps a picture in the album, cut as `choice` has it, or with none deletes it.
    pub fn change_photo(&mut self, id: u32, choice: Option<SlideChoice>) {
        self.change(&self.change_of_photo(id, choice, self.now().stamp));
    }

    /// Puts a picture in the album, and says whether there was room.
    pub fn add_photo(&mut self, photo: &Photo, choice: SlideChoice) -> bool {
        let id = photo.id();
        let known = self.album.choice(photo.id(), choice);
        let has_room = known.is_some() || self.album.photos().len() < ALBUM_SIZE;
        if has_room {
            let framing = Framing::first_for(photo.pixels.dimensions());
            let first = SlideChoice { framing, ..choice.with_picture(Picture::Photo(id)) };
            self.change_photo(id, known.or(Some(first)));
        }
        self.add_photos([(id, Arc::clone(&photo.jpeg))].into());
        has_room
    }

    /// Asks what other windows have stored, and tries again whatever has failed.
    pub fn refresh(&mut self) {
        self.outbox.get_or_insert_default();
    }
}

fn merge_stored_changes(
    mut events: MessageReader<HostEvent>,
    mut focus: MessageReader<WindowFocused>,
    mut profile: ResMut<Profile>,
    mut trouble: ResMut<SaveTrouble>,
    mut damage: MessageWriter<SaveDamaged>,
) {
    if focus.read().count() > 0 {
        profile.bypass_change_detection().refresh();
    }
    for event in events.read() {
        match event {
            HostEvent::Synced(synced) => {
                if let Some(stored) = &synced.save {
                    profile.save.merge(stored);
                }
                profile.photos.extend(synced.photos.clone());
                trouble.set_if_neq(SaveTrouble(synced.unsaved.clone()));
                damage.write_batch(synced.damage.iter().copied().map(SaveDamaged));
            }
            #[cfg(target_family = "wasm")]
            HostEvent::StoreChanged => profile.bypass_change_detection().refresh(),
            _ => {}
        }
    }
}

fn change_settings(mut changes: MessageReader<ChangeSetting>, mut profile: ResMut<Profile>) {
    for ChangeSetting(change) in changes.read() {
        profile.change_settings(|settings| change(settings));
    }
}

fn follow_settings(
    mut profile: ResMut<Profile>,
    environment: Res<Environment>,
    mut prefs: ResMut<Prefs>,
    mut text_scale: ResMut<TextScale>,
) {
    profile
        .reborrow()
        .map_unchanged(|profile| &mut profile.prefers_stillness)
        .set_if_neq((environment.prefers_stillness)());
    if profile.is_changed() {
        prefs.set_if_neq(Prefs(profile.settings()));
        text_scale.0 = f32::from(prefs.text_size) / 100.0;
    }
}

fn send_changes(
    saver: Res<Saver>,
    trouble: Res<SaveTrouble>,
    time: Res<Time<Real>>,
    mut profile: ResMut<Profile>,
    mut redraw: ResMut<Redraw>,
    mut last_try: Local<Duration>,
) {
    let profile = profile.bypass_change_detection();
    let is_failing = matches!(trouble.0, Some(Unsaved::Progress(_) | Unsaved::Photo(_)));
    if is_failing && time.elapsed() >= *last_try + RETRY {
        profile.refresh();
    }
    if let Some((change, photos)) = profile.outbox.take() {
        saver.send(change, photos);
        *last_try = time.elapsed();
    }
    if is_failing {
        redraw.wake_in((*last_try + RETRY).saturating_sub(time.elapsed()));
    }
}
