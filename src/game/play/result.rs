//! The result page of either puzzle.

use bevy::prelude::*;
use linkslide_core::{
    round::{Puzzle, Round},
    sound::Sound,
};

use super::{StorageWarning, Watch, celebration::Landing};
use crate::game::{
    platform::{HostRequest, shareable},
    theme::{Icon, Radius, Space, TextRole, palette},
    ui::{Button, Go, PageBuilder, Row, Screen, Ui, square},
};

/// What a result page says.
pub(in crate::game) struct Summary {
    pub emblem: Emblem,
    /// The id of its heading.
    pub heading: &'static str,
    pub figures: Vec<(&'static str, String)>,
    pub note: Option<String>,
    pub is_best: bool,
    pub milestone: Option<Milestone>,
    /// The first is the one that most players want.
    pub buttons: Vec<Button>,
    pub shares_board: bool,
}

/// News beyond the round itself, such as a world that opens.
pub(in crate::game) struct Milestone {
    pub heading: &'static str,
    pub text: String,
    pub picture: Option<Handle<Image>>,
}

pub(in crate::game) enum Emblem {
    Icon(Icon),
    Stars(u8),
    /// Whatever this draws in the room that it is given.
    Picture(Box<dyn FnOnce(&mut Ui, Vec2)>),
}

/// The id of why a won round sets no best, if it cannot.
pub(in crate::game) fn remark<P: Puzzle>(round: &Round<P>) -> Option<&'static str> {
    match round.help {
        _ if !round.is_won() => None,
        help if help.autoplay => Some("was-autoplayed"),
        help if help.is_any() => Some("was-helped"),
        _ => round.is_repeat.then_some("was-repeat"),
    }
}

/// A button that shares the round's code, as a link where the game has an address.
pub(super) fn share_board<P: Puzzle>(round: &Round<P>) -> Button {
    Button::new("copy-code", HostRequest::Share(shareable(&round.code()))).icon(Icon::Share)
}

pub(in crate::game) fn result_page<P: Puzzle>(
    builder: &mut PageBuilder,
    round: &Round<P>,
    summary: Summary,
    warning: StorageWarning,
) {
    let Summary { emblem, heading, figures, note, is_best, milestone, buttons, shares_board } =
        summary;
    let viewport = *builder.viewport;
    let has_picture = matches!(emblem, Emblem::Picture(_));
    let is_split = !viewport.is_narrow() && (viewport.is_short() || has_picture);
    let turn = if let Emblem::Stars(count) = emblem { count } else { 0 };
    let words = |ui: &mut Ui| {
        ui.message(TextRole::Heading, heading).centred();
        if is_best {
            let landing = Landing { turn, sound: Sound::Star(3) };
            ui.message(TextRole::Value, "new-best")
                .color(palette::ACCENT)
                .centred()
                .insert(landing);
        }
        if !figures.is_empty() {
            ui.figures(&figures);
        }
        if let Some(note) = &note {
            ui.text(TextRole::SmallBody, note).centred();
        }
    };
    let replay = (round.history.cursor() > 0).then(|| Button::new("replay", Watch(None)));
    let others = replay.into_iter().chain(shares_board.then(|| share_board(round)));
    let others = others.chain([Button::new("title-screen", Go::To(Screen::Title))]).collect();
    builder.menu(if is_split { 820.0 } else { 380.0 }, |ui| {
        ui.columns(if is_split { 2 } else { 1 }, |ui| {
            ui.column(Space::Medium, |ui| {
                draw_emblem(ui, emblem, round.is_won(), is_split);
                if !has_picture {
                    words(ui);
                }
            })
            .justify(JustifyContent::Center);
            ui.column(Space::Medium, |ui| {
                if has_picture {
                    words(ui);
                }
                if let Some(milestone) = milestone {
                    draw_milestone(ui, milestone, turn + u8::from(is_best));
                }
                draw_buttons(ui, buttons, others);
            })
            .justify(JustifyContent::Center);
        });
        warning.draw(ui);
    });
}

fn draw_emblem(ui: &mut Ui, emblem: Emblem, is_won: bool, is_split: bool) {
    match emblem {
        Emblem::Icon(icon) => {
            let color = if is_won { palette::ACCENT } else { palette::WARNING };
            ui.icon(icon, ui.metrics.emblem, color).in_middle();
        }
        Emblem::Stars(count) => draw_stars(ui, count),
        Emblem::Picture(draw) => {
            let window = ui.viewport.size;
            let side = match is_split {
                true => (window / Vec2::new(2.0, 1.0) - 84.0).min_element().min(380.0),
                false => (window - Vec2::new(48.0, 440.0)).min_element(),
            };
            draw(ui, Vec2::splat(side.max(60.0)));
        }
    }
}

fn draw_stars(ui: &mut Ui, count: u8) {
    let (spoken, side) = (ui.spoken_stars(count), ui.metrics.emblem);
    let mut stars = ui.row(Space::None, |ui| {
        for turn in 0..3 {
            let socket = ui.art.icon_node(Icon::Star).with_color(palette::BUTTON[0]);
            ui.nest(square(side), |ui| {
                if turn < count {
                    ui.icon(Icon::Star, side, palette::ACCENT)
                        .insert(Landing { turn, sound: Sound::Star(turn) });
                }
            })
            .insert(socket);
        }
    });
    stars.in_middle().insert(spoken);
}

fn draw_milestone(ui: &mut Ui, Milestone { heading, text, picture }: Milestone, turn: u8) {
    let side = 0.85 * ui.metrics.emblem;
    let mut card = ui.card(Row(Space::Medium), |ui| {
        match picture {
            Some(picture) => ui.image(square(side), ImageNode::new(picture)),
            None => ui.icon(Icon::Trophy, side, palette::ACCENT),
        }
        .rounded(Radius::Small);
        ui.column(Space::None, |ui| {
            ui.label(heading).color(palette::ACCENT);
            ui.text(TextRole::Value, text);
        });
    });
    card.padding(Space::Small).rounded(Radius::Medium).border(2.0, palette::ACCENT);
    card.insert(Landing { turn, sound: Sound::Fanfare });
}

/// The first of the mode's own `buttons` stands alone, and the `others` are on every result.
fn draw_buttons(ui: &mut Ui, buttons: Vec<Button>, others: Vec<Button>) {
    let mut buttons = buttons.into_iter();
    ui.column(Space::Small, |ui| {
        ui.buttons(buttons.next().map(Button::primary));
        if buttons.len() > 0 {
            ui.buttons(buttons);
        }
        ui.buttons(others.into_iter().map(Button::small));
    });
}
