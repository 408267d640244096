//! The part of a result in which the coach says its one thing.

use bevy::prelude::*;

use super::Drawing;
use crate::{
    theme::{Radius, Space, TextRole},
    ui::{Button, Column, Row, Sentence, Ui},
};

pub struct CoachCard {
    pub headline: Sentence,
    /// What the picture shows.
    pub detail: Option<String>,
    pub picture: Option<Drawing>,
    pub practise: Option<Button>,
}

impl CoachCard {
    /// About what the card takes besides its picture, and what the strip takes in all.
    pub const WORDS_HEIGHT: f32 = 170.0;
    pub const STRIP_HEIGHT: f32 = 112.0;

    /// A card that only says something.
    pub fn saying(text: String) -> Self {
        Self { headline: text.into(), detail: None, picture: None, practise: None }
    }

    /// The whole card at this width.
    pub fn draw(self, ui: &mut Ui, width: f32, picture_height: f32) {
        let picture = Vec2::new(width - 2.0 * ui.metrics.space(Space::Large), picture_height);
        let mut card = ui.card(Column(Space::Small), |ui| {
            ui.sentence(TextRole::Notice, &self.headline);
            if let Some(draw) = self.picture {
                draw(ui, picture);
            }
            if let Some(detail) = self.detail {
                ui.text(TextRole::SmallBody, detail);
            }
            if let Some(practise) = self.practise {
                ui.buttons([practise]);
            }
        });
        card.justify(JustifyContent::Center).exact_width(width);
    }

    /// The sentence and its button, beside a small picture if the parent's `width` has room for one.
    ///
    /// The strip takes its width from its parent. If it filled a panel with a width of its own, the
    /// layout would reuse the panel's height from trying it with one word to a line.
    pub fn draw_strip(self, ui: &mut Ui, width: f32) {
        let has_room = width >= 280.0 && ui.viewport.text == 1.0;
        let mut strip = ui.card(Row(Space::Small), |ui| {
            if has_room && let Some(draw) = self.picture {
                draw(ui, Vec2::new((0.3 * width).min(150.0).round(), 86.0));
            }
            let mut words = ui.column(Space::Small, |ui| {
                let role =
                    if ui.viewport.is_tight() { TextRole::SmallLabel } else { TextRole::Label };
                ui.sentence(role, &self.headline).centred();
                if let Some(practise) = self.practise {
                    ui.buttons([practise.small()]);
                }
            });
            words.fill();
        });
        strip.padding(Space::Small).rounded(Radius::Medium).rigid();
    }
}
