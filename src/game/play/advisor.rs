//! Hints and autoplay, and the searches that they wait for.

use std::{marker::PhantomData, time::Duration};

use bevy::prelude::*;

use super::{Advise, Playable, Player, is_shown};
use crate::{
    game::{
        platform::{Pace, Worker, Workers},
        ui::{Go, Menu, Screen, Tone},
    },
    round::{Command, Denied, Puzzle, Question},
    save::Speed,
    task::Task,
};

/// How much searching a question gets.
#[derive(Clone, Copy)]
pub(in crate::game) struct Effort {
    /// How long the player is kept waiting. The question is then answered from what is known.
    pub patience: Duration,
    /// How long the search works. With more than `patience`, it goes on after that answer.
    pub budget: Duration,
}

impl Effort {
    fn ends_with_answer(self) -> bool {
        self.budget <= self.patience
    }
}

/// A search of the present position has ended, and the round knows what it found.
#[derive(Message)]
pub(in crate::game) struct SearchEnded;

/// A question of the player's that has yet to be answered.
#[derive(Clone, Copy)]
struct Wish {
    question: Question,
    /// When it is answered at the latest. `None` until its search has begun.
    deadline: Option<Duration>,
}

#[derive(Resource)]
pub(super) struct Advisor<P: Puzzle> {
    search: Option<Worker>,
    /// Whether the present position has had a search.
    has_searched: bool,
    wish: Option<Wish>,
    /// While autoplay is on, the real time at which its next move is due.
    autoplay: Option<Duration>,
    /// The last press stopped autoplay, so it must not also start it.
    just_stopped: bool,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Default for Advisor<P> {
    fn default() -> Self {
        Self {
            search: None,
            has_searched: false,
            wish: None,
            autoplay: None,
            just_stopped: false,
            puzzle: PhantomData,
        }
    }
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.init_resource::<Advisor<P>>().add_message::<SearchEnded>();
    app.add_systems(OnExit(Menu::Closed), |mut advisor: ResMut<Advisor<P>>| advisor.cancel());
    app.add_systems(OnEnter(Screen::Title), |mut advisor: ResMut<Advisor<P>>| *advisor = default());
    let systems = (continue_autoplay::<P>, search::<P>, answer::<P>).chain();
    app.add_systems(PreUpdate, systems.run_if(is_shown::<P>).in_set(Advise));
}

impl<P: Playable> Advisor<P> {
    pub fn is_autoplaying(&self) -> bool {
        self.autoplay.is_some()
    }

    /// The position has changed. What its search has found so far is still worth keeping.
    pub fn forget_position(&mut self, puzzle: &mut P) {
        self.finish_search(puzzle);
        (self.wish, self.has_searched) = (None, false);
    }

    fn finish_search(&mut self, puzzle: &mut P) {
        if let Some(found) = self.search.take().and_then(|worker| worker.take_report()) {
            puzzle.learn(found);
        }
    }

    /// Stops autoplay and drops any question, so that nothing comes of it later.
    fn cancel(&mut self) {
        self.autoplay = None;
        if self.wish.take().is_some_and(|wish| P::effort(wish.question).ends_with_answer()) {
            self.search = None;
        }
    }
}

impl<P: Playable> Player<'_, '_, P> {
    pub(super) fn ask(&mut self, question: Question) {
        if !self.round().is_over() && self.advisor.wish.is_none_or(|wish| wish.question != question)
        {
            self.advisor.wish = Some(Wish { question, deadline: None });
        }
    }

    pub(super) fn start_autoplay(&mut self, to_the_end: bool) {
        if !self.round().policy().has_autoplay {
            return self.explain(Denied::NoAutoplay);
        }
        if !self.advisor.just_stopped {
            self.ask(Question::Autoplay);
            self.advisor.autoplay = to_the_end.then_some(Duration::ZERO);
        }
        if **self.menu != Menu::Closed {
            self.commands.write_message(Go::Close);
        }
    }

    /// Whether a hint or a move of autoplay is on its way.
    pub fn is_waiting(&self) -> bool {
        self.advisor.wish.is_some() || self.advisor.is_autoplaying()
    }

    pub fn cancel_advice(&mut self) {
        self.advisor.cancel();
        self.notices.clear();
    }

    pub(super) fn interrupt(&mut self) {
        self.advisor.just_stopped = self.advisor.is_autoplaying();
        if self.advisor.wish.is_some_and(|wish| wish.question == Question::Autoplay) {
            self.notices.clear();
            self.advisor.cancel();
        }
        self.advisor.autoplay = None;
    }
}

fn continue_autoplay<P: Playable>(
    mut player: Player<P>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    let Some(due) = player.advisor.autoplay else { return };
    if time.elapsed() >= due {
        player.ask(Question::Autoplay);
    } else {
        pace.stay_awake();
    }
}

fn search<P: Playable>(mut player: Player<P>, workers: Workers, time: Res<Time<Real>>) {
    let advisor = &mut *player.advisor;
    let question = match &mut advisor.wish {
        Some(Wish { question, deadline: deadline @ None }) => {
            *deadline = Some(time.elapsed() + P::effort(*question).patience);
            Some(*question)
        }
        _ => (!advisor.has_searched).then_some(Question::Ahead),
    };
    advisor.has_searched = true;
    if let Some(question) = question.filter(|_| advisor.search.is_none())
        && let Some(search) = P::search(&player.current, question)
    {
        let effort = P::effort(question);
        advisor.search = Some(workers.start(Task::Search(search.into()), effort.budget));
        if effort.ends_with_answer() {
            player.tell("searching", Tone::Advice);
        }
    }
    if player.advisor.search.as_ref().is_some_and(Worker::has_stopped) {
        player.advisor.finish_search(&mut player.current.round.puzzle);
        player.commands.write_message(SearchEnded);
    }
}

fn answer<P: Playable>(mut player: Player<P>, time: Res<Time<Real>>, mut pace: ResMut<Pace>) {
    let Some(Wish { question, deadline: Some(deadline) }) = player.advisor.wish else { return };
    if player.advisor.search.is_some() && time.elapsed() < deadline {
        return pace.wait_for(deadline - time.elapsed());
    }
    pace.stay_awake();
    if P::effort(question).ends_with_answer() {
        player.advisor.finish_search(&mut player.current.round.puzzle);
    }
    player.advisor.wish = None;
    if question != Question::Autoplay {
        let _ = player.apply(Command::Hint);
        return;
    }
    let goes_on = player.apply(Command::Autoplay).is_ok() && !player.round().is_over();
    let interval = P::AUTOPLAY_INTERVAL.mul_f32(match player.prefs.autoplay {
        Speed::Slow => 2.3,
        Speed::Normal => 1.0,
        Speed::Fast => 0.43,
        Speed::Instant => 0.0,
    });
    player.advisor.autoplay =
        player.advisor.autoplay.filter(|_| goes_on).map(|_| time.elapsed() + interval);
}
