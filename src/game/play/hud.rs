//! The bars around a board: the menu button, the figures and the tools.

use bevy::prelude::*;

use super::{LOW_TIME, Progress};
use crate::game::{
    art::Icon,
    input::Action,
    navigation::{Go, Menu},
    palette,
    profile::Prefs,
    schedule::Step,
    ui::{Button, Control, Look, Shield, Type, Ui, at, row},
    viewport::{BOTTOM_BAR, TOP_BAR},
};

/// The least widths at which the top bar has room for labels, and for keys too.
const LABELS_WIDTH: f32 = 1100.0;
const KEYS_WIDTH: f32 = 1280.0;

/// A button that acts on the round.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Tool {
    Undo,
    Redo,
    Hint,
    Shuffle,
    Numbers { on: bool },
    Zoom { on: bool },
}

#[derive(Component)]
enum Figure {
    Count,
    Time,
    Score,
    HintsLeft,
    ShufflesLeft,
}

#[derive(Component)]
struct TimeBar;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (update_figures, update_tools, update_bar).in_set(Step::Dress));
}

impl Ui<'_> {
    /// The bars. `count` names the round's count, and `more` adds figures after the time. They
    /// are `solid` when the board may pass beneath them.
    pub fn hud(
        &mut self,
        (progress, prefs): (&Progress, &Prefs),
        count: &str,
        tools: &[Tool],
        solid: bool,
        more: impl FnOnce(&mut Ui),
    ) {
        let (size, narrow) = (self.viewport.size, self.viewport.is_narrow());
        let bar = |top: f32, height: f32, gap: f32| Node {
            padding: UiRect::horizontal(px(if size.x < LABELS_WIDTH { 10 } else { 16 })),
            justify_content: JustifyContent::Start,
            column_gap: px(gap),
            ..at(Rect::new(0.0, top, size.x, top + height))
        };
        let backing =
            || (Shield, BackgroundColor(if solid { palette::BACKDROP_EDGE } else { Color::NONE }));
        self.nest(bar(0.0, TOP_BAR, if size.x < LABELS_WIDTH { 16.0 } else { 22.0 }), |ui| {
            let menu = Button::new("menu", Go::Open(Menu::Pause)).icon(Icon::Menu);
            ui.button(ui.fit_to_top_bar(menu, ui.words.get("menu-key")));
            let time = (!prefs.hide_clock).then_some(("time", Figure::Time));
            let score = progress.score.map(|_| ("score", Figure::Score));
            for (id, figure) in [(count, Figure::Count)].into_iter().chain(time).chain(score) {
                ui.readout(id, AlignItems::Start, |ui| _ = ui.text("", Type::VALUE).insert(figure));
            }
            more(ui);
            if !narrow {
                ui.nest(Node { margin: UiRect::left(auto()), ..row(8.0) }, |ui| {
                    ui.tools(tools, progress)
                });
            }
        })
        .insert(backing());
        if progress.bar.is_some() {
            let track = Node {
                justify_content: JustifyContent::Start,
                ..at(Rect::new(0.0, 0.0, size.x, 5.0))
            };
            self.nest(track, |ui| {
                _ = ui.add((TimeBar, Node { height: percent(100), ..default() }))
            })
            .insert(BackgroundColor(palette::WELL));
        }
        if narrow {
            self.nest(bar(size.y - BOTTOM_BAR, BOTTOM_BAR, 8.0), |ui| ui.tools(tools, progress))
                .insert(backing());
        }
    }

    fn fit_to_top_bar(&self, button: Button, key: String) -> Button {
        match self.viewport.size.x {
            ..LABELS_WIDTH => button.unlabelled(),
            ..KEYS_WIDTH => button,
            _ => button.key(key),
        }
    }

    /// A small number on a button's corner.
    fn badge(&mut self, figure: Figure) {
        let corner = Node {
            left: auto(),
            right: px(-4),
            border_radius: BorderRadius::MAX,
            ..at(Rect::new(0.0, -3.0, 18.0, 15.0))
        };
        let style = Type::LABEL.sized(12.0).colored(palette::INK);
        self.nest(corner, |ui| _ = ui.text("", style).insert(figure))
            .insert(BackgroundColor(palette::ACCENT));
    }

    fn tools(&mut self, tools: &[Tool], progress: &Progress) {
        for &tool in tools {
            let (id, icon, key, action) = match tool {
                Tool::Undo => ("undo", Icon::Undo, "Z", Action::Undo),
                Tool::Redo => ("redo", Icon::Redo, "Y", Action::Redo),
                Tool::Hint => ("hint", Icon::Hint, "H", Action::Hint),
                Tool::Shuffle => ("shuffle", Icon::Shuffle, "S", Action::Shuffle),
                Tool::Numbers { .. } => ("numbers", Icon::Numbers, "N", Action::ToggleNumbers),
                Tool::Zoom { .. } => ("zoom", Icon::Zoom, "+", Action::ToggleZoom),
            };
            let button = Button::new(id, action).icon(icon);
            let button = match tool {
                _ if self.viewport.is_narrow() => button.stacked().wide(),
                Tool::Zoom { .. } => button.unlabelled(),
                _ => self.fit_to_top_bar(button, key.to_owned()),
            };
            let left = match tool {
                Tool::Hint => progress.hints_left.map(|_| Figure::HintsLeft),
                Tool::Shuffle => progress.shuffles_left.map(|_| Figure::ShufflesLeft),
                _ => None,
            };
            self.button_with(button, |ui| {
                if let Some(left) = left {
                    ui.badge(left);
                }
            })
            .insert(tool);
        }
    }
}

fn update_figures(progress: Res<Progress>, mut figures: Query<(&Figure, &mut Text)>) {
    for (figure, mut text) in &mut figures {
        text.set_if_neq(Text(match figure {
            Figure::Count => progress.count.to_string(),
            Figure::Time => progress.clock.to_string(),
            Figure::Score => progress.score.unwrap_or(0).to_string(),
            Figure::HintsLeft => progress.hints_left.unwrap_or(0).to_string(),
            Figure::ShufflesLeft => progress.shuffles_left.unwrap_or(0).to_string(),
        }));
    }
}

fn update_tools(progress: Res<Progress>, mut tools: Query<(&Tool, &mut Control)>) {
    for (tool, mut control) in &mut tools {
        let look = match tool {
            _ if progress.over => Look::Disabled,
            Tool::Hint if progress.hints_left == Some(0) => Look::Disabled,
            Tool::Shuffle if progress.shuffles_left == Some(0) => Look::Disabled,
            Tool::Undo if !progress.can_undo => Look::Disabled,
            Tool::Redo if !progress.can_redo => Look::Disabled,
            Tool::Numbers { on: true } | Tool::Zoom { on: true } => Look::Chosen,
            _ => Look::Plain,
        };
        if control.look != look {
            control.look = look;
        }
    }
}

fn update_bar(
    progress: Res<Progress>,
    mut bars: Query<(&mut Node, &mut BackgroundColor), With<TimeBar>>,
) {
    let Some((left, length)) = progress.bar else { return };
    // In steps, so that the page is not laid out again in every frame.
    let width = percent((500.0 * left.div_duration_f32(length)).ceil() / 5.0);
    for (node, mut color) in &mut bars {
        node.map_unchanged(|node| &mut node.width).set_if_neq(width);
        color.set_if_neq(BackgroundColor(if left <= LOW_TIME {
            palette::WARNING
        } else {
            palette::HINT
        }));
    }
}
