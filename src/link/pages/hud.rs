//! Link's figures and tools.

use bevy::prelude::*;
use linkslide_core::{
    link::{Axis, Gravity, Pull},
    modes::levels::PER_WORLD,
    round::{Goal, Link, Mode, PuzzleKind},
};

use super::offer::Offer;
use crate::{
    coach::drill_tip,
    i18n::Locale,
    language::{format_msg, msg},
    link::{
        LinkSet, combo,
        lessons::{feature_tip, lesson},
        view::View,
    },
    modes::{Context, bonus_id, mode_ui},
    platform::Viewport,
    play::{Current, HudParts, NAME_WIDTH, Nameplate, Tool, hud},
    race::{Lineup, lanes},
    states::{Menu, Screen},
    theme::Icon,
    ui::{Notices, PageApp, PageBuilder, Tone},
};

/// What the bars show of the round besides its figures.
#[derive(Resource, Default, PartialEq)]
struct Heading {
    mode: Mode,
    has_shuffles: bool,
    /// The round's gravity and that of the next link, as the player sees them. They differ only if
    /// the gravity turns.
    gravity: Gravity,
    next_gravity: Gravity,
    /// A tip that names a side of the board depends on this.
    is_turned: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Heading>().add_page_on(Screen::Link, Menu::Closed, spawn);
    app.add_systems(Update, (follow_round, give_tip).chain().in_set(LinkSet::Describe));
}

pub fn gravity_icon(gravity: Gravity) -> Icon {
    match gravity.pull() {
        None if gravity == Gravity::Turning => Icon::Turning,
        None => Icon::Still,
        Some((Axis::Columns, Pull::End)) => Icon::Down,
        Some((Axis::Columns, Pull::Start)) => Icon::Up,
        Some((Axis::Columns, Pull::Outward)) => Icon::SplitVertical,
        Some((Axis::Columns, Pull::Inward)) => Icon::GatherVertical,
        Some((Axis::Rows, Pull::Start)) => Icon::Left,
        Some((Axis::Rows, Pull::End)) => Icon::Right,
        Some((Axis::Rows, Pull::Outward)) => Icon::SplitHorizontal,
        Some((Axis::Rows, Pull::Inward)) => Icon::GatherHorizontal,
    }
}

fn follow_round(round: Res<Current<Link>>, view: Res<View>, mut heading: ResMut<Heading>) {
    heading.set_if_neq(Heading {
        mode: round.mode(),
        has_shuffles: round.limits().shuffles != Some(0),
        gravity: round.puzzle().rules.gravity.seen(view.turned),
        next_gravity: round.puzzle().rules.gravity.next_on(round.board()).seen(view.turned),
        is_turned: view.turned,
    });
}

/// Shows a tip before the first move. It is worded again if the board is turned.
fn give_tip(
    round: Res<Current<Link>>,
    heading: Res<Heading>,
    view: Res<View>,
    viewport: Res<Viewport>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    context: Context,
    mut notices: ResMut<Notices>,
) {
    let locale = &context.locale;
    let is_due = screen.is_changed()
        || menu.is_changed()
        || (notices.is_tip() && (heading.is_changed() || locale.is_changed()));
    // In a race there is no time to read it, and it could hide the lanes.
    if !is_due || **menu != Menu::Closed || round.history().cursor() > 0 || round.mode().is_race() {
        return;
    }
    // The Journey does not repeat what the player has cleared a level with.
    let records = &context.profile.records;
    let is_news = |&feature: &_| round.level().is_none() || !records.knows(feature);
    // A phone has no other place for a bonus board's name.
    let has_no_name = viewport.size.x < NAME_WIDTH;
    let usual = match (round.features().into_iter().find(is_news), round.level()) {
        (Some(feature), _) => Some(feature_tip(feature, view.turned)),
        (None, None) => Some(msg!("link-tip")),
        (None, Some(level)) if level.place < PER_WORLD => Some(msg!("link-tip")),
        (None, Some(level)) if level.is_bonus() && has_no_name => Some(bonus_id(level)),
        (None, Some(_)) => None,
    };
    let tip = drill_tip(round.mode(), view.turned, locale);
    let tip = tip
        .or_else(|| mode_ui(&round.mode()).link_tip(&round, &context))
        .or(usual.map(|id| locale.get(id)));
    if round.began_shuffled() {
        notices.show(locale.get(msg!("deadlock")), Tone::News);
    } else if let Some(tip) = tip
        && lesson(&round, records).is_none()
    {
        notices.show(tip, Tone::Tip);
    }
}

fn spawn(
    mut builder: PageBuilder,
    heading: Res<Heading>,
    view: Res<View>,
    offer: Res<Offer>,
    parts: Res<HudParts>,
    lineup: Res<Lineup>,
) {
    let policy = heading.mode.policy();
    let has_undo = policy.undo.is_allowed() && policy.goal != Goal::OneLink;
    let mut tools = Vec::new();
    if has_undo {
        tools.push(Tool::Undo);
    }
    // Against a countdown nobody steps to and fro.
    if has_undo && !parts.countdown {
        tools.push(Tool::Redo);
    }
    tools.push(Tool::Hint { on: false });
    if heading.has_shuffles {
        tools.push(Tool::Shuffle);
    }
    if view.has_small_cells || view.is_zoomed {
        tools.push(Tool::Zoom { on: view.is_zoomed });
    }
    builder.overlay(|ui| {
        hud(ui, *parts, nameplate(&heading, ui.locale), &tools);
        combo::ring(ui);
        if *offer == Offer::default() || ui.viewport.has_lane_panel() {
            lanes(ui, &lineup);
        }
        offer.draw(ui, parts.prompts);
    });
}

fn nameplate(heading: &Heading, locale: &Locale) -> Nameplate {
    let gravity = Some(heading.gravity).filter(|&gravity| gravity != Gravity::None);
    let detail = gravity.map(|gravity| locale.get(format_msg!("gravity-{}", gravity.name())));
    let mut usual =
        Nameplate::new(locale.get(msg!("link")), detail.unwrap_or_default(), msg!("count-pairs"));
    usual.icon = gravity.map(|_| gravity_icon(heading.next_gravity));
    mode_ui(&heading.mode).nameplate(usual, PuzzleKind::Link, locale)
}
