//! Link (Lianliankan): join equal tiles by a path of at most two turns.

// Each mechanic is one file. In the order in which a link passes through them, they are `controls`,
// `pointer` or `cursor`, `selection`, `linking`, `changes`, and then `gravity` or `deadlock`.
mod blockers;
mod changes;
mod combo;
mod controls;
mod cursor;
mod deadlock;
mod equals;
mod faces;
mod gravity;
mod hints;
mod ice;
mod lessons;
mod linking;
mod narration;
mod pages;
mod paint;
mod pointer;
mod selection;
mod shards;
mod stones;
mod table;
mod tiles;
mod view;

use std::time::Duration;

use bevy::prelude::*;
pub(crate) use lessons::feature_tip;
use linkslide_core::{
    modes::levels::Level,
    round::{Drill, Link, PuzzleKind, Question, Round, link::TileSet},
    sound::Heat,
};
pub(crate) use pages::{
    diagram::{LinkDiagram, cells},
    given_board::GivenBoard,
    hud::gravity_icon,
    setup::LinkDraft,
};
pub(crate) use view::is_turned;
#[cfg(test)]
pub(crate) use {
    blockers::BlockerMark,
    combo::{Halo, Points},
    cursor::Cursor,
    equals::Lit,
    hints::Hint,
    selection::Selected,
    stones::Stone,
    tiles::Tile,
};

pub use crate::rules::link::*;
use crate::{
    platform::IS_WEB,
    play::{Ambience, Effort, Playable, Progress, PuzzleSet, puzzle_plugin},
    race,
    schedule::FrameSet,
    states::Screen,
    theme::Scenery,
};

/// The steps by which Link's screen follows its round, in their order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum LinkSet {
    /// What the round has done becomes messages such as `PairLinked`.
    ReportChanges,
    /// Notices and sounds answer those messages.
    Announce,
    /// A hint is shown or forgotten.
    ShowHint,
    /// Where there is no hint, a lesson may mark a link.
    Teach,
    /// The board is fitted to the window.
    Fit,
    /// Tiles and the table come and go.
    Spawn,
    /// Tiles get their markers, such as `Frozen` and `Hinted`.
    Mark,
    /// The tiles of a deadlock stop waiting.
    EndPause,
    /// Tiles set off for their cells.
    Move,
    /// Selected tiles rise, and refused ones shake.
    Lift,
    /// Tiles are drawn as their markers say.
    Paint,
    /// Ice cracks, and the linked pair pops.
    Effects,
    /// The bars, the tips and the screen reader are told how the round stands.
    Describe,
}

pub(super) fn plugin(app: &mut App) {
    use LinkSet::*;
    let words = (ReportChanges, Announce, ShowHint, Teach).chain().in_set(FrameSet::FollowRound);
    let entities = (Spawn, Mark, EndPause, Move, Lift, Paint, Effects).chain();
    let steps = (
        words,
        Fit.in_set(FrameSet::FitBoard),
        entities.in_set(FrameSet::SyncEntities),
        Describe.in_set(FrameSet::PreparePage),
    );
    let steps = steps.run_if(in_state(Screen::Link)).in_set(PuzzleSet(PuzzleKind::Link));
    app.configure_sets(Update, steps);

    // The clock, saving, the search for hints and races are the same for both puzzles.
    app.add_plugins((puzzle_plugin::<Link>, race::puzzle_plugin::<Link>));

    // The mechanics.
    app.add_plugins((tiles::plugin, selection::plugin, linking::plugin, changes::plugin));
    app.add_plugins((gravity::plugin, deadlock::plugin, stones::plugin, ice::plugin));
    app.add_plugins((hints::plugin, lessons::plugin, equals::plugin, combo::plugin));

    // How they are worked, and how they are shown.
    app.add_plugins((controls::plugin, pointer::plugin, cursor::plugin));
    app.add_plugins((view::plugin, table::plugin, faces::plugin, paint::plugin));
    app.add_plugins((blockers::plugin, narration::plugin, pages::plugin));
}

impl Playable for Link {
    const ENDING: Duration = Duration::from_millis(1700);
    const AUTOPLAY_INTERVAL: Duration = Duration::from_millis(600);

    fn count(round: &Round<Self>) -> usize {
        match round.mode().drill() {
            Some(Drill::SpotIt { done, .. }) => usize::from(done) + 1,
            _ => round.pairs_left(),
        }
    }

    fn add_progress(round: &Round<Self>, progress: &mut Progress) {
        let combo = round.score().combo();
        let is_scored = round.mode().shows_score();
        let left = round.score().combo_left(round.clock().elapsed());
        // Where it wins no points, a combo is shown only against a clock, once it has heated.
        let is_notable = if is_scored {
            combo >= 2
        } else {
            round.mode().shows_clock() && Heat::of(combo) != Heat::Cool
        };
        if is_notable && left > 0.0 && !round.is_over() {
            progress.combo = Some((combo, left));
        }
        progress.score = is_scored.then(|| round.points());
        progress.par = round.level().map(Level::par);
    }

    fn ambience(round: &Round<Self>) -> Ambience {
        let world = round.world();
        let scenery = if round.tiles() == TileSet::Mahjong {
            Scenery::Felt
        } else if round.mode().drill().is_some() {
            // A drill uncovers nothing, so its scene would only draw the eye from the tiles.
            Scenery::Blurred(world)
        } else {
            Scenery::Scene(world)
        };
        Ambience {
            scenery,
            shade: if round.board().is_clear() { 0.0 } else { 0.22 },
            music: Some(world),
        }
    }

    /// Every new position is searched unasked, so a hint seldom has to wait.
    fn effort(question: Question) -> Effort {
        let budget = if let Question::Hint { .. } = question { 4 } else { 1 };
        // A browser may have yet to start its worker.
        let patience = Duration::from_millis(if IS_WEB { 400 } else { 150 });
        Effort { patience, budget: Duration::from_secs(budget) }
    }
}
