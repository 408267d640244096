//! The result page of either puzzle.

use bevy::prelude::*;
use linkslide_core::round::{Goal, Mode, Puzzle, Round};

use super::{CoachCard, Drawing, StorageAdvice, Summary, Watch, Watched};
use crate::{
    language::{MessageId, msg},
    platform::{HostRequest, shareable},
    theme::{Icon, Radius, Space, palette},
    ui::{Button, Column, PageBuilder, Row, Ui},
};

/// The width of the panel with the words.
const WIDTH: f32 = 380.0;
const FRAME: f32 = 6.0;
const COACH_PICTURE_HEIGHT: f32 = 260.0;

/// The id of why a won round sets no best, if it cannot.
pub fn remark<P: Puzzle>(round: &Round<P>) -> Option<MessageId> {
    match round.help() {
        _ if !round.is_won() => None,
        help if help.autoplay => Some(msg!("was-autoplayed")),
        help if help.was_advised() => Some(msg!("was-helped")),
        help if help.is_any() => Some(msg!("was-undone")),
        _ => round.is_repeat().then_some(msg!("was-repeat")),
    }
}

/// A button that shares the round's code, as a link where the game has an address.
pub(super) fn share_board<P: Puzzle>(round: &Round<P>) -> Button {
    Button::new(msg!("copy-code"), HostRequest::Share(shareable(&round.code()))).icon(Icon::Share)
}

pub fn result_page<P: Puzzle>(
    builder: &mut PageBuilder,
    round: &Round<P>,
    mut summary: Summary,
    advice: StorageAdvice,
) {
    let replay = Button::new(msg!("replay"), Watch(Watched::Round)).icon(Icon::Play).unlabelled();
    let has_replay = !round.log().is_empty()
        && round.mode() != Mode::Pasted
        && round.policy().goal != Goal::OneLink;
    if has_replay {
        summary.buttons.push(replay);
    }
    if summary.shares_board {
        summary.buttons.push(share_board(round).unlabelled());
    }
    summary.buttons.push(Button::home().icon(Icon::Home).unlabelled());

    summary.make_room_for_coach();
    if advice.height() > 0.0 {
        summary.nearer = None;
    }
    let viewport = *builder.viewport;
    if let Some(picture) = summary.picture.take() {
        builder.open_menu(|ui| beside_picture(ui, picture, summary, advice));
    } else if !viewport.is_tight()
        && let Some(coach) = summary.coach.take_if(|coach| coach.picture.is_some())
    {
        builder.menu(900.0, |ui| beside_coach(ui, coach, summary, round.is_won(), advice));
    } else if viewport.is_sideways() {
        builder.menu(820.0, |ui| in_two_columns(ui, summary, round.is_won(), advice));
    } else {
        builder.menu(WIDTH, |ui| in_one_column(ui, summary, round, advice));
    }
}

/// The coach has as much of the height as the rest leaves.
fn in_one_column<P: Puzzle>(
    ui: &mut Ui,
    mut summary: Summary,
    round: &Round<P>,
    advice: StorageAdvice,
) {
    let spare = ui.viewport.size.y - summary.height(ui) - advice.height() - 40.0;
    let picture_height = (spare - CoachCard::WORDS_HEIGHT).min(COACH_PICTURE_HEIGHT);
    // The Journey and the dailies lead on, so there the coach keeps to one line.
    let is_brief = matches!(round.mode(), Mode::Level(_)) || round.mode().day().is_some();
    let has_card = picture_height >= 120.0 && !is_brief && ui.viewport.text == 1.0;
    // Praise gives way to the buttons.
    if spare < CoachCard::STRIP_HEIGHT {
        summary.coach.take_if(|coach| coach.practise.is_none());
    }
    let width = ui.page_width;
    ui.column(Space::Medium, |ui| summary.draw_words(ui, ui.metrics.emblem, round.is_won()));
    ui.column(Space::Medium, |ui| {
        if has_card && let Some(coach) = summary.coach.take() {
            coach.draw(ui, width, picture_height);
        }
        summary.draw_onward(ui, width);
    });
    advice.draw(ui);
}

/// For a phone on its side: the words on the left, and all that leads on to the right.
fn in_two_columns(ui: &mut Ui, summary: Summary, is_won: bool, advice: StorageAdvice) {
    let width = ui.column_width(2);
    ui.columns(2, |ui| {
        let mut words =
            ui.column(Space::Medium, |ui| summary.draw_words(ui, ui.metrics.emblem, is_won));
        words.justify(JustifyContent::Center);
        let mut onward = ui.column(Space::Medium, |ui| summary.draw_onward(ui, width));
        onward.justify(JustifyContent::Center);
    });
    advice.draw(ui);
}

/// The result's words on the left, the coach's card on the right, and the buttons under both.
fn beside_coach(
    ui: &mut Ui,
    coach: CoachCard,
    mut summary: Summary,
    is_won: bool,
    advice: StorageAdvice,
) {
    let width = ui.column_width(2);
    let height = ui.viewport.size.y - advice.height() - CoachCard::WORDS_HEIGHT - 150.0;
    ui.columns(2, |ui| {
        let mut words = ui.column(Space::Medium, |ui| {
            summary.draw_words(ui, ui.metrics.emblem, is_won);
            summary.draw_news(ui);
        });
        words.justify(JustifyContent::Center);
        coach.draw(ui, width, height.min(COACH_PICTURE_HEIGHT));
    });
    summary.draw_button_row(ui);
    advice.draw(ui);
}

/// The picture in a frame, as large as the panel beside it or under it allows.
fn beside_picture(ui: &mut Ui, picture: Drawing, mut summary: Summary, advice: StorageAdvice) {
    let viewport = ui.viewport;
    let margin = ui.metrics.space(Space::Margin);
    let room = viewport.size - 2.0 * margin;
    let is_stacked = viewport.is_tall() || viewport.is_narrow();
    let strip = if summary.coach.is_some() { viewport.text * CoachCard::STRIP_HEIGHT } else { 0.0 };
    let height = summary.height(ui) + advice.height() + strip;
    // Where the panel would be too tall with it, the coach's strip goes under the picture.
    let under_picture = if is_stacked || height <= room.y { None } else { summary.coach.take() };
    let below = if under_picture.is_some() { strip } else { 0.0 };
    let (flow, width, taken) = if is_stacked {
        (Column(Space::Margin), room.x.min(WIDTH + 40.0), Vec2::Y * height)
    } else {
        (Row(Space::Margin), WIDTH, Vec2::new(WIDTH, below))
    };
    let side = ((room - taken).min_element() - margin - 2.0 * FRAME).clamp(80.0, 640.0).round();
    let node = Node { margin: UiRect::all(auto()), ..ui.node(flow) };
    let mut page = ui.nest(node, |ui| {
        let mut subject = ui.column(Space::Small, |ui| {
            let mut frame = ui.column(Space::None, |ui| picture(ui, Vec2::splat(side)));
            frame.border(FRAME, palette::TEXT).background(palette::WELL).rounded(Radius::Large);
            frame.rigid().in_middle();
            if let Some(coach) = under_picture {
                let width = (room.x - WIDTH - margin).min(side.max(WIDTH));
                ui.column(Space::None, |ui| coach.draw_strip(ui, width)).exact_width(width);
            }
        });
        subject.rigid();
        let mut panel = ui.panel(Column(Space::Medium), |ui| {
            summary.draw_words(ui, 0.7 * ui.metrics.emblem, true);
            summary.draw_onward(ui, width - 2.0 * (ui.metrics.space(Space::Large) + 1.0));
            advice.draw(ui);
        });
        panel.width(width).rounded(Radius::Menu).rigid();
    });
    page.padding(Space::Margin).align(AlignItems::Center).rigid();
}
