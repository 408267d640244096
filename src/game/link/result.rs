//! What Link's result page says, unless the mode has more to say.

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    link::Preset,
    round::{Link, LinkChoice, Round, records::Kind},
};

use crate::game::{
    modes::{Context, mode_ui},
    play::{Begin, Current, Emblem, StorageWarning, Summary, remark, result_page},
    profile::Prefs,
    theme::Icon,
    ui::{Button, Go, Menu, PageApp, PageBuilder, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Link, Menu::Result, spawn);
}

fn spawn(
    mut builder: PageBuilder,
    round: Res<Current<Link>>,
    prefs: Res<Prefs>,
    context: Context,
    warning: Res<StorageWarning>,
) {
    let usual = summary(&round, LinkChoice::of(&round).unwrap_or(prefs.link), &context);
    let summary = mode_ui(&round.mode).link_result(usual, &round, &context);
    result_page(&mut builder, &round, summary, *warning);
}

/// The first preset with more cells, under the same gravity.
fn bigger(choice: LinkChoice) -> Option<LinkChoice> {
    let is_bigger = |preset: &&Preset| preset.options().size.area() > choice.options.size.area();
    Some(choice.with_preset(*Preset::ALL.iter().find(is_bigger)?))
}

fn summary(round: &Round<Link>, choice: LinkChoice, context: &Context) -> Summary {
    let (again, is_won) = (Begin::New(Request::Again), round.is_won());
    let (emblem, heading, figure) = if is_won {
        (Icon::Trophy, "link-won", ("score", round.points().to_string()))
    } else {
        (Icon::Hourglass, "out-of-time", ("pairs-left", round.pairs_left().to_string()))
    };
    let mut buttons = if is_won {
        let next = bigger(choice)
            .map(|bigger| Button::new("bigger-board", Begin::New(Request::Link(bigger, None))));
        [Button::new("play-again", again)].into_iter().chain(next).collect()
    } else {
        vec![Button::new("retry", Begin::Restart), Button::new("new-board", again)]
    };
    buttons.push(Button::new("link-setup", Go::Open(Menu::LinkSetup)));
    let shuffles = ("shuffles", round.shuffles().to_string());
    Summary {
        emblem: Emblem::Icon(emblem),
        heading,
        figures: vec![("time", round.clock.to_string()), figure, shuffles],
        note: remark(round).map(|id| context.locale.get(id)),
        is_best: is_won && context.profile.records.is_new_best(round, Kind::of_link(round)),
        milestone: None,
        buttons,
        shares_board: true,
    }
}
