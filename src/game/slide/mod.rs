//! Slide on the screen.

mod control;
mod gallery;
mod hud;
mod paint;
mod pieces;
mod view;

use bevy::prelude::*;
use image::RgbaImage;

pub(super) use gallery::{Cuts, Gallery, THUMBNAIL_SIDE};
pub(super) use paint::row_color;
#[cfg(test)]
pub(super) use {paint::Sheen, pieces::Piece};

use super::{
    navigation::{Go, Screen},
    play::{self, Progress, Puzzle},
    schedule::Step,
};
use crate::{
    Size,
    chance::fresh_seed,
    picture::Picture,
    round::Clock,
    slide::round::{Round, Start},
};

#[derive(Resource)]
pub(super) struct SlideGame {
    pub round: Round,
    pub picture: Picture,
    pub show_numbers: bool,
}

/// What the next round will be.
#[derive(Resource, Clone, Copy, Debug)]
pub(super) struct SlideChoice {
    pub size: Size,
    pub picture: Picture,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SlideChoice { size: Size::of::<4, 4>(), picture: Picture::Scene(0) });
    app.add_plugins((play::puzzle_plugin::<SlideGame>, gallery::plugin, control::plugin));
    app.add_plugins((view::plugin, pieces::plugin, paint::plugin, hud::plugin));
    app.add_systems(PreUpdate, shuffle_on_request.in_set(Step::Begin));
}

/// Puts a round on the screen. A new `photo` replaces the player's last.
pub(super) fn begin(
    commands: &mut Commands,
    round: Round,
    picture: Picture,
    photo: Option<RgbaImage>,
) {
    commands.queue(move |world: &mut World| {
        // A code from a later release may name a scene that this one lacks.
        let picture = picture.or_first_scene();
        let choice = SlideChoice { size: round.board().size(), picture };
        if let Some(photo) = photo {
            gallery::set_photo(world, photo);
        }
        let show_numbers = world.get_resource::<SlideGame>().is_some_and(|last| last.show_numbers);
        world.insert_resource(SlideGame { round, picture, show_numbers });
        world.insert_resource(choice);
        world.write_message(Go::To(Screen::Slide));
    });
}

fn shuffle_on_request(
    mut commands: Commands,
    mut requests: MessageReader<Go>,
    choice: Res<SlideChoice>,
) {
    for _ in requests.read().filter(|&&go| go == Go::NewRound(Screen::Slide)) {
        match Round::new(Start::Shuffled { size: choice.size, seed: fresh_seed(), moves: None }) {
            Ok(round) => begin(&mut commands, round, choice.picture, None),
            Err(cause) => error!("a menu offered a board that cannot be played: {cause}"),
        }
    }
}

impl Puzzle for SlideGame {
    const SCREEN: Screen = Screen::Slide;

    fn clock(&mut self) -> &mut Clock {
        &mut self.round.clock
    }

    fn progress(&self) -> Progress {
        let (round, history) = (&self.round, self.round.history());
        Progress {
            count: round.moves() as usize,
            clock: round.clock,
            can_undo: history.can_undo(),
            can_redo: history.can_redo(),
            won: round.is_won(),
        }
    }
}
