//! The coach on the screen: its verdict on a round, its study of a replay, and its drills.
//!
//! What it measures and concludes is in the core's `coach`. The pictures that go with its words are
//! drawn by each puzzle's pages.

mod drills;
mod habits;
mod stages;
mod study;
mod verdict;
mod words;

use bevy::prelude::*;
pub use drills::{drill_tip, practise_button};
pub use habits::{habits_card, improvements};
pub use stages::{stage_analysis, stage_analysis_height, stage_timeline};
pub use study::{LinkStudy, SlideStudy};
pub use verdict::{LinkVerdict, SlideVerdict};
pub use words::{hunt_caption, link_card, slide_card, stage_name};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((verdict::plugin, study::plugin, drills::plugin));
}
