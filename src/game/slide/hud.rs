//! Slide's figures and tools, and the preview of the picture.

use bevy::prelude::*;

use super::{cuts::Cuts, speed::SpeedHud, view};
use crate::{
    Size,
    game::{
        board::BoardRoot,
        i18n::Words,
        play::{Begin, Current, HudParts, Nameplate, Tool},
        profile::Profile,
        schedule::FrameSet,
        theme::Icon,
        ui::{Button, Go, Menu, Notices, PageApp, PageBuilder, Screen, Tone, Ui, at},
    },
    picture::Picture,
    round::{Mode, Slide, ladder},
};

/// What the bars show of the round that does not change from move to move.
#[derive(Resource, PartialEq)]
struct Heading {
    mode: Mode,
    size: Size,
    picture: Picture,
    numbers: bool,
    is_guided: bool,
    offers_ladder: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Slide, Menu::Closed, spawn);
    let systems = (follow_round, give_tip.run_if(any_match_filter::<Added<BoardRoot>>)).chain();
    app.add_systems(Update, systems.run_if(in_state(Screen::Slide)).in_set(FrameSet::SyncEntities));
}

fn follow_round(
    mut commands: Commands,
    (round, cuts, profile): (Res<Current<Slide>>, Res<Cuts>, Res<Profile>),
    old: Option<Res<Heading>>,
) {
    let heading = Heading {
        mode: round.mode,
        size: round.board().size(),
        picture: round.puzzle.look.picture,
        numbers: cuts.shows_numbers(&round),
        is_guided: round.puzzle.is_guided(),
        offers_ladder: round.mode == Mode::Free
            && round.tally.moves == 0
            && !round.help.is_any()
            && !profile.records.knows_slide(),
    };
    if old.as_deref() != Some(&heading) {
        commands.insert_resource(heading);
    }
}

fn give_tip(
    (round, heading, words): (Res<Current<Slide>>, Res<Heading>, Res<Words>),
    mut notices: ResMut<Notices>,
) {
    if round.tally.moves == 0 && !heading.offers_ladder && round.mode != Mode::Speed {
        let tip = match round.level() {
            Some(level) => {
                words.with(&format!("ladder-{}", level.lesson), &[("moves", level.par.into())])
            }
            None => words.get("slide-tip"),
        };
        notices.show(tip, Tone::Tip);
    }
}

fn nameplate(heading: &Heading, ui: &Ui) -> Nameplate {
    let level =
        if let Mode::SlideLevel(number) = heading.mode { ladder::get(number) } else { None };
    let detail = match level {
        Some(level) => ui.words.with("three-stars-in", &[("moves", level.par.into())]),
        None => ui.size_text(heading.size.width(), heading.size.height()),
    };
    Nameplate {
        name: ui.words.get(&heading.picture.id()),
        detail,
        count: "count-moves",
        icon: None,
    }
}

fn spawn(
    mut builder: PageBuilder,
    (heading, cuts, parts): (Res<Heading>, Res<Cuts>, Res<HudParts>),
    speed: SpeedHud,
    zoomed: Res<view::Zoomed>,
) {
    if heading.mode == Mode::Speed {
        return builder.overlay(|ui| speed.draw(ui, heading.size));
    }
    let mut tools = vec![Tool::Undo, Tool::Redo, Tool::Hint { on: heading.is_guided }];
    tools.extend(cuts.whole.is_some().then_some(Tool::Numbers { on: heading.numbers }));
    tools.extend(zoomed.0.then_some(Tool::Zoom { on: true }));
    let (_, preview) = view::arrange(heading.size, *builder.viewport);
    builder.overlay(|ui| {
        ui.hud(*parts, nameplate(&heading, ui), &tools);
        if zoomed.0 {
            return;
        }
        ui.nest(at(preview), |ui| ui.goal(cuts.whole.clone(), heading.size, preview.size()));
        // On a tall screen the pause menu is the way to other pictures.
        if heading.mode == Mode::Free && !ui.viewport.is_tall() && preview.width() >= 140.0 {
            let below = Rect::new(
                preview.min.x,
                preview.max.y,
                preview.max.x,
                preview.max.y + view::BUTTON_ROOM,
            );
            let button =
                Button::new("change-picture", Go::Open(Menu::SlideSetup)).wide().floating();
            let button = if preview.width() >= 170.0 { button.icon(Icon::Picture) } else { button };
            ui.nest(Node { align_items: AlignItems::End, ..at(below) }, |ui| _ = ui.button(button));
        }
        if heading.offers_ladder {
            ui.offer("offer-ladder", [Button::new("learn", Begin::SlideLevel(1)).primary()]);
        }
    });
}
