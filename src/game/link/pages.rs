//! Link's pause menu and result page.

use bevy::prelude::*;

use crate::{
    game::{
        play::{Begin, Current, remark},
        profile::{Prefs, Profile, SaveTrouble},
        theme::{Icon, palette},
        ui::{Button, Go, Menu, PageApp, PageBuilder, Screen, TextStyle, Ui, column},
    },
    link::Preset,
    round::{
        Link, LinkChoice, Mode, Round, as_clock,
        levels::{self, Level},
    },
    save::Kind,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Link, Menu::Pause, spawn_pause);
    app.add_page_on(Screen::Link, Menu::More, spawn_more);
    app.add_page_on(Screen::Link, Menu::Result, spawn_result);
}

/// The choice that deals the same kind of board as this round's, if there is such a kind.
fn same_kind(round: &Round<Link>, prefs: &Prefs) -> LinkChoice {
    LinkChoice::of(round).unwrap_or(prefs.link)
}

/// The first preset with more cells, under the same gravity.
fn bigger(choice: LinkChoice) -> Option<LinkChoice> {
    let mut presets = Preset::ALL.iter().copied();
    Some(
        choice.with_preset(
            presets.find(|next| next.options().size.area() > choice.options.size.area())?,
        ),
    )
}

fn level_of(round: &Round<Link>) -> Option<&'static Level> {
    if let Mode::Level(number) = round.mode { levels::get(number) } else { None }
}

fn spawn_pause(
    mut builder: PageBuilder,
    round: Res<Current<Link>>,
    prefs: Res<Prefs>,
    trouble: Res<SaveTrouble>,
) {
    let mut figures =
        vec![("pairs-left", round.pairs_left().to_string()), ("time", round.clock.to_string())];
    figures.extend(level_of(&round).map(|level| ("par", as_clock(level.par))));
    let other_boards = match round.mode {
        Mode::Level(_) => Button::new("levels", Go::Open(Menu::Levels)),
        Mode::Daily(_) => Button::new("daily", Go::Open(Menu::Daily)),
        Mode::Free => Button::new("new-board", Begin::Link(same_kind(&round, &prefs), None)),
    };
    builder.pause_menu((&round, &trouble), &figures, other_boards);
}

fn spawn_more(mut builder: PageBuilder, round: Res<Current<Link>>) {
    let setup = Button::new("link-setup", Go::Open(Menu::LinkSetup));
    builder.more_menu(&round, "play-all", setup, round.board().to_string());
}

fn result_buttons(round: &Round<Link>, prefs: &Prefs) -> Vec<Button> {
    let (choice, setup) =
        (same_kind(round, prefs), Button::new("link-setup", Go::Open(Menu::LinkSetup)));
    match round.mode {
        Mode::Level(number) => {
            let next = levels::get(number + 1).filter(|_| round.is_won());
            let next = next.map(|next| Button::new("next-level", Begin::Level(next.number)));
            let others = [
                Button::new("retry", Begin::Level(number)),
                Button::new("levels", Go::Open(Menu::Levels)),
            ];
            next.into_iter().chain(others).collect()
        }
        _ if round.is_won() => {
            let next =
                bigger(choice).map(|bigger| Button::new("bigger-board", Begin::Link(bigger, None)));
            [Button::new("play-again", Begin::Link(choice, None))]
                .into_iter()
                .chain(next)
                .chain([setup])
                .collect()
        }
        _ => vec![
            Button::new("retry", Begin::Restart),
            Button::new("new-board", Begin::Link(choice, None)),
            setup,
        ],
    }
}

/// The shuffles are those that the player asked for, since only they cost a star.
fn figures(round: &Round<Link>) -> Vec<(&'static str, String)> {
    let mut figures = vec![("time", round.clock.to_string())];
    if round.is_won() {
        figures.extend(level_of(round).map(|level| ("par", as_clock(level.par))));
        figures.push(("score", round.score().points.to_string()));
    } else {
        figures.push(("pairs-left", round.pairs_left().to_string()));
    }
    figures.push(("shuffles", round.tally.shuffles.to_string()));
    figures
}

fn spawn_result(
    mut builder: PageBuilder,
    round: Res<Current<Link>>,
    (profile, prefs): (Res<Profile>, Res<Prefs>),
) {
    let (level, note) = (level_of(&round), TextStyle::BODY.sized(14.0));
    let (columns, side, gap) =
        if builder.viewport.is_short() { (2, 48.0, 6.0) } else { (1, 76.0, 14.0) };
    let summary = |ui: &mut Ui| {
        ui.nest(Node { align_items: AlignItems::Center, ..column(0.0) }, |ui| match level {
            _ if !round.is_won() => _ = ui.icon(Icon::Hourglass, side, palette::WARNING),
            Some(level) => ui.stars(level.stars(&round), side),
            None => _ = ui.icon(Icon::Trophy, side, palette::ACCENT),
        });
        ui.centred(if round.is_won() { "link-won" } else { "out-of-time" }, TextStyle::HEADING);
        ui.figures(&figures(&round));
        match (level, remark(&round, Kind::of_link(&round), &profile.records)) {
            (Some(_), _) if !round.is_won() => _ = ui.centred("relaxed-tip", note),
            (Some(level), _) => _ = ui.centred(&format!("stars-{}", level.stars(&round)), note),
            (None, Some((id, color))) if round.is_won() => _ = ui.centred(id, note.colored(color)),
            _ => {}
        }
    };
    builder.menu(400.0 * f32::from(columns), |ui| {
        ui.card(column(0.0), |ui| {
            ui.columns(columns, |ui| {
                ui.nest(Node { justify_content: JustifyContent::Center, ..column(gap) }, summary);
                ui.result_buttons(&round, &profile.records, result_buttons(&round, &prefs));
            });
        });
    });
}
