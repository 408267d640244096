//! Describes what is on the screen, for tests that play the real game from outside.
//!
//! Each frame is one line of JSON: logged with `RUST_LOG=linkslide=debug`, and handed to a page
//! that has a `linkslideProbe` function. It is no stable interface.

use std::collections::BTreeMap;

use bevy::{diagnostic::FrameCount, ecs::system::SystemParam, prelude::*};
use linkslide_core::round::{Link, Slide};

use crate::{
    board::Layout,
    platform::{Redraw, Viewport},
    play::{Current, OnScreen, Progress},
    states::{Menu, Screen},
    ui::{Control, Spoken, whole_text},
};

/// Lengths and points are in the window's logical pixels.
#[derive(serde::Serialize)]
struct Description {
    /// The puzzle, or `Title`.
    screen: String,
    menu: String,
    board: Option<String>,
    code: Option<String>,
    /// The top left corner of the cells.
    origin: [f32; 2],
    /// A cell's width. Only Mahjong's are higher than they are wide.
    cell: f32,
    cell_height: f32,
    turned: bool,
    clock: String,
    texts: Vec<String>,
    /// The centre of each button.
    buttons: BTreeMap<String, [f32; 2]>,
    resting: bool,
    frame: u32,
}

#[derive(SystemParam)]
pub(super) struct Observed<'w, 's> {
    screen: Res<'w, State<Screen>>,
    menu: Res<'w, State<Menu>>,
    link: Option<Res<'w, Current<Link>>>,
    slide: Option<Res<'w, Current<Slide>>>,
    on_screen: Res<'w, OnScreen>,
    layout: Res<'w, Layout>,
    viewport: Res<'w, Viewport>,
    progress: Res<'w, Progress>,
    texts: Query<'w, 's, (&'static Text, Option<&'static Spoken>, Has<Children>)>,
    redraw: Res<'w, Redraw>,
    frames: Res<'w, FrameCount>,
    buttons: Query<'w, 's, (&'static Name, &'static UiGlobalTransform), With<Control>>,
}

impl Observed<'_, '_> {
    fn describe(&self) -> Description {
        let Viewport { scale, density, .. } = *self.viewport;
        let centre = |at: &UiGlobalTransform| (at.translation * scale / density).to_array();
        Description {
            screen: self.screen.puzzle().map_or("Title".to_owned(), |puzzle| format!("{puzzle:?}")),
            menu: format!("{:?}", self.menu.get()),
            board: match self.screen.get() {
                Screen::Title => None,
                Screen::Link => self.link.as_ref().map(|round| round.board().to_string()),
                Screen::Slide | Screen::Speed => {
                    self.slide.as_ref().map(|round| round.board().to_string())
                }
            },
            code: (**self.on_screen).as_ref().map(|round| round.code.clone()),
            origin: (self.layout.area().min * scale).to_array(),
            cell: self.layout.cell * scale,
            cell_height: self.layout.cell * self.layout.aspect * scale,
            turned: self.layout.turned,
            clock: self.progress.clock.to_string(),
            texts: self.texts.iter().map(whole_text).collect(),
            buttons: self.buttons.iter().map(|(name, at)| (name.to_string(), centre(at))).collect(),
            resting: self.redraw.is_resting(),
            frame: self.frames.0,
        }
    }
}

pub(super) fn describe(observed: Observed) -> String {
    serde_json::to_string(&observed.describe()).unwrap_or_default()
}
