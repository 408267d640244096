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

    /// The whole card, with a picture of this size.
    pub fn draw(self, ui: &mut Ui, picture: Vec2) {
        let padding = ui.metrics.space(Space::Large);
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
        // Without a width of its own, the layout takes its texts to have one word to a line.
        let width = picture.x + 2.0 * padding;
        card.justify(JustifyContent::Center).width(width).max_width(width);
    }

    /// The sentence and its button at this width, beside a small picture if there is room for one.
    pub fn draw_strip(self, ui: &mut Ui, width: f32) {
        let has_room = width >= 280.0 && ui.viewport.text == 1.0;
        let mut strip = ui.card(Row(Space::Small), |ui| {
            if has_room && let Some(draw) = self.picture {
                draw(ui, Vec2::new((0.32 * width).min(150.0), 86.0));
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
        strip.padding(Space::Small).rounded(Radius::Medium).rigid().width(width).max_width(width);
    }
}
