//! Beginning, restarting and resuming rounds. None is ever given up without asking.

use bevy::prelude::*;

use super::{Current, OnScreen, Playable, Player, Progress, RoundName, advisor::Advisor, is_shown};
use crate::{
    Size,
    game::{
        platform::{Environment, Today},
        profile::{Prefs, Profile},
        schedule::FrameSet,
        ui::{Go, Menu, MenuStack, Screen},
    },
    link::Board,
    rng::short_seed,
    round::{
        AnyRound, Command, Day, LinkChoice, Mode, Opening, Puzzle, PuzzleKind, Slide, SlideChoice,
        arcade,
        code::{self, CodeError},
        daily, ladder, levels, riddles, with_round,
    },
    save::{Save, SavedRound},
};

#[derive(Message, Clone, Debug)]
pub(in crate::game) enum Begin {
    /// Free play: a fresh deal, or the player's own board.
    Link(LinkChoice, Option<Box<Board>>),
    Slide(SlideChoice, Option<crate::slide::Board>),
    Level(usize),
    Daily(PuzzleKind),
    /// A new Arcade run.
    Arcade,
    Riddle(usize),
    SlideLevel(usize),
    /// The unfinished solve of Speed, or else a scramble.
    Speed,
    /// The next board of Speed, at once. A solve that was begun counts as abandoned.
    Scramble,
    /// A round that has been made ready, as for practice.
    Round(Box<SavedRound>),
    Code(String),
    /// The saved round with this id.
    Continue(u64),
    /// The round on the screen, from its start.
    Restart,
    /// The player's yes to what is [`Pending`].
    Confirmed,
}

/// What waits for the player's yes.
#[derive(Resource)]
pub(super) enum Pending {
    Restart,
    /// A new round, and the id of the unfinished one that it would replace.
    Replace(AnyRound, u64),
}

/// The game was opened with a code that it cannot play.
#[derive(Resource)]
pub(in crate::game) struct BadCode(pub CodeError);

#[derive(Message)]
struct Restart;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Begin>().add_message::<Restart>();
    app.add_systems(PreUpdate, read_requests.in_set(FrameSet::BeginRound));
}

pub(super) fn puzzle_plugin<P: Playable>(app: &mut App) {
    let systems = (take_up_later_moves::<P>, restart::<P>).chain().run_if(is_shown::<P>);
    app.add_systems(PreUpdate, systems.after(read_requests).in_set(FrameSet::BeginRound));
}

fn read_requests(mut commands: Commands, mut requests: MessageReader<Begin>) {
    if let Some(request) = requests.read().last().cloned() {
        commands.queue(|world: &mut World| _ = begin(world, request));
    }
}

fn begin(world: &mut World, request: Begin) -> Option<()> {
    let (profile, today) = (world.resource::<Profile>(), **world.resource::<Today>());
    let entropy = (world.resource::<Environment>().entropy)();
    let seed = short_seed(entropy);
    let round = match request {
        Begin::Link(choice, board) => choice.round(board.map(|board| *board), seed).ok()?.into(),
        Begin::Slide(choice, board) => choice.round(board, seed).ok()?.into(),
        Begin::Level(number) => {
            // A board that has been seen could set no best, so a later try gets a new one.
            let level = levels::get(number)?;
            let first = level.round(level.first_seed());
            let is_new = profile.help_taken(first.board_key()).is_none()
                && !profile.records.levels.contains_key(&number);
            if is_new { first } else { level.round(seed) }.into()
        }
        Begin::Daily(puzzle) => daily::round(puzzle, today),
        Begin::Arcade => arcade::first_board(seed as u32).into(),
        Begin::Riddle(number) => riddles::get(number)?.round().into(),
        Begin::SlideLevel(number) => ladder::get(number)?.round().into(),
        Begin::Speed => scramble(profile, entropy)?,
        Begin::Scramble => {
            let round = scramble(profile, entropy)?;
            let begun = rival_of(profile, &round).map(|(id, _)| id);
            replace(world, round, begun);
            return Some(());
        }
        Begin::Round(saved) => saved.resume()?,
        Begin::Code(text) => as_daily(code::open(&text).ok()?, today),
        Begin::Continue(id) => return resume(world, id, Vec::new()),
        Begin::Restart => {
            let &Progress { can_undo, can_redo, over, mode, .. } = world.resource();
            // Where undo is free, a restart loses nothing that undo would not.
            if (can_undo || can_redo) && !over && mode.policy().undo_is_help {
                ask(world, Pending::Restart);
            } else {
                world.write_message(Restart);
            }
            return Some(());
        }
        Begin::Confirmed => {
            match world.remove_resource::<Pending>()? {
                Pending::Restart => _ = world.write_message(Restart),
                Pending::Replace(round, id) => replace(world, round, Some(id)),
            }
            return Some(());
        }
    };
    match rival_of(profile, &round) {
        Some((id, Mode::Free | Mode::Practice)) => ask(world, Pending::Replace(round, id)),
        Some((id, mode)) if mode != round.mode() => ask(world, Pending::Replace(round, id)),
        Some((id, _)) => resume(world, id, Vec::new())?,
        None => start(world, round),
    }
    Some(())
}

fn scramble(profile: &Profile, seed: u64) -> Option<AnyRound> {
    let side = profile.settings().speed.side as usize;
    Some(Slide::scramble(Size::new(side, side).ok()?, seed)?.into())
}

/// Starts `round`, and gives up the saved round with the id `old`.
fn replace(world: &mut World, round: AnyRound, old: Option<u64>) {
    let mut profile = world.resource_mut::<Profile>();
    let change = old.and_then(|id| profile.rounds.get(id)).map(Save::change_of_abandoning);
    profile.change(&change.unwrap_or_default());
    start(world, round);
}

/// A round on one of today's boards is today's daily, however it was opened.
fn as_daily(round: AnyRound, today: Day) -> AnyRound {
    daily::puzzle_of(&round, today).map_or(round, |puzzle| daily::round(puzzle, today))
}

/// The id and mode of the unfinished round whose place a new one would take.
fn rival_of(profile: &Profile, round: &AnyRound) -> Option<(u64, Mode)> {
    let mut unfinished = profile.rounds.unfinished(round.puzzle());
    unfinished.find(|saved| round.mode().replaces(saved.mode)).map(|saved| (saved.id, saved.mode))
}

fn ask(world: &mut World, pending: Pending) {
    world.insert_resource(pending);
    world.write_message(Go::Open(Menu::Confirm));
}

/// Shows what the game was started with. It asks nothing: an unfinished round stays saved, and
/// Continue offers it again later.
pub(in crate::game) fn open(world: &mut World, opening: Opening) {
    let round = match opening {
        Opening::Title => {
            world.write_message(Go::To(Screen::Title));
            return;
        }
        Opening::Code(text) => match code::open(&text) {
            Ok(round) => round,
            Err(error) => {
                world.insert_resource(BadCode(error));
                return open(world, Opening::Title);
            }
        },
        Opening::Round(round, photo) => {
            if let (Some(photo), AnyRound::Slide(round)) = (photo, &round) {
                // Even with no room in the album, the picture stays for as long as its round.
                world.resource_mut::<Profile>().add_photo(&photo, SlideChoice::of(round));
            }
            round
        }
    };
    let round = as_daily(round, **world.resource::<Today>());
    match rival_of(world.resource::<Profile>(), &round) {
        Some((id, Mode::Daily(_))) => _ = resume(world, id, Vec::new()),
        _ => start(world, round),
    }
}

/// Opens the code in a web page's address, which resumes its round if that is unfinished.
#[cfg(any(target_family = "wasm", test))]
pub(in crate::game) fn open_address(world: &mut World, code: &str) {
    let is_it = |saved: &&SavedRound| saved.is_unfinished() && saved.code == code;
    let saved = world.resource::<Profile>().rounds.latest_first().find(is_it).map(|saved| saved.id);
    if saved.and_then(|id| resume(world, id, Vec::new())).is_none() {
        open(world, if code.is_empty() { Opening::Title } else { Opening::Code(code.to_owned()) });
    }
}

fn start(world: &mut World, round: AnyRound) {
    let mut profile = world.resource_mut::<Profile>();
    if round.mode() == Mode::Free {
        profile.change_settings(|settings| match &round {
            AnyRound::Link(round) => settings.link = LinkChoice::of(round).unwrap_or(settings.link),
            AnyRound::Slide(round) => settings.slide = SlideChoice::of(round),
        });
    }
    let earlier = profile.help_taken(round.board_key());
    let score_to_beat = profile.records.best_score(round.mode());
    with_round!(round, mut round => {
            (round.is_repeat, round.help) = (earlier.is_some(), earlier.unwrap_or_default());
            round.score_to_beat = score_to_beat;
    let mut current = Current { round: *round, changed_at: 0, saved_millis: 0 };
            current.save(&mut world.resource_mut::<Profile>());
            show(world, current, Vec::new());
        });
}

/// Shows the saved round with this id under these menus; none if there is no such round.
pub(in crate::game) fn resume(world: &mut World, id: u64, menus: Vec<Menu>) -> Option<()> {
    let saved = world.resource::<Profile>().rounds.get(id)?;
    let (changed_at, saved_millis) = (saved.changed_at, saved.millis);
    with_round!(saved.resume()?, round => {
        show(world, Current { round: *round, changed_at, saved_millis }, menus);
    });
    world.resource_mut::<Profile>().refresh();
    Some(())
}

fn show<P: Puzzle>(world: &mut World, mut current: Current<P>, menus: Vec<Menu>) {
    current.round.relaxed = world.resource::<Prefs>().relaxed;
    world.insert_resource(OnScreen(Some(RoundName { id: current.id, code: current.code() })));
    world.insert_resource(current);
    world.insert_resource(Advisor::<P>::default());
    world.write_message(Go::Restore(P::KIND.into(), menus));
}

fn restart<P: Playable>(mut requests: MessageReader<Restart>, mut player: Player<P>) {
    if requests.read().count() > 0 && player.apply(Command::Restart).is_ok() {
        player.commands.write_message(Go::To(P::KIND.into()));
    }
}

/// Follows another window that has played on in the same round.
fn take_up_later_moves<P: Playable>(
    mut commands: Commands,
    (profile, menus, on_screen): (Res<Profile>, Res<MenuStack>, Res<OnScreen>),
    mut current: ResMut<Current<P>>,
) {
    let is_shown = on_screen.0.as_ref().is_some_and(|shown| shown.id == current.id);
    let saved = profile
        .rounds
        .get(current.id)
        .filter(|_| is_shown && profile.is_changed() && !current.is_over());
    let Some(saved) = saved else { return };
    if saved.changed_at > current.changed_at {
        let (id, menus) = (saved.id, menus.to_vec());
        commands.queue(move |world: &mut World| _ = resume(world, id, menus));
    } else if saved.changed_at == current.changed_at && saved.millis > current.clock.millis() {
        saved.restore_clock(&mut current.round);
    }
}
