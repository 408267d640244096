//! Beginning and resuming rounds. A new one never replaces an unfinished one without asking.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    codes,
    link::{self, LinkChoice},
    navigation::{Go, Menu, Screen},
    platform,
    profile::{Prefs, Profile},
    schedule::Step,
    screens::TitleWarning,
    slide::{self, Gallery, SlideChoice},
};
use crate::{
    chance::fresh_id,
    code,
    link::levels,
    opening::Opening,
    picture::{Photo, Picture},
    save::{Change, SavedRound},
};

#[derive(Message, Clone, Debug)]
pub(super) enum Begin {
    /// With the options last chosen.
    Free(Screen),
    Level(usize),
    Daily(Screen),
    Code(String),
    SlideState(crate::slide::Board),
    Continue(Screen),
    /// Gives up the unfinished round for the one that is waiting.
    Replace,
}

/// A new round that waits for the player's yes.
#[derive(Resource, Default)]
pub(super) struct Waiting(Option<(Screen, Opening)>);

impl Waiting {
    pub fn screen(&self) -> Option<Screen> {
        self.0.as_ref().map(|&(screen, _)| screen)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Begin>().init_resource::<Waiting>();
    app.add_systems(PreUpdate, begin.in_set(Step::Begin));
}

#[derive(SystemParam)]
struct Choices<'w> {
    link: Res<'w, LinkChoice>,
    slide: Res<'w, SlideChoice>,
    gallery: Res<'w, Gallery>,
    prefs: Res<'w, Prefs>,
}

impl Choices<'_> {
    fn opening(&self, request: &Begin) -> Option<Opening> {
        let link = |round| Opening::Link(Box::new(round));
        let slide = |round, picture| {
            let photo = self.gallery.photo().filter(|_| picture == Picture::Photo).cloned();
            Opening::Slide { round: Box::new(round), picture, photo }
        };
        Some(match request {
            Begin::Free(Screen::Slide) => slide(self.slide.round(None)?, self.slide.picture),
            Begin::SlideState(board) => slide(self.slide.round(Some(board))?, self.slide.picture),
            Begin::Free(_) => link(self.link.round(&self.prefs)?),
            Begin::Level(number) => link(levels::get(*number)?.round(self.prefs.relaxed)),
            Begin::Daily(Screen::Slide) => {
                let (round, picture) = platform::today().slide();
                slide(round, picture)
            }
            Begin::Daily(_) => link(platform::today().link()),
            Begin::Code(text) => code::open(text).ok()?,
            Begin::Continue(_) | Begin::Replace => return None,
        })
    }
}

fn begin(
    mut commands: Commands,
    mut requests: MessageReader<Begin>,
    choices: Choices,
    (mut profile, mut waiting): (ResMut<Profile>, ResMut<Waiting>),
) {
    let Some(request) = requests.read().last() else { return };
    if let &Begin::Continue(screen) = request {
        if let Some(saved) = profile.unfinished(screen).cloned() {
            commands.queue(move |world: &mut World| resume(world, &saved));
        }
    } else if let Begin::Replace = request {
        let Some((screen, opening)) = waiting.0.take() else { return };
        if let Some(id) = profile.unfinished(screen).map(|round| round.id) {
            profile.change(Change::Close(id));
        }
        commands.queue(|world: &mut World| open(world, opening));
    } else if let Some(opening) = choices.opening(request) {
        let screen = if let Opening::Link(_) = opening { Screen::Link } else { Screen::Slide };
        if profile.unfinished(screen).is_some() {
            waiting.0 = Some((screen, opening));
            commands.write_message(Go::Open(Menu::Confirm));
        } else {
            commands.queue(|world: &mut World| open(world, opening));
        }
    }
}

/// Shows `opening` at once. An unfinished round stays saved, and Continue offers it again later.
pub(super) fn open(world: &mut World, opening: Opening) {
    match opening {
        Opening::Title => _ = world.write_message(Go::To(Screen::Title)),
        Opening::BadCode(error) => {
            world.insert_resource(TitleWarning(codes::error_id(error)));
            open(world, Opening::Title);
        }
        Opening::Link(round) => {
            forget_untouched(world, Screen::Link);
            link::begin(world, fresh_id(), *round);
        }
        Opening::Slide { round, picture, photo } => {
            forget_untouched(world, Screen::Slide);
            slide::begin(world, fresh_id(), *round, (picture, photo), None);
        }
    }
}

/// Opens the address of a web page, which after a reload names the round that was being played.
#[cfg(target_family = "wasm")]
pub(super) fn open_address(world: &mut World, code: &str) {
    let profile = world.resource::<Profile>();
    let saved = [Screen::Link, Screen::Slide]
        .into_iter()
        .find_map(|screen| profile.rounds(screen).find(|round| round.code == code));
    match saved.cloned() {
        Some(saved) => resume(world, &saved),
        None if code.is_empty() => open(world, Opening::Title),
        None => open(world, code::open(code).unwrap_or_else(Opening::BadCode)),
    }
}

fn forget_untouched(world: &mut World, screen: Screen) {
    let mut profile = world.resource_mut::<Profile>();
    let untouched: Vec<_> =
        profile.rounds(screen).filter(|round| !round.is_begun()).map(|round| round.id).collect();
    untouched.into_iter().for_each(|id| profile.change(Change::Close(id)));
}

fn resume(world: &mut World, saved: &SavedRound) {
    match saved.resume() {
        Some(Opening::Link(round)) => link::begin(world, saved.id, *round),
        Some(Opening::Slide { round, picture, .. }) => {
            let jpeg = saved.photo().and_then(|id| world.resource::<Profile>().photo(id));
            let photo = jpeg.and_then(|jpeg| Photo::from_jpeg(jpeg.to_vec()).ok());
            let picture = if photo.is_some() { Picture::Photo } else { picture };
            slide::begin(world, saved.id, *round, (picture, photo), saved.slide_view());
        }
        _ => {}
    }
}
