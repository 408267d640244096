//! Slide's result page.

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    modes::SlideChoice,
    picture::Picture,
    round::{Round, Slide},
};

use super::{
    diagram::{Extras, SlideDiagram, goal},
    pause::{figures, sharing_note},
};
use crate::{
    coach::{SlideVerdict, slide_card},
    i18n::Locale,
    language::msg,
    modes::{Context, mode_ui},
    play::{Begin, CoachCard, Current, Drawing, Summary, remark},
    slide::slicing::Cuts,
    states::{Menu, Screen},
    theme::{Icon, next_scene, visitor},
    ui::{Button, Go, PageApp, PageBuilder, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Slide, Menu::Result, spawn);
}

fn spawn(
    mut builder: PageBuilder,
    round: Res<Current<Slide>>,
    cuts: Res<Cuts>,
    verdict: Res<SlideVerdict>,
    context: Context,
) {
    let choice = SlideChoice::of(&round);
    let whole = cuts.whole.clone();
    let next = choice.with_picture(next_scene(choice.picture));
    let buttons = vec![
        Button::new(msg!("play-again"), Begin::New(Request::Again)),
        Button::new(msg!("next-picture"), Begin::New(Request::Slide(next, None))),
        Button::new(msg!("slide-setup"), Go::Open(Menu::SlideSetup))
            .icon(Icon::Picture)
            .unlabelled(),
    ];
    let moves = round.tally().moves as usize;
    let perfect = round.is_perfect().then(|| context.locale.count(msg!("perfect.about"), moves));
    let gentle = choice.gentle.then(|| context.locale.get(msg!("was-gentle")));
    let usual = Summary {
        caption: None,
        emblem: None,
        picture: Some(Box::new(move |ui, room| finished(ui, whole, choice, room))),
        heading: if round.is_perfect() { msg!("perfect") } else { msg!("slide-won") },
        figures: figures(&round),
        note: remark(&round).map(|id| context.locale.get(id)).or(perfect).or(gentle),
        is_best: context.profile.records.is_new_best(&round),
        milestone: None,
        nearer: None,
        buttons,
        shares_board: true,
        challenge: context.challenge(&round),
        coach: coach_card(&round, &verdict, &cuts, &context.locale),
    };
    let mut summary = mode_ui(&round.mode()).slide_result(usual, &round, &context);
    if summary.shares_board
        && let Some(id) = sharing_note(&round)
    {
        let notes: Vec<_> = summary.note.into_iter().chain([context.locale.get(id)]).collect();
        summary.note = Some(notes.join("\n"));
    }
    context.show_result(&mut builder, &round, summary);
}

/// Its picture is the position at which the stage began.
fn coach_card(
    round: &Round<Slide>,
    verdict: &SlideVerdict,
    cuts: &Cuts,
    locale: &Locale,
) -> Option<CoachCard> {
    let advice = verdict.advice.as_ref()?;
    let stage = Some((advice.stage.method, advice.stage.index));
    let board = advice.start.as_ref().unwrap_or(round.board()).clone();
    let pieces = cuts.pieces.clone();
    let picture: Drawing = Box::new(move |ui, room| {
        let extras = Extras { cuts: &pieces, stage, ..default() };
        SlideDiagram { board, image: None, chosen: None }.draw_with(
            ui,
            Vec2::splat(room.min_element()),
            extras,
        );
    });
    let card = slide_card(verdict, Some(picture), locale)?;
    // A drill's own buttons lead on.
    Some(if round.mode().drill().is_some() { CoachCard { practise: None, ..card } } else { card })
}

/// The picture, with its scene's visitor.
fn finished(ui: &mut Ui, whole: Option<Handle<Image>>, choice: SlideChoice, room: Vec2) {
    let frame = Node { overflow: Overflow::clip(), ..default() };
    ui.nest(frame, |ui| {
        goal(ui, whole, choice.size, room);
        if let Picture::Scene(scene) = choice.picture
            && let Some(visitor) = visitor(ui.art, scene, room.x)
        {
            ui.add(visitor);
        }
    });
}
