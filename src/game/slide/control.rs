//! Applies the player's actions to the round, at once and in order.

use bevy::{ecs::system::SystemParam, picking::pointer::PointerId, prelude::*};

use super::{SlideGame, pieces::Piece};
use crate::{
    Cell, Direction,
    game::{
        input::{Action, TAP_SLOP},
        layout::Layout,
        navigation::{Go, Menu, Screen},
        schedule::Step,
        sounds::Cue,
        ui::{Notices, Stale},
    },
    slide::{Run, round::Round},
    sound::Sound,
};

/// How far a dragged run must be on its way to go on by itself: this share of a cell, or for a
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

/// What the player is doing to the pieces, and what the entities have yet to show of it.
#[derive(Resource, Default)]
pub(super) struct Hand {
    pub grip: Option<Grip>,
    /// Where the mouse is.
    pub hover: Option<Vec2>,
    /// The latest run to slide in this frame, and how much of its way it had been dragged.
    pub slid: Option<(Run, f32)>,
    /// Whether a run was dragged and not sent on.
    pub dropped: bool,
    /// Pieces that cannot move and were pressed.
    pub stuck: Vec<Cell>,
}

#[derive(SystemParam)]
pub(super) struct Player<'w, 's> {
    cues: MessageWriter<'w, Cue>,
    pub game: ResMut<'w, SlideGame>,
    hand: ResMut<'w, Hand>,
    pub notices: ResMut<'w, Notices>,
    pieces: Query<'w, 's, (&'static Piece, &'static Transform)>,
    layout: Res<'w, Layout>,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Act;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>();
    app.add_systems(OnExit(Menu::Closed), |mut hand: ResMut<Hand>| {
        *hand = Hand { dropped: true, ..default() }
    });
    app.add_systems(PreUpdate, act.run_if(in_state(Screen::Slide)).in_set(Act).in_set(Step::Act));
}

fn act(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut stale: ResMut<Stale>,
    mut player: Player,
) {
    for &action in actions.read() {
        let gripping = |pointer| player.hand.grip.is_some_and(|grip| grip.pointer == pointer);
        match action {
            Action::Press(pointer, at) => player.press(pointer, at),
            Action::Drag(pointer, at) if gripping(pointer) => player.drag(at),
            Action::Release(pointer, at) if gripping(pointer) => {
                player.drag(at);
                player.release();
            }
            Action::Cancel(pointer) if gripping(pointer) => player.drop(),
            Action::Hover(at) => player.hand.hover = at,
            Action::Arrow(direction) => player.slide(direction),
            Action::Undo => player.apply(0.0, Round::undo),
            Action::Redo => player.apply(0.0, Round::redo),
            Action::ToggleNumbers => {
                player.game.view.numbers ^= true;
                stale.mark();
            }
            Action::Restart => {
                player.game.round.restart();
                commands.write_message(Go::To(Screen::Slide));
            }
            _ => {}
        }
    }
}

impl Player<'_, '_> {
    /// The true cell of the piece drawn at a point. A move earlier in this frame has snapped
    /// every piece home, though none has been drawn there yet.
    fn cell_seen_at(&self, point: Vec2) -> Option<Cell> {
        let drawn =
            self.pieces.iter().map(|(piece, transform)| (piece.0, transform.translation.xy()));
        let seen = self.layout.seen_at(point, drawn).filter(|_| self.hand.slid.is_none());
        seen.map(|piece| self.game.round.board().cell_of(piece)).or(self.layout.cell_at(point))
    }

    fn press(&mut self, pointer: PointerId, at: Vec2) {
        // A second finger finishes what the first began.
        self.release();
        let Some(cell) = self.cell_seen_at(at).filter(|_| !self.game.round.is_won()) else {
            return;
        };
        match self.game.round.board().run_from(cell) {
            Some(run) => self.hand.grip = Some(Grip { pointer, from: at, cell, run, pulled: None }),
            None if cell == self.game.round.board().gap() => {}
            None => {
                self.hand.stuck.push(cell);
                self.cues.write(Cue(Sound::Refusal));
            }
        }
        self.hand.hover = self.hand.hover.map(|_| at);
    }

    fn drag(&mut self, to: Vec2) {
        let layout = *self.layout;
        let Some(grip) = &mut self.hand.grip else { return };
        let along = (layout.to_spot(to) - layout.to_spot(grip.from))
            .dot(layout.heading(grip.run.direction));
        if grip.pulled.is_some() || along.abs() * layout.cell > TAP_SLOP {
            grip.pulled = Some(along.clamp(0.0, 1.0));
        }
    }

    fn release(&mut self) {
        let Some(Grip { cell, pulled, .. }) = self.hand.grip else { return };
        if pulled
            .is_none_or(|pulled| pulled >= COMMIT_SHARE.min(COMMIT_DISTANCE / self.layout.cell))
        {
            self.apply(pulled.unwrap_or(0.0), |round| round.slide(cell));
        } else {
            self.drop();
        }
    }

    pub fn slide(&mut self, direction: Direction) {
        self.hand.hover = None;
        self.apply(0.0, |round| round.slide(round.board().gap().step(direction, -1)));
    }

    fn drop(&mut self) {
        self.hand.dropped |= self.hand.grip.take().is_some();
    }

    fn apply(&mut self, pulled: f32, action: impl FnOnce(&mut Round) -> Option<Run>) {
        self.drop();
        if let Some(run) = action(&mut self.game.round) {
            self.hand.slid = Some((run, pulled));
            self.notices.clear();
            self.cues.write(Cue(Sound::Slide));
        }
    }
}
