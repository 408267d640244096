//! The result page of either puzzle.

use bevy::prelude::*;

use super::{Watch, celebration::Landing};
use crate::{
    game::{
        theme::{Icon, palette},
        ui::{Button, Go, Menu, PageBuilder, Screen, TextStyle, Ui, column, row, square},
    },
    round::{Mode, Puzzle, Round},
    save::Records,
    sound::Sound,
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
        _ if round.mode == Mode::Practice => Some("was-practice"),
        help if help.autoplay => Some("was-autoplayed"),
        help if help.is_any() => Some("was-helped"),
        _ => round.is_repeat.then_some("was-repeat"),
    }
}

impl PageBuilder<'_, '_> {
    pub fn result_page<P: Puzzle>(
        &mut self,
        round: &Round<P>,
        records: &Records,
        summary: Summary,
    ) {
        let Summary { emblem, heading, figures, note, is_best, milestone, buttons } = summary;
        let viewport = *self.viewport;
        let has_picture = matches!(emblem, Emblem::Picture(_));
        let is_split = !viewport.is_narrow() && (viewport.is_short() || has_picture);
        let (side, gap) = if viewport.is_short() {
            (52.0, 6.0)
        } else if viewport.is_narrow() {
            (64.0, 8.0)
        } else {
            (84.0, 10.0)
        };
        let room = if is_split {
            (viewport.size / Vec2::new(2.0, 1.0) - 84.0).min_element().min(380.0)
        } else {
            (viewport.size - Vec2::new(48.0, 440.0)).min_element()
        };
        let turn = if let Emblem::Stars(count) = emblem { count } else { 0 };
        let draw_emblem = |ui: &mut Ui| {
            ui.nest(Node { align_items: AlignItems::Center, ..column(0.0) }, |ui| match emblem {
                Emblem::Icon(icon) => {
                    _ = ui.icon(
                        icon,
                        side,
                        if round.is_won() { palette::ACCENT } else { palette::WARNING },
                    )
                }
                Emblem::Stars(count) => ui.landing_stars(count, side),
                Emblem::Picture(draw) => draw(ui, Vec2::splat(room.max(60.0))),
            });
        };
        let draw_words = |ui: &mut Ui| {
            ui.centred(heading, TextStyle::HEADING);
            if is_best {
                ui.centred("new-best", TextStyle::VALUE.colored(palette::ACCENT))
                    .insert(Landing { turn, sound: Sound::Star(3) });
            }
            if !figures.is_empty() {
                ui.figures(&figures);
            }
            if let Some(note) = &note {
                ui.text(note, TextStyle::BODY.sized(14.0))
                    .insert(TextLayout::justify(Justify::Center));
            }
        };
        let half = || Node { justify_content: JustifyContent::Center, ..column(gap) };
        self.menu(if is_split { 820.0 } else { 380.0 }, |ui| {
            ui.columns(if is_split { 2 } else { 1 }, |ui| {
                ui.nest(half(), |ui| {
                    draw_emblem(ui);
                    if !has_picture {
                        draw_words(ui);
                    }
                });
                ui.nest(half(), |ui| {
                    if has_picture {
                        draw_words(ui);
                    }
                    if let Some(milestone) = milestone {
                        ui.milestone(milestone, turn + u8::from(is_best));
                    }
                    ui.result_buttons(round, records, buttons);
                });
            });
        });
    }
}

impl Ui<'_> {
    fn landing_stars(&mut self, count: u8, side: f32) {
        let spoken = self.spoken_stars(count);
        self.nest(row(0.0), |ui| {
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
        })
        .insert(spoken);
    }

    fn milestone(&mut self, Milestone { heading, text, picture }: Milestone, turn: u8) {
        let (padding, border_radius) = (UiRect::all(px(6)), BorderRadius::all(px(14)));
        let side = if self.viewport.is_tight() { 52.0 } else { 76.0 };
        self.nest(Node { padding, border_radius, border: UiRect::all(px(2)), ..row(12.0) }, |ui| {
            match picture {
                Some(picture) => ui.image(
                    Node { border_radius: BorderRadius::all(px(9)), ..square(side) },
                    ImageNode::new(picture),
                ),
                None => ui.icon(Icon::Trophy, side, palette::ACCENT),
            };
            ui.nest(column(0.0), |ui| {
                ui.say(heading, TextStyle::LABEL.colored(palette::ACCENT));
                ui.text(text, TextStyle::VALUE);
            });
        })
        .insert((
            BackgroundColor(palette::CARD),
            BorderColor::all(palette::ACCENT),
            Landing { turn, sound: Sound::Fanfare },
        ));
    }

    fn result_buttons<P: Puzzle>(
        &mut self,
        round: &Round<P>,
        records: &Records,
        mut buttons: Vec<Button>,
    ) {
        let mut share = Some(self.share_board(round));
        if let Mode::Daily(day) = round.mode {
            buttons = Vec::from_iter(self.share_daily(P::KIND, day, records));
            buttons.push(Button::new("daily", Go::Open(Menu::Daily)));
            share = None;
        }
        let mut buttons = buttons.into_iter();
        self.nest(column(8.0), |ui| {
            if let Some(first) = buttons.next() {
                ui.button(first.primary());
            }
            ui.button_grid(buttons.len().max(1) as u16, buttons);
            let title = Button::new("title-screen", Go::To(Screen::Title));
            let replay = (round.history.cursor() > 0).then(|| Button::new("replay", Watch(None)));
            let others: Vec<_> =
                replay.into_iter().chain(share).chain([title]).map(Button::small).collect();
            ui.button_grid(others.len() as u16, others);
        });
    }
}
