//! Describes what is on the screen, for tests that play the real game from outside.
//!
//! With `RUST_LOG=linkslide=debug`, each change is logged as one line of JSON. It is no stable
//! interface.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, log::tracing, prelude::*};

use super::{
    layout::Layout,
    link::LinkGame,
    navigation::{Menu, Screen},
    pace::{self, Pace},
    play::Progress,
    slide::SlideGame,
    ui::{Control, Notices},
    viewport::Viewport,
};

/// Lengths and points are in the window's logical pixels.
#[derive(serde::Serialize)]
struct Description {
    screen: String,
    menu: String,
    board: Option<String>,
    /// The top left corner of the cells.
    origin: [f32; 2],
    cell: f32,
    turned: bool,
    clock: String,
    notice: Option<String>,
    /// The centre of each button.
    buttons: BTreeMap<String, [f32; 2]>,
    resting: bool,
}

pub(super) fn plugin(app: &mut App) {
    let wanted = || tracing::enabled!(tracing::Level::DEBUG);
    app.add_systems(Last, publish.run_if(wanted).after(pace::request_redraws));
}

#[derive(SystemParam)]
struct Observed<'w, 's> {
    screen: Res<'w, State<Screen>>,
    menu: Res<'w, State<Menu>>,
    link: Option<Res<'w, LinkGame>>,
    slide: Option<Res<'w, SlideGame>>,
    layout: Res<'w, Layout>,
    viewport: Res<'w, Viewport>,
    progress: Res<'w, Progress>,
    notices: Res<'w, Notices>,
    pace: Res<'w, Pace>,
    buttons: Query<'w, 's, (&'static Name, &'static UiGlobalTransform), With<Control>>,
}

impl Observed<'_, '_> {
    fn describe(&self) -> Description {
        let Viewport { scale, density, .. } = *self.viewport;
        let centre = |at: &UiGlobalTransform| (at.translation * scale / density).to_array();
        Description {
            screen: format!("{:?}", self.screen.get()),
            menu: format!("{:?}", self.menu.get()),
            board: match self.screen.get() {
                Screen::Title => None,
                Screen::Link => self.link.as_ref().map(|game| game.round.board().to_string()),
                Screen::Slide => self.slide.as_ref().map(|game| game.round.board().to_string()),
            },
            origin: (self.layout.area().min * scale).to_array(),
            cell: self.layout.cell * scale,
            turned: self.layout.turned,
            clock: self.progress.clock.to_string(),
            notice: self.notices.shown().map(str::to_owned),
            buttons: self.buttons.iter().map(|(name, at)| (name.to_string(), centre(at))).collect(),
            resting: self.pace.is_resting(),
        }
    }
}

fn publish(observed: Observed, mut last: Local<String>) {
    let json = serde_json::to_string(&observed.describe()).unwrap_or_default();
    if json != *last {
        debug!("{json}");
        *last = json;
    }
}
