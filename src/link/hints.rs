//! Hints: the marked link, and what the search says of the position.

use bevy::prelude::*;
use linkslide_core::{
    link::Path,
    round::{
        Command, Drill, Link,
        link::{self, Outlook, Reason},
    },
};

use super::{LinkSet, controls::PlayerMoved, linking, selection::Deselect, tiles::Marker};
use crate::{
    board::{BoardRoot, Layout},
    language::{MessageId, msg},
    modes::{Context, mode_ui},
    play::{Advise, Current, RoundCommands, RoundEvent, SearchEnded},
    schedule::FrameSet,
    states::Screen,
    theme::{Art, palette},
    ui::{Notices, Tone},
};

/// What the player has been told of the present position.
#[derive(Resource, Default, PartialEq)]
pub struct Hint {
    /// The marked link, which may also be a lesson's.
    pub path: Option<Path>,
    /// Whether the board can still be cleared.
    pub outlook: Option<Outlook>,
}

/// Marks the two tiles of the hint's link.
#[derive(Component, Default)]
pub(super) struct Hinted;

/// A part of the line along the hint's path.
#[derive(Component)]
struct HintBeam;

/// The round has given this hint for its present position.
#[derive(Message)]
pub(super) struct HintGiven(pub link::Hint);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>().add_message::<HintGiven>();
    app.add_systems(OnEnter(Screen::Link), forget);
    app.add_observer(|_: On<PlayerMoved>, hint: ResMut<Hint>| forget(hint));
    let correct = correct.run_if(in_state(Screen::Link));
    app.add_systems(PreUpdate, correct.after(Advise).in_set(FrameSet::ApplyCommands));

    let forget = forget.run_if(on_message::<RoundEvent<Link>>);
    app.add_systems(Update, (forget, show, tell_of_loss).chain().in_set(LinkSet::ShowHint));
    app.add_systems(Update, mark_tiles.run_if(resource_changed::<Hint>).in_set(LinkSet::Mark));
    let is_stale = resource_changed::<Hint>
        .or_eager(resource_changed::<Layout>)
        .or_eager(resource_changed::<Art>);
    app.add_systems(Update, draw_path.run_if(is_stale).in_set(LinkSet::Paint));
}

fn forget(mut hint: ResMut<Hint>) {
    *hint = Hint::default();
}

fn show(
    mut commands: Commands,
    mut given: MessageReader<HintGiven>,
    round: Res<Current<Link>>,
    context: Context,
    mut hint: ResMut<Hint>,
    mut notices: ResMut<Notices>,
) {
    let Some(&HintGiven(link::Hint { outlook, link, reason })) = given.read().last() else {
        return;
    };
    commands.trigger(Deselect);
    *hint = Hint { path: link, outlook: Some(outlook) };
    let locale = &context.locale;
    match outlook {
        Outlook::Clearable(_)
            if let Some(id) = mode_ui(&round.mode()).hint_note(&round, &context) =>
        {
            notices.show(locale.get(id), Tone::Advice);
        }
        _ if let Some(reason) = reason => notices.show(locale.get(reason_id(reason)), Tone::Advice),
        Outlook::Clearable(_) => notices.show(locale.get(msg!("hint-winning")), Tone::News),
        Outlook::Unknown => notices.show(locale.get(msg!("hint-undecided")), Tone::Advice),
        // The offer under the board then shows the way back.
        Outlook::Lost if round.policy().undo.is_allowed() => {
            hint.path = None;
            notices.clear();
        }
        // Where there is no way back, even a link that leads to a deadlock is the best there is.
        Outlook::Lost => notices.show(locale.get(msg!("hint-doomed")), Tone::Advice),
    }
}

/// The coach's riddle is about one link, so it says unasked when that loses.
fn tell_of_loss(round: Res<Current<Link>>, mut hint: ResMut<Hint>) {
    if round.mode().drill() == Some(Drill::Riddle) && round.outlook() == Outlook::Lost {
        hint.set_if_neq(Hint { path: None, outlook: Some(Outlook::Lost) });
    }
}

fn reason_id(reason: Reason) -> MessageId {
    match reason {
        Reason::OnlyLink => msg!("hint-reason.only-link"),
        Reason::OnlyWinningLink => msg!("hint-reason.only-winning"),
        Reason::FreesKeys => msg!("hint-reason.frees-keys"),
        Reason::LastTwo => msg!("hint-reason.last-two"),
        Reason::AllFour => msg!("hint-reason.all-four"),
    }
}

/// A hint that was given before the search had decided is replaced by a sure one, for free.
fn correct(
    mut endings: MessageReader<SearchEnded>,
    hint: Res<Hint>,
    mut play: RoundCommands<Link>,
) {
    let has_ended = endings.read().count() > 0;
    if has_ended
        && hint.outlook == Some(Outlook::Unknown)
        && play.round().outlook() != Outlook::Unknown
    {
        let _ = play.apply(Command::Hint);
    }
}

fn mark_tiles(hint: Res<Hint>, round: Res<Current<Link>>, mut hinted: Marker<Hinted>) {
    let pair = hint.path.map(|path| path.ends().map(|cell| round.position().tile_at(cell)));
    hinted.set(|_, tile| pair.is_some_and(|pair| pair.contains(&Some(tile.id))));
}

fn draw_path(
    mut commands: Commands,
    hint: Res<Hint>,
    layout: Res<Layout>,
    art: Res<Art>,
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<HintBeam>>,
) {
    for part in &old {
        commands.entity(part).despawn();
    }
    let Some(path) = &hint.path else { return };
    for part in linking::beam(path, *layout, &art, palette::HINT, 1.0, -0.5) {
        commands.spawn((HintBeam, part, ChildOf(*root)));
    }
}
