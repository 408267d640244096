//! Slide on the screen.

mod coach;
mod control;
mod cuts;
mod gallery;
mod guide;
mod hud;
mod paint;
mod pieces;
mod plan;
mod view;

use std::time::Duration;

use bevy::prelude::*;
pub(super) use coach::Coach;
pub(super) use cuts::Cuts;
pub(super) use gallery::{Gallery, THUMBNAIL_SIDE};
pub(super) use paint::row_color;
#[cfg(test)]
pub(super) use {paint::Sheen, pieces::Piece};

use super::{
    navigation::{Go, Screen},
    play::{self, Progress, Puzzle},
};
use crate::{
    Size,
    chance::fresh_seed,
    day::Day,
    picture::{self, Framing, Photo, Picture},
    round::Occasion,
    save::{SavedRound, SlideView, Win},
    slide::{
        Board,
        round::{Round, Start},
    },
};

#[derive(Resource)]
pub(super) struct SlideGame {
    id: u64,
    pub round: Round,
    pub picture: Picture,
    photo: Option<Photo>,
    pub view: SlideView,
}

/// What the next round will be.
#[derive(Resource, Clone, Copy, Debug)]
pub(super) struct SlideChoice {
    pub size: Size,
    pub picture: Picture,
    /// For the player's own picture.
    pub framing: Framing,
}

pub(super) fn plugin(app: &mut App) {
    let (size, picture) = (Size::of::<4, 4>(), Picture::Scene(0));
    app.insert_resource(SlideChoice { size, picture, framing: Framing::default() });
    app.add_plugins((
        play::puzzle_plugin::<SlideGame>,
        gallery::plugin,
        cuts::plugin,
        control::plugin,
        coach::plugin,
    ));
    app.add_plugins((view::plugin, pieces::plugin, paint::plugin, guide::plugin, hud::plugin));
}

/// Makes a picture of the player's the one that the next round is cut from.
pub(super) fn choose_photo(world: &mut World, photo: Photo) {
    gallery::set_photo(world, photo);
    let mut choice = world.resource_mut::<SlideChoice>();
    (choice.picture, choice.framing) = (Picture::Photo, Framing::default());
}

/// Puts a round on the screen. A resumed one has its `view` already.
pub(super) fn begin(
    world: &mut World,
    id: u64,
    round: Round,
    (picture, photo): (Picture, Option<Photo>),
    view: Option<SlideView>,
) {
    // A code from a later release may name a scene that this one lacks.
    let (picture, size) = (picture.or_first_scene(), round.board().size());
    let view = view.unwrap_or_else(|| {
        let framing =
            photo.as_ref().map_or_else(default, |_| world.resource::<SlideChoice>().framing);
        let numbers = world.get_resource::<SlideGame>().is_some_and(|last| last.view.numbers);
        let has_lookalikes = |photo: &Photo| {
            picture::lookalikes(&framing.apply(&photo.pixels, size), size).is_some()
        };
        let numbers = numbers || photo.as_ref().is_some_and(has_lookalikes);
        SlideView { numbers, photo: photo.as_ref().map(Photo::id), framing }
    });
    if let Some(photo) = &photo {
        gallery::set_photo(world, photo.clone());
    }
    if round.occasion == Occasion::Free {
        world.insert_resource(SlideChoice { size, picture, framing: view.framing });
    }
    world.insert_resource(SlideGame { id, round, picture, photo, view });
    world.write_message(Go::To(Screen::Slide));
}

impl SlideChoice {
    /// A shuffle of the chosen size, unless a board is `given`.
    pub fn round(&self, given: Option<&Board>) -> Option<Round> {
        let shuffle = || Start::Shuffled { size: self.size, seed: fresh_seed(), moves: None };
        Round::new(given.cloned().map_or_else(shuffle, Start::Given)).ok()
    }
}

impl Puzzle for SlideGame {
    const SCREEN: Screen = Screen::Slide;

    fn id(&self) -> u64 {
        self.id
    }

    fn pass(&mut self, time: Duration) {
        self.round.clock.pass(time);
    }

    fn progress(&self) -> Progress {
        let (round, history) = (&self.round, self.round.history());
        Progress {
            count: round.moves() as usize,
            clock: round.clock,
            can_undo: history.can_undo(),
            can_redo: history.can_redo(),
            won: round.is_won(),
            over: round.is_won(),
            ..default()
        }
    }

    fn saved(&self) -> SavedRound {
        SavedRound::of_slide(self.id, &self.round, self.picture, self.view)
    }

    fn win(&self, today: Day) -> Option<Win> {
        Win::of_slide(&self.round, self.picture, today)
    }

    fn photo(&self) -> Option<&Photo> {
        self.photo.as_ref()
    }
}
