//! One set of widgets, and the one page that shows them.
//!
//! A page is a function of the game's state. It is built afresh when any resource that it reads
//! changes; only what changes many times a second is updated in place.

mod builder;
mod button;
mod chart;
mod element;
mod focus;
mod hit;
mod narrator;
mod navigation;
mod nodes;
mod notice;
mod page;
mod sentence;
mod settings;
mod tooltip;
mod widgets;

use bevy::prelude::*;
pub use builder::PageBuilder;
pub use button::{Button, ButtonStyle, Control};
pub use chart::{Axis, Chart, Line};
pub use element::Element;
pub use focus::Focus;
pub use hit::{BlocksPointer, Controls, Pointed, Shape};
pub use narrator::{Announce, Spoken};
pub use navigation::{Go, MenuStack, Unfolded};
pub use nodes::{
    Flow::{Column, Row, WrappingRow},
    Ui, at, square,
};
#[cfg(test)]
pub use notice::Bubble;
pub use notice::{Notices, Tone};
pub use page::{PageApp, Scroll};
pub use sentence::{Sentence, whole_text};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        navigation::plugin,
        page::plugin,
        hit::plugin,
        focus::plugin,
        notice::plugin,
        narrator::plugin,
        tooltip::plugin,
    ));
    app.add_systems(Last, button::shrink_labels);
    app.add_systems(PostUpdate, chart::color_legs.after(bevy::ui::UiSystems::PostLayout));
}
