//! Services that differ between the desktop and the browser. They know nothing of the game.
//!
//! The game asks with a [`HostRequest`] and is answered, or told of news, with a [`HostEvent`].

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod files;
mod gamepad;
mod narration;
mod redraw;
mod saver;
mod viewport;
#[cfg(target_family = "wasm")]
pub mod web;
mod worker;

use std::{sync::mpsc, time::Duration};

use bevy::{
    platform::cell::SyncCell,
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
#[cfg(not(target_family = "wasm"))]
use desktop as host;
pub use files::{Contents, FileError, Wanted};
pub use gamepad::PadButton;
pub use host::{
    font_file, has_own_font, latin_fonts, messages, picture_file, shareable, spare_fonts,
};
use linkslide_core::{
    round::{Day, Moment},
    save::Synced,
    sound::Sound,
    task::Task,
};
pub use narration::{Grid, Item, Narration, Role};
pub use redraw::{Redraw, request_redraws};
pub use saver::Saver;
pub use viewport::{HasLanes, TOP_BAR, TextScale, Viewport};
#[cfg(target_family = "wasm")]
use web as host;
pub use worker::{Outbox, Worker, Workers};
#[cfg(target_family = "wasm")]
pub use {saver::SharedSync, web::page};

use crate::schedule::FrameSet;

pub const IS_WEB: bool = cfg!(target_family = "wasm");

/// What the launcher knows of the machine. Tests pass in their own.
#[derive(Resource, Clone)]
pub struct Environment {
    /// The player's locales, such as `zh-CN`, the preferred one first.
    pub locales: Vec<String>,
    /// Whether the system asks for less motion.
    pub prefers_stillness: fn() -> bool,
    pub now: fn() -> Moment,
    /// The random bits that choose each new board.
    pub entropy: fn() -> u64,
    /// How long ago the latest input happened, if it came since the last call and the system says.
    pub input_age: fn() -> Duration,
    pub has_threads: bool,
    pub can_vibrate: bool,
    /// Begins a task, which may take this long.
    pub start_task: fn(Task, Duration, Outbox),
}

/// The date on the player's calendar.
#[derive(Resource, Clone, Copy, Default, PartialEq, Deref)]
pub struct Today(Day);

#[derive(Message, Clone, Debug, PartialEq)]
pub enum HostRequest {
    Copy(String),
    /// Opens the system's share sheet on a touch screen, and otherwise copies.
    Share(String),
    Paste,
    /// Lets the player change this name, in a field of a web page.
    AskName(String),
    /// Lets the player choose a file.
    Pick(Wanted),
    /// Lets the player save these bytes as a file with this name.
    Export(String, Vec<u8>),
    /// Asks a browser not to delete the save when it runs short of room.
    KeepStorage,
    /// The player has been told that the browser refused that, and need not be told again.
    NoteStorageAdvice,
    KeepScreenOn(bool),
    /// Shows a page in the player's browser.
    Browse(&'static str),
    /// Opens a game that is framed by another site on a page of its own.
    OpenOwnPage,
    /// Plays a sound with a gain from 0 to 1.
    Play(Sound, f32),
    /// Vibrates a device that can, for this long.
    Vibrate(Duration),
    /// Fades to a world's music at a gain, or to silence.
    Music(Option<(usize, f32)>),
}

#[derive(Message, Debug)]
pub enum HostEvent {
    /// Whether a copy worked.
    Copied(bool),
    /// The clipboard's text, if it could be read.
    Pasted(Option<String>),
    /// What the field for the player's name now holds.
    #[cfg_attr(not(any(target_family = "wasm", test)), expect(dead_code))]
    Named(String),
    /// The player's file of this name is being read.
    Reading(String),
    /// What that file turned out to hold.
    Read(String, Result<Contents, FileError>),
    /// Whether an export was written, or why not. A browser says only that its download has begun.
    Exported(Result<(), String>),
    /// A gamepad's button went down, or came up.
    Pad(PadButton, bool),
    /// A gamepad was unplugged, perhaps with a button down.
    PadGone,
    /// A screen reader has activated the [`Item`] with this id.
    Activated(String),
    /// A screen reader, or a browser's Tab key, has come to the [`Item`] with this id.
    Focused(String),
    /// A visit to the store has ended.
    Synced(Box<Synced>),
    /// The browser may forget the save, and the player has not been told yet.
    #[cfg_attr(not(any(target_family = "wasm", test)), expect(dead_code))]
    StorageAtRisk(Risk),
    #[cfg(not(target_family = "wasm"))]
    NoDialog,
    #[cfg(not(target_family = "wasm"))]
    NoBrowser,
    /// The page has fetched a file of the game's, or has failed to.
    #[cfg(target_family = "wasm")]
    Fetched,
    /// Another tab has written to the store, or a photo's write has ended.
    #[cfg(target_family = "wasm")]
    StoreChanged,
}

/// How a browser may come to forget the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(any(target_family = "wasm", test)), expect(dead_code))]
pub enum Risk {
    /// It will not promise to keep it.
    NotKept,
    /// The same on an iPhone or an iPad, where a game on the home screen has storage of its own.
    NotKeptOnIos,
    /// The game is in a frame, whose storage the browser drops when it closes.
    EndsWithBrowser,
}

/// A file of the game's, which a browser fetches only when it is first asked for.
pub enum Fetch<T> {
    Ready(T),
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a desktop has its files"))]
    Pending,
    Missing,
}

/// Sends a [`HostEvent`] from outside the frame, and wakes the game to read it.
#[derive(Resource, Clone)]
pub struct HostSender {
    events: mpsc::Sender<HostEvent>,
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
    /// Tests have no event loop, and draw a frame for each of these.
    #[cfg(test)]
    pub wakes: std::sync::Arc<std::sync::atomic::AtomicUsize>,
}

impl HostSender {
    /// Both steps fail only once the game has stopped.
    pub fn send(&self, event: HostEvent) {
        let _ = self.events.send(event);
        self.wake();
    }

    pub fn wake(&self) {
        #[cfg(test)]
        self.wakes.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        if let Some(event_loop) = &self.event_loop {
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }
}

#[derive(Resource)]
struct HostReceiver(SyncCell<mpsc::Receiver<HostEvent>>);

pub(super) fn plugin(app: &mut App) {
    let (events, receiver) = mpsc::channel();
    let event_loop = app
        .world()
        .get_resource::<EventLoopProxyWrapper>()
        .map(|proxy| EventLoopProxy::clone(proxy));
    let today = Today((app.world().resource::<Environment>().now)().day);
    app.insert_resource(today).insert_resource(HostSender {
        events,
        event_loop,
        #[cfg(test)]
        wakes: default(),
    });
    app.insert_resource(HostReceiver(SyncCell::new(receiver)));
    app.init_resource::<Narration>().add_message::<HostRequest>().add_message::<HostEvent>();
    app.add_plugins((redraw::plugin, viewport::plugin));
    app.add_systems(
        PreUpdate,
        (receive_events, follow_calendar).in_set(FrameSet::ReceiveHostEvents),
    );
}

fn receive_events(mut receiver: ResMut<HostReceiver>, mut events: MessageWriter<HostEvent>) {
    events.write_batch(receiver.0.get().try_iter());
}

fn follow_calendar(environment: Res<Environment>, mut today: ResMut<Today>) {
    today.set_if_neq(Today((environment.now)().day));
}
