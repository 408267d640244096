//! Puts what happens in a round into marks, words and sounds: hints, deadlocks and first lessons.

use bevy::prelude::*;
use linkslide_core::{
    link::Path,
    round::{
        Command, Event, Link, Round,
        levels::PER_WORLD,
        link::{Outlook, Report},
    },
    sound::Sound,
};

use super::marks::Marks;
use crate::game::{
    modes::{Context, mode_ui},
    play::{Advise, Current, RoundCommands, RoundEvent, SearchEnded},
    schedule::FrameSet,
    theme::PlaySound,
    ui::{Menu, Notices, Screen, Tone},
};

pub(super) fn plugin(app: &mut App) {
    let systems =
        (correct_hint, teach.run_if(in_state(Menu::Closed))).run_if(in_state(Screen::Link));
    app.add_systems(PreUpdate, systems.after(Advise).in_set(FrameSet::ApplyCommands));
    app.add_systems(Update, announce.run_if(in_state(Screen::Link)).before(FrameSet::FitLayout));
}

fn announce(
    mut events: MessageReader<RoundEvent<Link>>,
    round: Res<Current<Link>>,
    context: Context,
    mut marks: ResMut<Marks>,
    mut notices: ResMut<Notices>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let locale = &context.locale;
    for event in events.read() {
        let report = match &**event {
            Event::Changed(report) => report,
            Event::Rewound => &Report::Rearranged,
            Event::Hinted(hint) => {
                marks.clear();
                // Where there is no way back, even a link that leads to a deadlock is the best there is.
                let has_way_back = round.policy().has_undo;
                let link = hint.link.filter(|_| hint.outlook != Outlook::Lost || !has_way_back);
                (marks.hint, marks.told) = (link, Some(hint.outlook));
                match hint.outlook {
                    Outlook::Clearable(_) => match mode_ui(&round.mode).hint_note(&round, &context)
                    {
                        Some(id) => notices.show(locale.get(id), Tone::Advice),
                        None => notices.show(locale.get("hint-winning"), Tone::News),
                    },
                    Outlook::Unknown => notices.show(locale.get("hint-undecided"), Tone::Advice),
                    Outlook::Lost if has_way_back => notices.clear(),
                    Outlook::Lost => notices.show(locale.get("hint-doomed"), Tone::Advice),
                }
                continue;
            }
        };
        (marks.hint, marks.told) = (None, None);
        let combo = round.score().combo();
        sounds.write(PlaySound(match report {
            Report::Linked { .. } => Sound::Link(combo),
            Report::Unlinked => Sound::Select,
            Report::Rearranged => Sound::Shuffle,
        }));
        match report {
            Report::Linked { deadlock: Some(_), .. } => {
                notices.show(
                    locale.get(if round.limits.lives.is_some() { "life-lost" } else { "deadlock" }),
                    Tone::News,
                );
                sounds.write(PlaySound(Sound::Shuffle));
            }
            Report::Linked { .. }
                if round.policy().combos_earn_hints && round.score().has_just_peaked() =>
            {
                notices.show(locale.get("hint-earned"), Tone::News);
            }
            _ => {}
        }
    }
}

/// A hint that was given before the search had decided is replaced by a sure one, for free.
fn correct_hint(
    mut endings: MessageReader<SearchEnded>,
    marks: Res<Marks>,
    mut play: RoundCommands<Link>,
) {
    let has_ended = endings.read().count() > 0;
    if has_ended
        && marks.told == Some(Outlook::Unknown)
        && play.round().outlook() != Outlook::Unknown
    {
        let _ = play.apply(Command::Hint);
    }
}

/// The first level of a world teaches by doing: it marks, for free, links that show its idea.
fn teach(mut marks: ResMut<Marks>, mut play: RoundCommands<Link>) {
    let round = play.round();
    let is_lesson = round.level().is_some_and(|level| level.place % PER_WORLD == 0);
    if is_lesson
        && marks.hint.is_none()
        && marks.told.is_none()
        && !round.is_over()
        && let Some((path, id)) = lesson(round)
    {
        marks.hint = Some(path);
        play.tell(&id, Tone::Advice);
    }
}

/// The first world shows a link with no turn, then with one, then with two. The others show one link.
fn lesson(round: &Round<Link>) -> Option<(Path, String)> {
    let (board, rules, played) = (round.board(), round.puzzle.rules, round.history.cursor());
    if played > if round.world() == 0 { 2 } else { 0 } {
        return None;
    }
    let paths = board
        .moves(rules.border)
        .into_iter()
        .filter_map(|pair| board.link(pair, rules.border).ok());
    if round.world() == 0 {
        let path = paths.min_by_key(|path| (path.turns().abs_diff(played), path.length()))?;
        return Some((path, format!("lesson-turns-{}", path.turns())));
    }
    // The best example thaws ice, or passes stones, or moves many tiles.
    let effect = |path: &Path| {
        let mut after = board.clone();
        let _ = after.play(path.ends(), rules);
        let passed = board
            .stones()
            .iter()
            .filter(|stone| path.points().iter().any(|&point| point.distance(**stone) == 1));
        let moved = after.tiles().filter(|&(cell, face)| board.face(cell) != Some(face));
        (board.ice().len() - after.ice().len(), passed.count(), moved.count(), path.turns())
    };
    Some((paths.max_by_key(effect)?, format!("world-{}.lesson", round.world() + 1)))
}
