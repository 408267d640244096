//! Pieces that several pages are made of.

use bevy::prelude::*;

use super::{
    Button, Column, Element, Go, Row, Spoken, Ui, WrappingRow, at,
    button::{FRAME, MIN_SIDE},
};
use crate::{
    language::{MessageId, msg},
    theme::{Icon, Radius, Space, TextRole, palette},
};

impl Ui<'_> {
    /// A small panel, as high as a button, with its contents in a row.
    pub fn pill(&mut self, build: impl FnOnce(&mut Ui)) -> Element<'_> {
        let mut pill = self.panel(Row(Space::Small), build);
        pill.padding_xy(Space::Large, Space::None).rounded(Radius::Medium).height(MIN_SIDE).rigid();
        pill
    }

    /// Equal buttons, `count` to a row.
    pub fn button_grid(&mut self, count: u16, buttons: impl IntoIterator<Item = Button>) {
        self.button_rows(count, buttons.into_iter().collect());
    }

    /// Equal buttons in one row.
    pub fn buttons(&mut self, buttons: impl IntoIterator<Item = Button>) {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.button_rows(buttons.len().max(1) as u16, buttons);
    }

    fn button_rows(&mut self, count: u16, buttons: Vec<Button>) {
        self.grid(count, Space::Small, |ui| {
            for button in buttons {
                ui.button(button.wide());
            }
        });
    }

    /// The game's name, and a few buttons beside it.
    pub fn logo_bar(&mut self, buttons: Vec<Button>) {
        let has_labels = self.viewport.size.x >= 1000.0;
        let mut bar = self.row(Space::Small, |ui| {
            ui.logo();
            ui.spacer();
            for button in buttons.into_iter().map(|button| button.floating().small()) {
                ui.button(if has_labels { button } else { button.unlabelled() });
            }
        });
        bar.padding(Space::Margin).align(AlignItems::Start).rigid();
    }

    fn logo(&mut self) {
        let role = if self.viewport.is_narrow() { TextRole::Headline } else { TextRole::Display };
        let size = self.metrics.text(role).size;
        let padding = UiRect::axes(px(size * 0.55), px(size * 0.08));
        let mut logo = self.nest(Node { padding, ..default() }, |ui| {
            ui.keep_text_size();
            ui.message(role, msg!("title-first"));
            ui.message(role, msg!("title-second")).color(palette::ACCENT);
        });
        logo.on_scene().rounded(Radius::Menu).rigid();
    }

    /// A picture beside words, drawn in the room that it is given. Large text needs that room.
    pub fn decoration(&mut self, draw: impl FnOnce(&mut Ui, Vec2)) {
        if self.viewport.text == 1.0 {
            draw(self, Vec2::splat(self.metrics.illustration));
        }
    }

    /// The words beside a picture, which are smaller where the two share little room.
    pub fn blurb(&mut self, id: MessageId) {
        let is_roomy = self.viewport.is_wide() && !self.viewport.is_short();
        self.message(if is_roomy { TextRole::Body } else { TextRole::SmallBody }, id);
    }

    /// Framed pictures across the page, `count` to a row. `build` is told a picture's side.
    pub fn picture_grid(&mut self, count: u16, build: impl FnOnce(&mut Ui, f32)) {
        let gap = self.metrics.space(Space::Small);
        let side = (self.page_width + gap) / f32::from(count) - gap - 2.0 * FRAME;
        self.grid(count, Space::Small, |ui| build(ui, side));
    }

    /// A page's title, after its way back. What is added to the result follows in the same row.
    pub fn header(&mut self, id: MessageId) -> Ui<'_> {
        let mut ui = self.pinned(WrappingRow(Space::Small), false);
        ui.button(Button::new(msg!("back"), Go::Back).icon(Icon::Back).unlabelled());
        ui.title(id).grow().padding_xy(Space::Tiny, Space::None);
        ui
    }

    /// What a page leads to, always in sight. The first of `buttons` is the one that most players
    /// want, and on a narrow screen it has a row to itself.
    pub fn footer(&mut self, buttons: Vec<Button>, icons: impl IntoIterator<Item = Button>) {
        let mut buttons = buttons.into_iter();
        let mut ui = self.pinned(Column(Space::Small), true);
        let mut first = buttons.next().map(Button::primary);
        if ui.viewport.is_narrow() && buttons.len() > 0 {
            ui.buttons(first.take());
        }
        ui.button_row(first.into_iter().chain(buttons).collect(), icons.into_iter().collect());
    }

    /// Buttons that share a row, and after them some that show only their icons.
    pub fn button_row(&mut self, buttons: Vec<Button>, icons: Vec<Button>) {
        let mut row = self.row(Space::Small, |ui| {
            let icons = icons.into_iter().map(Button::unlabelled);
            for button in buttons.into_iter().map(Button::wide).chain(icons) {
                ui.button(button);
            }
        });
        row.align(AlignItems::Stretch);
    }

    /// A small caption over its value.
    pub fn readout(&mut self, id: MessageId, role: TextRole, value: &str) {
        self.column(Space::None, |ui| {
            ui.text(TextRole::Caption, ui.locale.capitals(id)).no_wrap();
            ui.text(role, value);
        })
        .align(AlignItems::Center)
        .rigid();
    }

    /// A row of captioned figures.
    pub fn figures(&mut self, figures: &[(MessageId, String)]) {
        self.wrapping_row(Space::Small, |ui| {
            for (id, value) in figures {
                ui.readout(*id, TextRole::Heading, value);
            }
        })
        .justify(JustifyContent::SpaceEvenly);
    }

    /// A bar that is filled to this share.
    pub fn bar(&mut self, share: f32, color: Color) -> Element<'_> {
        let mut track = self.nest(Node::default(), |ui| {
            let width = percent(100.0 * share.clamp(0.0, 1.0));
            ui.add(Node { width, ..default() }).round().background(color);
        });
        track.height(8.0).rigid().round().background(palette::BUTTON[2]);
        track
    }

    pub fn spoken_stars(&self, count: u8) -> Spoken {
        Spoken(self.locale.count(msg!("said-stars"), count.into()))
    }

    /// Three stars, of which `count` shine.
    pub fn stars(&mut self, count: u8, side: f32) {
        let spoken = self.spoken_stars(count);
        self.row(Space::None, |ui| {
            for star in 0..3 {
                let color = if star < count { palette::ACCENT } else { palette::DISABLED_TEXT };
                ui.icon(Icon::Star, side, color);
            }
        })
        .justify(JustifyContent::Center)
        .insert(spoken);
    }

    /// A badge on a drawing, which marks what is wrong.
    pub fn cross(&mut self, area: Rect) {
        self.nest(at(area), |ui| {
            ui.icon(Icon::Cross, 0.77 * area.width(), palette::INK);
        })
        .round()
        .background(palette::WARNING);
    }

    /// Where typing goes on.
    pub fn caret(&mut self) {
        self.add(Node::default()).width(2.0).height(22.0).background(palette::ACCENT);
    }

    pub fn warning(&mut self, id: MessageId) {
        self.message(TextRole::SmallLabel, id).color(palette::WARNING).centred();
    }
}
