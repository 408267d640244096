//! The player's save in memory, and its changes on their way to the store.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, window::WindowFocused};

use crate::{
    game::{
        platform::{Environment, HostEvent, Pace, Saver, TextScale, request_redraws},
        schedule::FrameSet,
    },
    picture::{Photo, Picture},
    round::SlideChoice,
    save::{
        ALBUM_SIZE, Damage, Keeper, Moment, Photos, Save, Settings, Speed, Store, Synced, Unsaved,
    },
};

/// How often a save that failed is tried again.
const RETRY: Duration = Duration::from_secs(3);

#[derive(Resource, Deref)]
pub(super) struct Profile {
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
#[derive(Resource, Clone, Copy, PartialEq, Deref)]
pub(super) struct Prefs(pub Settings);

/// Why changes are waiting to be stored, if they are.
#[derive(Resource, PartialEq)]
pub(super) struct SaveTrouble(pub Option<Unsaved>);

#[derive(Message)]
pub(super) struct SaveDamaged(pub Damage);

/// Changes a setting, from a button.
#[derive(Message, Clone)]
pub(super) struct Prefer(Arc<dyn Fn(&mut Settings) + Send + Sync>);

impl Prefer {
    pub fn to(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }
}

pub(super) fn install(app: &mut App, store: Arc<dyn Store>) {
    let mut keeper = Keeper::new(store);
    let Synced { save, photos, damage, unsaved } = keeper.sync(&Save::default(), Photos::new());
    let (save, now) = (save.unwrap_or_default(), app.world().resource::<Environment>().now);
    app.insert_resource(Saver::new(keeper, unsaved.clone(), app.world()));
    let profile = Profile { save, photos, now, prefers_stillness: false, outbox: None };
    app.insert_resource(Prefs(profile.settings()))
        .insert_resource(SaveTrouble(unsaved))
        .insert_resource(profile);
    app.add_message::<Prefer>().add_message::<SaveDamaged>();
    app.world_mut().write_message_batch(damage.map(SaveDamaged));

    let systems = (take_up_stored, change_settings).chain();
    app.add_systems(
        PreUpdate,
        follow_settings.after(FrameSet::BeginRound).before(FrameSet::ApplyCommands),
    );
    app.add_systems(PreUpdate, systems.in_set(FrameSet::HandleMenus));
    app.add_systems(Last, send_changes.before(request_redraws));
}

impl Profile {
    pub fn now(&self) -> Moment {
        (self.now)()
    }

    pub fn settings(&self) -> Settings {
        let animation = if self.prefers_stillness { Speed::Instant } else { Speed::Normal };
        self.settings_over(&Settings { animation, ..default() })
    }

    pub fn photo(&self, id: u32) -> Option<&Arc<[u8]>> {
        self.photos.get(&id)
    }

    pub fn export(&self) -> Vec<u8> {
        self.save.export(&self.photos)
    }

    pub fn change(&mut self, change: &Save) {
        self.save.merge(change);
        self.outbox.get_or_insert_default().0.merge(change);
    }

    pub fn change_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let old = self.settings();
        let mut settings = old;
        edit(&mut settings);
        self.change(&self.change_of_settings([&old, &settings], self.now().stamp));
    }

    /// They are kept for as long as a round or the album names them.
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
        let (id, known) = (photo.id(), self.album.choice(photo.id(), choice));
        let has_room = known.is_some() || self.album.photos().len() < ALBUM_SIZE;
        if has_room {
            self.change_photo(id, known.or(Some(choice.with_picture(Picture::Photo(id)))));
        }
        self.add_photos([(id, Arc::clone(&photo.jpeg))].into());
        has_room
    }

    /// The choice that Slide was last played with, unless its picture has been deleted.
    pub fn last_slide_choice(&self, prefs: &Prefs) -> SlideChoice {
        let is_deleted = prefs
            .slide
            .picture
            .photo()
            .is_some_and(|id| self.album.choice(id, prefs.slide).is_none());
        if is_deleted { prefs.slide.with_picture(Picture::Scene(0)) } else { prefs.slide }
    }

    /// Asks what other windows have stored, and tries again whatever has failed.
    pub fn refresh(&mut self) {
        self.outbox.get_or_insert_default();
    }
}

fn take_up_stored(
    (mut events, mut focus): (MessageReader<HostEvent>, MessageReader<WindowFocused>),
    (mut profile, mut trouble): (ResMut<Profile>, ResMut<SaveTrouble>),
    mut damage: MessageWriter<SaveDamaged>,
) {
    if focus.read().count() > 0 {
        profile.bypass_change_detection().refresh();
    }
    for event in events.read() {
        match event {
            HostEvent::Synced(synced) => {
                synced.save.iter().for_each(|stored| profile.save.merge(stored));
                profile.photos.extend(synced.photos.clone());
                trouble.set_if_neq(SaveTrouble(synced.unsaved.clone()));
                damage.write_batch(synced.damage.map(SaveDamaged));
            }
            #[cfg(target_family = "wasm")]
            HostEvent::StoreChanged => profile.bypass_change_detection().refresh(),
            _ => {}
        }
    }
}

fn change_settings(mut wishes: MessageReader<Prefer>, mut profile: ResMut<Profile>) {
    for Prefer(change) in wishes.read() {
        profile.change_settings(|settings| change(settings));
    }
}

fn follow_settings(
    mut profile: ResMut<Profile>,
    environment: Res<Environment>,
    (mut prefs, mut text_scale): (ResMut<Prefs>, ResMut<TextScale>),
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
    (saver, trouble, time): (Res<Saver>, Res<SaveTrouble>, Res<Time<Real>>),
    (mut profile, mut pace): (ResMut<Profile>, ResMut<Pace>),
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
        pace.wake_in((*last_try + RETRY).saturating_sub(time.elapsed()));
    }
}
