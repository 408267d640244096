//! Link's replay: the link about to be made, what was open at a long hunt, and at a mistake a better
//! link. The timeline shows each hunt by its length.

use bevy::prelude::*;
use linkslide_core::{
    coach::Hunt,
    round::{
        Link,
        link::{Move, Report},
    },
};

use super::diagram::LinkDiagram;
use crate::{
    coach::{LinkStudy, habits_card, hunt_caption},
    i18n::Locale,
    language::msg,
    link::{
        faces::FacePictures,
        view::{LARGEST_CELL, View, width_in_play},
    },
    play::{Replay, ReplayPage, marks_caption, plain_timeline, timeline_slot},
    profile::Profile,
    race::ReplayedRacer,
    states::{Menu, Screen},
    theme::palette,
    ui::{PageApp, PageBuilder, Sentence, Ui, at},
};

/// The widths that the player's habits may have beside the board, and the height that they need.
const PANEL_WIDTHS: [f32; 2] = [260.0, 340.0];
const PANEL_HEIGHT: f32 = 480.0;

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Link, Menu::Replay, spawn);
    app.add_page_on(Screen::Link, Menu::Analysis, spawn_analysis);
}

fn spawn(
    mut builder: PageBuilder,
    replay: Res<Replay<Link>>,
    study: Res<LinkStudy>,
    profile: Res<Profile>,
    view: Res<View>,
    racer: ReplayedRacer,
    locale: Res<Locale>,
) {
    let round = replay.round();
    // While it plays, only the long hunts are dwelt on.
    let hunt = study
        .hunts
        .before(replay.cursor())
        .filter(|hunt| !replay.is_playing() || study.hunts.is_long(hunt));
    let diagram = diagram(&replay, &study, hunt, view.turned);
    let has_habits = profile.coach.habits().rounds > 0;
    let board = |ui: &mut Ui, mut room: Rect| {
        let spare = room.width() - width_in_play(round.board().size(), view.turned, ui.viewport);
        let has_panel = has_habits && spare >= PANEL_WIDTHS[0] && room.height() >= PANEL_HEIGHT;
        if has_panel {
            let left = room.max.x - spare.min(PANEL_WIDTHS[1]);
            let panel = Rect::new(left, room.min.y + 8.0, room.max.x - 8.0, room.max.y - 8.0);
            habits_card(ui, &profile.coach, true).cover(panel);
            room.max.x = left;
        }
        ui.nest(at(room), |ui| diagram.draw_with(ui, room.size(), &FacePictures::of_round(round)));
        has_habits && !has_panel
    };
    let page = ReplayPage {
        racer: racer.name(round),
        caption: caption(&replay, &study, hunt, &locale),
        board: &board,
        timeline: &|ui| timeline(ui, &replay, &study),
    };
    page.spawn(&mut builder, &replay);
}

fn diagram(
    replay: &Replay<Link>,
    study: &LinkStudy,
    hunt: Option<&Hunt>,
    turned: bool,
) -> LinkDiagram {
    let round = replay.round();
    let mut diagram = LinkDiagram {
        rules: round.puzzle().rules,
        turned,
        has_floor: true,
        largest_cell: LARGEST_CELL,
        ..LinkDiagram::new(round.board().clone())
    };
    let played = match replay.next_report() {
        Some(Report::Linked { path, .. }) => Some(path),
        _ => None,
    };
    if let (Some(Move::Link(better)), Some(played)) = (replay.better_move(), played) {
        diagram.pairs.push(better);
        diagram.detour = played.points().to_vec();
        return diagram;
    }
    diagram.lit_path = hunt.and_then(|hunt| study.lit_pair(hunt)).map(|pair| pair.path);
    if diagram.lit_path.is_none() {
        diagram.pairs.extend(played.map(|path| path.ends()));
    }
    if let Some(hunt) = hunt {
        diagram.lit = hunt.open.iter().flat_map(|pair| pair.path.ends()).collect();
    }
    diagram
}

fn caption(
    replay: &Replay<Link>,
    study: &LinkStudy,
    hunt: Option<&Hunt>,
    locale: &Locale,
) -> Sentence {
    let has_news = replay.findings.waiting > 0 || !replay.findings.mistakes.is_empty();
    match (hunt, study.summary(locale)) {
        (Some(hunt), _) if replay.better_move().is_none() => hunt_caption(hunt, study, locale),
        (_, Some(summary)) if !has_news => summary,
        _ => marks_caption(replay, locale),
    }
}

fn timeline(ui: &mut Ui, replay: &Replay<Link>, study: &LinkStudy) {
    /// The share of the height that a turn has if it took no time, or was not timed.
    const STUB: f32 = 0.1;
    let Some(longest) = study.hunts.all.iter().map(|hunt| hunt.millis).max() else {
        plain_timeline(ui, replay);
        return;
    };
    // The tallest bar of an even round would otherwise look like a long hunt.
    let full = longest.max(study.hunts.usual.saturating_mul(3)).max(1);
    for turn in 0..=replay.turns() {
        let hunt = study.hunts.before(turn);
        let mut height = hunt.map_or(STUB, |hunt| STUB.max(hunt.millis as f32 / full as f32));
        let color = if turn == replay.cursor() {
            palette::TEXT
        } else if replay.findings.mistakes.contains_key(&turn) {
            height = 1.0;
            palette::WARNING
        } else if hunt.is_some_and(|hunt| study.hunts.is_long(hunt)) {
            palette::ACCENT
        } else {
            palette::WALL
        };
        ui.nest(timeline_slot(replay, turn..turn + 1, height), |ui| {
            let border_radius = BorderRadius::all(px(3));
            ui.add(Node { width: percent(85), border_radius, ..default() }).background(color);
        });
    }
}

fn spawn_analysis(mut builder: PageBuilder, profile: Res<Profile>) {
    builder.menu(420.0, |ui| {
        ui.header(msg!("analysis"));
        habits_card(ui, &profile.coach, true);
    });
}
