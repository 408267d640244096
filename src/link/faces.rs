//! Which picture each face shows, and which set of pictures is on the tiles.

use bevy::prelude::*;
use linkslide_core::{
    link::{Board, Face},
    round::{
        Link, Round,
        link::{MAX_FACES, Start, TileSet},
    },
};

use super::LinkDraft;
use crate::{
    play::Current,
    profile::{Prefs, Profile},
    schedule::FrameSet,
    states::{Menu, Screen},
    theme::{FaceArt, WantedTiles},
};

/// The picture that each of the round's faces shows.
#[derive(Resource, Default)]
pub struct FacePictures {
    /// The faces in order. They take a run of the pictures, from `first` on.
    pub faces: Vec<Face>,
    pub first: usize,
    pub key: Option<Face>,
    pub clock: Option<Face>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FacePictures>();
    app.add_systems(OnEnter(Screen::Link), assign_pictures);
    app.add_systems(Update, choose_tile_set.in_set(FrameSet::FollowRound));
}

fn assign_pictures(round: Res<Current<Link>>, mut pictures: ResMut<FacePictures>) {
    *pictures = FacePictures::of_round(&round);
}

fn choose_tile_set(
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    round: Option<Res<Current<Link>>>,
    draft: Res<LinkDraft>,
    prefs: Res<Prefs>,
    profile: Res<Profile>,
    mut wanted: ResMut<WantedTiles>,
) {
    let set = match (**menu, round) {
        // A challenge's page shows the sender's tiles, and asks for them itself.
        (Menu::Challenge, _) => return,
        (Menu::LinkSetup | Menu::GivenBoard, _) => draft.tiles,
        (Menu::Tiles, _) if let Some(world) = prefs.world_tiles => TileSet::World(world),
        (_, Some(round)) if **screen == Screen::Link => round.tiles_seen(prefs.world_tiles),
        (Menu::Tiles, _) => TileSet::World(profile.records.world()),
        _ => TileSet::Classic,
    };
    wanted.set_if_neq(WantedTiles(set));
}

impl FacePictures {
    pub fn of_round(round: &Round<Link>) -> Self {
        let mut pictures =
            Self { clock: round.clock_face(), ..Self::on(round.history().start().board()) };
        // Boards with few faces take turns with the classic set. The other sets have their best faces first.
        if let Start::Dealt(_, seed) = round.puzzle().start
            && round.tiles() == TileSet::Classic
        {
            pictures.first = (seed % MAX_FACES as u64) as usize;
        }
        pictures
    }

    pub fn on(board: &Board) -> Self {
        let faces = board.census().into_keys().collect();
        Self { faces, first: 0, key: board.keys().map(|_| Face::KEY), clock: None }
    }

    pub fn of(&self, face: Face) -> FaceArt {
        if Some(face) == self.key {
            return FaceArt::Key;
        }
        if Some(face) == self.clock {
            return FaceArt::Clock;
        }
        let place = self.faces.partition_point(|&other| other < face);
        FaceArt::Picture((self.first + place) % MAX_FACES)
    }
}
