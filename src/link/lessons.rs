//! Teaches the Journey's rules by doing, each once: it marks, for free, links that show the rule.

use bevy::prelude::*;
use linkslide_core::{
    link::{Face, Gravity, Path},
    modes::levels::{LESSON_LINKS, PER_WORLD, Track, WORLDS},
    records::Records,
    round::{Link, Round, link::Feature},
};

use super::{LinkSet, hints::Hint};
use crate::{
    i18n::Locale,
    language::{MessageId, format_msg, msg},
    play::Current,
    profile::Profile,
    states::Menu,
    ui::{Notices, Tone},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, teach.run_if(in_state(Menu::Closed)).in_set(LinkSet::Teach));
}

/// The id of a sentence that explains it, on a board that may be shown `turned`.
pub fn feature_tip(feature: Feature, turned: bool) -> MessageId {
    match feature {
        Feature::Gravity(gravity) => format_msg!("gravity-{}.about", gravity.seen(turned).name()),
        Feature::Keys => msg!("lock-tip"),
        Feature::Clocks => msg!("clock-tip"),
        Feature::Ice => msg!("ice-tip"),
        Feature::Stones => msg!("stone-tip"),
        Feature::Wall => msg!("idea-wall"),
    }
}

fn teach(
    round: Res<Current<Link>>,
    profile: Res<Profile>,
    locale: Res<Locale>,
    mut hint: ResMut<Hint>,
    mut notices: ResMut<Notices>,
) {
    if *hint == Hint::default()
        && let Some((path, id)) = lesson(&round, &profile.records)
    {
        hint.path = Some(path);
        notices.show(locale.get(id), Tone::Advice);
    }
}

/// The link to mark in this position, and the id of what to say of it.
pub(super) fn lesson(round: &Round<Link>, records: &Records) -> Option<(Path, MessageId)> {
    if round.is_over() {
        return None;
    }
    let level = round.level()?;
    let board = round.board();
    let border = round.puzzle().rules.border;
    let played = round.history().cursor();
    let paths =
        || board.moves(border).into_iter().filter_map(move |pair| board.link(pair, border).ok());
    let clearest = || paths().max_by_key(|path| effect(round, path));
    let of_face = |face| paths().find(|path| board.face(path.ends()[0]) == face);
    if level.track != Track::Journey {
        let is_new = |&feature: &Feature| !records.knows(feature);
        return level.features().into_iter().filter(is_new).find_map(|feature| {
            let (path, id) = match feature {
                Feature::Keys => (of_face(Some(Face::KEY)), msg!("lesson-keys")),
                Feature::Clocks if round.tally().clocks == 0 => {
                    (of_face(round.clock_face()), msg!("lesson-clocks"))
                }
                Feature::Gravity(Gravity::Turning) if played == 0 => {
                    (clearest(), msg!("lesson-turning"))
                }
                Feature::Gravity(Gravity::Turning) if played == 1 => {
                    (clearest(), msg!("lesson-turned"))
                }
                _ => return None,
            };
            Some((path?, id))
        });
    }
    if level.place == 0 && played < LESSON_LINKS {
        let path = paths().min_by_key(|path| (path.turns().abs_diff(played), path.length()))?;
        return Some((path, format_msg!("lesson-turns-{}", path.turns())));
    }
    // The last world has nothing that the others have not taught.
    let opens_world = level.place % PER_WORLD == 0 && level.world() < WORLDS - 1;
    let is_due = opens_world && played == 0 && records.link_stars(&level).is_none();
    if !is_due {
        return None;
    }
    Some((clearest()?, format_msg!("world-{}.lesson", level.world() + 1)))
}

/// The best example thaws ice, or passes stones, or moves many tiles. It keeps off the rim where the
/// bar of turning gravity lies, since their colours are the same.
fn effect(round: &Round<Link>, path: &Path) -> [usize; 5] {
    let board = round.board();
    let mut after = round.board().clone();
    let _ = after.play(path.ends(), round.puzzle().rules);
    let is_passed = |stone| path.points().iter().any(|point| point.distance(stone) == 1);
    let passed = board.stones().iter().filter(|&&stone| is_passed(stone));
    let moved = after.tiles().filter(|&(cell, face)| board.face(cell) != Some(face));
    let is_clear = round.puzzle().rules.gravity != Gravity::Turning
        || path.points().iter().all(|&point| board.size().contains(point));
    let thawed = board.ice().len() - after.ice().len();
    [is_clear.into(), thawed, passed.count(), moved.count(), path.turns()]
}
