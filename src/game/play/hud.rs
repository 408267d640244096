//! What stands around a board: the pause button, the round's name, its figures and its tools.

use bevy::prelude::*;

use super::{Progress, Tool};
use crate::{
    game::{
        input::Prompts,
        platform::TOP_BAR,
        profile::Prefs,
        schedule::FrameSet,
        theme::{Icon, palette},
        ui::{BlocksPointer, Button, Go, Menu, Spoken, TextStyle, Ui, at, column, row},
    },
    round::as_clock,
};

/// The least width at which the top bar has room for the round's name.
const NAME_WIDTH: f32 = 960.0;

/// The parts of [`Progress`] that decide what the bars hold, and so rebuild them when they change.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(in crate::game) struct HudParts {
    clock: bool,
    lives: Option<u32>,
    countdown: bool,
    /// The score to beat, in a round that has a score.
    score: Option<u32>,
    helped: bool,
    pub(super) hints_left: bool,
    pub(super) shuffles_left: bool,
    pub(super) over: bool,
    pub prompts: Prompts,
}

/// What the top bar calls a round.
pub(in crate::game) struct Nameplate {
    pub name: String,
    pub detail: String,
    /// The id of what the round counts.
    pub count: &'static str,
    /// A reminder of the rules.
    pub icon: Option<Icon>,
}

/// A text that follows [`Progress`].
#[derive(Component)]
pub(super) enum Figure {
    Count,
    Time,
    TimeLeft,
    Score,
    Combo,
    HintsLeft,
    ShufflesLeft,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HudParts>();
    app.add_systems(Update, choose_parts.in_set(FrameSet::SyncEntities));
    app.add_systems(Update, update_figures.in_set(FrameSet::UpdateUi));
}

fn choose_parts(
    progress: Res<Progress>,
    (prefs, prompts): (Res<Prefs>, Res<Prompts>),
    mut parts: ResMut<HudParts>,
) {
    parts.set_if_neq(HudParts {
        clock: !prefs.hide_clock && progress.mode.policy().shows_clock,
        lives: progress.lives,
        countdown: progress.countdown.is_some(),
        score: progress.score.map(|_| progress.score_to_beat),
        helped: progress.helped,
        hints_left: progress.hints_left.is_some(),
        shuffles_left: progress.shuffles_left.is_some(),
        over: progress.over,
        prompts: *prompts,
    });
}

impl Ui<'_> {
    pub fn hud(&mut self, parts: HudParts, nameplate: Nameplate, tools: &[Tool]) {
        let viewport = self.viewport;
        let has_side_ring = !viewport.is_tight() && !viewport.is_tall();
        self.top_bar(|ui| {
            if viewport.size.x >= NAME_WIDTH {
                ui.nameplate(&nameplate.name, &nameplate.detail);
            }
            ui.nest(
                Node { flex_grow: 1.0, justify_content: JustifyContent::Center, ..row(0.0) },
                |ui| {
                    if parts.countdown {
                        ui.countdown();
                    } else if parts.clock {
                        ui.pill(|ui| _ = ui.text("", TextStyle::VALUE).insert(Figure::Time));
                    }
                },
            );
            ui.standing(parts, &nameplate);
            if parts.score.is_some() && !has_side_ring {
                ui.combo_ring(44.0);
            }
        });
        if parts.score.is_some() && has_side_ring {
            let Rect { min, max } = viewport.tool_bar();
            self.nest(at(Rect::new(min.x, min.y, max.x - 4.0, min.y + 76.0)), |ui| {
                ui.combo_ring(68.0)
            });
        }
        self.tools(tools, parts);
    }

    /// The row along the top: the pause button, and then whatever `more` adds.
    pub fn top_bar(&mut self, more: impl FnOnce(&mut Ui)) {
        let bar = Node {
            padding: UiRect::horizontal(px(8)),
            justify_content: JustifyContent::Start,
            column_gap: px(if self.viewport.is_narrow() { 5 } else { 10 }),
            ..at(Rect::new(0.0, 0.0, self.viewport.size.x, TOP_BAR))
        };
        self.nest(bar, |ui| {
            ui.button(
                Button::new("menu", Go::Open(Menu::Pause))
                    .icon(Icon::Pause)
                    .unlabelled()
                    .floating(),
            );
            more(ui);
        })
        .insert(BlocksPointer);
    }

    pub fn nameplate(&mut self, name: &str, detail: &str) {
        self.pill(|ui| {
            ui.text(name, TextStyle::LABEL.sized(16.0)).insert(TextLayout::no_wrap());
            if !detail.is_empty() {
                ui.text(detail, TextStyle::BODY.sized(13.0)).insert(TextLayout::no_wrap());
            }
        });
    }

    /// The lives, the count and the score, as far as there is room.
    fn standing(&mut self, parts: HudParts, nameplate: &Nameplate) {
        let is_crowded = self.viewport.is_narrow() && parts.score.is_some();
        if let Some(lives) = parts.lives {
            let spoken = self.words.with("said-lives", &[("count", lives.into())]);
            self.pill(|ui| {
                ui.icon(Icon::Heart, 18.0, palette::WARNING);
                ui.text(lives.to_string(), TextStyle::VALUE).insert(Spoken(spoken));
            });
        }
        if parts.helped && parts.score.is_none() {
            self.pill(|ui| {
                ui.icon(Icon::Hint, 20.0, palette::HINT);
                if !ui.viewport.is_narrow() {
                    ui.say("helped", TextStyle::BODY.sized(13.0));
                }
            });
        }
        if !is_crowded {
            self.pill(|ui| {
                nameplate.icon.iter().for_each(|&icon| _ = ui.icon(icon, 20.0, palette::HINT));
                ui.captioned(Figure::Count, 19.0, ui.words.get(nameplate.count));
            });
        }
        if let Some(best) = parts.score {
            let caption = self
                .words
                .with(if best > 0 { "best-score" } else { "points" }, &[("best", best.into())]);
            self.pill(|ui| ui.captioned(Figure::Score, 24.0, caption));
        }
    }

    /// A figure with its caption beside it, or on a narrow screen under it.
    fn captioned(&mut self, figure: Figure, size: f32, caption: String) {
        let (node, size, caption_size) = match self.viewport.is_narrow() {
            true => (Node { align_items: AlignItems::Center, ..column(0.0) }, 17.0, 11.0),
            false => (row(8.0), size, 13.0),
        };
        self.nest(node, |ui| {
            ui.text("", TextStyle::VALUE.sized(size)).insert(figure);
            ui.text(caption, TextStyle::BODY.sized(caption_size)).insert(TextLayout::no_wrap());
        });
    }

    /// A question with its answers, in the place of the notices. The board stays playable.
    pub fn offer(&mut self, id: &str, answers: impl IntoIterator<Item = Button>) {
        let (area, is_tight) =
            (self.viewport.notice_area().inflate(-2.0), self.viewport.is_tight());
        let (layout, padding) = match self.viewport.has_notice_column() {
            true => (column(6.0), UiRect::all(px(8))),
            false => (row(if is_tight { 5.0 } else { 12.0 }), UiRect::all(px(3)).with_left(px(12))),
        };
        let node = Node {
            padding,
            max_width: percent(100),
            border_radius: BorderRadius::all(px(15)),
            ..layout
        };
        self.nest(at(area), |ui| {
            ui.panel(node, |ui| {
                ui.follow_text_size();
                ui.say(id, TextStyle::LABEL.sized(if is_tight { 12.0 } else { 18.0 }));
                ui.keep_text_size();
                for button in answers {
                    ui.button(if is_tight {
                        button.small().with_node(|node| node.padding = UiRect::horizontal(px(8)))
                    } else {
                        button
                    });
                }
            })
            .insert(BlocksPointer);
        });
    }
}

fn update_figures(progress: Res<Progress>, mut figures: Query<(&Figure, &mut Text)>) {
    for (figure, mut text) in &mut figures {
        text.set_if_neq(Text(match figure {
            Figure::Count => progress.count.to_string(),
            Figure::Time => progress.clock.to_string(),
            // Rounded up, so that it reaches zero only when the time has run out.
            Figure::TimeLeft => as_clock(
                progress.countdown.unwrap_or_default().0 + std::time::Duration::from_millis(999),
            ),
            Figure::Score => progress.score.unwrap_or(0).to_string(),
            Figure::Combo => progress.combo.map_or(String::new(), |(times, _)| format!("×{times}")),
            Figure::HintsLeft => progress.hints_left.unwrap_or(0).to_string(),
            Figure::ShufflesLeft => progress.shuffles_left.unwrap_or(0).to_string(),
        }));
    }
}
