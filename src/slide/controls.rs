//! Turns gestures into Slide's commands, at once and in order.

use bevy::{ecs::system::SystemParam, picking::pointer::PointerId, prelude::*};
use linkslide_core::{
    Cell,
    round::{Command, Slide, ViewChange},
    slide::{Board, Run},
    sound::Sound,
};

use super::{
    hints,
    pieces::{Piece, PieceRefused},
    shuffle::Cover,
    slicing::Cuts,
    steering::Lead,
};
use crate::{
    board::Layout,
    input::{Action, Gesture, TAP_SLOP},
    language::msg,
    play::{ReadGestures, RoundCommands},
    states::{Menu, Screen},
};

/// How far a run must be dragged to slide the rest of the way: this share of a cell, or for a
/// quick swipe on a large piece this many pixels.
const COMMIT_SHARE: f32 = 0.3;
const COMMIT_DISTANCE: f32 = 24.0;

/// The run under the player's finger.
#[derive(Clone, Copy)]
pub(super) struct Grip {
    pointer: PointerId,
    from: Vec2,
    cell: Cell,
    pub run: Run,
    /// How much of its way the run has been dragged; none while the press may still be a click.
    pub pulled: Option<f32>,
}

/// What the player's fingers or mouse are doing to the pieces.
#[derive(Resource, Default)]
pub(super) struct Hand {
    pub grip: Option<Grip>,
    /// A second finger that is down while the first grips. It takes over when either is lifted.
    waiting: Option<(PointerId, Vec2)>,
    /// Where the mouse is.
    pub hover: Option<Vec2>,
}

/// The player no longer holds a run, which they had dragged by this share of its way.
#[derive(Message)]
pub(super) struct LetGo {
    pub pulled: f32,
}

#[derive(SystemParam)]
struct SlideControls<'w, 's> {
    play: RoundCommands<'w, 's, Slide>,
    hand: ResMut<'w, Hand>,
    lead: ResMut<'w, Lead>,
    pieces: Query<'w, 's, (&'static Piece, &'static Transform)>,
    layout: Res<'w, Layout>,
    cuts: Res<'w, Cuts>,
    releases: MessageWriter<'w, LetGo>,
    refusals: MessageWriter<'w, PieceRefused>,
    /// Whether an earlier gesture of this frame has moved pieces.
    has_moved: Local<'s, bool>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>().add_message::<LetGo>();
    app.add_systems(OnExit(Menu::Closed), open_hand);
    app.add_systems(OnExit(Screen::Slide), open_hand);
    app.add_systems(PreUpdate, read_gestures.run_if(in_state(Screen::Slide)).in_set(ReadGestures));
}

fn open_hand(mut hand: ResMut<Hand>, mut releases: MessageWriter<LetGo>) {
    if hand.grip.is_some() {
        releases.write(LetGo { pulled: 0.0 });
    }
    *hand = default();
}

fn read_gestures(
    mut gestures: MessageReader<Gesture>,
    mut controls: SlideControls,
    covers: Query<(), With<Cover>>,
) {
    let mut is_covered = !covers.is_empty();
    *controls.has_moved = false;
    for &gesture in gestures.read() {
        if controls.steer(gesture) {
            continue;
        }
        let grips = |pointer| controls.hand.grip.is_some_and(|grip| grip.pointer == pointer);
        let waits = |pointer| controls.hand.waiting.is_some_and(|(other, _)| other == pointer);
        match gesture {
            // It only skips the opening shuffle: nobody could tell which piece it would move.
            Gesture::Press(..) if is_covered => is_covered = false,
            Gesture::Press(pointer, at) if controls.hand.grip.is_some() => {
                controls.hand.waiting = Some((pointer, at));
            }
            Gesture::Press(pointer, at) => controls.press(pointer, at),
            Gesture::Drag(pointer, at) if grips(pointer) => controls.drag(at),
            Gesture::Release(pointer, at) if grips(pointer) || waits(pointer) => {
                if !grips(pointer) {
                    controls.release();
                }
                controls.drag(at);
                controls.release();
            }
            Gesture::Cancel(pointer) if grips(pointer) || waits(pointer) => controls.drop(),
            Gesture::Hover(at) => controls.hand.hover = at,
            Gesture::Pick(cell) if controls.board().run_from(cell).is_some() => {
                controls.slide(cell);
            }
            Gesture::Pick(_) => controls.play.refuse(msg!("slide-tip")),
            Gesture::Act(Action::Arrow(direction) | Action::Leap(direction)) => {
                controls.hand.hover = None;
                controls.drop();
                controls.slide(controls.board().gap().step(direction, -1));
            }
            Gesture::Act(Action::Hint) if controls.play.round().puzzle().is_guided() => {
                controls.play.cancel_advice();
                let _ = controls.play.apply(Command::View(ViewChange::DismissHints));
            }
            Gesture::Act(Action::GoBack) if let Some(steps) = controls.play.round().way_back() => {
                controls.drop();
                let _ = controls.play.apply(Command::Undo(steps));
            }
            Gesture::Act(Action::ToggleNumbers) => {
                let shown = controls.cuts.shows_numbers(controls.play.round());
                let _ = controls.play.apply(Command::View(ViewChange::ShowNumbers(!shown)));
            }
            _ if controls.play.handle(gesture) => {
                controls.drop();
                *controls.has_moved = true;
            }
            _ => {}
        }
    }
}

impl SlideControls<'_, '_> {
    fn board(&self) -> &Board {
        self.play.round().board()
    }

    /// Says whether the round is steered, and the gesture was steering.
    fn steer(&mut self, gesture: Gesture) -> bool {
        self.play.round().mode().is_steered()
            && self.lead.steer(gesture, *self.layout, &mut self.play)
    }

    /// The true cell of the piece drawn at a point. A move earlier in this frame has snapped
    /// every piece to its cell, though none has been drawn there yet.
    fn cell_seen_at(&self, point: Vec2) -> Option<Cell> {
        let drawn =
            self.pieces.iter().map(|(piece, transform)| (piece.0, transform.translation.xy()));
        if !*self.has_moved
            && let Some(piece) = self.layout.seen_at(point, drawn)
        {
            return Some(self.board().cell_of(piece));
        }
        hints::cell_at(self.play.round(), *self.layout, point)
    }

    fn press(&mut self, pointer: PointerId, at: Vec2) {
        if self.play.round().is_over() {
            return;
        }
        let Some(cell) = self.cell_seen_at(at) else { return };
        match self.board().run_from(cell) {
            Some(run) if let Err(denied) = self.play.round().check_run(run) => {
                self.refusals.write(PieceRefused(cell));
                self.play.explain(denied);
            }
            Some(run) => self.hand.grip = Some(Grip { pointer, from: at, cell, run, pulled: None }),
            None if cell == self.board().gap() => {}
            None => {
                self.refusals.write(PieceRefused(cell));
                self.play.sound(Sound::Refusal);
            }
        }
        self.hand.hover = self.hand.hover.map(|_| at);
    }

    /// A drag in any direction is no longer a click, and only one towards the gap pulls the run.
    fn drag(&mut self, to: Vec2) {
        let layout = *self.layout;
        let Some(grip) = &mut self.hand.grip else { return };
        let moved = layout.to_spot(to) - layout.to_spot(grip.from);
        let heading = layout.heading(grip.run.direction);
        if grip.pulled.is_some() || grip.from.distance(to) > TAP_SLOP {
            let is_sideways = moved.perp_dot(heading).abs() > 2.0 * moved.dot(heading);
            grip.pulled = Some(if is_sideways { 0.0 } else { moved.dot(heading).min(1.0) });
        }
    }

    fn release(&mut self) {
        let Some(Grip { cell, pulled, .. }) = self.hand.grip.take() else { return };
        self.releases.write(LetGo { pulled: pulled.unwrap_or(0.0) });
        if pulled
            .is_none_or(|pulled| pulled >= COMMIT_SHARE.min(COMMIT_DISTANCE / self.layout.cell))
        {
            self.slide(cell);
        }
        if let Some((pointer, at)) = self.hand.waiting.take() {
            self.press(pointer, at);
        }
    }

    fn drop(&mut self) {
        if self.hand.grip.take().is_some() {
            self.releases.write(LetGo { pulled: 0.0 });
        }
        self.hand.waiting = None;
    }

    fn slide(&mut self, cell: Cell) {
        if self.play.apply(Command::Move(cell)).is_ok() {
            *self.has_moved = true;
        }
    }
}
