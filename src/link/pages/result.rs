//! What Link's result page says, unless the mode has more to say.

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    coach::LinkFinding,
    link::{Board, Pair, Preset},
    modes::LinkChoice,
    round::{Goal, Link, Round},
};

use super::diagram::LinkDiagram;
use crate::{
    coach::{LinkVerdict, link_card},
    i18n::Locale,
    language::msg,
    link::{faces::FacePictures, view::View},
    modes::{Context, mode_ui},
    play::{Begin, CoachCard, Current, Drawing, Emblem, Summary, remark},
    profile::Prefs,
    states::{Menu, Screen},
    theme::Icon,
    ui::{Button, Go, PageApp, PageBuilder},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Link, Menu::Result, spawn);
}

fn spawn(
    mut builder: PageBuilder,
    round: Res<Current<Link>>,
    prefs: Res<Prefs>,
    verdict: Res<LinkVerdict>,
    view: Res<View>,
    context: Context,
) {
    let mut usual = summary(&round, LinkChoice::of(&round).unwrap_or(prefs.link), &context);
    usual.coach = coach_card(&round, &verdict, view.turned, &context.locale);
    let summary = mode_ui(&round.mode()).link_result(usual, &round, &context);
    context.show_result(&mut builder, &round, summary);
}

fn coach_card(
    round: &Round<Link>,
    verdict: &LinkVerdict,
    turned: bool,
    locale: &Locale,
) -> Option<CoachCard> {
    let border = round.puzzle().rules.border;
    // "The right half" must stay on the right, though the phone has been turned since.
    let turned = match verdict.0.as_ref().map(|advice| advice.finding) {
        Some(LinkFinding::BlindSpot { is_turned, .. }) => is_turned,
        _ => turned,
    };
    let picture = |board: &Board, pair: Pair, is_wrong: bool| -> Drawing {
        let path = board.plainest_link(pair, border).map(|(_, path)| path);
        let mut diagram = LinkDiagram {
            turned,
            lit: pair.to_vec(),
            has_floor: true,
            ..LinkDiagram::new(board.clone())
        };
        diagram.rules.border = border;
        match path {
            Some(path) if is_wrong => diagram.detour = path.points().to_vec(),
            path => diagram.lit_path = path,
        }
        let pictures = FacePictures::of_round(round);
        Box::new(move |ui, room| diagram.draw_with(ui, room, &pictures))
    };
    // When the minute of Spot it runs out, the pair that was being sought is shown.
    if round.policy().goal == Goal::OneLink && !round.is_won() {
        let picture = Some(picture(round.board(), round.best_link()?.ends(), false));
        return Some(CoachCard {
            picture,
            ..CoachCard::saying(locale.get(msg!("spot-it.missed")))
        });
    }
    let advice = verdict.0.as_ref()?;
    let is_wrong = matches!(advice.finding, LinkFinding::LosingLink { .. });
    let picture = advice.example.as_ref().map(|(board, pair)| picture(board, *pair, is_wrong));
    Some(link_card(advice, picture, locale))
}

/// The first preset with more cells, under the same gravity.
fn bigger(choice: LinkChoice) -> Option<LinkChoice> {
    let is_bigger = |preset: &&Preset| preset.options().size.area() > choice.options.size.area();
    Some(choice.with_preset(*Preset::ALL.iter().find(is_bigger)?))
}

fn summary(round: &Round<Link>, choice: LinkChoice, context: &Context) -> Summary {
    let again = Begin::New(Request::Again);
    let is_won = round.is_won();
    let mut figures = vec![(msg!("time"), round.clock().to_string())];
    let (emblem, heading) = if is_won {
        (Icon::Trophy, msg!("link-won"))
    } else {
        figures.push((msg!("pairs-left"), round.pairs_left().to_string()));
        (Icon::Hourglass, msg!("out-of-time"))
    };
    let mut buttons = if is_won {
        let next = bigger(choice).map(|bigger| {
            Button::new(msg!("bigger-board"), Begin::New(Request::Link(bigger, None)))
        });
        [Button::new(msg!("play-again"), again)].into_iter().chain(next).collect()
    } else {
        let overtime = Button::new(msg!("overtime"), Begin::Overtime);
        let new_board = Button::new(msg!("new-board"), again).icon(Icon::Shuffle).unlabelled();
        vec![Button::new(msg!("retry"), Begin::Restart), overtime, new_board]
    };
    buttons.push(
        Button::new(msg!("link-setup"), Go::Open(Menu::LinkSetup)).icon(Icon::Sliders).unlabelled(),
    );
    if round.shuffles() > 0 {
        figures.push((msg!("shuffles"), round.shuffles().to_string()));
    }
    Summary {
        caption: None,
        emblem: Some(Emblem::Icon(emblem)),
        picture: None,
        heading,
        figures,
        note: remark(round).map(|id| context.locale.get(id)),
        is_best: is_won && context.profile.records.is_new_best(round),
        milestone: None,
        nearer: None,
        buttons,
        shares_board: true,
        challenge: context.challenge(round),
        coach: None,
    }
}
