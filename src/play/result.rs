//! The result page of either puzzle.

use bevy::prelude::*;
use linkslide_core::round::{Goal, Mode, Puzzle, Round};

use super::{CoachCard, Drawing, StorageWarning, Summary, Watch, Watched};
use crate::{
    language::{MessageId, msg},
    platform::{HostRequest, shareable},
    theme::{Icon, Radius, Space, palette},
    ui::{Button, Column, PageBuilder, Row, Ui},
};

/// The width of the panel with the words.
const WIDTH: f32 = 380.0;
const FRAME: f32 = 6.0;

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
    warning: StorageWarning,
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
    if let Some(picture) = summary.picture.take() {
        builder.open_menu(|ui| beside_picture(ui, picture, summary, warning));
        return;
    }
    let viewport = *builder.viewport;
    if !viewport.is_tight()
        && let Some(coach) = summary.coach.take_if(|coach| coach.picture.is_some())
    {
        builder.menu(900.0, |ui| beside_coach(ui, coach, summary, round.is_won(), warning));
        return;
    }
    // The Journey and the dailies lead on, so there the coach keeps to one line.
    let is_brief = matches!(round.mode(), Mode::Level(_)) || round.mode().day().is_some();
    let is_split = viewport.is_sideways();
    builder.menu(if is_split { 820.0 } else { WIDTH }, |ui| {
        let width = ui.column_width(if is_split { 2 } else { 1 });
        let spare = viewport.size.y
            - summary.height(ui)
            - warning.height()
            - CoachCard::WORDS_HEIGHT
            - 40.0;
        let has_room = spare >= 120.0 && !is_brief && !is_split && viewport.text == 1.0;
        // Praise gives way to the buttons.
        if spare + CoachCard::WORDS_HEIGHT < CoachCard::STRIP_HEIGHT && !is_split {
            summary.coach.take_if(|coach| coach.practise.is_none());
        }
        ui.columns(if is_split { 2 } else { 1 }, |ui| {
            let side = ui.metrics.emblem;
            ui.column(Space::Medium, |ui| summary.draw_words(ui, side, round.is_won()))
                .justify(JustifyContent::Center);
            let mut onward = ui.column(Space::Medium, |ui| {
                if has_room && let Some(coach) = summary.coach.take() {
                    coach.draw(
                        ui,
                        Vec2::new(width - 2.0 * ui.metrics.space(Space::Large), spare.min(260.0)),
                    );
                }
                summary.draw_onward(ui, width);
            });
            onward.justify(JustifyContent::Center);
        });
        warning.draw(ui);
    });
}

/// The result's words on the left, the coach's card on the right, and the buttons under both.
fn beside_coach(
    ui: &mut Ui,
    coach: CoachCard,
    mut summary: Summary,
    is_won: bool,
    warning: StorageWarning,
) {
    let gap = ui.metrics.space(Space::Large);
    let width = ui.column_width(2);
    let height = ui.viewport.size.y - warning.height() - CoachCard::WORDS_HEIGHT - 150.0;
    ui.columns(2, |ui| {
        let mut words = ui.column(Space::Medium, |ui| {
            summary.draw_words(ui, ui.metrics.emblem, is_won);
            summary.draw_news(ui);
        });
        words.justify(JustifyContent::Center);
        coach.draw(ui, Vec2::new(width - 2.0 * gap, height.min(260.0)));
    });
    summary.draw_button_row(ui);
    warning.draw(ui);
}

/// The picture in a frame, as large as the panel beside it or under it allows.
fn beside_picture(ui: &mut Ui, picture: Drawing, mut summary: Summary, warning: StorageWarning) {
    let viewport = ui.viewport;
    let margin = ui.metrics.space(Space::Margin);
    let room = viewport.size - 2.0 * margin;
    let is_stacked = viewport.is_tall() || viewport.is_narrow();
    let strip = if summary.coach.is_some() { viewport.text * CoachCard::STRIP_HEIGHT } else { 0.0 };
    let height = summary.height(ui) + warning.height() + strip;
    // Where the panel would be too tall with it, the coach's strip goes under the picture.
    let under_picture = if is_stacked || height <= room.y { None } else { summary.coach.take() };
    let (flow, width, taken) = if is_stacked {
        (Column(Space::Margin), room.x.min(WIDTH + 40.0), Vec2::Y * height)
    } else {
        (
            Row(Space::Margin),
            WIDTH,
            Vec2::new(WIDTH, if under_picture.is_some() { strip } else { 0.0 }),
        )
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
                ui.column(Space::None, |ui| coach.draw_strip(ui, width)).width(width);
            }
        });
        subject.rigid();
        let mut panel = ui.panel(Column(Space::Medium), |ui| {
            summary.draw_words(ui, 0.7 * ui.metrics.emblem, true);
            summary.draw_onward(ui, width - 2.0 * (ui.metrics.space(Space::Large) + 1.0));
            warning.draw(ui);
        });
        panel.width(width).rounded(Radius::Menu).rigid();
    });
    page.padding(Space::Margin).align(AlignItems::Center).rigid();
}
