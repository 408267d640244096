//! Slide (the 15-puzzle): bring every piece home through the one gap.

mod controls;
mod gallery;
mod hints;
mod narration;
mod pages;
mod paint;
mod pieces;
mod shuffle;
mod slicing;
mod sliding;
mod speed;
mod steering;
mod view;

use std::time::Duration;

use bevy::prelude::*;
pub(crate) use gallery::{Gallery, picture_id};
use linkslide_core::{
    modes::levels::WORLDS,
    picture::Picture,
    round::{PuzzleKind, Question, Round, Slide},
};
pub(crate) use pages::{diagram::SlideDiagram, setup::SlideDraft};
pub(crate) use speed::{SpeedRecord, discipline_name};
#[cfg(test)]
pub(crate) use {hints::Guide, paint::Sheen, pieces::Piece, shuffle::Cover, slicing::Cuts};

pub use crate::rules::slide::*;
use crate::{
    platform::IS_WEB,
    play::{Ambience, Effort, Playable, PuzzleSet, is_shown, puzzle_plugin},
    race,
    schedule::FrameSet,
    theme::Scenery,
};

/// The steps by which Slide's entities follow its round, in their order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum SlideSet {
    /// The board is fitted to the window.
    Fit,
    /// A new round's picture falls apart.
    Shuffle,
    /// Pieces set off for their cells, or follow a finger.
    Move,
    /// Pieces sink under a finger, or shake.
    Press,
    /// Pictures, numbers and hints are drawn on the pieces.
    Paint,
    /// The bars and the tips are told how the round stands.
    Describe,
    /// The screen reader is told.
    Narrate,
}

pub(super) fn plugin(app: &mut App) {
    use SlideSet::*;
    let entities = (Shuffle, Move, Press, Paint).chain().in_set(FrameSet::SyncEntities);
    let words = (Describe, Narrate).chain().in_set(FrameSet::PreparePage);
    let steps = (Fit.in_set(FrameSet::FitBoard), entities, words).run_if(is_shown::<Slide>);
    let steps =
        steps.in_set(PuzzleSet(PuzzleKind::Slide)).ambiguous_with(PuzzleSet(PuzzleKind::Link));
    app.configure_sets(Update, steps);

    // The clock, saving, the search for hints and races are the same for both puzzles.
    app.add_plugins((puzzle_plugin::<Slide>, race::puzzle_plugin::<Slide>));

    // The mechanics.
    app.add_plugins((
        slicing::plugin,
        pieces::plugin,
        shuffle::plugin,
        sliding::plugin,
        hints::plugin,
    ));

    // How they are worked, and how they are shown.
    app.add_plugins((
        controls::plugin,
        steering::plugin,
        view::plugin,
        paint::plugin,
        gallery::plugin,
    ));
    app.add_plugins((narration::plugin, pages::plugin, speed::plugin));
}

impl Playable for Slide {
    const ENDING: Duration = Duration::from_millis(1600);
    const AUTOPLAY_INTERVAL: Duration = Duration::from_millis(300);

    fn count(round: &Round<Self>) -> usize {
        round.moves_left().unwrap_or(round.tally().moves as usize)
    }

    /// The scene is kept dim and blurred, or it would compete with its own pieces.
    fn ambience(round: &Round<Self>) -> Ambience {
        let scene = if let Picture::Scene(scene) = round.puzzle().look.picture {
            Some(scene)
        } else {
            None
        };
        Ambience {
            scenery: scene.map_or(Scenery::Plain, Scenery::Blurred),
            shade: 0.62,
            music: (!round.mode().is_speed()).then_some(scene.unwrap_or(0) % WORLDS),
        }
    }

    /// The search soon has some solution and then shortens it, so it is cut off when time is up.
    /// The only one that nobody waits for proves, for the result page, how few moves would do.
    fn effort(question: Question) -> Effort {
        let budget = Duration::from_millis(match question {
            Question::Hint { .. } if IS_WEB => 600,
            Question::Hint { .. } => 150,
            Question::Autoplay => 2000,
            Question::Ahead => 5000,
        });
        Effort {
            patience: if question == Question::Ahead { Duration::ZERO } else { budget },
            budget,
        }
    }
}
