//! Plays sounds at the chosen volume.

use bevy::prelude::*;

use super::{platform::Speaker, profile::Prefs};
use crate::{save::Settings, sound::Sound};

#[derive(Message, Clone, Copy, Debug)]
pub(super) struct Cue(pub Sound);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_systems(PostUpdate, play.run_if(resource_exists::<Speaker>));
}

fn play(mut cues: MessageReader<Cue>, prefs: Res<Prefs>, speaker: Res<Speaker>) {
    // The ear hears the square as even steps.
    let gain = (f32::from(prefs.volume) / f32::from(Settings::LOUDEST)).min(1.0).powi(2);
    let mut sounds: Vec<_> = cues.read().map(|cue| cue.0).filter(|_| gain > 0.0).collect();
    sounds.dedup();
    sounds.into_iter().for_each(|sound| speaker.play(sound, gain));
}
