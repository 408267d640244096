//! Plays a finished round back, while a search looks through it for mistakes.

use std::{collections::BTreeSet, time::Duration};

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    round::{AnyRound, Findings, Puzzle, Recording, Round},
    save::SavedRound,
    task::Task,
};
use serde::{Deserialize, Serialize};

use super::{
    Begin, Current, Playable, of_puzzle,
    replay_page::{announce, scrub},
    while_shown,
};
use crate::{
    platform::{Redraw, Worker, Workers},
    profile::Profile,
    schedule::FrameSet,
    states::{Menu, Screen},
    ui::{Go, MenuStack},
};

/// What the review has found is shown this often.
const REPORT_INTERVAL: Duration = Duration::from_millis(240);
/// The wait before the first step, and between steps whose times are not known.
const LEAD_IN: Duration = Duration::from_millis(500);
pub(super) const SLOWEST: f32 = 0.125;
pub(super) const FASTEST: f32 = 8.0;

/// Opens a replay.
#[derive(Message, Clone, Copy)]
pub struct Watch(pub Watched);

/// What the replay shows.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Watched {
    /// The round on the screen.
    #[default]
    Round,
    /// The round with this id, which is kept for a best time or among Speed's solves.
    Kept(u64),
    /// The run with this index among all the runs of the race on the screen.
    Run(usize),
}

/// A copy of a round, wound to the position being shown. It exists while a replay is among the open
/// menus.
#[derive(Resource, Deref)]
pub struct Replay<P: Puzzle> {
    #[deref]
    recording: Recording<P>,
    /// The round as it ended.
    pub whole: Round<P>,
    /// The turns that *Next mark* stops at, besides the mistakes.
    pub marks: BTreeSet<usize>,
    pub findings: Findings<P::Move>,
    /// The time until the next step, while the replay plays by itself.
    pub(super) wait: Option<Duration>,
    /// How many times as fast as it was played it is shown.
    pub(super) rate: f32,
    reviewer: Option<Worker>,
    /// The id of the round that was on the screen when it was opened.
    opened_over: u64,
}

/// A new [`Replay`] has been inserted.
#[derive(Message)]
pub struct ReplayOpened;

#[derive(Message, Clone, Copy)]
pub enum Playback {
    PlayOrPause,
    /// Plays on from the position after so many turns.
    PlayFrom(usize),
    Step(isize),
    /// Multiplies the rate.
    Rate(f32),
    /// Goes to this share of the timeline.
    Scrub(f32),
    NextMark,
    Practise,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Watched>();
    app.add_message::<Watch>().add_message::<Playback>().add_message::<ReplayOpened>();
    app.add_systems(PreUpdate, (watch, scrub).in_set(FrameSet::HandleMenus));
    app.add_systems(Update, announce.in_set(FrameSet::UpdateUi));
}

pub(super) fn puzzle_plugin<P: Playable>(app: &mut App) {
    app.add_systems(Update, of_puzzle::<P, _>(open_and_close::<P>).in_set(FrameSet::FollowRound));
    let systems = (play::<P>.run_if(in_state(Menu::Replay)), control::<P>, review::<P>).chain();
    let systems = while_shown::<P, _>(systems).run_if(resource_exists::<Replay<P>>);
    app.add_systems(PreUpdate, systems.after(scrub).in_set(FrameSet::HandleMenus));
}

fn watch(
    mut requests: MessageReader<Watch>,
    mut watched: ResMut<Watched>,
    mut go: MessageWriter<Go>,
) {
    for &Watch(wanted) in requests.read() {
        *watched = wanted;
        go.write(Go::Open(Menu::Replay));
    }
}

/// A solve that is dropped on the window during a replay changes the round under it.
fn open_and_close<P: Playable>(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    menus: Res<MenuStack>,
    current: Option<Res<Current<P>>>,
    replay: Option<Res<Replay<P>>>,
    profile: Res<Profile>,
    watched: Res<Watched>,
    workers: Workers,
) {
    let is_wanted = screen.puzzle() == Some(P::KIND) && menus.contains(&Menu::Replay);
    let (true, Some(current)) = (is_wanted, current) else {
        if replay.is_some() {
            commands.remove_resource::<Replay<P>>();
        }
        return;
    };
    if replay.is_some_and(|replay| replay.opened_over == current.id()) && !watched.is_changed() {
        return;
    }
    let other = match *watched {
        Watched::Round => None,
        Watched::Kept(id) => profile.replay(id).and_then(SavedRound::resume),
        Watched::Run(index) => {
            let race = profile.races.of_round(&current.round);
            race.and_then(|race| race.all_runs().nth(index)?.play(&race.course, current.mode()))
        }
    };
    let other = other.and_then(AnyRound::into_puzzle::<P>);
    let saved = SavedRound::of(other.as_ref().unwrap_or(&current.round), 0);
    let copy = || {
        saved
            .resume()
            .and_then(AnyRound::into_puzzle::<P>)
            .expect("a round that was played replays")
    };
    let recording = Recording::new(copy());
    commands.insert_resource(Replay {
        findings: Findings::new(recording.turns()),
        recording,
        whole: copy(),
        marks: BTreeSet::new(),
        wait: Some(LEAD_IN),
        rate: 1.0,
        reviewer: Some(workers.start(Task::Review(saved.into()), Duration::MAX)),
        opened_over: current.id(),
    });
    commands.write_message(ReplayOpened);
}

impl<P: Puzzle> Replay<P> {
    /// If the next step is a mistake, a move that is none.
    pub fn better_move(&self) -> Option<P::Move> {
        self.findings.mistakes.get(&self.cursor()).copied()
    }

    pub fn is_playing(&self) -> bool {
        self.wait.is_some()
    }

    /// After the last mark comes the first again.
    pub(super) fn next_mark(&self) -> Option<usize> {
        let marks = || self.marks.iter().chain(self.findings.mistakes.keys()).copied();
        marks().filter(|&turn| turn > self.cursor()).min().or_else(|| marks().min())
    }

    fn pause_at(&mut self, cursor: usize) {
        self.recording.seek(cursor);
        self.wait = None;
    }

    /// Shows the position after so many turns for as long as the player looked at it.
    fn play_from(&mut self, cursor: usize) {
        self.recording.seek(cursor);
        let cursor = self.cursor();
        // A pasted solve has no times, nor have the moves that a clock waited for.
        let is_timed = self.time_at(cursor + 1) > Duration::ZERO;
        let gap = self.time_at(cursor + 1).saturating_sub(self.time_at(cursor));
        self.wait = (cursor < self.turns()).then_some(if is_timed { gap } else { LEAD_IN });
    }
}

fn play<P: Playable>(
    mut replay: ResMut<Replay<P>>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    let mut left = time.delta().mul_f32(replay.rate);
    while let Some(wait) = replay.wait {
        if left < wait {
            replay.bypass_change_detection().wait = Some(wait - left);
            redraw.keep_screen_on();
            redraw.wake_in((wait - left).div_f32(replay.rate));
            return;
        }
        left -= wait;
        let next = replay.cursor() + 1;
        replay.play_from(next);
    }
}

fn control<P: Playable>(
    mut requests: MessageReader<Playback>,
    mut replay: ResMut<Replay<P>>,
    shown: Res<Current<P>>,
    mut begin: MessageWriter<Begin>,
) {
    for &request in requests.read() {
        let cursor = replay.cursor();
        let turns = replay.turns();
        match request {
            Playback::PlayOrPause if replay.is_playing() => replay.wait = None,
            Playback::PlayOrPause => {
                replay.pause_at(if cursor == turns { 0 } else { cursor });
                replay.wait = Some(LEAD_IN / 2);
            }
            Playback::PlayFrom(turn) => replay.play_from(turn),
            Playback::Step(by) => replay.pause_at(cursor.saturating_add_signed(by)),
            Playback::Rate(factor) => replay.rate = (replay.rate * factor).clamp(SLOWEST, FASTEST),
            Playback::Scrub(share) => replay.pause_at((share * (turns + 1) as f32) as usize),
            Playback::NextMark => {
                let next = replay.next_mark().unwrap_or(cursor);
                replay.pause_at(next);
            }
            Playback::Practise => {
                let origin = shown.mode().origin().or(Some(shown.id()));
                let practice = replay
                    .round()
                    .practice(origin)
                    .map(|round| Box::new(SavedRound::of(&round, 0)));
                begin.write_batch(practice.map(Request::Prepared).map(Begin::New));
            }
        }
    }
}

fn review<P: Playable>(mut replay: ResMut<Replay<P>>, mut redraw: ResMut<Redraw>) {
    let Some(worker) = &replay.reviewer else { return };
    let has_stopped = worker.has_stopped();
    let findings = worker.take_report::<Findings<P::Move>>();
    if let Some(findings) = findings.filter(|new| new.waiting != replay.findings.waiting) {
        replay.findings = findings;
    }
    if has_stopped {
        // Steps are left only if the worker failed, or if the round is not judged move by move.
        replay.findings.has_gaps |= std::mem::take(&mut replay.findings.waiting) > 0;
        replay.reviewer = None;
    } else {
        redraw.wake_in(REPORT_INTERVAL);
    }
}
