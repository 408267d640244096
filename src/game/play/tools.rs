//! The buttons that act on a round.

use bevy::prelude::*;

use super::{HudParts, Progress, hud::Figure};
use crate::game::{
    input::{Action, Device, Gesture},
    schedule::FrameSet,
    theme::{Icon, palette},
    ui::{BlocksPointer, Button, ButtonStyle, Control, TextStyle, Ui, at},
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Tool {
    Undo,
    Redo,
    Hint { on: bool },
    Shuffle,
    Numbers { on: bool },
    Zoom { on: bool },
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_styles.in_set(FrameSet::UpdateUi));
}

impl Ui<'_> {
    /// They go when the round is over, which leaves the scene in view.
    pub(super) fn tools(&mut self, tools: &[Tool], parts: HudParts) {
        let is_row = self.viewport.is_tall();
        let bar = Node {
            flex_direction: if is_row { FlexDirection::Row } else { FlexDirection::Column },
            justify_content: if is_row { JustifyContent::Center } else { JustifyContent::End },
            padding: if is_row {
                UiRect::horizontal(px(8))
            } else {
                UiRect::new(px(0), px(4), px(0), px(8))
            },
            column_gap: px(7),
            row_gap: px(8),
            ..at(self.viewport.tool_bar())
        };
        self.nest(bar, |ui| {
            tools.iter().filter(|_| !parts.over).for_each(|&tool| ui.tool(tool, parts))
        })
        .insert(BlocksPointer);
    }

    fn tool(&mut self, tool: Tool, parts: HudParts) {
        let (id, icon, action, left) = match tool {
            Tool::Undo => ("undo", Icon::Undo, Action::Undo, None),
            Tool::Redo => ("redo", Icon::Redo, Action::Redo, None),
            Tool::Hint { .. } => {
                ("hint", Icon::Hint, Action::Hint, parts.hints_left.then_some(Figure::HintsLeft))
            }
            Tool::Shuffle => (
                "shuffle",
                Icon::Shuffle,
                Action::Shuffle,
                parts.shuffles_left.then_some(Figure::ShufflesLeft),
            ),
            Tool::Numbers { .. } => ("numbers", Icon::Numbers, Action::ToggleNumbers, None),
            Tool::Zoom { .. } => ("zoom", Icon::Zoom, Action::ToggleZoom, None),
        };
        let button = Button::new(id, Gesture::Act(action)).icon(icon).floating();
        let button = match tool {
            Tool::Hint { on } | Tool::Numbers { on } | Tool::Zoom { on } if on => {
                button.option(true)
            }
            _ => button,
        };
        let button = if self.viewport.is_tall() {
            button.stacked().wide().with_node(|node| node.max_width = px(140))
        } else if self.viewport.is_short() {
            button.unlabelled().with_node(|node| node.width = px(68))
        } else {
            button.stacked().with_node(|node| node.width = px(68))
        };
        // An upright screen has room for a gamepad's prompts only in place of the label.
        let button = match (parts.prompts.of(action), self.viewport.is_tall()) {
            (Some(prompt), false) => button.key(prompt),
            (Some(prompt), true) if parts.prompts.device == Device::Pad => {
                button.spoken(self.words.get(id)).label(prompt)
            }
            _ => button,
        };
        self.button_with(button, |ui| left.into_iter().for_each(|left| ui.badge(left)))
            .insert(tool);
    }

    /// A small number on a button's corner.
    fn badge(&mut self, figure: Figure) {
        let corner = Node {
            left: auto(),
            right: px(-4),
            border_radius: BorderRadius::MAX,
            ..at(Rect::new(0.0, -6.0, 21.0, 15.0))
        };
        let style = TextStyle::LABEL.sized(13.0).colored(palette::INK);
        self.nest(corner, |ui| _ = ui.text("", style).insert(figure))
            .insert(BackgroundColor(palette::ACCENT));
    }
}

fn update_styles(progress: Res<Progress>, mut tools: Query<(&Tool, &mut Control)>) {
    for (tool, mut control) in &mut tools {
        let style = match tool {
            Tool::Hint { .. } if !progress.can_hint => ButtonStyle::Disabled,
            Tool::Shuffle if progress.shuffles_left == Some(0) => ButtonStyle::Disabled,
            Tool::Undo if !progress.can_undo => ButtonStyle::Disabled,
            Tool::Redo if !progress.can_redo => ButtonStyle::Disabled,
            Tool::Hint { on: true } | Tool::Numbers { on: true } | Tool::Zoom { on: true } => {
                ButtonStyle::Chosen
            }
            _ => ButtonStyle::Floating,
        };
        if control.style != style {
            control.style = style;
        }
    }
}
