//! Slide's hints and its played-out solution. Both keep to one plan while the board follows it.

use std::time::Duration;

use bevy::prelude::*;

use super::{SlideGame, control::Player, plan::Plan};
use crate::{
    game::{
        input::Action,
        navigation::{Menu, Screen},
        pace::Pace,
        profile::Prefs,
        schedule::Step,
        ui::{Stale, Tone},
        words::Words,
        worker::{HINT_PATIENCE, Worker},
    },
    slide::{Board, Search, Solver},
};

/// How long Show solution looks for a shorter way before it starts.
const SOLUTION_PATIENCE: Duration = Duration::from_secs(2);
/// How long the result screen tries to prove the shortest solution.
const PROOF_BUDGET: Duration = Duration::from_secs(5);

/// A search that a hint or a step of autoplay waits for.
struct Question {
    worker: Worker<Search>,
    wish: Action,
    board: Board,
    deadline: Duration,
}

#[derive(Resource)]
pub(in crate::game) struct Coach {
    solver: Solver,
    pub(super) plan: Option<Plan>,
    asked: Option<Question>,
    proof: Option<Worker<Search>>,
    /// The fewest moves that solve the round's start, once a won round has had that proved.
    pub fewest_moves: Option<usize>,
}

pub(super) fn plugin(app: &mut App) {
    let fresh = |solver| Coach { solver, plan: None, asked: None, proof: None, fewest_moves: None };
    app.insert_resource(fresh(Solver::light()));
    app.add_systems(OnEnter(Screen::Slide), move |mut coach: ResMut<Coach>| {
        *coach = fresh(coach.solver.clone())
    });
    app.add_systems(OnExit(Menu::Closed), |mut coach: ResMut<Coach>| {
        (coach.plan, coach.asked) = (None, None)
    });
    let systems =
        (advise.run_if(in_state(Menu::Closed)), prove).chain().run_if(in_state(Screen::Slide));
    app.add_systems(PreUpdate, systems.after(super::control::Act).in_set(Step::Act));
}

fn advise(
    mut actions: MessageReader<Action>,
    (prefs, words, time): (Res<Prefs>, Res<Words>, Res<Time<Real>>),
    (mut coach, mut pace, mut stale): (ResMut<Coach>, ResMut<Pace>, ResMut<Stale>),
    mut player: Player,
) {
    let (board, now) = (player.game.round.board().clone(), time.elapsed());
    let before = coach.plan.as_ref().map(|plan| plan.board.clone());
    let Coach { solver, plan, asked, .. } = coach.bypass_change_detection();
    *plan = plan.take().and_then(|plan| plan.followed_to(&board));
    asked.take_if(|question| question.board != board);

    let is_wish = |action: &Action| matches!(action, Action::Hint | Action::PlayOne);
    let mut granted = actions
        .read()
        .copied()
        .filter(is_wish)
        .last()
        .filter(|_| !board.is_solved() && asked.is_none());
    let has_short_plan = plan.as_ref().is_some_and(Plan::is_searched);
    match granted {
        Some(Action::Hint) if !prefs.shortest_hints => {
            *plan = plan.take().or_else(|| Plan::of_lesson(&board))
        }
        Some(wish) if !has_short_plan => {
            let patience = if wish == Action::Hint { HINT_PATIENCE } else { SOLUTION_PATIENCE };
            let worker = Search::new(&board, solver).map(|search| Worker::start(search, patience));
            let deadline = now + patience;
            *asked = worker.map(|worker| Question { worker, wish, board: board.clone(), deadline });
            player.notices.show(words.get("searching"), Tone::Advice);
            granted = None;
        }
        _ => {}
    }
    if let Some(Question { worker, wish, .. }) =
        asked.take_if(|question| question.worker.has_stopped(&mut pace) || now >= question.deadline)
    {
        *plan =
            worker.finish().as_ref().and_then(Plan::of_search).or_else(|| Plan::of_lesson(&board));
        granted = Some(wish);
    }
    if asked.is_some() {
        pace.stay_awake();
    }

    match (granted, plan.as_ref()) {
        (Some(Action::PlayOne), Some(next)) => {
            player.game.round.help.autoplay = true;
            if let Some(&way) = next.moves.front() {
                player.slide(way);
            }
            *plan = plan.take().and_then(|plan| plan.followed_to(player.game.round.board()));
        }
        (Some(_), Some(next)) => {
            player.game.round.help.hints += 1;
            // An aim names pieces by their numbers.
            player.game.view.numbers |= !next.goals.is_empty();
            stale.mark();
        }
        _ => {}
    }
    if granted.is_some() || before.as_ref() != plan.as_ref().map(|plan| &plan.board) {
        if let Some(plan) = plan {
            player.notices.show(plan.in_words(&words), Tone::Advice);
        }
        coach.set_changed();
    }
}

fn prove(
    game: Res<SlideGame>,
    (mut coach, mut pace, mut stale): (ResMut<Coach>, ResMut<Pace>, ResMut<Stale>),
    mut was_won: Local<bool>,
) {
    let (coach, won) = (coach.bypass_change_detection(), game.round.is_won());
    let start = game.round.history().start();
    if !std::mem::replace(&mut *was_won, won) && won && start.size().area() <= 16 {
        coach.proof =
            Search::new(start, &coach.solver).map(|search| Worker::start(search, PROOF_BUDGET));
    }
    if let Some(worker) = coach.proof.take_if(|worker| worker.has_stopped(&mut pace)) {
        let best = worker.finish().and_then(|search| search.best());
        coach.fewest_moves = best.filter(|best| best.optimal).map(|best| best.moves.0.len());
        stale.mark();
    } else if coach.proof.is_some() {
        pace.wake_in(Duration::from_millis(500));
    }
}
