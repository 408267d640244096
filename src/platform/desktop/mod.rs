//! The desktop: a window of our own, the system's clipboard, and pictures in the binary.

mod alarm;
mod dialogs;
mod fader;
mod fonts;
mod gamepads;
mod memory;
mod screen_reader;
mod speaker;
mod window;

use std::{
    borrow::Cow,
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
pub use dialogs::read_file;
pub use fonts::{font_file, has_own_font, latin_fonts, spare_fonts};
use linkslide_core::{
    round::{Day, Moment},
    task::Task,
};
pub use memory::return_large_buffers;
pub use window::{new_window, set_full_screen};

use crate::{
    language::Language,
    platform::{Environment, Fetch, HostEvent, HostRequest, HostSender, Outbox},
};

/// File names and their bytes.
const PICTURES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

pub fn plugin(app: &mut App) {
    app.add_plugins((
        alarm::plugin,
        dialogs::plugin,
        gamepads::plugin,
        screen_reader::plugin,
        speaker::plugin,
        window::plugin,
    ));
    app.add_systems(PostUpdate, (use_clipboard, browse));
}

pub fn environment() -> Environment {
    let now = || {
        let now = chrono::Local::now();
        let stamp = now.timestamp_millis().try_into().unwrap_or(0);
        Moment { day: Day(now.date_naive().to_epoch_days()), stamp }
    };

    // winit does not pass on the times of events.
    Environment {
        locales: sys_locale::get_locales().collect(),
        prefers_stillness: || false,
        now,
        entropy: linkslide_core::rng::entropy,
        input_age: Default::default,
        has_threads: true,
        can_vibrate: false,
        start_task,
    }
}

fn start_task(task: Task, budget: Duration, outbox: Outbox) {
    const REPORT_INTERVAL: Duration = Duration::from_millis(25);
    let start = Instant::now();
    // Where no thread can be had, the outbox is dropped and the game goes on without an answer.
    let _ = thread::Builder::new().spawn(move || {
        let Some(mut job) = task.begin() else { return };
        loop {
            job.run_for(REPORT_INTERVAL);
            if !outbox.report(job.report()) || job.is_done() || start.elapsed() >= budget {
                break;
            }
        }
    });
}

pub fn picture_file(file: &str) -> Fetch<Cow<'static, [u8]>> {
    let found = PICTURES.iter().find(|&&(name, _)| name == file);
    found.map_or(Fetch::Missing, |&(_, bytes)| Fetch::Ready(bytes.into()))
}

pub fn messages(language: Language) -> Fetch<String> {
    Fetch::Ready(language.messages().to_owned())
}

/// What to give a friend so that they get the round with this code.
pub fn shareable(code: &str) -> String {
    match env!("LINKSLIDE_URL") {
        "" => code.to_owned(),
        address => format!("{address}#{code}"),
    }
}

fn browse(mut requests: MessageReader<HostRequest>, host: Res<HostSender>) {
    for request in requests.read() {
        if let &HostRequest::Browse(address) = request {
            let host = host.clone();
            // Some launchers return only when the browser is closed.
            thread::spawn(move || open::that(address).map_err(|_| host.send(HostEvent::NoBrowser)));
        }
    }
}

fn use_clipboard(
    mut requests: MessageReader<HostRequest>,
    mut clipboard: ResMut<Clipboard>,
    host: Res<HostSender>,
) {
    for request in requests.read() {
        host.send(match request {
            HostRequest::Copy(text) | HostRequest::Share(text) => {
                HostEvent::Copied(clipboard.set_text(text).is_ok())
            }
            HostRequest::Paste => {
                HostEvent::Pasted(clipboard.fetch_text().poll_result().and_then(Result::ok))
            }
            _ => continue,
        });
    }
}
