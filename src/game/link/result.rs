//! What Link's result page says in each mode.

use bevy::prelude::*;

use super::pause::same_kind;
use crate::{
    game::{
        i18n::Words,
        play::{Begin, Current, Emblem, Milestone, Summary, remark},
        profile::{Prefs, Profile},
        theme::{Icon, Thumbnails, scene_id},
        ui::{Button, Go, Menu, PageApp, PageBuilder, Screen},
    },
    link::Preset,
    round::{
        Link, LinkChoice, Mode, Round,
        arcade::{self, Run},
        as_clock,
        levels::Level,
        riddles,
    },
    save::{Kind, Records},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page_on(Screen::Link, Menu::Result, spawn);
}

fn spawn(
    mut builder: PageBuilder,
    round: Res<Current<Link>>,
    (profile, prefs, words, thumbnails): (Res<Profile>, Res<Prefs>, Res<Words>, Res<Thumbnails>),
) {
    let records = &profile.records;
    let summary = match (round.mode, round.level()) {
        (Mode::Arcade(run), _) => of_run(&round, run, records, &words),
        (Mode::Riddle(number), _) => of_riddle(&round, number, &words),
        (_, Some(level)) => Summary {
            milestone: milestone(level, records, &thumbnails, &words).filter(|_| round.is_won()),
            ..of_level(&round, level, &words)
        },
        _ => of_free_play(&round, same_kind(&round, &prefs), records, &words),
    };
    builder.result_page(&round, records, summary);
}

fn plain(round: &Round<Link>) -> Summary {
    let (emblem, heading, figure) = if round.is_won() {
        (Icon::Trophy, "link-won", ("score", round.points().to_string()))
    } else {
        (Icon::Hourglass, "out-of-time", ("pairs-left", round.pairs_left().to_string()))
    };
    let figures =
        vec![("time", round.clock.to_string()), figure, ("shuffles", round.shuffles().to_string())];
    Summary {
        emblem: Emblem::Icon(emblem),
        heading,
        figures,
        note: None,
        is_best: false,
        milestone: None,
        buttons: Vec::new(),
    }
}

/// The first preset with more cells, under the same gravity.
fn bigger(choice: LinkChoice) -> Option<LinkChoice> {
    let is_bigger = |preset: &&Preset| preset.options().size.area() > choice.options.size.area();
    Some(choice.with_preset(*Preset::ALL.iter().find(is_bigger)?))
}

fn of_free_play(
    round: &Round<Link>,
    choice: LinkChoice,
    records: &Records,
    words: &Words,
) -> Summary {
    let mut buttons = if round.is_won() {
        let next =
            bigger(choice).map(|bigger| Button::new("bigger-board", Begin::Link(bigger, None)));
        [Button::new("play-again", Begin::Link(choice, None))].into_iter().chain(next).collect()
    } else {
        vec![
            Button::new("retry", Begin::Restart),
            Button::new("new-board", Begin::Link(choice, None)),
        ]
    };
    buttons.push(Button::new("link-setup", Go::Open(Menu::LinkSetup)));
    let is_best = round.is_won() && records.is_new_best(round, Kind::of_link(round));
    Summary { note: remark(round).map(|id| words.get(id)), is_best, buttons, ..plain(round) }
}

fn of_level(round: &Round<Link>, level: &Level, words: &Words) -> Summary {
    let mut summary = plain(round);
    summary.note = Some(words.get("relaxed-tip"));
    if round.is_won() {
        summary.emblem = Emblem::Stars(level.stars(round));
        summary.note = Some(words.get(&format!("stars-{}", level.stars(round))));
        summary.figures.insert(1, ("par", as_clock(level.par())));
        summary.is_best =
            round.can_set_best() && (1..round.points()).contains(&round.score_to_beat);
        summary.buttons.push(match level.next() {
            Some(next) => Button::new("next-level", Begin::Level(next.number)),
            None => Button::new("arcade", Go::Open(Menu::Arcade)).label(words.get("on-to-arcade")),
        });
    }
    summary.buttons.extend([
        Button::new("retry", Begin::Level(level.number)),
        Button::new("levels", Go::Open(Menu::Levels)),
    ]);
    summary
}

/// The last level of a world opens the next, or ends the Journey.
fn milestone(
    level: &Level,
    records: &Records,
    thumbnails: &Thumbnails,
    words: &Words,
) -> Option<Milestone> {
    let Some(next) = level.next() else {
        let (stars, all) = records.stars();
        return Some(Milestone {
            heading: "journey-done",
            text: words.with("stars-of", &[("stars", stars.into()), ("all", all.into())]),
            picture: None,
        });
    };
    let is_new = next.world() != level.world() && !records.levels.contains_key(&next.number);
    is_new.then(|| Milestone {
        heading: "world-opens",
        text: words.get(&scene_id(next.world())),
        picture: thumbnails.get(next.world()),
    })
}

fn of_run(round: &Round<Link>, run: Run, records: &Records, words: &Words) -> Summary {
    let mut figures = vec![("board", run.board.to_string()), ("score", round.points().to_string())];
    let top_ten = Button::new("arcade", Go::Open(Menu::Arcade)).label(words.get("top-ten"));
    if let Some(next) = arcade::next_board(round) {
        figures.insert(1, ("time-bonus", format!("+{}", arcade::bonus(round))));
        let note = words.with("life-earned", &[("lives", next.lives_left().into())]);
        let buttons = vec![Button::new("next-board", Begin::Continue(next.id)), top_ten];
        return Summary {
            emblem: Emblem::Icon(Icon::Heart),
            figures,
            note: Some(note),
            buttons,
            ..plain(round)
        };
    }
    let place = records.runs.iter().position(|record| record.id == run.id);
    Summary {
        emblem: Emblem::Icon(Icon::Joystick),
        heading: if round.is_out_of_time() { "out-of-time" } else { "out-of-lives" },
        figures,
        note: place.map(|index| words.with("run-place", &[("place", (index + 1).into())])),
        is_best: place == Some(0) && records.runs.len() > 1,
        milestone: None,
        buttons: vec![Button::new("new-run", Begin::Arcade), top_ten],
    }
}

fn of_riddle(round: &Round<Link>, number: usize, words: &Words) -> Summary {
    let odds = riddles::get(number).map(|riddle| (100.0 / riddle.chance).round().max(2.0));
    let note = remark(round).filter(|_| round.help.is_any()).map(|id| words.get(id));
    let next =
        riddles::get(number + 1).map(|next| Button::new("next-riddle", Begin::Riddle(next.number)));
    Summary {
        emblem: Emblem::Icon(Icon::Key),
        heading: "riddle-won",
        figures: Vec::new(),
        note: note.or(odds.map(|odds| words.with("riddle-odds", &[("odds", odds.into())]))),
        is_best: false,
        milestone: None,
        buttons: next
            .into_iter()
            .chain([Button::new("riddles", Go::Open(Menu::Riddles))])
            .collect(),
    }
}
