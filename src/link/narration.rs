//! Tells screen readers what Link's cells hold, and what each step and hint has done.

use bevy::prelude::*;
use linkslide_core::{
    Cell,
    link::{CellKind, Face, Gravity, Path},
    round::{
        Event, Link,
        link::{Outlook, Report, TileId, TileSet},
    },
};

use super::{
    LinkSet, cursor::Cursor, faces::FacePictures, hints::Hint, selection::Selected, tiles::Tile,
};
use crate::{
    board::Layout,
    i18n::Locale,
    language::{Language, format_msg, msg},
    platform::Narration,
    play::{Current, RoundEvent},
    states::Menu,
    theme::{FaceArt, WantedTiles, face_name},
    ui::Announce,
};

/// What screen readers were last told of the board, besides its tiles.
#[derive(Default, PartialEq)]
struct Told {
    selected: Option<TileId>,
    cursor: Option<Cell>,
    hint: Option<Path>,
    turned: bool,
}

pub(super) fn plugin(app: &mut App) {
    let is_heard = in_state(Menu::Closed).and_then(|narration: Res<Narration>| narration.is_wanted);
    app.add_systems(Update, (describe, announce).run_if(is_heard).in_set(LinkSet::Describe));
}

/// Screen readers know the names of emoji in their own languages.
fn name(face: Face, set: TileSet, pictures: &FacePictures, locale: &Locale) -> String {
    let picture = match pictures.of(face) {
        FaceArt::Picture(picture) => picture,
        FaceArt::Key => return locale.get(msg!("said-key")),
        FaceArt::Clock => return locale.get(msg!("said-clock")),
    };
    match face_name(set, picture) {
        Some((_, english)) if locale.language == Language::ENGLISH => english.to_owned(),
        Some((emoji, _)) => emoji.to_owned(),
        None => {
            // Mahjong's tiles are in order of rank: three suits, and up to the seventh rank an honour.
            let (rank, suit) = if picture < 28 {
                (picture / 4, picture % 4)
            } else {
                (7 + (picture - 28) / 3, (picture - 28) % 3)
            };
            let id = if suit == 3 {
                format!("honour-{}", rank + 1)
            } else {
                format!("suit-{}", suit + 1)
            };
            locale.one(format_msg!("mahjong.{id}"), "rank", rank + 1)
        }
    }
}

fn describe(
    round: Res<Current<Link>>,
    pictures: Res<FacePictures>,
    tiles: Res<WantedTiles>,
    locale: Res<Locale>,
    hint: Res<Hint>,
    cursor: Res<Cursor>,
    selected: Query<&Tile, With<Selected>>,
    layout: Res<Layout>,
    mut narration: ResMut<Narration>,
    mut told: Local<Told>,
) {
    let selected = selected.single().ok().map(|tile| tile.id);
    let now = Told { selected, cursor: cursor.0, hint: hint.path, turned: layout.turned };
    let is_same = *told == now;
    *told = now;
    if is_same && !round.is_changed() && !locale.is_changed() && narration.board.is_some() {
        return;
    }
    let board = round.board();
    narration.board = Some(layout.grid(&locale, cursor.0, |cell| {
        let Some(face) = board.face(cell) else {
            let id = match board.kind(cell) {
                CellKind::Stone => msg!("said-stone"),
                CellKind::Lock => msg!("said-lock"),
                _ => msg!("said-empty"),
            };
            return (vec![locale.get(id)], None);
        };
        let mut parts = vec![name(face, tiles.0, &pictures, &locale)];
        if board.is_frozen(cell) {
            parts.push(locale.get(msg!("said-frozen")));
        }
        if hint.path.is_some_and(|path| path.ends().contains(&cell)) {
            parts.push(locale.get(msg!("said-hinted")));
        }
        (parts, Some(selected == round.position().tile_at(cell)))
    }));
}

fn announce(
    round: Res<Current<Link>>,
    pictures: Res<FacePictures>,
    tiles: Res<WantedTiles>,
    locale: Res<Locale>,
    hint: Res<Hint>,
    layout: Res<Layout>,
    mut events: MessageReader<RoundEvent<Link>>,
    mut news: MessageWriter<Announce>,
    mut told_hint: Local<Option<Path>>,
) {
    let name = |face| name(face, tiles.0, &pictures, &locale);
    let gravity = round.puzzle().rules.gravity;
    let mut say = |text: String| {
        news.write(Announce(text));
    };
    for event in events.read() {
        match &**event {
            &Event::Changed(Report::Linked { face, .. }) => {
                say(locale.with(
                    msg!("said-linked"),
                    &[("face", name(face).into()), ("pairs", round.pairs_left().into())],
                ));
                if gravity != Gravity::None && !round.is_won() {
                    let next = gravity.next_on(round.board()).seen(layout.turned).name();
                    say(match gravity {
                        Gravity::Turning => locale.one(
                            msg!("said-turning"),
                            "way",
                            locale.get(format_msg!("gravity-{next}")),
                        ),
                        _ => locale.get(format_msg!("gravity-{next}.about")),
                    });
                }
            }
            Event::Changed(Report::Unlinked) | Event::Rewound => {
                say(locale.get(msg!("said-undone")));
            }
            Event::Changed(Report::Rearranged) => say(locale.get(msg!("said-shuffled"))),
            Event::Hinted(given) if given.outlook == Outlook::Lost && hint.path.is_none() => {
                say(locale.get(msg!("offer-lost-for-good")));
            }
            Event::Hinted(_) => *told_hint = None,
            Event::Adjusted => {}
        }
        if round.is_deadlocked() {
            say(locale.get(msg!("offer-deadlock")));
        }
    }
    let is_new_hint = *told_hint != hint.path;
    *told_hint = hint.path;
    if is_new_hint
        && let Some([first, second]) = hint.path.map(|path| path.ends())
        && let Some(face) = round.board().face(first)
    {
        let place = |cell| layout.place_in_words(cell, &locale).into();
        say(locale.with(
            msg!("said-hint"),
            &[("face", name(face).into()), ("first", place(first)), ("second", place(second))],
        ));
    }
}
