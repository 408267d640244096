//! Begins, restarts and resumes rounds, as the core decides.

use bevy::prelude::*;
use linkslide_core::{
    begin::{Decision, NewRound, Request, Shared, Situation},
    modes::Choice,
    race::Challenge,
    round,
    round::{Day, Mode, Puzzle, Round},
    with_round,
};

use super::{
    Confirmation, Current, OnScreen, Playable, Progress, RoundCommands, Watched, advisor::Advisor,
    follow::follow_save, while_shown,
};
use crate::{
    language::{MessageId, msg},
    platform::{Environment, Today},
    profile::{Prefs, Profile},
    schedule::FrameSet,
    states::{Menu, Screen},
    ui::{Button, Go, MenuStack},
};

#[derive(Message, Clone, Debug)]
pub enum Begin {
    New(Request),
    /// The saved round with this id.
    Continue(u64),
    /// Resumes the next board of a relay or a marathon, which follows without a pause.
    NextBoard(u64),
    /// Shows the replay behind a best time, over the menus that are open. It has the round's id.
    Watch(u64),
    /// Keeps a challenge that has come, and shows it.
    Receive(Challenge),
    /// The saved race with this key: its result, if the player has run it.
    Race(u32),
    /// Keeps a friend's runs of a day's puzzles, and opens its page, which starts no clock.
    Day(Day, Vec<Challenge>),
    /// The round on the screen, from its start.
    Restart,
    /// The round on the screen goes on without its countdown, which has run out.
    Overtime,
    /// Ends the Arcade run on the screen, with the score that it has.
    EndRun,
    /// The player's yes to what is [`Pending`].
    Confirmed,
}

/// What waits for the player's yes.
#[derive(Resource)]
enum Pending {
    Stop(Stop),
    Start(NewRound),
}

/// The key of the race that a menu is about.
#[derive(Resource, Default)]
pub struct OpenRace(pub Option<u32>);

impl OpenRace {
    pub fn race(&self, profile: &Profile) -> Option<Challenge> {
        profile.races.get(self.0?)
    }
}

/// The day that the page of the dailies shows, unless that is today.
#[derive(Resource, Message, Clone, Copy, Default, PartialEq)]
pub struct OpenDay(pub Option<Day>);

impl OpenDay {
    pub fn or(self, today: Day) -> Day {
        self.0.unwrap_or(today)
    }
}

impl From<Shared> for Begin {
    fn from(shared: Shared) -> Self {
        match shared {
            Shared::Code(code) => Self::New(Request::Code(code)),
            Shared::Challenge(challenge) => Self::Receive(challenge),
            Shared::Day(day, runs) => Self::Day(day, runs),
        }
    }
}

/// An end to the try on the screen.
#[derive(Message, Clone, Copy)]
enum Stop {
    Restart,
    Overtime,
    EndRun,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Begin>().add_message::<Stop>().init_resource::<OpenRace>();
    app.add_systems(PreUpdate, read_requests.in_set(FrameSet::BeginRound));
}

pub(super) fn puzzle_plugin<P: Playable>(app: &mut App) {
    let systems = while_shown::<P, _>((follow_save::<P>, stop::<P>).chain());
    app.add_systems(PreUpdate, systems.after(read_requests).in_set(FrameSet::BeginRound));
}

fn read_requests(mut commands: Commands, mut requests: MessageReader<Begin>) {
    if let Some(request) = requests.read().last().cloned() {
        commands.queue(|world: &mut World| {
            begin(world, request);
        });
    }
}

pub(super) fn begin(world: &mut World, request: Begin) -> Option<()> {
    let &Progress { can_undo, can_redo, over, mode, restart_costs_gold, .. } = world.resource();
    match request {
        Begin::New(request) => carry_out(world, situation(world).decide(request)?),
        Begin::Continue(id) => resume(world, id, Vec::new())?,
        Begin::NextBoard(id) => {
            resume(world, id, Vec::new())?;
            world.write_message(Go::Close);
        }
        Begin::Receive(challenge) => {
            let key = challenge.course.key();
            world.resource_mut::<Profile>().keep_race(challenge);
            open_race(world, key)?;
        }
        Begin::Watch(id) => watch(world, id)?,
        Begin::Race(key) => open_race(world, key)?,
        Begin::Day(day, runs) => {
            for race in runs {
                world.resource_mut::<Profile>().keep_race(race);
            }
            open_day(world, day);
        }
        Begin::Restart if can_undo && restart_costs_gold => {
            ask(world, msg!("confirm-second-try"), Pending::Stop(Stop::Restart), Go::Close);
        }
        // Where undo is free, a restart loses nothing that undo would not.
        Begin::Restart if (can_undo || can_redo) && !over && !mode.policy().undo.is_free() => {
            ask(world, msg!("confirm-restart"), Pending::Stop(Stop::Restart), Go::Close);
        }
        Begin::Restart => {
            world.write_message(Stop::Restart);
        }
        Begin::Overtime => {
            world.write_message(Stop::Overtime);
        }
        Begin::EndRun => {
            ask(world, msg!("confirm-end-run"), Pending::Stop(Stop::EndRun), Go::Close);
        }
        Begin::Confirmed => match world.remove_resource::<Pending>()? {
            Pending::Stop(stop) => {
                world.write_message(stop);
            }
            Pending::Start(new) => start(world, new),
        },
    }
    Some(())
}

fn watch(world: &mut World, id: u64) -> Option<()> {
    let mut profile = world.resource_mut::<Profile>();
    let change = profile.change_of_watching(id, profile.now().stamp)?;
    profile.change(&change);
    world.insert_resource(Watched::Round);
    let menus = [&world.resource::<MenuStack>()[..], &[Menu::Replay]].concat();
    resume(world, id, menus)
}

fn open_race(world: &mut World, key: u32) -> Option<()> {
    let mut profile = world.resource_mut::<Profile>();
    if let Some(change) = profile.change_of_reopening(key, profile.now().stamp) {
        profile.change(&change);
        return resume(world, change.rounds.latest_first().next()?.id, vec![Menu::Result]);
    }
    world.insert_resource(OpenRace(Some(key)));
    world.write_message(Go::Restore(Screen::Title, vec![Menu::Home, Menu::Challenge]));
    Some(())
}

/// Tomorrow is today for a friend further east, but no later day can be opened yet.
fn open_day(world: &mut World, day: Day) {
    let today = **world.resource::<Today>();
    let is_other_day = day != today && day <= today.tomorrow();
    world.insert_resource(OpenDay(is_other_day.then_some(day)));
    world.write_message(Go::Restore(Screen::Title, vec![Menu::Home, Menu::Daily]));
}

pub(super) fn situation(world: &World) -> Situation<'_> {
    Situation {
        save: world.resource::<Profile>(),
        today: **world.resource::<Today>(),
        shown: world.resource::<OnScreen>().as_ref().map(|round| round.choice),
        shown_id: world.resource::<OnScreen>().as_ref().map(|round| round.id),
        entropy: (world.resource::<Environment>().entropy)(),
    }
}

pub(super) fn carry_out(world: &mut World, decision: Decision) {
    match decision {
        Decision::Resume(id) => {
            resume(world, id, Vec::new());
        }
        Decision::Start(new) => start(world, new),
        Decision::Ask(new, old) => {
            ask(world, msg!("confirm"), Pending::Start(new), Begin::Continue(old));
        }
    }
}

fn ask(world: &mut World, id: MessageId, pending: Pending, no: impl Message + Clone) {
    let answers = move || {
        vec![
            Button::new(id.attribute("yes"), Begin::Confirmed).name("replace").primary(),
            Button::new(id.attribute("no"), no.clone()).name("keep-playing"),
            Button::new(msg!("back"), Go::Back),
        ]
    };
    world.insert_resource(pending);
    Confirmation::new(id, answers).apply(world);
}

pub(super) fn remember(profile: &mut Profile, choice: Choice) {
    profile.change_settings(|settings| match choice {
        Choice::Link(choice) => settings.link = choice.unwrap_or(settings.link),
        Choice::Slide(choice) => settings.slide = choice,
    });
}

fn start(world: &mut World, NewRound { round, replaces, is_chosen }: NewRound) {
    with_round!(round, round => {
        let mut profile = world.resource_mut::<Profile>();
        if let Some(id) = replaces {
            profile.abandon(id);
        }
        if is_chosen {
            remember(&mut profile, round.choice());
        }
        let best = round.mode().rules().best_score(&profile.records);
        let mut round = round.with_score_to_beat(best);
        profile.tried.recall(&mut round, 0, profile.now().day);
        let mut current = Current { round, changed_at: 0, saved_millis: 0 };
        current.save(&mut profile);
        world.insert_resource(Watched::Round);
        show(world, current, Vec::new());
    });
}

/// Shows the saved round with this id under these menus; none if there is no such round.
pub fn resume(world: &mut World, id: u64, menus: Vec<Menu>) -> Option<()> {
    let saved = world.resource::<Profile>().rounds.get(id)?;
    let changed_at = saved.changed_at;
    let saved_millis = saved.millis;
    with_round!(saved.resume()?, mut round => {
        round.note_interruption();
        show(world, Current { round: *round, changed_at, saved_millis }, menus);
    });
    world.resource_mut::<Profile>().refresh();
    Some(())
}

fn show<P: Puzzle>(world: &mut World, mut current: Current<P>, menus: Vec<Menu>) {
    let _ = current.round.apply(round::Command::Relax(world.resource::<Prefs>().relaxed));
    let menus = if menus.is_empty() { first_menus(&current) } else { menus };
    world.write_message(Go::Restore(Screen::of(&current), menus));
    world.insert_resource(OnScreen::of(&current));
    world.insert_resource(current);
    world.insert_resource(Advisor::<P>::default());
}

/// A race that has yet to start is counted in, unless its clock waits for a move. A solve that
/// the player comes back to is paused, since every tenth of a second counts.
pub(super) fn first_menus<P: Puzzle>(round: &Round<P>) -> Vec<Menu> {
    if round.mode() == Mode::Pasted {
        return vec![Menu::Result, Menu::Replay];
    }
    if round.mode().is_speed() && round.clock().is_running() && !round.is_over() {
        return vec![Menu::Pause];
    }
    let is_waiting = round.mode().is_race()
        && round.policy().timing.starts_at_once()
        && round.clock().millis() == 0
        && !round.is_over();
    Vec::from_iter(is_waiting.then_some(Menu::Countdown))
}

fn stop<P: Playable>(mut requests: MessageReader<Stop>, mut play: RoundCommands<P>) {
    match requests.read().last() {
        Some(Stop::Restart) => play.restart(),
        Some(Stop::Overtime) => play.try_anew(round::Command::Overtime),
        Some(Stop::EndRun) => play.give_up(),
        None => {}
    }
}
