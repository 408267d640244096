//! Searches each new position in the background, and answers hints and autoplay from that.

use std::time::Duration;

use bevy::prelude::*;

use super::{LinkGame, control::Player};
use crate::{
    game::{
        input::Action,
        navigation::{Menu, Screen},
        pace::Pace,
        platform::IS_WEB,
        play::Autoplay,
        schedule::Step,
        ui::Tone,
        worker::{HINT_PATIENCE, Worker},
    },
    link::{Search, round::Outlook},
    round::Occasion,
};

const THINKING: Duration = Duration::from_millis(if IS_WEB { 300 } else { 1000 });

#[derive(Resource, Default)]
struct Coach {
    /// The position last seen, by its fingerprint.
    position: Option<u128>,
    worker: Option<Worker<Search>>,
    /// A hint or a step that waits for the search, and since when.
    wish: Option<(Action, Duration)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Coach>();
    app.add_systems(OnEnter(Screen::Link), |mut coach: ResMut<Coach>| *coach = default());
    app.add_systems(OnExit(Menu::Closed), |mut coach: ResMut<Coach>| coach.wish = None);
    let systems =
        (think, answer).chain().run_if(in_state(Screen::Link).and_then(in_state(Menu::Closed)));
    app.add_systems(PreUpdate, systems.after(super::control::Act).in_set(Step::Act));
}

fn think(mut coach: ResMut<Coach>, mut game: ResMut<LinkGame>, mut pace: ResMut<Pace>) {
    let round = &mut game.bypass_change_detection().round;
    let position = Some(round.board().fingerprint());
    if std::mem::replace(&mut coach.position, position) != position {
        if let Some(search) = coach.worker.take().and_then(Worker::finish) {
            round.learn(&search);
        }
        coach.worker = round.search().map(|search| Worker::start(search, THINKING));
        coach.wish = None;
    }
    let stopped = coach.worker.take_if(|worker| worker.has_stopped(&mut pace));
    if let Some(search) = stopped.and_then(Worker::finish) {
        round.learn(&search);
    }
}

fn answer(
    mut actions: MessageReader<Action>,
    (mut coach, mut pace): (ResMut<Coach>, ResMut<Pace>),
    mut autoplay: MessageWriter<Autoplay>,
    mut player: Player,
) {
    let now = player.time.elapsed();
    for &action in actions.read().filter(|action| matches!(action, Action::Hint | Action::PlayOne))
    {
        coach.wish = Some((action, coach.wish.map_or(now, |(_, since)| since)));
    }
    let is_ready = coach.worker.is_none();
    match coach.wish.take_if(|(_, since)| is_ready || now - *since >= HINT_PATIENCE) {
        Some(_) if player.game.round.is_over() => {}
        Some((Action::Hint, _)) => player.hint(),
        Some(_) if !player.play_one() => _ = autoplay.write(Autoplay::Stop),
        _ => player.teach(),
    }
    if coach.wish.is_some() {
        pace.stay_awake();
    }
}

impl Player<'_, '_> {
    fn hint(&mut self) {
        let round = &self.game.round;
        // Asking again about the same position is free.
        let is_new = self.marks.hint.is_none() && !self.marks.lost;
        if is_new && round.hints_left() == Some(0) {
            return self.refuse("no-hints-left");
        }
        let (outlook, link) = (round.outlook(), round.best_link());
        self.game.round.help.hints += u32::from(is_new);
        self.show_hint(link.filter(|_| outlook != Outlook::Lost));
        self.marks.lost = outlook == Outlook::Lost;
        match outlook {
            Outlook::Clearable(_) => self.notices.show(self.words.get("hint-winning"), Tone::News),
            Outlook::Lost | Outlook::Unknown => self.notices.clear(),
        }
    }

    /// False if the board cannot be cleared from here.
    fn play_one(&mut self) -> bool {
        let round = &mut self.game.round;
        let link = round.best_link().filter(|_| round.outlook() != Outlook::Lost);
        round.help.autoplay |= link.is_some();
        self.apply(|round| round.link(link?.ends()).ok());
        self.marks.lost = link.is_none();
        link.is_some()
    }

    /// The first level shows, for free, a link with no turn, then with one, then with two.
    fn teach(&mut self) {
        let round = &self.game.round;
        let turns = round.history().done().len();
        if round.occasion != Occasion::Level(1) || turns > 2 || self.marks.hint.is_some() {
            return;
        }
        let border = round.rules().border;
        let paths = round
            .board()
            .moves(border)
            .into_iter()
            .filter_map(|pair| round.board().link(pair, border).ok());
        if let Some(path) = paths.min_by_key(|path| (path.turns().abs_diff(turns), path.length())) {
            self.marks.hint = Some(path);
            self.notices
                .show(self.words.get(&format!("lesson-turns-{}", path.turns())), Tone::Advice);
        }
    }
}
