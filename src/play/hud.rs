//! What stands around a board: the pause button, the round's name, its figures and its tools.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::{
    round::as_clock,
    save::{Stake, Target},
};

use super::{
    Progress, Tool,
    gauges::{as_countdown, countdown, par_time},
    tools::tool_bar,
};
use crate::{
    i18n::Locale,
    input::Prompts,
    language::{MessageId, format_msg, msg},
    platform::TOP_BAR,
    profile::Prefs,
    schedule::FrameSet,
    states::Menu,
    theme::{Icon, Space, TextRole, palette},
    ui::{BlocksPointer, Button, Column, Go, Row, Spoken, Ui},
};

/// The least width at which the top bar has room for the round's name.
pub const NAME_WIDTH: f32 = 960.0;

/// The parts of [`Progress`] that decide what the bars hold, and so rebuild them when they change.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct HudParts {
    clock: bool,
    lives: Option<u32>,
    pub countdown: bool,
    par: bool,
    stake: Option<Stake>,
    /// The score to beat, in a round that has a score.
    score: Option<u32>,
    helped: bool,
    pub(super) hints_left: bool,
    pub(super) shuffles_left: bool,
    pub(super) over: bool,
    pub prompts: Prompts,
}

/// What the top bar calls a round.
pub struct Nameplate {
    pub name: String,
    pub detail: String,
    /// The id of what the round counts.
    pub count: MessageId,
    /// A reminder of the rules.
    pub icon: Option<Icon>,
    /// Whether the name is short, and must be shown even on a phone.
    pub is_name_kept: bool,
    /// The id of a word that must stay in sight.
    pub badge: Option<MessageId>,
}

/// A text that follows [`Progress`].
#[derive(Component)]
pub(super) enum Figure {
    Count,
    /// The id of what is counted, which agrees with the count.
    Unit(MessageId),
    Time,
    TimeLeft,
    /// Par counts as the time beside it does: it is a mark for a clock, and runs down with a countdown.
    Par,
    Score,
    HintsLeft,
    ShufflesLeft,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HudParts>();
    app.add_systems(Update, choose_parts.in_set(FrameSet::PreparePage));
    app.add_systems(Update, update_figures.in_set(FrameSet::UpdateUi));
}

fn choose_parts(
    progress: Res<Progress>,
    prefs: Res<Prefs>,
    prompts: Res<Prompts>,
    mut parts: ResMut<HudParts>,
) {
    parts.set_if_neq(HudParts {
        clock: !prefs.hide_clock && progress.mode.shows_clock(),
        lives: progress.lives,
        countdown: progress.countdown.is_some(),
        par: progress.par.is_some(),
        stake: progress.stake,
        score: progress.score.map(|_| progress.score_to_beat),
        helped: progress.helped,
        hints_left: progress.hints_left.is_some(),
        shuffles_left: progress.shuffles_left.is_some(),
        over: progress.over,
        prompts: *prompts,
    });
}

impl Nameplate {
    pub fn new(name: String, detail: String, count: MessageId) -> Self {
        Self { name, detail, count, icon: None, is_name_kept: false, badge: None }
    }
}

pub fn hud(ui: &mut Ui, parts: HudParts, nameplate: Nameplate, tools: &[Tool]) {
    let viewport = ui.viewport;
    top_bar(ui, |ui| {
        if viewport.size.x >= NAME_WIDTH {
            ui.pill(|ui| {
                ui.text(TextRole::Label, &nameplate.name).no_wrap();
                if !nameplate.detail.is_empty() {
                    ui.text(TextRole::SmallBody, &nameplate.detail).no_wrap();
                }
            });
        } else if nameplate.is_name_kept {
            let mut pill = ui.pill(|ui| {
                ui.text(TextRole::SmallLabel, &nameplate.name).no_wrap();
            });
            pill.padding_xy(Space::Medium, Space::None);
        }
        ui.row(Space::None, |ui| clock(ui, parts)).grow().justify(JustifyContent::Center);
        standing(ui, parts, &nameplate);
    });
    tool_bar(ui, tools, parts);
}

/// The row along the top: the pause button, and then whatever `more` adds.
pub fn top_bar(ui: &mut Ui, more: impl FnOnce(&mut Ui)) {
    let pause = Button::new(msg!("menu"), Go::Open(Menu::Pause)).icon(Icon::Pause);
    let width = ui.viewport.size.x;
    let mut bar = ui.row(Space::Small, |ui| {
        ui.button(pause.unlabelled().floating());
        more(ui);
    });
    bar.cover(Rect::new(0.0, 0.0, width, TOP_BAR));
    bar.padding_xy(Space::Small, Space::None).insert(BlocksPointer);
}

fn clock(ui: &mut Ui, parts: HudParts) {
    if parts.countdown {
        countdown(ui, parts.par);
    } else if parts.clock {
        ui.pill(|ui| {
            ui.text(TextRole::Value, "").insert(Figure::Time);
            if parts.par {
                par_time(ui);
            }
        });
    }
}

/// The lives, the count and the score, as far as there is room.
fn standing(ui: &mut Ui, parts: HudParts, nameplate: &Nameplate) {
    let is_narrow = ui.viewport.is_narrow();
    if let Some(lives) = parts.lives {
        let spoken = ui.locale.one(msg!("said-lives"), "count", lives);
        ui.pill(|ui| {
            ui.icon(Icon::Heart, 18.0, palette::WARNING);
            ui.text(TextRole::Value, lives).insert(Spoken(spoken));
        });
    }
    if let Some(stake) = parts.stake {
        medal_at_stake(ui, stake);
    } else if let Some(badge) = nameplate.badge {
        ui.pill(|ui| {
            ui.message(TextRole::SmallLabel, badge).color(palette::HINT).no_wrap();
        });
    } else if parts.helped && parts.score.is_none() {
        ui.pill(|ui| {
            ui.icon(Icon::Hint, 20.0, palette::HINT);
            if !is_narrow {
                ui.message(TextRole::SmallBody, msg!("helped"));
            }
        });
    }
    // A phone has room for only one of the count and the score.
    if !is_narrow || parts.score.is_none() {
        ui.pill(|ui| {
            if let Some(icon) = nameplate.icon {
                ui.icon(icon, 20.0, palette::HINT);
            }
            let unit = ui.locale.count(nameplate.count, 0);
            captioned(ui, Figure::Count, TextRole::Value, unit, Figure::Unit(nameplate.count));
        });
    }
    if let Some(best) = parts.score {
        let has_room = !is_narrow || !parts.par;
        let id = if best > 0 && has_room { msg!("best-score") } else { msg!("points") };
        let caption = ui.locale.one(id, "best", best);
        ui.pill(|ui| captioned(ui, Figure::Score, TextRole::Title, caption, ()));
    }
}

fn medal_at_stake(ui: &mut Ui, Stake { medal, target }: Stake) {
    let locale = ui.locale;
    let name = locale.get(format_msg!("medal.{}", medal.name()));
    let target = target.map(|target| match target {
        Target::Seconds(seconds) => as_clock(Duration::from_secs(seconds)),
        Target::Moves(moves) => locale.moves(moves),
        Target::NoUndo => locale.get(msg!("stake.no-undo")),
        Target::NoHint => locale.get(msg!("stake.no-hint")),
    });
    let color = palette::MEDALS[medal as usize];
    let mut pill = ui.pill(|ui| {
        ui.icon(Icon::Medal, 24.0, color);
        ui.column(Space::None, |ui| {
            ui.text(TextRole::Caption, name).color(color).no_wrap();
            if let Some(target) = target {
                ui.text(TextRole::SmallLabel, target).no_wrap();
            }
        });
    });
    pill.padding_xy(Space::Medium, Space::None);
}

/// A figure with its caption beside it, or on a narrow screen under it.
fn captioned(ui: &mut Ui, figure: Figure, role: TextRole, caption: String, extra: impl Bundle) {
    let (flow, caption_role) = if ui.viewport.is_narrow() {
        (Column(Space::None), TextRole::Caption)
    } else {
        (Row(Space::Small), TextRole::SmallBody)
    };
    ui.nest(ui.node(flow), |ui| {
        ui.text(role, "").insert(figure);
        ui.text(caption_role, caption).no_wrap().insert(extra);
    })
    .align(AlignItems::Center);
}

fn update_figures(
    progress: Res<Progress>,
    locale: Res<Locale>,
    mut figures: Query<(&Figure, &mut Text)>,
) {
    for (figure, mut text) in &mut figures {
        text.set_if_neq(Text(match figure {
            Figure::Count => progress.count.to_string(),
            Figure::Unit(id) => locale.count(*id, progress.count),
            Figure::Time => progress.clock.to_string(),
            Figure::TimeLeft => as_countdown(progress.countdown.unwrap_or_default().0),
            Figure::Par => match (progress.par, progress.time_to_par()) {
                (Some(par), _) if progress.countdown.is_none() => {
                    locale.one(msg!("par-time"), "time", as_clock(par))
                }
                (_, Some(left)) => locale.one(msg!("par-time.left"), "time", as_clock(left)),
                _ => String::new(),
            },
            Figure::Score => progress.score.unwrap_or(0).to_string(),
            Figure::HintsLeft => progress.hints_left.unwrap_or(0).to_string(),
            Figure::ShufflesLeft => progress.shuffles_left.unwrap_or(0).to_string(),
        }));
    }
}
