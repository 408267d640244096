//! The bars around a board: the menu button, the figures and the tools.

use bevy::prelude::*;

use super::Progress;
use crate::game::{
    art::Icon,
    input::Action,
    navigation::{Go, Menu},
    palette,
    schedule::Step,
    ui::{Button, Control, Look, Shield, Type, Ui, at, row},
    viewport::{BOTTOM_BAR, TOP_BAR},
};

/// The least widths at which the top bar has room for labels, and for keys too.
const LABELS_WIDTH: f32 = 900.0;
const KEYS_WIDTH: f32 = 1100.0;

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
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (update_figures, update_tools).in_set(Step::Dress));
}

impl Ui<'_> {
    /// The bars. `count` names the round's count, and `more` adds figures after the time. They
    /// are `solid` when the board may pass beneath them.
    pub fn hud(&mut self, count: &str, tools: &[Tool], solid: bool, more: impl FnOnce(&mut Ui)) {
        let (size, narrow) = (self.viewport.size, self.viewport.is_narrow());
        let bar = |top: f32, height: f32, gap: f32| Node {
            padding: UiRect::horizontal(px(if size.x < LABELS_WIDTH { 10 } else { 16 })),
            justify_content: JustifyContent::Start,
            column_gap: px(gap),
            ..at(Rect::new(0.0, top, size.x, top + height))
        };
        let backing =
            || (Shield, BackgroundColor(if solid { palette::BACKDROP_EDGE } else { Color::NONE }));
        self.nest(bar(0.0, TOP_BAR, if size.x < LABELS_WIDTH { 16.0 } else { 28.0 }), |ui| {
            let menu = Button::new("menu", Go::Open(Menu::Pause)).icon(Icon::Menu);
            ui.button(ui.fit_to_top_bar(menu, ui.words.get("menu-key")));
            for (id, figure) in [(count, Figure::Count), ("time", Figure::Time)] {
                ui.readout(id, AlignItems::Start, |ui| _ = ui.text("", Type::VALUE).insert(figure));
            }
            more(ui);
            if !narrow {
                ui.nest(Node { margin: UiRect::left(auto()), ..row(8.0) }, |ui| ui.tools(tools));
            }
        })
        .insert(backing());
        if narrow {
            self.nest(bar(size.y - BOTTOM_BAR, BOTTOM_BAR, 8.0), |ui| ui.tools(tools))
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

    fn tools(&mut self, tools: &[Tool]) {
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
            self.button(button).insert(tool);
        }
    }
}

fn update_figures(progress: Res<Progress>, mut figures: Query<(&Figure, &mut Text)>) {
    for (figure, mut text) in &mut figures {
        text.set_if_neq(Text(match figure {
            Figure::Count => progress.count.to_string(),
            Figure::Time => progress.clock.to_string(),
        }));
    }
}

fn update_tools(progress: Res<Progress>, mut tools: Query<(&Tool, &mut Control)>) {
    for (tool, mut control) in &mut tools {
        let look = match tool {
            _ if progress.won => Look::Disabled,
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
