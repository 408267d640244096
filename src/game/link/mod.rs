//! Link on the screen.

mod coach;
mod control;
mod effects;
mod hud;
mod marks;
mod offer;
mod table;
mod tiles;
mod view;

use std::time::Duration;

use bevy::prelude::*;

pub(super) use hud::gravity_icon;
pub(super) use view::is_turned;
#[cfg(test)]
pub(super) use {marks::Marks, tiles::Tile};

use super::{
    layout::BoardRoot,
    navigation::{Go, Screen},
    play::{self, Progress, Puzzle},
};
use crate::{
    chance::fresh_seed,
    day::Day,
    link::{
        Board, Face, Options, Preset,
        round::{MAX_FACES, Report, Round, Start},
    },
    round::Occasion,
    save::{SavedRound, Settings, Win},
};

#[derive(Resource)]
pub(super) struct LinkGame {
    id: u64,
    pub round: Round,
    /// The round's faces in order; they take a run of the pictures from `first_picture` on.
    faces: Vec<Face>,
    first_picture: usize,
}

/// What the next round of free play will be.
#[derive(Resource)]
pub(super) struct LinkChoice {
    pub options: Options,
    /// The player's own board and its title, to be played in place of a deal.
    pub given: Option<(Board, Option<String>)>,
}

/// Something for the entities to show.
#[derive(Message)]
enum Happened {
    Reported(Report),
    /// The player is acting, so tiles that wait for their turn to move should go now.
    Hurried,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(LinkChoice { options: Preset::Starter.options(), given: None })
        .add_message::<Happened>();
    app.add_plugins((
        play::puzzle_plugin::<LinkGame>,
        control::plugin,
        coach::plugin,
        view::plugin,
    ));
    app.add_plugins((table::plugin, tiles::plugin, marks::plugin, effects::plugin));
    app.add_plugins((hud::plugin, offer::plugin));

    app.add_systems(OnEnter(Screen::Link), |mut commands: Commands| {
        commands.spawn((BoardRoot, DespawnOnExit(Screen::Link)));
    });
}

/// Puts a round on the screen.
pub(super) fn begin(world: &mut World, id: u64, round: Round) {
    let faces = round.history().start().board().census().into_keys().collect();
    let mut choice = world.resource_mut::<LinkChoice>();
    choice.given = None;
    let first_picture = match (round.start(), round.occasion) {
        (&Start::Dealt(options, seed), occasion) => {
            choice.options = if occasion == Occasion::Free { options } else { choice.options };
            (seed % MAX_FACES as u64) as usize
        }
        (_, Occasion::Level(number)) => number.saturating_sub(1) % MAX_FACES * 5,
        _ => 0,
    };
    world.insert_resource(LinkGame { id, round, faces, first_picture });
    world.write_message(Go::To(Screen::Link));
}

impl LinkChoice {
    pub fn round(&self, settings: &Settings) -> Option<Round> {
        let mut round = Round::new(match &self.given {
            Some((board, _)) => Start::Given(Box::new(board.clone()), self.options.rules),
            None => Start::Dealt(self.options, fresh_seed()),
        })
        .ok()?;
        round.terms.strict = settings.strict;
        round.terms.seconds = settings.timed.then_some(30 + 3 * round.pairs_left() as u16);
        Some(round)
    }
}

impl LinkGame {
    fn picture(&self, face: Face) -> usize {
        (self.first_picture + self.faces.partition_point(|&other| other < face)) % MAX_FACES
    }
}

impl Puzzle for LinkGame {
    const SCREEN: Screen = Screen::Link;

    fn id(&self) -> u64 {
        self.id
    }

    fn pass(&mut self, time: Duration) {
        self.round.pass(time);
    }

    fn progress(&self) -> Progress {
        let (round, history) = (&self.round, self.round.history());
        let length = round.terms.seconds.map(|seconds| Duration::from_secs(seconds.into()));
        Progress {
            count: round.pairs_left(),
            clock: round.clock,
            can_undo: history.can_undo(),
            can_redo: history.can_redo(),
            won: round.is_won(),
            over: round.is_over(),
            score: matches!(round.occasion, Occasion::Level(_)).then(|| round.score().points),
            bar: round.time_left().zip(length),
            hints_left: round.hints_left(),
            shuffles_left: round.shuffles_left(),
        }
    }

    fn saved(&self) -> SavedRound {
        SavedRound::of_link(self.id, &self.round)
    }

    fn win(&self, today: Day) -> Option<Win> {
        Win::of_link(&self.round, today)
    }
}
