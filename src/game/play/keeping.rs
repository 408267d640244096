//! Saves the round as it changes, and notes its win in the records.

use std::time::Duration;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::Puzzle;
use crate::{
    game::{
        navigation::Menu,
        platform::{self, IS_WEB},
        profile::Profile,
    },
    save::Change,
};

/// How far the saved clock may fall behind. A tab gives no warning before it is closed.
const CLOCK_LAG: Duration = Duration::from_millis(if IS_WEB { 900 } else { 4900 });

/// What the round that has just ended earned, for the result screen.
#[derive(Resource, Default)]
pub(in crate::game) struct Earned {
    pub is_best_time: bool,
}

#[derive(Default)]
pub(super) struct Kept {
    id: u64,
    clock: Duration,
    over: bool,
}

pub(super) fn keep<P: Puzzle>(
    game: Res<P>,
    menu: Res<State<Menu>>,
    mut closings: MessageReader<WindowCloseRequested>,
    (mut profile, mut earned): (ResMut<Profile>, ResMut<Earned>),
    mut kept: Local<Kept>,
) {
    let (id, progress) = (game.id(), game.progress());
    let clock = progress.clock.elapsed();
    let is_due =
        closings.read().count() > 0 || menu.is_changed() || clock.abs_diff(kept.clock) > CLOCK_LAG;
    if progress.over && (!kept.over || kept.id != id) {
        let win = game.win(platform::today()).filter(|_| progress.won);
        let best = win.as_ref().and_then(|win| profile.records().board(win.kind?)?.best);
        let outcome = win.as_ref().map(|win| win.outcome).filter(|outcome| !outcome.helped);
        let is_best_time =
            outcome.zip(best).is_some_and(|(outcome, best)| outcome.millis < best.millis);
        profile.change(Change::Close(id));
        if let Some(win) = win {
            profile.change(Change::Win(Box::new(win)));
        }
        *earned = Earned { is_best_time };
    } else if !progress.over && (game.is_changed() || is_due) {
        profile.change(Change::Round(Box::new(game.saved())));
        if let Some(photo) = game.photo().filter(|_| kept.id != id) {
            profile.change(Change::Photo(photo.id(), photo.jpeg.clone()));
        }
    } else {
        return;
    }
    *kept = Kept { id, clock, over: progress.over };
}
