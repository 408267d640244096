//! Sound, on a thread of its own: opening a device is slow, and there may be none.
//!
//! An open stream keeps a laptop awake and dies with its device. So it is opened for a sound, and
//! closed after a silence or an error; the next sound then opens whichever device is the default.

use std::{
    num::NonZero,
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use linkslide_core::sound::{Sound, music::Piece};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source, buffer::SamplesBuffer};

use super::fader::{Fader, RATE};
use crate::game::platform::HostRequest;

/// The silence after which the stream is closed, and the wait before a missing device is sought again.
const IDLE: Duration = Duration::from_secs(10);

enum Order {
    Play(Sound, f32),
    Music(Option<(usize, f32)>),
    /// A world's loop, which a thread has rendered.
    Rendered(usize, Arc<[f32]>),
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
        let _ = speaker.0.send(match *request {
            HostRequest::Play(sound, gain) => Order::Play(sound, gain),
            HostRequest::Music(music) => Order::Music(music),
            _ => continue,
        });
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
    let (mut music, mut fader) = (None::<(usize, f32)>, None::<Fader>);
    let render = |world: usize| {
        let sender = sender.clone();
        thread::spawn(move || {
            sender.send(Order::Rendered(world, Piece::of_world(world).samples().into()))
        });
    };
    loop {
        let order = orders.recv_timeout(if device.is_some() || music.is_some() {
            IDLE
        } else {
            Duration::MAX
        });
        let is_heard =
            music.is_some() || matches!(order, Ok(Order::Play(..) | Order::Music(Some(_))));
        if is_heard && device.is_none() && missed_at.is_none_or(|at| at.elapsed() >= IDLE) {
            device = open(sender);
            missed_at = device.is_none().then(Instant::now);
            music.filter(|_| device.is_some()).iter().for_each(|&(world, _)| render(world));
        }
        match (order, &device) {
            (Ok(Order::Play(sound, gain)), Some(device)) => {
                let samples = SamplesBuffer::new(NonZero::<u16>::MIN, RATE, sound.samples());
                device.mixer().add(samples.amplify(gain));
            }
            (Ok(Order::Music(wanted)), _) => {
                let world = wanted.map(|(world, _)| world);
                if std::mem::replace(&mut music, wanted).map(|(world, _)| world) != world {
                    fader = None;
                    world.filter(|_| device.is_some()).into_iter().for_each(render);
                }
            }
            (Ok(Order::Rendered(world, samples)), Some(device))
                if music.is_some_and(|(wanted, _)| wanted == world) =>
            {
                device.mixer().add(fader.insert(Fader::default()).play(samples));
            }
            (Ok(Order::DeviceFailed), _) => (device, missed_at) = (None, None),
            (Err(RecvTimeoutError::Timeout), _) if music.is_none() => device = None,
            (Err(RecvTimeoutError::Disconnected), _) => return,
            _ => {}
        }
        fader.iter().zip(music).for_each(|(fader, (_, gain))| fader.fade_to(gain));
    }
}
