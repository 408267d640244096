//! Where the player is, in a form that a browser keeps through a reload.

use bevy::prelude::*;
use linkslide_core::{
    modes::{LinkChoice, SlideChoice},
    round::Day,
};
use serde::{Deserialize, Serialize};

use crate::{
    link::{GivenBoard, LinkDraft},
    menus::{PickedTab, Tab},
    play::{OnScreen, OpenDay, OpenRace, Watched, resume},
    profile::Profile,
    slide::SlideDraft,
    states::{Menu, Screen},
    ui::{Go, MenuStack},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Route {
    /// The id of the round on the screen, which is in the save.
    round: Option<u64>,
    menus: Vec<Menu>,
    /// What has been chosen on the open menus and not played yet.
    link: Option<LinkChoice>,
    slide: Option<SlideChoice>,
    board: Option<String>,
    race: Option<u32>,
    watched: Watched,
    day: Option<Day>,
    tab: Option<Tab>,
}

impl Route {
    pub fn of(world: &World) -> Self {
        // The question that Confirm asks is not kept, so a reload answers it with no.
        let menus =
            world.resource::<MenuStack>().iter().copied().filter(|&menu| menu != Menu::Confirm);
        let menus: Vec<_> = menus.collect();
        let is_open = |wanted: &[Menu]| wanted.iter().any(|menu| menus.contains(menu));
        let given =
            if is_open(&[Menu::GivenBoard]) { world.get_resource::<GivenBoard>() } else { None };
        let race = if is_open(&[Menu::Challenge, Menu::Send]) {
            world.resource::<OpenRace>().0
        } else {
            None
        };
        Self {
            round: world.resource::<OnScreen>().as_ref().map(|round| round.id),
            link: is_open(&[Menu::LinkSetup, Menu::GivenBoard])
                .then(|| world.resource::<LinkDraft>().0),
            slide: is_open(&[Menu::SlideSetup, Menu::Album, Menu::Crop])
                .then(|| world.resource::<SlideDraft>().0),
            board: given.map(|given| given.board.to_string()),
            race,
            watched: *world.resource::<Watched>(),
            day: world.resource::<OpenDay>().0,
            tab: world.resource::<PickedTab>().0,
            menus,
        }
    }

    #[cfg(target_family = "wasm")]
    pub fn is_title(&self) -> bool {
        self.menus == [Menu::Home]
    }

    /// Goes to this place; none if its round or its race is no longer in the save.
    pub fn restore(self, world: &mut World) -> Option<()> {
        if let Some(board) = self.board {
            world.insert_resource(GivenBoard { board: board.parse().ok()?, notes: Vec::new() });
        }
        if let Some(key) = self.race {
            world.resource::<Profile>().races.get(key)?;
        }
        world.insert_resource(OpenRace(self.race));
        world.insert_resource(self.watched);
        world.insert_resource(OpenDay(self.day));
        world.insert_resource(PickedTab(self.tab));
        match self.round {
            Some(id) => resume(world, id, self.menus.clone())?,
            None => {
                world.write_message(Go::Restore(Screen::Title, self.menus.clone()));
            }
        }
        // The drafts are forgotten in any frame in which their menus are not open.
        world.resource_mut::<MenuStack>().0 = self.menus;
        world.insert_resource(LinkDraft(self.link.unwrap_or_default()));
        world.insert_resource(SlideDraft(self.slide.unwrap_or_default()));
        Some(())
    }
}
