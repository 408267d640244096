//! Slide's figures and tools, and the preview of the picture.

use bevy::prelude::*;

use super::{cuts::Cuts, view};
use crate::{
    Size,
    game::{
        i18n::Words,
        play::{Current, HudParts, Tool},
        schedule::FrameSet,
        theme::Icon,
        ui::{Button, Go, Menu, Notices, PageApp, PageBuilder, Screen, Tone, at},
    },
    round::Slide,
};

/// What the bars show of the round that does not change from move to move.
#[derive(Resource, PartialEq)]
struct Heading {
    size: Size,
    numbers: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Heading { size: Size::of::<2, 2>(), numbers: false });
    app.add_page_on(Screen::Slide, Menu::Closed, spawn);
    app.add_systems(
        Update,
        follow_round.run_if(in_state(Screen::Slide)).in_set(FrameSet::SyncEntities),
    );
    app.add_systems(OnEnter(Screen::Slide), give_tip);
}

fn follow_round(round: Res<Current<Slide>>, cuts: Res<Cuts>, mut heading: ResMut<Heading>) {
    heading.set_if_neq(Heading { size: round.board().size(), numbers: cuts.shows_numbers(&round) });
}

fn give_tip(round: Res<Current<Slide>>, words: Res<Words>, mut notices: ResMut<Notices>) {
    if round.tally.moves == 0 {
        notices.show(words.get("slide-tip"), Tone::Tip);
    }
}

fn spawn(
    mut builder: PageBuilder,
    (heading, cuts, parts): (Res<Heading>, Res<Cuts>, Res<HudParts>),
) {
    let mut tools = vec![Tool::Undo, Tool::Redo, Tool::Hint];
    tools.extend(cuts.whole.is_some().then_some(Tool::Numbers { on: heading.numbers }));
    let size = heading.size;
    let (_, preview) = view::arrange(size, *builder.viewport);
    builder.overlay(|ui| {
        ui.hud(*parts, "moves", &tools, false, |_| ());
        ui.nest(at(preview), |ui| ui.goal(cuts.whole.clone(), size, preview.size()));
        // On a tall screen the pause menu is the way to other pictures.
        if !ui.viewport.is_tall() && preview.width() >= 140.0 {
            let below = Rect::new(
                preview.min.x,
                preview.max.y,
                preview.max.x,
                preview.max.y + view::BUTTON_ROOM,
            );
            let button = Button::new("change-picture", Go::Open(Menu::SlideSetup)).wide();
            let button = if preview.width() >= 170.0 { button.icon(Icon::Picture) } else { button };
            ui.nest(Node { align_items: AlignItems::End, ..at(below) }, |ui| _ = ui.button(button));
        }
    });
}
