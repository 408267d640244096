//! Link's figures and tools.

use bevy::prelude::*;

use super::{offer::Offer, view::View};
use crate::{
    game::{
        i18n::Words,
        play::{Current, HudParts, Nameplate, Tool},
        schedule::FrameSet,
        theme::{Icon, scene_id},
        ui::{Menu, Notices, PageApp, PageBuilder, Screen, Tone},
    },
    link::{Border, Gravity},
    round::{
        Link, Mode,
        levels::{self, PER_WORLD},
        riddles,
    },
};

/// What the bars show of the round that does not change from move to move.
#[derive(Resource, Default, PartialEq)]
struct Heading {
    mode: Mode,
    world: usize,
    has_shuffles: bool,
    /// As the player sees it.
    gravity: Gravity,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Heading>().add_page_on(Screen::Link, Menu::Closed, spawn);
    let systems = (follow_round, give_tip).chain().run_if(in_state(Screen::Link));
    app.add_systems(Update, systems.in_set(FrameSet::SyncEntities));
}

pub(in crate::game) fn gravity_icon(gravity: Gravity) -> Icon {
    match gravity {
        Gravity::None => Icon::Still,
        Gravity::Down => Icon::Down,
        Gravity::Up => Icon::Up,
        Gravity::Left => Icon::Left,
        Gravity::Right => Icon::Right,
        Gravity::SplitHorizontal => Icon::SplitHorizontal,
        Gravity::SplitVertical => Icon::SplitVertical,
        Gravity::GatherHorizontal => Icon::GatherHorizontal,
        Gravity::GatherVertical => Icon::GatherVertical,
    }
}

fn follow_round(round: Res<Current<Link>>, view: Res<View>, mut heading: ResMut<Heading>) {
    heading.set_if_neq(Heading {
        mode: round.mode,
        world: round.world(),
        has_shuffles: round.limits.shuffles != Some(0),
        gravity: round.puzzle.rules.gravity.seen(view.turned),
    });
}

/// Before the first move. It is worded again if the board is turned.
fn give_tip(
    (round, heading, words): (Res<Current<Link>>, Res<Heading>, Res<Words>),
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    mut notices: ResMut<Notices>,
) {
    let is_due = screen.is_changed()
        || menu.is_changed()
        || (notices.is_tip() && (heading.is_changed() || words.is_changed()));
    if !is_due || **menu != Menu::Closed || round.history.cursor() > 0 {
        return;
    }
    let tip = match heading.gravity {
        _ if !round.board().ice().is_empty() => words.get("ice-tip"),
        Gravity::None if !round.board().stones().is_empty() => words.get("stone-tip"),
        Gravity::None if round.puzzle.rules.border == Border::Closed => words.get("idea-wall"),
        Gravity::None => words.get("link-tip"),
        gravity => words.get(&format!("gravity-{}.about", gravity.name())),
    };
    match round.mode {
        _ if round.began_shuffled() => notices.show(words.get("deadlock"), Tone::News),
        // Its lesson speaks instead.
        _ if round.level().is_some_and(|level| level.place % PER_WORLD == 0) => {}
        Mode::Riddle(number) => {
            let idea = riddles::get(number).map_or("mixed", |riddle| riddle.idea);
            notices.show(words.get(&format!("idea-{idea}")), Tone::Tip);
        }
        _ => notices.show(tip, Tone::Tip),
    }
}

fn spawn(
    mut builder: PageBuilder,
    (heading, view): (Res<Heading>, Res<View>),
    offer: Res<Offer>,
    parts: Res<HudParts>,
) {
    let mut tools =
        if heading.mode.policy().has_undo { vec![Tool::Undo, Tool::Redo] } else { Vec::new() };
    tools.push(Tool::Hint { on: false });
    tools.extend(heading.has_shuffles.then_some(Tool::Shuffle));
    tools.extend(
        (view.has_small_cells || view.is_zoomed).then_some(Tool::Zoom { on: view.is_zoomed }),
    );
    builder.overlay(|ui| {
        ui.hud(*parts, nameplate(&heading, ui.words), &tools);
        offer.draw(ui, parts.prompts);
    });
}

fn nameplate(heading: &Heading, words: &Words) -> Nameplate {
    let part = |number: usize, all: usize| {
        words.with("part-of", &[("number", number.into()), ("all", all.into())])
    };
    let (name, detail) = match heading.mode {
        Mode::Level(number) => (
            scene_id(heading.world),
            part(levels::get(number).map_or(0, |level| level.place) % PER_WORLD + 1, PER_WORLD),
        ),
        Mode::Arcade(run) => {
            ("arcade".to_owned(), words.with("board-number", &[("board", run.board.into())]))
        }
        Mode::Riddle(number) => ("riddles".to_owned(), part(number, riddles::all().len())),
        Mode::Daily(day) => ("daily".to_owned(), day.to_string()),
        _ if heading.gravity == Gravity::None => ("link".to_owned(), String::new()),
        _ => ("link".to_owned(), words.get(&format!("gravity-{}", heading.gravity.name()))),
    };
    let icon = (heading.gravity != Gravity::None).then(|| gravity_icon(heading.gravity));
    Nameplate { name: words.get(&name), detail, count: "count-pairs", icon }
}
