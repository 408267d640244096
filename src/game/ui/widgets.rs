//! Pieces that several pages are made of.

use bevy::prelude::*;

use super::{
    Button, ButtonStyle, Go, Spoken, TextStyle, Ui, builder::square, column, navigation::Unfold,
    row, wrapping_row,
};
use crate::{
    game::{
        profile::{Prefer, SaveTrouble},
        theme::{Icon, palette},
    },
    save::{Settings, Unsaved},
};

impl Ui<'_> {
    /// A dark, translucent panel over the scene, laid out like `node`.
    pub fn panel(&mut self, node: Node, build: impl FnOnce(&mut Ui)) -> EntityCommands<'_> {
        let mut panel = self.nest(Node { border: UiRect::all(px(1)), ..node }, build);
        panel.insert((BackgroundColor(palette::PANEL), BorderColor::all(palette::PANEL_EDGE)));
        panel
    }

    /// A small panel, as high as a button, with its contents in a row.
    pub fn pill(&mut self, build: impl FnOnce(&mut Ui)) -> EntityCommands<'_> {
        self.panel(pill(self.viewport.is_narrow()), build)
    }

    /// A raised part of a panel, laid out like `node`.
    pub fn card(&mut self, node: Node, build: impl FnOnce(&mut Ui)) -> EntityCommands<'_> {
        let tight = self.viewport.is_tight();
        let padding = UiRect::all(px(if tight { 10 } else { 18 }));
        let mut card =
            self.nest(Node { padding, border_radius: BorderRadius::all(px(18)), ..node }, build);
        card.insert(BackgroundColor(palette::CARD));
        card
    }

    /// Equal columns side by side, or on a narrow screen one under the other.
    pub fn columns(&mut self, count: u16, build: impl FnOnce(&mut Ui)) {
        let tight = self.viewport.is_tight();
        let gap = if tight { 10.0 } else { 16.0 };
        if self.viewport.is_narrow() {
            self.nest(column(gap), build);
        } else {
            self.grid(count, gap, build);
        }
    }

    /// Equal cells, `count` to a row.
    pub fn grid(&mut self, count: u16, gap: f32, build: impl FnOnce(&mut Ui)) {
        let grid_template_columns = RepeatedGridTrack::flex(count, 1.0);
        let align_items = AlignItems::Stretch;
        self.nest(
            Node { display: Display::Grid, grid_template_columns, align_items, ..row(gap) },
            build,
        );
    }

    /// Equal buttons, `count` to a row.
    pub fn button_grid(&mut self, count: u16, buttons: impl IntoIterator<Item = Button>) {
        self.grid(count, 8.0, |ui| {
            for button in buttons {
                ui.button(button.wide());
            }
        });
    }

    /// A fixed `room`, in which things are placed with [`super::at`].
    pub fn canvas(&mut self, room: Vec2, build: impl FnOnce(&mut Ui)) {
        let (width, height) = (px(room.x), px(room.y));
        self.nest(
            Node { width, height, flex_shrink: 0.0, align_self: AlignSelf::Center, ..default() },
            |ui| {
                ui.keep_text_size();
                build(ui);
            },
        )
        .insert(Spoken(String::new()));
    }

    /// A page's title, after its way back and before anything that `more` adds.
    pub fn header(&mut self, id: &str, more: impl FnOnce(&mut Ui)) {
        let size = if self.viewport.is_narrow() { 20.0 } else { 26.0 };
        self.nest(wrapping_row(8.0), |ui| {
            ui.button(Button::new("back", Go::Back).icon(Icon::Back).unlabelled());
            let rest = Node { flex_grow: 1.0, margin: UiRect::left(px(4)), ..default() };
            ui.say(id, TextStyle::HEADING.sized(size)).insert(rest);
            more(ui);
        });
    }

    pub fn centred(&mut self, id: &str, style: TextStyle) -> EntityCommands<'_> {
        let mut text = self.say(id, style);
        text.insert(TextLayout::justify(Justify::Center));
        text
    }

    /// A name at the left, and its controls at the right.
    pub fn setting(&mut self, id: &str, controls: impl FnOnce(&mut Ui)) {
        self.nest(wrapping_row(8.0), |ui| {
            ui.say(id, TextStyle::LABEL).insert(Node { flex_grow: 1.0, ..default() });
            ui.nest(Node { width: px(176), ..row(8.0) }, controls);
        });
    }

    /// A number between a minus and a plus. `step` gives the message for −1 or +1, and whether it
    /// would change anything.
    pub fn stepper<M: Message + Clone>(
        &mut self,
        id: &str,
        value: i32,
        step: impl Fn(i32) -> (M, bool),
    ) {
        let button = |ui: &mut Ui, word: &str, icon: Icon, by: i32| {
            let (message, possible) = step(by);
            let button = Button::new(format!("{id}-{word}"), message).label(format!(
                "{}: {}",
                ui.words.get(id),
                ui.words.get(&format!("step.{word}"))
            ));
            ui.button(button.icon(icon).unlabelled().style_if(!possible, ButtonStyle::Disabled));
        };
        self.setting(id, |ui| {
            button(ui, "fewer", Icon::Minus, -1);
            let middle = Node { flex_grow: 1.0, align_items: AlignItems::Center, ..column(0.0) };
            ui.nest(middle, |ui| _ = ui.text(value.to_string(), TextStyle::VALUE));
            button(ui, "more", Icon::Plus, 1);
        });
    }

    /// A small caption over whatever `value` adds.
    pub fn readout(&mut self, id: &str, align_items: AlignItems, value: impl FnOnce(&mut Ui)) {
        self.nest(Node { align_items, flex_shrink: 0.0, ..column(1.0) }, |ui| {
            let caption = ui.words.get(id).to_uppercase();
            ui.text(caption, TextStyle::CAPTION.sized(11.0)).insert(TextLayout::no_wrap());
            ui.nest(row(5.0), value);
        });
    }

    /// A row of captioned figures.
    pub fn figures(&mut self, figures: &[(&str, String)]) {
        self.nest(
            Node { justify_content: JustifyContent::SpaceEvenly, ..wrapping_row(8.0) },
            |ui| {
                for (id, value) in figures {
                    ui.readout(id, AlignItems::Center, |ui| _ = ui.text(value, TextStyle::HEADING));
                }
            },
        );
    }

    /// Columns by rows, as people write it.
    pub fn size_text(&self, columns: i32, rows: i32) -> String {
        self.words.with("size", &[("columns", columns.into()), ("rows", rows.into())])
    }

    /// A setting with one button for each of a few values, by the ids of their labels.
    pub fn choice<M: Message + Clone>(
        &mut self,
        id: &str,
        options: impl IntoIterator<Item = (String, bool, M)>,
    ) {
        let options: Vec<_> = options.into_iter().collect();
        let width = self.viewport.text
            * if options.len() > 2 { 64.0 * options.len() as f32 } else { 176.0 };
        self.nest(wrapping_row(6.0), |ui| {
            ui.say(id, TextStyle::LABEL).insert(Node { flex_grow: 1.0, ..default() });
            ui.nest(
                Node {
                    width: px(width),
                    max_width: percent(100),
                    align_items: AlignItems::Stretch,
                    ..row(4.0)
                },
                |ui| {
                    for (option, is_chosen, message) in options {
                        let (button, label) =
                            (Button::new(format!("{id}/{option}"), message), ui.words.get(&option));
                        let spoken = format!("{}: {label}", ui.words.get(id));
                        ui.button(
                            button.label(label).spoken(spoken).wide().small().option(is_chosen),
                        );
                    }
                },
            );
        });
    }

    /// A setting that is on or off.
    pub fn toggle(&mut self, id: &str, on: bool, flip: impl Message + Clone) {
        self.nest(row(8.0), |ui| {
            ui.nest(Node { flex_grow: 1.0, flex_basis: px(0), ..column(0.0) }, |ui| {
                ui.say(id, TextStyle::LABEL);
                ui.say(&format!("{id}.about"), TextStyle::CAPTION);
            });
            ui.button_with(Button::new(id, flip).switch(on), |ui| {
                let track = Node {
                    width: px(50),
                    height: px(28),
                    padding: UiRect::all(px(3)),
                    border_radius: BorderRadius::MAX,
                    justify_content: if on { JustifyContent::End } else { JustifyContent::Start },
                    ..row(0.0)
                };
                let knob = Node { border_radius: BorderRadius::MAX, ..square(22.0) };
                ui.nest(track, |ui| {
                    _ = ui
                        .add((knob, BackgroundColor(if on { palette::INK } else { palette::TEXT })))
                })
                .insert(BackgroundColor(if on {
                    palette::HINT
                } else {
                    palette::DISABLED_TEXT
                }));
            });
        });
    }

    /// A button that shows or hides the rarer choices of a page.
    pub fn custom(&mut self, is_open: bool) {
        let button = Button::new("custom", Unfold).icon(Icon::Sliders);
        self.button(button.option(is_open));
    }

    pub fn spoken_stars(&self, count: u8) -> Spoken {
        Spoken(self.words.with("said-stars", &[("count", count.into())]))
    }

    /// Three stars, of which `count` shine.
    pub fn stars(&mut self, count: u8, side: f32) {
        let spoken = self.spoken_stars(count);
        self.nest(Node { justify_content: JustifyContent::Center, ..row(0.0) }, |ui| {
            for star in 0..3 {
                ui.icon(
                    Icon::Star,
                    side,
                    if star < count { palette::ACCENT } else { palette::DISABLED_TEXT },
                );
            }
        })
        .insert(spoken);
    }
}

impl Ui<'_> {
    /// A switch for the setting that `field` picks.
    pub fn switch(
        &mut self,
        id: &str,
        mut settings: Settings,
        field: fn(&mut Settings) -> &mut bool,
    ) {
        self.toggle(
            id,
            *field(&mut settings),
            Prefer::to(move |settings| *field(settings) ^= true),
        );
    }

    /// A line that stays on a page for as long as progress cannot be saved.
    pub fn save_trouble(&mut self, trouble: &SaveTrouble) {
        if trouble.0.is_some() {
            let id = if let Some(Unsaved::Photo(_)) = trouble.0 {
                "photo-unsaved"
            } else {
                "progress-unsaved"
            };
            self.centred(id, TextStyle::LABEL.sized(13.0).colored(palette::WARNING));
        }
    }
}

pub(in crate::game) fn pill(is_narrow: bool) -> Node {
    let padding = UiRect::horizontal(px(if is_narrow { 9 } else { 16 }));
    Node {
        height: px(44),
        padding,
        border_radius: BorderRadius::all(px(14)),
        flex_shrink: 0.0,
        ..row(if is_narrow { 5.0 } else { 8.0 })
    }
}
