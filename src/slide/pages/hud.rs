//! Slide's figures and tools, and the preview of the picture.

use bevy::prelude::*;
use linkslide_core::{
    Size,
    begin::Request,
    picture::Picture,
    round::{Mode, PuzzleKind, Slide},
};

use super::{diagram::goal, offer::Offer};
use crate::{
    board::BoardRoot,
    language::msg,
    modes::{Context, mode_ui},
    play::{Begin, Current, HudParts, Nameplate, Tool, hud, offer},
    profile::Profile,
    race::{Lineup, lanes},
    slide::{SlideSet, gallery::picture_id, slicing::Cuts, view},
    states::{Menu, Screen},
    theme::Icon,
    ui::{Button, Go, Notices, PageApp, PageBuilder, Tone, Ui, at},
};

/// What the bars show of the round that does not change from move to move.
#[derive(Resource, PartialEq)]
struct Heading {
    mode: Mode,
    size: Size,
    picture: Picture,
    numbers: bool,
    is_guided: bool,
    is_riddle: bool,
    offers_levels: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Slide, Menu::Closed, spawn);
    let systems = (follow_round, give_tip.run_if(any_match_filter::<Added<BoardRoot>>)).chain();
    app.add_systems(Update, systems.run_if(in_state(Screen::Slide)).in_set(SlideSet::Describe));
}

fn follow_round(
    mut commands: Commands,
    round: Res<Current<Slide>>,
    cuts: Res<Cuts>,
    profile: Res<Profile>,
    old: Option<Res<Heading>>,
) {
    let heading = Heading {
        mode: round.mode(),
        size: round.board().size(),
        picture: round.puzzle().look.picture,
        numbers: cuts.shows_numbers(&round),
        is_guided: round.puzzle().is_guided(),
        is_riddle: round.riddle().is_some(),
        offers_levels: round.mode() == Mode::Free
            && round.tally().moves == 0
            && !round.help().is_any()
            && !profile.records.knows_slide(),
    };
    if old.as_deref() != Some(&heading) {
        commands.insert_resource(heading);
    }
}

fn give_tip(
    round: Res<Current<Slide>>,
    heading: Res<Heading>,
    context: Context,
    mut notices: ResMut<Notices>,
) {
    let is_untouched = round.tally().moves == 0 && round.plan().is_none();
    let is_wanted =
        !heading.offers_levels && !round.mode().is_race() && round.mode() != Mode::Child;
    if is_untouched && is_wanted {
        let tip = mode_ui(&round.mode()).slide_tip(&context);
        notices.show(tip.unwrap_or_else(|| context.locale.get(msg!("slide-tip"))), Tone::Tip);
    }
}

fn nameplate(heading: &Heading, ui: &Ui) -> Nameplate {
    let name = ui.locale.get(picture_id(heading.picture));
    let size = ui.locale.size(heading.size.width(), heading.size.height());
    let count = if heading.is_riddle { msg!("count-moves-left") } else { msg!("count-moves") };
    let usual = Nameplate::new(name, size, count);
    mode_ui(&heading.mode).nameplate(usual, PuzzleKind::Slide, ui.locale)
}

fn spawn(
    mut builder: PageBuilder,
    heading: Res<Heading>,
    cuts: Res<Cuts>,
    parts: Res<HudParts>,
    zoomed: Res<view::Zoomed>,
    lineup: Res<Lineup>,
    way_back: Res<Offer>,
) {
    let mut tools = vec![Tool::Undo];
    if heading.mode != Mode::Child {
        tools.extend([Tool::Redo, Tool::Hint { on: heading.is_guided }]);
    }
    if cuts.whole.is_some() {
        tools.push(Tool::Numbers { on: heading.numbers });
    }
    if zoomed.0 {
        tools.push(Tool::Zoom { on: true });
    }
    let (_, preview) = view::arrange(heading.size, *builder.viewport);
    builder.overlay(|ui| {
        hud(ui, *parts, nameplate(&heading, ui), &tools);
        lanes(ui, &lineup);
        way_back.draw(ui, parts.prompts);
        if zoomed.0 {
            return;
        }
        ui.nest(at(preview), |ui| goal(ui, cuts.whole.clone(), heading.size, preview.size()));
        // On a tall screen the pause menu is the way to other pictures.
        if heading.mode == Mode::Free && !ui.viewport.is_tall() && preview.width() >= 140.0 {
            let below = Rect::new(
                preview.min.x,
                preview.max.y,
                preview.max.x,
                preview.max.y + view::BUTTON_ROOM,
            );
            let button =
                Button::new(msg!("change-picture"), Go::Open(Menu::SlideSetup)).wide().floating();
            let button = if preview.width() >= 170.0 { button.icon(Icon::Picture) } else { button };
            ui.nest(at(below), |ui| {
                ui.button(button);
            })
            .align(AlignItems::End);
        }
        if heading.offers_levels {
            offer(
                ui,
                msg!("offer-slide-levels"),
                [Button::new(msg!("learn"), Begin::New(Request::SlideLevel(1))).primary()],
            );
        }
    });
}
