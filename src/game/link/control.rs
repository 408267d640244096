//! Applies the player's actions to the round, at once and in order.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, picking::pointer::PointerId, prelude::*};

use super::{Happened, LinkGame, marks::Marks, tiles::Tile, view::View};
use crate::{
    Cell, Direction,
    game::{
        input::{Action, TAP_SLOP},
        layout::Layout,
        navigation::{Go, Menu, Screen},
        pace::Pace,
        schedule::Step,
        ui::{Notices, Tone},
        words::Words,
    },
    link::{
        Refusal,
        round::{Report, Round, TileId},
    },
};

const LONG_PRESS: Duration = Duration::from_millis(450);

/// A press on a tile that has neither moved nor ended.
#[derive(Clone, Copy)]
struct Hold {
    pointer: PointerId,
    at: Vec2,
    tile: TileId,
    since: Duration,
    /// On a zoomed board a press may be the start of a pan, so it picks its tile only on release.
    deferred: bool,
}

#[derive(Resource, Default)]
struct Holds(Vec<Hold>);

#[derive(SystemParam)]
struct Player<'w, 's> {
    game: ResMut<'w, LinkGame>,
    marks: ResMut<'w, Marks>,
    holds: ResMut<'w, Holds>,
    notices: ResMut<'w, Notices>,
    happened: MessageWriter<'w, Happened>,
    tiles: Query<'w, 's, (&'static Tile, &'static Transform)>,
    layout: Res<'w, Layout>,
    words: Res<'w, Words>,
    time: Res<'w, Time<Real>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Holds>();
    app.add_systems(OnExit(Menu::Closed), |mut holds: ResMut<Holds>| holds.0.clear());
    let systems = (act, peek_on_long_press).chain();
    app.add_systems(PreUpdate, systems.run_if(in_state(Screen::Link)).in_set(Step::Act));
}

fn act(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    view: Res<View>,
    mut player: Player,
) {
    for &action in actions.read() {
        match action {
            Action::Press(pointer, at) => player.press(pointer, at, view.is_zoomed()),
            Action::Drag(pointer, at) => {
                player
                    .holds
                    .0
                    .retain(|hold| hold.pointer != pointer || hold.at.distance(at) <= TAP_SLOP);
            }
            Action::Release(pointer, _) => {
                if let Some(hold) = player.let_go(pointer).filter(|hold| hold.deferred) {
                    player.pick(hold.tile);
                }
            }
            Action::Cancel(pointer) => _ = player.let_go(pointer),
            Action::Hover(at) => player.marks.hovered = at.and_then(|at| player.seen_at(at)),
            Action::Peek(at) => player.peek(at),
            Action::Arrow(direction) => player.move_cursor(direction),
            Action::Choose => match player.tile_at_cursor() {
                Some(tile) => player.pick(tile),
                None => player.marks.cursor = player.marks.cursor.or(Some(player.middle())),
            },
            Action::Hint => player.hint(),
            Action::Undo => player.apply(Round::undo),
            Action::Redo => player.apply(Round::redo),
            Action::Shuffle => player.apply(Round::shuffle),
            Action::Restart => {
                player.game.round.restart();
                commands.write_message(Go::To(Screen::Link));
            }
            Action::Zoom(..) | Action::ToggleZoom | Action::ToggleNumbers => {}
        }
    }
}

fn peek_on_long_press(mut player: Player, mut pace: ResMut<Pace>) {
    // A second finger makes it a pinch.
    let [hold] = player.holds.0[..] else { return };
    match LONG_PRESS.checked_sub(player.time.elapsed() - hold.since) {
        Some(wait) => pace.wake_in(wait),
        None => {
            player.holds.0.clear();
            if let Some(cell) = player.game.round.position().cell_of(hold.tile) {
                player.marks.lit = player.game.round.board().face(cell);
                player.marks.selected = Some(hold.tile);
            }
        }
    }
}

impl Player<'_, '_> {
    /// The tile drawn at a point, unless an earlier action in this frame has removed it.
    fn seen_at(&self, point: Vec2) -> Option<TileId> {
        let drawn = self.tiles.iter().map(|(tile, transform)| (tile.0, transform.translation.xy()));
        let tile = self.layout.seen_at(point, drawn)?;
        self.game.round.position().cell_of(tile).map(|_| tile)
    }

    fn tile_at_cursor(&self) -> Option<TileId> {
        self.game.round.position().tile_at(self.marks.cursor?)
    }

    fn middle(&self) -> Cell {
        Cell::new((self.layout.size.width() - 1) / 2, (self.layout.size.height() - 1) / 2)
    }

    fn press(&mut self, pointer: PointerId, at: Vec2, deferred: bool) {
        self.marks.cursor = None;
        match self.seen_at(at) {
            Some(tile) => {
                self.holds.0.push(Hold { pointer, at, tile, since: self.time.elapsed(), deferred });
                if !deferred {
                    self.pick(tile);
                }
            }
            None if !deferred => (self.marks.selected, self.marks.lit) = (None, None),
            None => {}
        }
    }

    fn let_go(&mut self, pointer: PointerId) -> Option<Hold> {
        self.holds.0.extract_if(.., |hold| hold.pointer == pointer).last()
    }

    fn pick(&mut self, tile: TileId) {
        let position = self.game.round.position();
        let Some(cell) = position.cell_of(tile) else { return };
        let first = self.marks.selected.and_then(|first| position.cell_of(first));
        if self.marks.lit != position.board().face(cell) {
            self.marks.lit = None;
        }
        self.happened.write(Happened::Hurried);
        match first.map(|first| self.game.round.link([first, cell])) {
            None => self.marks.selected = Some(tile),
            Some(Ok(report)) => self.report(report),
            Some(Err(Refusal::NotTwoTiles)) => (self.marks.selected, self.marks.lit) = (None, None),
            Some(Err(refusal)) => {
                let reason =
                    if refusal == Refusal::NoPath { "refused-path" } else { "refused-faces" };
                self.notices.show(self.words.get(reason), Tone::Warning);
                let first = self.marks.selected.replace(tile);
                self.marks.refused.extend(first.into_iter().chain([tile]));
            }
        }
    }

    fn peek(&mut self, at: Option<Vec2>) {
        let tile =
            at.map_or_else(|| self.tile_at_cursor().or(self.marks.selected), |at| self.seen_at(at));
        let position = self.game.round.position();
        let face = tile.and_then(|tile| position.board().face(position.cell_of(tile)?));
        self.marks.lit = face.filter(|_| face != self.marks.lit);
    }

    /// The cursor goes round from one edge to the other.
    fn move_cursor(&mut self, seen: Direction) {
        let size = self.layout.size;
        let next = self.marks.cursor.map(|cursor| cursor.step(self.layout.turn_direction(seen), 1));
        let selected =
            self.marks.selected.and_then(|tile| self.game.round.position().cell_of(tile));
        let next = next.or(selected).unwrap_or(self.middle());
        let wrapped =
            Cell::new(next.col.rem_euclid(size.width()), next.row.rem_euclid(size.height()));
        self.marks.cursor = Some(wrapped);
    }

    fn hint(&mut self) {
        self.marks.clear();
        self.marks.hint = self.game.round.hint();
        self.happened.write(Happened::Hurried);
    }

    fn apply(&mut self, action: fn(&mut Round) -> Option<Report>) {
        if let Some(report) = action(&mut self.game.round) {
            self.report(report);
        }
    }

    fn report(&mut self, report: Report) {
        self.marks.clear();
        match report {
            Report::Linked { deadlock: Some(_), .. } => {
                self.notices.show(self.words.get("deadlock"), Tone::News);
            }
            _ => self.notices.clear(),
        }
        self.happened.write(Happened::Reported(report));
    }
}
