//! Plays sounds at the chosen volume.

use bevy::prelude::*;

use crate::{
    game::{platform::HostRequest, profile::Prefs},
    save::Settings,
    sound::Sound,
};

#[derive(Message, Clone, Copy, Debug)]
pub(in crate::game) struct Cue(pub Sound);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_systems(PostUpdate, play);
}

fn play(mut cues: MessageReader<Cue>, prefs: Res<Prefs>, mut host: MessageWriter<HostRequest>) {
    // Squaring makes the steps of the volume sound even.
    let gain = (f32::from(prefs.volume) / f32::from(Settings::LOUDEST)).min(1.0).powi(2);
    let mut sounds: Vec<_> = cues.read().map(|cue| cue.0).filter(|_| gain > 0.0).collect();
    sounds.dedup();
    host.write_batch(sounds.into_iter().map(|sound| HostRequest::Play(sound, gain)));
}
