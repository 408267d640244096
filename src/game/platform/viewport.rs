//! The window's size in design pixels, and how the screen is shared out at that size.

use bevy::prelude::*;

use crate::game::schedule::FrameSet;

/// Heights of the bars around a board.
pub(in crate::game) const TOP_BAR: f32 = 60.0;
pub(in crate::game) const BOTTOM_BAR: f32 = 68.0;
pub(in crate::game) const NOTICE_STRIP: f32 = 38.0;

/// All of the game measures in design pixels from the top left. They are the window's logical
/// pixels, scaled up on large screens.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct Viewport {
    pub size: Vec2,
    /// Logical pixels to a design pixel.
    pub scale: f32,
    /// Physical pixels to a design pixel.
    pub density: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Viewport::of(&Window::default()));
    app.add_systems(Update, measure.before(FrameSet::FitLayout));
}

impl Viewport {
    fn of(window: &Window) -> Self {
        let size = window.size().max(Vec2::ONE);
        let times = |width: f32, height: f32| (size.x / width).min(size.y / height);
        let exact = times(1280.0, 720.0).max(times(560.0, 900.0)).max(times(360.0, 300.0).min(1.0));
        // Every font size gets its own atlas, so the scale moves in steps.
        let scale = ((exact * 8.0).floor() / 8.0).max(0.5);
        Self { size: size / scale, scale, density: scale * window.scale_factor() }
    }

    /// Like a phone held upright: one column, and the tools at the bottom.
    pub fn is_narrow(self) -> bool {
        self.size.x < 640.0
    }

    /// Like a phone on its side.
    pub fn is_short(self) -> bool {
        self.size.y < 560.0
    }

    pub fn is_tall(self) -> bool {
        self.size.y > self.size.x
    }

    /// The height of what lies under the notices.
    pub fn bottom_bar(self) -> f32 {
        if self.is_narrow() { BOTTOM_BAR } else { 0.0 }
    }

    /// The room for the board. A short screen cannot spare a strip for notices.
    pub fn stage(self) -> Rect {
        let below = self.bottom_bar() + if self.is_short() { 0.0 } else { NOTICE_STRIP };
        Rect::new(0.0, TOP_BAR, self.size.x, (self.size.y - below).max(TOP_BAR + 1.0))
    }

    /// The camera's coordinates for a point.
    pub fn to_world(self, point: Vec2) -> Vec2 {
        (point - self.size / 2.0) * Vec2::new(self.scale, -self.scale)
    }
}

fn measure(window: Single<&Window>, mut viewport: ResMut<Viewport>, mut ui_scale: ResMut<UiScale>) {
    if viewport.set_if_neq(Viewport::of(&window)) {
        ui_scale.0 = viewport.scale;
    }
}
