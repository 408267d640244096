//! Slide's pause menu and result page.

use bevy::prelude::*;

use super::cuts::Cuts;
use crate::{
    game::{
        play::{Begin, Current, remark},
        profile::{Profile, SaveTrouble},
        ui::{Button, Go, Menu, PageApp, PageBuilder, Screen, TextStyle, column},
    },
    round::{Mode, Round, Slide, SlideChoice},
    save::Kind,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Slide, Menu::Pause, spawn_pause);
    app.add_page_on(Screen::Slide, Menu::More, spawn_more);
    app.add_page_on(Screen::Slide, Menu::Result, spawn_result);
}

fn figures(round: &Round<Slide>) -> Vec<(&'static str, String)> {
    let mut figures =
        vec![("time", round.clock.to_string()), ("moves", round.tally.moves.to_string())];
    figures.extend(round.fewest_moves().map(|moves| ("fewest-moves", moves.to_string())));
    figures
}

fn spawn_pause(mut builder: PageBuilder, round: Res<Current<Slide>>, trouble: Res<SaveTrouble>) {
    let other_boards = match round.mode {
        Mode::Daily(_) => Button::new("daily", Go::Open(Menu::Daily)),
        _ => Button::new("new-board", Begin::Slide(SlideChoice::of(&round), None)),
    };
    builder.pause_menu((&round, &trouble), &figures(&round), other_boards);
}

fn spawn_more(mut builder: PageBuilder, round: Res<Current<Slide>>) {
    let setup = Button::new("slide-setup", Go::Open(Menu::SlideSetup));
    builder.more_menu(&round, "show-solution", setup, round.board().to_string());
}

fn spawn_result(
    mut builder: PageBuilder,
    round: Res<Current<Slide>>,
    cuts: Res<Cuts>,
    profile: Res<Profile>,
) {
    let (viewport, choice) = (*builder.viewport, SlideChoice::of(&round));
    let room = if viewport.is_narrow() {
        Vec2::new(viewport.size.x - 48.0, viewport.size.y - 400.0).min_element()
    } else {
        Vec2::new(viewport.size.x / 2.0 - 54.0, viewport.size.y - 84.0).min_element().min(400.0)
    };
    let next = SlideChoice { picture: choice.picture.next(), framing: default(), ..choice };
    let buttons = vec![
        Button::new("play-again", Begin::Slide(choice, None)),
        Button::new("next-picture", Begin::Slide(next, None)),
        Button::new("slide-setup", Go::Open(Menu::SlideSetup)),
    ];
    builder.menu(870.0, |ui| {
        ui.card(column(0.0), |ui| {
            ui.columns(2, |ui| {
                let gap = if viewport.is_short() { 6.0 } else { 14.0 };
                let middle = || Node { justify_content: JustifyContent::Center, ..column(gap) };
                ui.nest(middle(), |ui| {
                    ui.goal(cuts.whole.clone(), choice.size, Vec2::splat(room.max(60.0)))
                });
                ui.nest(middle(), |ui| {
                    ui.centred("slide-won", TextStyle::HEADING);
                    ui.figures(&figures(&round));
                    if let Some((id, color)) =
                        remark(&round, Kind::of_slide(&round), &profile.records)
                    {
                        ui.centred(id, TextStyle::BODY.sized(14.0).colored(color));
                    }
                    ui.result_buttons(&round, &profile.records, buttons);
                });
            });
        });
    });
}
