//! The bars around a board: the menu button, the figures and the tools.

use bevy::prelude::*;

use super::{Progress, clock::LOW_TIME};
use crate::game::{
    input::{Action, Gesture, key_cap},
    platform::{BOTTOM_BAR, TOP_BAR},
    profile::Prefs,
    schedule::FrameSet,
    theme::{Icon, palette},
    ui::{BlocksPointer, Button, ButtonStyle, Control, Go, Menu, TextStyle, Ui, at, row},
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

/// The parts of [`Progress`] that decide what the bars hold, and so rebuild them when they change.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(in crate::game) struct HudParts {
    clock: bool,
    lives: Option<u32>,
    countdown: bool,
    pub score: bool,
    helped: bool,
    hints_left: bool,
    shuffles_left: bool,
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
    app.init_resource::<HudParts>();
    app.add_systems(Update, choose_parts.in_set(FrameSet::SyncEntities));
    app.add_systems(Update, (update_figures, update_tools, update_bar).in_set(FrameSet::UpdateUi));
}

fn choose_parts(progress: Res<Progress>, prefs: Res<Prefs>, mut parts: ResMut<HudParts>) {
    parts.set_if_neq(HudParts {
        clock: !prefs.hide_clock && progress.mode.policy().shows_clock,
        lives: progress.lives,
        countdown: progress.countdown.is_some(),
        score: progress.score.is_some(),
        helped: progress.helped,
        hints_left: progress.hints_left.is_some(),
        shuffles_left: progress.shuffles_left.is_some(),
    });
}

impl Ui<'_> {
    /// The bars. `count` names the round's count, and `more` adds figures after the time. They
    /// are `solid` when the board may pass beneath them.
    pub fn hud(
        &mut self,
        parts: HudParts,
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
        let backing = || {
            (
                BlocksPointer,
                BackgroundColor(if solid { palette::BACKDROP_EDGE } else { Color::NONE }),
            )
        };
        self.nest(bar(0.0, TOP_BAR, if size.x < LABELS_WIDTH { 16.0 } else { 22.0 }), |ui| {
            let menu = Button::new("menu", Go::Open(Menu::Pause)).icon(Icon::Menu);
            ui.button(ui.fit_to_top_bar(menu, ui.words.get("menu-key")));
            let time = parts.clock.then_some(("time", Figure::Time));
            let score = parts.score.then_some(("score", Figure::Score));
            for (id, figure) in [(count, Figure::Count)].into_iter().chain(time).chain(score) {
                ui.readout(id, AlignItems::Start, |ui| {
                    _ = ui.text("", TextStyle::VALUE).insert(figure)
                });
            }
            if let Some(lives) = parts.lives {
                ui.icon(Icon::Heart, 20.0, palette::WARNING);
                ui.text(lives.to_string(), TextStyle::VALUE);
            }
            more(ui);
            if parts.helped && !parts.score {
                ui.readout("helped", AlignItems::Center, |ui| {
                    _ = ui.icon(Icon::Hint, 22.0, palette::HINT)
                });
            }
            if !narrow {
                ui.nest(Node { margin: UiRect::left(auto()), ..row(8.0) }, |ui| {
                    ui.tools(tools, parts)
                });
            }
        })
        .insert(backing());
        if parts.countdown {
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
            self.nest(bar(size.y - BOTTOM_BAR, BOTTOM_BAR, 8.0), |ui| ui.tools(tools, parts))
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
        let style = TextStyle::LABEL.sized(12.0).colored(palette::INK);
        self.nest(corner, |ui| _ = ui.text("", style).insert(figure))
            .insert(BackgroundColor(palette::ACCENT));
    }

    fn tools(&mut self, tools: &[Tool], parts: HudParts) {
        for &tool in tools {
            let (id, icon, action) = match tool {
                Tool::Undo => ("undo", Icon::Undo, Action::Undo),
                Tool::Redo => ("redo", Icon::Redo, Action::Redo),
                Tool::Hint => ("hint", Icon::Hint, Action::Hint),
                Tool::Shuffle => ("shuffle", Icon::Shuffle, Action::Shuffle),
                Tool::Numbers { .. } => ("numbers", Icon::Numbers, Action::ToggleNumbers),
                Tool::Zoom { .. } => ("zoom", Icon::Zoom, Action::ToggleZoom),
            };
            let button = Button::new(id, Gesture::Act(action)).icon(icon);
            let button = match tool {
                _ if self.viewport.is_narrow() => button.stacked().wide(),
                Tool::Zoom { .. } => button.unlabelled(),
                _ => self.fit_to_top_bar(button, key_cap(action).unwrap_or_default()),
            };
            let left = match tool {
                Tool::Hint => parts.hints_left.then_some(Figure::HintsLeft),
                Tool::Shuffle => parts.shuffles_left.then_some(Figure::ShufflesLeft),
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
        let style = match tool {
            _ if progress.over => ButtonStyle::Disabled,
            Tool::Hint if !progress.can_hint => ButtonStyle::Disabled,
            Tool::Shuffle if progress.shuffles_left == Some(0) => ButtonStyle::Disabled,
            Tool::Undo if !progress.can_undo => ButtonStyle::Disabled,
            Tool::Redo if !progress.can_redo => ButtonStyle::Disabled,
            Tool::Numbers { on: true } | Tool::Zoom { on: true } => ButtonStyle::Chosen,
            _ => ButtonStyle::Plain,
        };
        if control.style != style {
            control.style = style;
        }
    }
}

fn update_bar(
    progress: Res<Progress>,
    mut bars: Query<(&mut Node, &mut BackgroundColor), With<TimeBar>>,
) {
    let Some((left, length)) = progress.countdown else { return };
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
