//! Describes what is on the screen, for tests that play the real game from outside.
//!
//! Each frame is one line of JSON: logged with `RUST_LOG=linkslide=debug`, and handed to a page
//! that has a `linkslideProbe` function. It is no stable interface.

use std::collections::BTreeMap;

use bevy::{diagnostic::FrameCount, ecs::system::SystemParam, prelude::*};

use super::{
    codes::RoundCode,
    layout::Layout,
    link::LinkGame,
    navigation::{Menu, Screen},
    pace::{self, Pace},
    platform,
    play::Progress,
    slide::SlideGame,
    ui::Control,
    viewport::Viewport,
};

/// Lengths and points are in the window's logical pixels.
#[derive(serde::Serialize)]
struct Description {
    screen: String,
    menu: String,
    board: Option<String>,
    code: Option<String>,
    /// The top left corner of the cells.
    origin: [f32; 2],
    cell: f32,
    turned: bool,
    clock: String,
    texts: Vec<String>,
    /// The centre of each button.
    buttons: BTreeMap<String, [f32; 2]>,
    resting: bool,
    frame: u32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, publish.run_if(platform::is_probed).after(pace::request_redraws));
}

#[derive(SystemParam)]
struct Observed<'w, 's> {
    screen: Res<'w, State<Screen>>,
    menu: Res<'w, State<Menu>>,
    link: Option<Res<'w, LinkGame>>,
    slide: Option<Res<'w, SlideGame>>,
    code: Res<'w, RoundCode>,
    layout: Res<'w, Layout>,
    viewport: Res<'w, Viewport>,
    progress: Res<'w, Progress>,
    texts: Query<'w, 's, &'static Text>,
    pace: Res<'w, Pace>,
    frames: Res<'w, FrameCount>,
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
            code: self.code.0.clone(),
            origin: (self.layout.area().min * scale).to_array(),
            cell: self.layout.cell * scale,
            turned: self.layout.turned,
            clock: self.progress.clock.to_string(),
            texts: self.texts.iter().map(|text| text.0.clone()).collect(),
            buttons: self.buttons.iter().map(|(name, at)| (name.to_string(), centre(at))).collect(),
            resting: self.pace.is_resting(),
            frame: self.frames.0,
        }
    }
}

fn publish(observed: Observed) {
    platform::publish_probe(&serde_json::to_string(&observed.describe()).unwrap_or_default());
}
