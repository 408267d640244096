//! Sound, on a thread of its own: opening a device is slow, and there may be none.

use std::{num::NonZero, sync::mpsc, thread};

use bevy::prelude::*;
use rodio::{DeviceSinkBuilder, Source, buffer::SamplesBuffer};

use crate::sound::{SAMPLE_RATE, Sound};

const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).expect("a rate above zero");

#[derive(Resource)]
pub(in crate::game) struct Speaker(mpsc::Sender<(Sound, f32)>);

impl Speaker {
    pub(super) fn open() -> Self {
        let (sender, sounds) = mpsc::channel::<(Sound, f32)>();
        thread::spawn(move || {
            let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else { return };
            device.log_on_drop(false);
            for (sound, gain) in sounds {
                let samples = SamplesBuffer::new(NonZero::<u16>::MIN, RATE, sound.samples());
                device.mixer().add(samples.amplify(gain));
            }
        });
        Self(sender)
    }

    pub fn play(&self, sound: Sound, gain: f32) {
        // Without a device nobody is listening.
        let _ = self.0.send((sound, gain));
    }
}
