//! Link on the screen.

mod advice;
mod controls;
mod diagram;
mod effects;
mod given_board;
mod hud;
mod marks;
mod obstacles;
mod offer;
mod pause;
mod result;
mod setup;
mod table;
mod tiles;
mod view;

use std::time::Duration;

use bevy::prelude::*;
pub(super) use diagram::{LinkDiagram, cells};
pub(super) use given_board::GivenBoard;
pub(super) use hud::gravity_icon;
pub(super) use setup::LinkDraft;
pub(super) use view::is_turned;
#[cfg(test)]
pub(super) use {marks::Marks, obstacles::Stone, tiles::Tile};

use crate::{
    game::{
        board::BoardRoot,
        platform::IS_WEB,
        play::{Current, Effort, Playable, puzzle_plugin},
        ui::Screen,
    },
    link::Face,
    round::{
        Link, Mode, Question, Round,
        link::{MAX_FACES, Start},
    },
};

/// Which picture each of the round's faces shows.
#[derive(Resource, Default)]
struct FacePictures {
    /// The faces in order. They take a run of the pictures, from `first` on.
    faces: Vec<Face>,
    first: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((puzzle_plugin::<Link>, controls::plugin, advice::plugin, view::plugin));
    app.add_plugins((
        table::plugin,
        tiles::plugin,
        obstacles::plugin,
        marks::plugin,
        effects::plugin,
    ));
    app.add_plugins((
        hud::plugin,
        offer::plugin,
        pause::plugin,
        result::plugin,
        setup::plugin,
        given_board::plugin,
    ));
    app.init_resource::<FacePictures>().add_systems(OnEnter(Screen::Link), enter);
}

fn enter(mut commands: Commands, round: Res<Current<Link>>, mut pictures: ResMut<FacePictures>) {
    commands.spawn((BoardRoot, DespawnOnExit(Screen::Link)));
    let first = match (&round.puzzle.start, round.mode) {
        (&Start::Dealt(_, seed), _) => (seed % MAX_FACES as u64) as usize,
        (_, Mode::Level(number)) => number.saturating_sub(1) % MAX_FACES * 5,
        (_, Mode::Riddle(number)) => number % MAX_FACES * 3,
        _ => 0,
    };
    *pictures =
        FacePictures { faces: round.history.start().board().census().into_keys().collect(), first };
}

impl FacePictures {
    fn of(&self, face: Face) -> usize {
        (self.first + self.faces.partition_point(|&other| other < face)) % MAX_FACES
    }
}

impl Playable for Link {
    const ENDING: Duration = Duration::from_millis(700);
    const AUTOPLAY_INTERVAL: Duration = Duration::from_millis(600);

    fn count(round: &Round<Self>) -> usize {
        round.pairs_left()
    }

    fn score(round: &Round<Self>) -> Option<u32> {
        Some(round.points())
    }

    /// Every new position is searched unasked, so a hint seldom has to wait.
    fn effort(question: Question) -> Effort {
        let (patience, budget) = if IS_WEB { (600, 700) } else { (150, 1000) };
        let budget = if let Question::Hint { .. } = question { 4 * budget } else { budget };
        Effort { patience: Duration::from_millis(patience), budget: Duration::from_millis(budget) }
    }
}
