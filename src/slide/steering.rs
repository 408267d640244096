//! Steering, in Speed and in the quickest races: the gap follows a pointer, or keys slide pieces.
//! Nothing waits for a release.

use bevy::prelude::*;
use linkslide_core::round::{Command, Slide};

use crate::{
    board::Layout,
    input::{Action, Gesture, SteeringKeys},
    play::{Progress, RoundCommands},
    schedule::FrameSet,
    states::{Menu, Screen},
};

/// A pointer's way is tested in steps of this share of a cell, so that a quick one skips no piece.
const STRIDE: f32 = 0.2;

/// Where the pointer that leads the gap was last. The mouse leads only once it has been over the
/// gap or has clicked, so that bringing it to the board starts no clock.
#[derive(Resource, Default)]
pub(super) struct Lead(Option<Vec2>);

pub(super) fn plugin(app: &mut App) {
    let let_go = |mut lead: ResMut<Lead>| lead.0 = None;
    app.init_resource::<Lead>();
    app.add_systems(OnEnter(Screen::Speed), let_go).add_systems(OnExit(Menu::Closed), let_go);
    app.add_systems(Update, choose_keys.in_set(FrameSet::PreparePage));
}

fn choose_keys(
    screen: Res<State<Screen>>,
    progress: Res<Progress>,
    mut keys: ResMut<SteeringKeys>,
) {
    let is_slide = matches!(**screen, Screen::Slide | Screen::Speed);
    keys.set_if_neq(SteeringKeys(is_slide && progress.mode.is_steered()));
}

impl Lead {
    /// Makes the moves that a gesture means, and says whether it was one of steering's.
    pub fn steer(
        &mut self,
        gesture: Gesture,
        layout: Layout,
        play: &mut RoundCommands<Slide>,
    ) -> bool {
        let options = play.prefs.speed;
        let gap = play.round().board().gap();
        match gesture {
            Gesture::Press(_, at) => {
                self.0 = layout.cell_at(at).map(|_| at);
                self.follow(at, layout, play);
            }
            Gesture::Drag(_, at) => self.follow(at, layout, play),
            Gesture::Hover(Some(at)) if options.hover => {
                self.0 = self.0.or((layout.cell_at(at) == Some(gap)).then_some(at));
                self.follow(at, layout, play);
            }
            Gesture::Pick(cell) => {
                let _ = play.apply(Command::Move(cell));
            }
            Gesture::Act(Action::Arrow(direction) | Action::Leap(direction)) => {
                self.0 = None;
                let piece = gap.step(direction, if options.reversed { 1 } else { -1 });
                let _ = play.apply(Command::Move(piece));
            }
            _ => return false,
        }
        true
    }

    fn follow(&mut self, to: Vec2, layout: Layout, play: &mut RoundCommands<Slide>) {
        let Some(from) = self.0 else { return };
        self.0 = Some(to);
        let strides = (from.distance(to) / (STRIDE * layout.cell)) as usize + 1;
        for stride in 1..=strides {
            if let Some(cell) = layout.cell_at(from.lerp(to, stride as f32 / strides as f32)) {
                let _ = play.apply(Command::Move(cell));
            }
        }
    }
}
