//! Link on the screen.

mod control;
mod effects;
mod hud;
mod marks;
mod table;
mod tiles;
mod view;

use bevy::prelude::*;

pub(super) use hud::gravity_icon;
pub(super) use view::is_turned;
#[cfg(test)]
pub(super) use {marks::Marks, tiles::Tile};

use super::{
    layout::BoardRoot,
    navigation::{Go, Screen},
    play::{self, Progress, Puzzle},
    schedule::Step,
};
use crate::{
    chance::fresh_seed,
    link::{
        Face, Options, Preset,
        round::{MAX_FACES, Report, Round, Start},
    },
    round::Clock,
};

#[derive(Resource)]
pub(super) struct LinkGame {
    pub round: Round,
    /// The round's faces in order; they take a run of the pictures from `first_picture` on.
    faces: Vec<Face>,
    first_picture: usize,
}

/// What the next deal will be.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct LinkChoice(pub Options);

/// Something for the entities to show.
#[derive(Message)]
enum Happened {
    Reported(Report),
    /// The player is acting, so tiles that wait for their turn to move should go now.
    Hurried,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(LinkChoice(Preset::Starter.options())).add_message::<Happened>();
    app.add_plugins((play::puzzle_plugin::<LinkGame>, control::plugin, view::plugin));
    app.add_plugins((table::plugin, tiles::plugin, marks::plugin, effects::plugin, hud::plugin));
    app.add_systems(PreUpdate, deal_on_request.in_set(Step::Begin));
    app.add_systems(OnEnter(Screen::Link), |mut commands: Commands| {
        commands.spawn((BoardRoot, DespawnOnExit(Screen::Link)));
    });
}

/// Puts a round on the screen.
pub(super) fn begin(commands: &mut Commands, round: Round) {
    let faces = round.board().census().into_keys().collect();
    let mut first_picture = 0;
    if let Start::Dealt(options, seed) = *round.start() {
        commands.insert_resource(LinkChoice(options));
        first_picture = (seed % MAX_FACES as u64) as usize;
    }
    commands.insert_resource(LinkGame { round, faces, first_picture });
    commands.write_message(Go::To(Screen::Link));
}

fn deal_on_request(
    mut commands: Commands,
    mut requests: MessageReader<Go>,
    choice: Res<LinkChoice>,
) {
    for _ in requests.read().filter(|&&go| go == Go::NewRound(Screen::Link)) {
        match Round::new(Start::Dealt(**choice, fresh_seed())) {
            Ok(round) => begin(&mut commands, round),
            Err(cause) => error!("a menu offered a board that cannot be played: {cause}"),
        }
    }
}

impl LinkGame {
    fn picture(&self, face: Face) -> usize {
        (self.first_picture + self.faces.partition_point(|&other| other < face)) % MAX_FACES
    }
}

impl Puzzle for LinkGame {
    const SCREEN: Screen = Screen::Link;

    fn clock(&mut self) -> &mut Clock {
        &mut self.round.clock
    }

    fn progress(&self) -> Progress {
        let (round, history) = (&self.round, self.round.history());
        Progress {
            count: round.pairs_left(),
            clock: round.clock,
            can_undo: history.can_undo(),
            can_redo: history.can_redo(),
            won: round.is_won(),
        }
    }
}
