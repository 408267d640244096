//! Speed's controls: steering, and the keys and presses that lead from one board to the next.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    round::{Mode, Round, Slide},
};

use crate::{
    board::Layout,
    input::{Action, Gesture},
    platform::Redraw,
    play::{Begin, ReadGestures, RoundCommands, Watch, Watched},
    slide::steering::Lead,
    states::Screen,
};

/// A second finger, or the click of a mouse whose hover has made the last move, comes just after
/// the win. It must not take the result away.
const LATE_PRESS: Duration = Duration::from_millis(800);

pub(super) fn plugin(app: &mut App) {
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
    mut play: RoundCommands<Slide>,
    mut lead: ResMut<Lead>,
    layout: Res<Layout>,
    mut begin: MessageWriter<Begin>,
    mut watch: MessageWriter<Watch>,
    mut redraw: ResMut<Redraw>,
    time: Res<Time<Real>>,
    mut late_press_until: Local<Duration>,
    mut waiting: Local<Vec<Gesture>>,
) {
    let onward = next_request(play.round().mode());
    let mut all = std::mem::take(&mut *waiting);
    all.extend(gestures.read());
    let mut next_board = play.sequel().map(Begin::NextBoard);
    for gesture in all {
        // A board is dealt with the next frame, and the keys that follow are meant for that one.
        if next_board.is_some() {
            if let Gesture::Act(_) = gesture {
                waiting.push(gesture);
            }
            continue;
        }
        let is_over = play.round().is_over();
        match gesture {
            Gesture::Act(Action::Choose) => next_board = Some(onward.clone()),
            Gesture::Act(Action::GoBack) if can_go_over(play.round()) => {
                next_board = Some(Begin::New(Request::SameBoard));
            }
            Gesture::Act(Action::Review) if can_go_over(play.round()) => {
                watch.write(Watch(Watched::Round));
                redraw.stay_awake();
            }
            Gesture::Press(..) if is_over && time.elapsed() < *late_press_until => {}
            Gesture::Press(_, at) if is_over && layout.cell_at(at).is_some() => {
                next_board = Some(onward.clone());
            }
            _ => {
                lead.steer(gesture, *layout, &mut play);
            }
        }
        if !is_over && play.round().is_won() {
            *late_press_until = time.elapsed() + LATE_PRESS;
            next_board = play.sequel().map(Begin::NextBoard);
        }
    }
    if let Some(request) = next_board {
        begin.write(request);
        redraw.stay_awake();
    }
}
