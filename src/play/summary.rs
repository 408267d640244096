//! What a result says and offers, and how that is drawn.

use bevy::prelude::*;
use linkslide_core::{records::Medal, sound::Sound};

use super::{CoachCard, celebration::Landing};
use crate::{
    language::{MessageId, msg},
    theme::{Icon, Radius, Space, TextRole, palette},
    ui::{Button, Row, Ui, square},
};

/// What a result page says.
pub struct Summary {
    /// A level's name.
    pub caption: Option<String>,
    pub emblem: Option<Emblem>,
    /// What has been finished, which is then the page's subject.
    pub picture: Option<Drawing>,
    /// The id of its heading.
    pub heading: MessageId,
    pub figures: Vec<(MessageId, String)>,
    pub note: Option<String>,
    pub is_best: bool,
    pub milestone: Option<Milestone>,
    /// It is shown only where there is no milestone.
    pub nearer: Option<Nearer>,
    /// The first is the one that most players want. One more may have words, and the rest only icons.
    pub buttons: Vec<Button>,
    pub shares_board: bool,
    /// The button that sends a won round to a friend.
    pub challenge: Option<Button>,
    pub coach: Option<CoachCard>,
}

/// News beyond the round itself, such as a world that opens.
pub struct Milestone {
    pub heading: MessageId,
    pub text: String,
    pub picture: Option<Handle<Image>>,
    /// The icon stands in where there is no picture.
    pub icon: Icon,
}

/// What a win has brought nearer, and the share of the way there that is done.
pub struct Nearer {
    pub text: String,
    pub share: f32,
    pub picture: Option<Handle<Image>>,
}

pub enum Emblem {
    Icon(Icon),
    Stars(u8),
    Medal(Medal),
}

/// A function that draws something in the room that it is given.
pub type Drawing = Box<dyn FnOnce(&mut Ui, Vec2)>;

impl Summary {
    /// About what its panel takes.
    pub(super) fn height(&self, ui: &Ui) -> f32 {
        let parts = [
            (true, if ui.viewport.is_tight() { 166.0 } else { 244.0 }),
            (self.emblem.is_some(), 0.7 * ui.metrics.emblem + 12.0),
            (self.caption.is_some(), 20.0),
            (self.is_best, 36.0),
            (!self.figures.is_empty(), 62.0),
            (self.note.is_some(), 48.0),
            (self.milestone.is_some(), 84.0),
            (self.milestone.is_none() && self.nearer.is_some(), 56.0),
        ];
        ui.viewport.text * parts.iter().filter(|part| part.0).map(|part| part.1).sum::<f32>()
    }

    /// How many things land before the news of a best.
    fn landings(&self) -> u8 {
        match self.emblem {
            Some(Emblem::Stars(count)) => count,
            Some(Emblem::Medal(_)) => 1,
            Some(Emblem::Icon(_)) | None => 0,
        }
    }

    /// `side` is the emblem's.
    pub(super) fn draw_words(&self, ui: &mut Ui, side: f32, is_won: bool) {
        match self.emblem {
            Some(Emblem::Icon(icon)) => {
                ui.icon(
                    icon,
                    side,
                    if is_won || icon == Icon::Target { palette::ACCENT } else { palette::WARNING },
                )
                .in_middle();
            }
            Some(Emblem::Medal(medal)) => {
                let landing = Landing { turn: 0, sound: Sound::Star(2 - medal as u8) };
                ui.icon(Icon::Medal, side, palette::MEDALS[medal as usize])
                    .in_middle()
                    .insert(landing);
            }
            Some(Emblem::Stars(count)) => draw_stars(ui, count, side),
            None => {}
        }
        let color = if self.heading == msg!("perfect") { palette::HINT } else { palette::TEXT };
        ui.column(Space::None, |ui| {
            if let Some(caption) = &self.caption {
                ui.text(TextRole::Body, caption).centred();
            }
            ui.message(TextRole::Heading, self.heading).color(color).centred();
        });
        if self.is_best {
            let landing = Landing { turn: self.landings(), sound: Sound::Star(3) };
            ui.message(TextRole::Value, msg!("new-best"))
                .color(palette::ACCENT)
                .centred()
                .insert(landing);
        }
        if !self.figures.is_empty() {
            ui.figures(&self.figures);
        }
        if let Some(note) = &self.note {
            ui.text(TextRole::SmallBody, note).centred();
        }
    }

    /// A result has three worded buttons at most, so the coach's may leave Challenge only its icon.
    pub(super) fn make_room_for_coach(&mut self) {
        let has_button = self.coach.as_ref().is_some_and(|coach| coach.practise.is_some());
        let worded = self.buttons.iter().filter(|button| button.is_labelled()).count();
        if has_button
            && worded >= 2
            && let Some(challenge) = self.challenge.take()
        {
            self.buttons.insert(worded, challenge.unlabelled());
        }
    }

    pub(super) fn draw_news(&mut self, ui: &mut Ui) {
        let turn = self.landings() + u8::from(self.is_best);
        if let Some(milestone) = self.milestone.take() {
            draw_milestone(ui, milestone, turn);
        } else if let Some(nearer) = self.nearer.take() {
            draw_nearer(ui, nearer);
        }
    }

    /// The news, the coach's strip at this `width`, and the buttons.
    pub(super) fn draw_onward(mut self, ui: &mut Ui, width: f32) {
        self.draw_news(ui);
        if let Some(coach) = self.coach {
            coach.draw_strip(ui, width);
        }
        draw_buttons(ui, self.buttons, self.challenge);
    }

    /// All the buttons in one row.
    pub(super) fn draw_button_row(self, ui: &mut Ui) {
        let (mut worded, icons) = sort_buttons(self.buttons);
        worded.extend(self.challenge);
        ui.button_row(worded, icons);
    }
}

fn draw_stars(ui: &mut Ui, count: u8, side: f32) {
    let spoken = ui.spoken_stars(count);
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

fn draw_milestone(ui: &mut Ui, Milestone { heading, text, picture, icon }: Milestone, turn: u8) {
    let side = 0.85 * ui.metrics.emblem;
    let mut card = ui.card(Row(Space::Medium), |ui| {
        match picture {
            Some(picture) => ui.image(square(side), ImageNode::new(picture)),
            None => ui.icon(icon, side, palette::ACCENT),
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

fn draw_nearer(ui: &mut Ui, Nearer { text, share, picture }: Nearer) {
    let mut card = ui.card(Row(Space::Medium), |ui| {
        let mut words = ui.column(Space::Tiny, |ui| {
            ui.text(TextRole::SmallLabel, text);
            ui.bar(share, palette::HINT);
        });
        words.fill();
        if let Some(picture) = picture {
            ui.image(square(36.0), ImageNode::new(picture)).rounded(Radius::Small);
        }
    });
    card.padding_xy(Space::Medium, Space::Small).rounded(Radius::Medium);
}

/// Those with words, of which the first is yellow, and those with only an icon.
fn sort_buttons(buttons: Vec<Button>) -> (Vec<Button>, Vec<Button>) {
    let mut worded = Vec::new();
    let mut icons = Vec::new();
    for button in buttons {
        if button.is_labelled() {
            worded.push(button.primary_if(worded.is_empty()));
        } else {
            icons.push(button);
        }
    }
    (worded, icons)
}

/// The last row has the icons, after the challenge if there is one.
fn draw_buttons(ui: &mut Ui, buttons: Vec<Button>, mut challenge: Option<Button>) {
    let (mut worded, icons) = sort_buttons(buttons);
    debug_assert!(worded.len() + usize::from(challenge.is_some()) <= 3, "too many worded buttons");
    let has_usual_text = ui.viewport.text == 1.0;
    // A lone icon would stretch across a whole row.
    let beside_icons = match icons.len() {
        _ if !has_usual_text => None,
        1 if challenge.is_none() => worded.pop(),
        _ => challenge.take(),
    };
    ui.column(Space::Small, |ui| {
        if worded.len() > 2 || (worded.len() == 2 && !ui.viewport.is_tight()) {
            ui.buttons([worded.remove(0)]);
        }
        if !worded.is_empty() {
            ui.buttons(worded);
        }
        if let Some(challenge) = challenge {
            ui.buttons([challenge]);
        }
        match beside_icons {
            Some(button) => ui.button_row(vec![button], icons),
            None => ui.buttons(icons),
        }
    });
}
