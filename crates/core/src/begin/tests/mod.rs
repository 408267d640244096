mod dailies;
mod races;

use super::*;
use crate::{
    round::{Command, Moment, Puzzle},
    with_round,
};

const TODAY: Day = Day(20_812);

fn at(save: &Save) -> Situation<'_> {
    Situation { save, today: TODAY, shown: None, shown_id: None, entropy: 77 << 40 }
}

fn started(decision: Option<Decision>) -> NewRound {
    let Some(Decision::Start(new)) = decision else { panic!("nothing was started") };
    new
}

/// A save that holds the requested round after one move, and that round's id.
fn begun(request: Request) -> (Save, u64) {
    let mut save = Save::default();
    let id = with_round!(started(at(&save).decide(request)).round, mut round => {
        let first = Puzzle::best_move(&mut round).unwrap();
        round.apply(Command::Move(first)).unwrap();
        save.merge(&save.change_of_round(&round, Moment { day: TODAY, stamp: 1 }));
        round.id()
    });
    (save, id)
}

/// What becomes of the unfinished round with this id.
fn fate(decision: Decision, id: u64) -> &'static str {
    match decision {
        Decision::Resume(old) if old == id => "resumed",
        Decision::Ask(new, old) if (new.replaces, old) == (Some(id), id) => "asked about",
        Decision::Start(new) if new.replaces == Some(id) => "replaced",
        Decision::Start(NewRound { replaces: None, .. }) => "kept",
        _ => "mistaken for another",
    }
}

#[test]
fn an_unfinished_round_is_resumed_kept_or_asked_about_as_its_mode_has_it() {
    let link = Request::Link(LinkChoice::default(), None);
    let slide = Request::Slide(SlideChoice::default(), None);
    let race = |rank| Request::Race(PuzzleKind::Link, rank);
    let daily = |day| Request::Daily(PuzzleKind::Link, day);
    for (first, second, expected) in [
        (link.clone(), link.clone(), "asked about"),
        (link.clone(), slide.clone(), "kept"),
        (link.clone(), Request::Level(1), "kept"),
        (Request::Level(1), Request::Level(1), "resumed"),
        (Request::Level(1), Request::Next(PuzzleKind::Link), "resumed"),
        (Request::Level(1), Request::Level(2), "asked about"),
        (Request::SlideLevel(5), Request::SlideLevel(6), "asked about"),
        (Request::Riddle(3), Request::Riddle(3), "resumed"),
        (Request::Riddle(3), Request::Riddle(4), "kept"),
        (Request::SlideRiddle(3), Request::SlideRiddle(3), "resumed"),
        (Request::SlideRiddle(3), Request::SlideRiddle(4), "kept"),
        (daily(TODAY), daily(TODAY), "resumed"),
        (daily(TODAY), Request::Code(daily::link(TODAY).code()), "resumed"),
        (daily(TODAY.yesterday()), daily(TODAY), "kept"),
        (Request::DailyRiddle(TODAY), Request::DailyRiddle(TODAY), "resumed"),
        (Request::DailyRiddle(TODAY), daily(TODAY), "kept"),
        (
            Request::DailyRiddle(TODAY),
            Request::Code(daily::round(DailyPuzzle::Riddle, TODAY).code()),
            "resumed",
        ),
        (Request::Arcade, Request::Arcade, "asked about"),
        (Request::Speed, Request::Speed, "resumed"),
        (Request::Speed, Request::Scramble, "replaced"),
        (Request::Speed, slide, "kept"),
        (link.clone(), race(1), "kept"),
        (race(1), race(1), "resumed"),
        (race(1), race(2), "asked about"),
    ] {
        let (save, id) = begun(first.clone());
        let decision = Situation { entropy: 5 << 40, ..at(&save) }.decide(second.clone());
        assert_eq!(fate(decision.unwrap(), id), expected, "{first:?}, then {second:?}");
    }
}

#[test]
fn opening_never_asks_and_an_address_resumes_its_own_round() {
    let (save, id) = begun(Request::Link(LinkChoice::default(), None));
    let own = &save.rounds.get(id).unwrap().code;
    let other = LinkChoice::default().round(None, 1).unwrap().code();
    assert_eq!(fate(at(&save).open(code::open(own).unwrap()), id), "kept");
    assert_eq!(fate(at(&save).open_address(own).unwrap(), id), "resumed");
    assert_eq!(fate(at(&save).open_address(&other).unwrap(), id), "kept");
    assert_eq!(at(&save).open_address("L1-oops").err(), Some(code::CodeError::Mistyped));
}

#[test]
fn a_dailys_code_is_that_daily_from_the_day_before_until_two_weeks_after() {
    let day_of = |save: &Save, day| {
        let new = started(at(save).decide(Request::Code(daily::slide(day).code())));
        (new.round.mode().day(), new.is_chosen)
    };
    for (ahead, is_daily) in
        [(-15, false), (-14, true), (-1, true), (0, true), (1, true), (2, false)]
    {
        let day = Day(TODAY.0 + ahead);
        assert_eq!(day_of(&Save::default(), day), (is_daily.then_some(day), false));
    }

    let (save, id) = begun(Request::Daily(PuzzleKind::Slide, TODAY.yesterday()));
    let decision = at(&save).open_address(&daily::slide(TODAY.yesterday()).code());
    assert_eq!(fate(decision.unwrap(), id), "resumed");
}

#[test]
fn a_level_has_its_first_board_only_once_and_there_is_no_round_that_does_not_exist() {
    let (mut save, id) = begun(Request::Level(2));
    let first = save.rounds.get(id).unwrap().code.clone();
    assert_eq!(first, levels::get(2).map(|level| level.round(level.first_seed()).code()).unwrap());
    save.merge(&save.change_of_abandoning(id, Moment { day: TODAY, stamp: 2 }));
    assert_ne!(started(at(&save).decide(Request::Level(2))).round.code(), first);
    for request in [Request::Level(0), Request::Riddle(999), Request::Again] {
        assert!(at(&save).decide(request).is_none());
    }
}
