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
        profile::Prefs,
        schedule::Step,
        sounds::Cue,
        ui::{Notices, Tone},
        words::Words,
    },
    link::{
        Path, Refusal,
        round::{Report, Round, TileId},
    },
    round::Occasion,
    sound::Sound,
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
pub(super) struct Player<'w, 's> {
    pub game: ResMut<'w, LinkGame>,
    pub marks: ResMut<'w, Marks>,
    cues: MessageWriter<'w, Cue>,
    prefs: Res<'w, Prefs>,
    holds: ResMut<'w, Holds>,
    pub notices: ResMut<'w, Notices>,
    happened: MessageWriter<'w, Happened>,
    tiles: Query<'w, 's, (&'static Tile, &'static Transform)>,
    layout: Res<'w, Layout>,
    pub words: Res<'w, Words>,
    pub time: Res<'w, Time<Real>>,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Act;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Holds>();
    app.add_systems(OnExit(Menu::Closed), |mut holds: ResMut<Holds>| holds.0.clear());
    let systems = (act, peek_on_long_press).chain().in_set(Act);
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
            Action::GoBack if player.marks.lost => player.apply(Round::go_back_to_clearable),
            Action::Shuffle if player.game.round.shuffles_left() == Some(0) => {
                player.refuse("no-shuffles-left")
            }
            Action::Undo => player.apply(Round::undo),
            Action::Redo => player.apply(Round::redo),
            Action::Shuffle => player.apply(Round::shuffle),
            Action::Restart => {
                player.game.round.restart();
                commands.write_message(Go::To(Screen::Link));
            }
            _ => {}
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
            None => {
                self.select(tile, cell);
                self.cues.write(Cue(Sound::Select));
            }
            Some(Ok(report)) => self.report(report),
            Some(Err(Refusal::NotTwoTiles)) => (self.marks.selected, self.marks.lit) = (None, None),
            Some(Err(refusal)) => {
                let reason =
                    if refusal == Refusal::NoPath { "refused-path" } else { "refused-faces" };
                self.refuse(reason);
                let first = self.marks.selected;
                self.marks.refused.extend(first.into_iter().chain([tile]));
                self.select(tile, cell);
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

    fn select(&mut self, tile: TileId, cell: Cell) {
        self.marks.selected = Some(tile);
        if self.prefs.light_equals {
            self.marks.lit = self.game.round.board().face(cell);
        }
    }

    pub fn refuse(&mut self, reason: &str) {
        self.notices.show(self.words.get(reason), Tone::Warning);
        self.cues.write(Cue(Sound::Refusal));
    }

    pub fn show_hint(&mut self, link: Option<Path>) {
        self.marks.clear();
        self.marks.hint = link;
        self.happened.write(Happened::Hurried);
    }

    pub fn apply(&mut self, action: impl FnOnce(&mut Round) -> Option<Report>) {
        if let Some(report) = action(&mut self.game.round) {
            self.report(report);
        }
    }

    fn report(&mut self, report: Report) {
        let (round, combo) = (&self.game.round, self.game.round.score().combo);
        self.marks.clear();
        self.notices.clear();
        self.cues.write(Cue(match report {
            Report::Linked { .. } => Sound::Link(combo),
            Report::Unlinked => Sound::Select,
            Report::Rearranged => Sound::Shuffle,
        }));
        if let Report::Linked { deadlock: Some(_), .. } = report {
            self.notices.show(self.words.get("deadlock"), Tone::News);
            self.cues.write(Cue(Sound::Shuffle));
        } else if let (Report::Linked { .. }, Occasion::Level(_), 2..) =
            (&report, round.occasion, combo)
        {
            self.notices.show(self.words.with("combo", &[("times", combo.into())]), Tone::News);
        }
        self.happened.write(Happened::Reported(report));
    }
}
