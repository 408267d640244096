//! Speed's controls: the gap follows a pointer, or keys slide pieces. Nothing waits for a release.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use linkslide_core::{
    begin::Request,
    round::{Command, Mode, Round, Slide},
};

use crate::{
    board::Layout,
    input::{Action, Gesture},
    platform::Redraw,
    play::{Begin, ReadGestures, RoundCommands, Watch, Watched},
    states::{Menu, Screen},
};

/// A pointer's way is tested in steps of this share of a cell, so that a quick one skips no piece.
const STRIDE: f32 = 0.2;

/// A second finger, or the click of a mouse whose hover has made the last move, comes just after
/// the win. It must not take the result away.
const LATE_PRESS: Duration = Duration::from_millis(800);

/// Where the pointer that leads the gap was last. The mouse leads only once it has been over the
/// gap or has clicked, so that bringing it to the board starts no clock.
#[derive(Resource, Default)]
struct Lead(Option<Vec2>);

#[derive(SystemParam)]
struct SpeedControls<'w, 's> {
    play: RoundCommands<'w, 's, Slide>,
    lead: ResMut<'w, Lead>,
    layout: Res<'w, Layout>,
}

pub(super) fn plugin(app: &mut App) {
    let let_go = |mut lead: ResMut<Lead>| lead.0 = None;
    app.init_resource::<Lead>()
        .add_systems(OnEnter(Screen::Speed), let_go)
        .add_systems(OnExit(Menu::Closed), let_go);
    // Only one screen's controls run.
    let read = read_gestures.run_if(in_state(Screen::Speed)).ambiguous_with(ReadGestures);
    app.add_systems(PreUpdate, read.in_set(ReadGestures));
}

/// What Space deals: a scramble, or in a drill a fresh position of its stage.
pub(super) fn next_request(mode: Mode) -> Begin {
    Begin::New(if mode.drill().is_some() { Request::NextDrill } else { Request::Scramble })
}

/// Whether the board can now be reviewed or played again. An event's boards are among its times.
pub(super) fn can_go_over(round: &Round<Slide>) -> bool {
    round.is_won() && round.mode().event().is_none()
}

fn read_gestures(
    mut gestures: MessageReader<Gesture>,
    mut controls: SpeedControls,
    mut begin: MessageWriter<Begin>,
    mut watch: MessageWriter<Watch>,
    mut redraw: ResMut<Redraw>,
    time: Res<Time<Real>>,
    mut late_press_until: Local<Duration>,
    mut waiting: Local<Vec<Gesture>>,
) {
    let options = controls.play.prefs.speed;
    let onward = next_request(controls.play.round().mode());
    let mut all = std::mem::take(&mut *waiting);
    all.extend(gestures.read());
    let mut next_board = controls.play.sequel().map(Begin::NextBoard);
    for gesture in all {
        // A board is dealt with the next frame, and the keys that follow are meant for that one.
        if next_board.is_some() {
            if let Gesture::Act(_) = gesture {
                waiting.push(gesture);
            }
            continue;
        }
        let gap = controls.play.round().board().gap();
        let is_over = controls.play.round().is_over();
        match gesture {
            Gesture::Act(Action::Choose) => next_board = Some(onward.clone()),
            Gesture::Act(Action::GoBack) if can_go_over(controls.play.round()) => {
                next_board = Some(Begin::New(Request::SameBoard));
            }
            Gesture::Act(Action::Review) if can_go_over(controls.play.round()) => {
                watch.write(Watch(Watched::Round));
                redraw.stay_awake();
            }
            Gesture::Press(..) if is_over && time.elapsed() < *late_press_until => {}
            Gesture::Press(_, at) if is_over && controls.layout.cell_at(at).is_some() => {
                next_board = Some(onward.clone());
            }
            Gesture::Press(_, at) => {
                controls.lead.0 = controls.layout.cell_at(at).map(|_| at);
                controls.follow(at);
            }
            Gesture::Pick(cell) => {
                let _ = controls.play.apply(Command::Move(cell));
            }
            Gesture::Drag(_, at) => controls.follow(at),
            Gesture::Hover(Some(at)) if options.hover => {
                controls.lead.0 =
                    controls.lead.0.or((controls.layout.cell_at(at) == Some(gap)).then_some(at));
                controls.follow(at);
            }
            Gesture::Act(Action::Arrow(direction) | Action::Leap(direction)) => {
                controls.lead.0 = None;
                let _ = controls.play.apply(Command::Move(
                    gap.step(direction, if options.reversed { 1 } else { -1 }),
                ));
            }
            _ => {}
        }
        if !is_over && controls.play.round().is_won() {
            *late_press_until = time.elapsed() + LATE_PRESS;
            next_board = controls.play.sequel().map(Begin::NextBoard);
        }
    }
    if let Some(request) = next_board {
        begin.write(request);
        redraw.stay_awake();
    }
}

impl SpeedControls<'_, '_> {
    fn follow(&mut self, to: Vec2) {
        let Some(from) = self.lead.0.as_mut().map(|lead| std::mem::replace(lead, to)) else {
            return;
        };
        let strides = (from.distance(to) / (STRIDE * self.layout.cell)) as usize + 1;
        for stride in 1..=strides {
            if let Some(cell) = self.layout.cell_at(from.lerp(to, stride as f32 / strides as f32)) {
                let _ = self.play.apply(Command::Move(cell));
            }
        }
    }
}
