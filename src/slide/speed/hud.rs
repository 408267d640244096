//! What stands around Speed's board: the buttons, and the panel with its running time.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::round::{Discipline, Mode, PuzzleKind, Slide};

use super::{
    controls::next_request,
    panel::{Reading, panel},
    statistics::{Statistics, as_time, discipline_name},
};
use crate::{
    coach::{SlideVerdict, slide_card},
    i18n::{Fonts, Locale},
    input::{Device, Prompts},
    language::msg,
    modes::{mode_ui, part_of},
    platform::Redraw,
    play::{Current, Progress, PuzzleSet, RoundEvent, top_bar},
    profile::{Prefs, Profile},
    race::Outgoing,
    schedule::FrameSet,
    slide::SlideSet,
    states::{Menu, Screen},
    theme::Icon,
    ui::{Announce, Button, Go, PageApp, PageBuilder, Ui},
};

/// A running time shows tenths. Drawing more often would only keep input waiting.
const TICK: Duration = Duration::from_millis(100);

/// The solve on the screen, once it is won. A challenge has only one board, so an event is none.
#[derive(Resource, Default, PartialEq)]
struct Won(Option<Outgoing>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Won>();
    app.add_systems(
        Update,
        (follow_win, announce_win, announce_advice)
            .chain()
            .run_if(in_state(Screen::Speed))
            .after(SlideSet::Narrate)
            .in_set(PuzzleSet(PuzzleKind::Slide))
            .in_set(FrameSet::PreparePage),
    );
    app.add_page_on(Screen::Speed, Menu::Closed, spawn);
    app.add_systems(Update, update_readings.in_set(FrameSet::UpdateUi));
}

fn follow_win(round: Res<Current<Slide>>, profile: Res<Profile>, mut won: ResMut<Won>) {
    if round.is_changed() || profile.is_changed() {
        let is_single = round.mode().event().is_none();
        won.set_if_neq(Won(if is_single { Outgoing::of(&round, &profile) } else { None }));
    }
}

/// No page follows a solve, so a screen reader is told its result.
fn announce_win(
    mut events: MessageReader<RoundEvent<Slide>>,
    round: Res<Current<Slide>>,
    locale: Res<Locale>,
    mut news: MessageWriter<Announce>,
) {
    if events.read().count() > 0 && round.is_won() && round.sequel().is_none() {
        let moves = round.tally().moves + round.mode().event().map_or(0, |event| event.moves);
        let time = as_time(round.clock().millis(), &locale);
        news.write(Announce(format!(
            "{} {time}, {}",
            locale.get(msg!("slide-won")),
            locale.moves(moves)
        )));
    }
}

fn announce_advice(
    verdict: Res<SlideVerdict>,
    locale: Res<Locale>,
    mut news: MessageWriter<Announce>,
) {
    if verdict.is_changed()
        && let Some(card) = slide_card(&verdict, None, &locale)
    {
        news.write(Announce(card.headline.text));
    }
}

fn spawn(
    mut builder: PageBuilder,
    statistics: Res<Statistics>,
    verdict: Res<SlideVerdict>,
    prompts: Res<Prompts>,
    won: Res<Won>,
) {
    builder.overlay(|ui| {
        top_bar(ui, |ui| {
            if statistics.mode.drill().is_some() {
                ui.button(mode_ui(&statistics.mode).other_boards().floating());
                ui.spacer();
            } else {
                buttons(ui, statistics.discipline, &won);
            }
            next_button(ui, statistics.mode, *prompts);
        });
        panel(ui, &statistics, &verdict, *prompts);
    });
}

fn buttons(ui: &mut Ui, discipline: Discipline, won: &Won) {
    let options = Button::new(msg!("speed-setup"), Go::Open(Menu::SpeedSetup)).label(
        if ui.viewport.is_narrow() {
            ui.locale.size(discipline.side, discipline.side)
        } else {
            discipline_name(discipline, ui.locale)
        },
    );
    ui.button(options.icon(Icon::Sliders).floating());
    let times =
        Button::new(msg!("solves"), Go::Open(Menu::Solves)).icon(Icon::Stopwatch).floating();
    ui.button(if ui.viewport.is_narrow() { times.unlabelled() } else { times });
    ui.spacer();
    if let Some(send) =
        won.0.as_ref().map(|run| run.button(msg!("challenge"), ui.locale).floating())
    {
        ui.button(if ui.viewport.is_wide() { send } else { send.unlabelled() });
    }
}

fn next_button(ui: &mut Ui, mode: Mode, prompts: Prompts) {
    let next = Button::new(msg!("scramble"), next_request(mode)).primary();
    ui.button(match prompts.device {
        _ if ui.viewport.is_tight() => next,
        Device::Pad => next.key("(A)"),
        Device::Keyboard => next.key(ui.locale.get(msg!("space-key"))),
        Device::Touch => next,
    });
}

fn update_readings(
    progress: Res<Progress>,
    prefs: Res<Prefs>,
    locale: Res<Locale>,
    fonts: Res<Fonts>,
    mut readings: Query<(&Reading, &mut Text, &mut TextFont)>,
    mut redraw: ResMut<Redraw>,
) {
    let event = progress.mode.event();
    let clock = progress.clock;
    let moves = progress.count as u32 + event.map_or(0, |event| event.moves);
    for (reading, text, font) in &mut readings {
        let time = as_time(clock.millis(), &locale);
        let wanted = match reading {
            Reading::Time if !clock.is_running() => time,
            Reading::Time if prefs.hide_clock => "…".to_owned(),
            Reading::Time => {
                redraw.wake_in(TICK);
                time[..time.len() - 2].to_owned()
            }
            Reading::Pace if moves == 0 && progress.mode == Mode::SpeedAgain => {
                locale.get(msg!("speed-tip.again"))
            }
            Reading::Pace if moves == 0 => locale.get(msg!("speed-tip")),
            Reading::Pace
                if !progress.won
                    && let Some(event) = event =>
            {
                let board =
                    part_of(usize::from(event.done) + 1, event.discipline.sides().len(), &locale);
                format!("{board} · {}", locale.moves(moves))
            }
            Reading::Pace if progress.won => locale.pace(moves, clock.millis()),
            Reading::Pace => locale.moves(moves),
        };
        fonts.reword(text, font, wanted);
    }
}
