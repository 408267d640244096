//! Sound, on a thread of its own: opening a device is slow, and there may be none.
//!
//! An open stream keeps a laptop awake and dies with its device. So it is opened for a sound, and
//! closed after a silence or an error; the next sound then opens whichever device is the default.

use std::{
    num::NonZero,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source, buffer::SamplesBuffer};

use crate::{
    game::platform::HostRequest,
    sound::{SAMPLE_RATE, Sound},
};

const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).expect("a rate above zero");
/// The silence after which the stream is closed, and the wait before a missing device is sought again.
const IDLE: Duration = Duration::from_secs(10);

enum Order {
    Play(Sound, f32),
    DeviceFailed,
}

#[derive(Resource)]
struct Speaker(mpsc::Sender<Order>);

pub(super) fn plugin(app: &mut App) {
    let (sender, orders) = mpsc::channel();
    app.insert_resource(Speaker(sender.clone())).add_systems(Last, forward_sounds);
    thread::spawn(move || serve(&orders, &sender));
}

fn forward_sounds(mut requests: MessageReader<HostRequest>, speaker: Res<Speaker>) {
    for request in requests.read() {
        if let &HostRequest::Play(sound, gain) = request {
            let _ = speaker.0.send(Order::Play(sound, gain));
        }
    }
}

fn open(sender: &mpsc::Sender<Order>) -> Option<MixerDeviceSink> {
    let sender = sender.clone();
    let on_error = move |error| {
        // A late buffer is only a click, and the stream goes on.
        if !matches!(error, rodio::cpal::StreamError::BufferUnderrun) {
            let _ = sender.send(Order::DeviceFailed);
        }
    };
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error);
    let mut device = builder.open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}

fn serve(orders: &mpsc::Receiver<Order>, sender: &mpsc::Sender<Order>) {
    let (mut device, mut missed_at) = (None, None::<Instant>);
    loop {
        match orders.recv_timeout(if device.is_some() { IDLE } else { Duration::MAX }) {
            Ok(Order::Play(sound, gain)) => {
                if device.is_none() && missed_at.is_none_or(|at| at.elapsed() > IDLE) {
                    device = open(sender);
                    missed_at = device.is_none().then(Instant::now);
                }
                if let Some(device) = &device {
                    let samples = SamplesBuffer::new(NonZero::<u16>::MIN, RATE, sound.samples());
                    device.mixer().add(samples.amplify(gain));
                }
            }
            Ok(Order::DeviceFailed) | Err(RecvTimeoutError::Timeout) => device = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
