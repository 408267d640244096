//! A daily gives a medal, names the streak, and leads to the day's next puzzle. One share covers the day.

use linkslide_core::{
    begin::Request,
    link::riddle::luck,
    records::{DailyPuzzle, DailyRecord, Medal},
    round::{DailyMode, DailyRiddleMode, Day, Link, PuzzleKind, Round, Slide},
    save::Save,
};

use super::{Context, ModeUi, share_day};
use crate::{
    i18n::Locale,
    language::{format_msg, msg},
    play::{Begin, Emblem, Nameplate, Summary},
    states::Menu,
    theme::Icon,
    ui::{Button, Go},
};

fn calendar() -> Button {
    Button::new(msg!("daily"), Go::Open(Menu::Daily))
}

impl ModeUi for DailyMode {
    fn other_boards(&self) -> Button {
        calendar()
    }

    fn nameplate(&self, usual: Nameplate, _: PuzzleKind, locale: &Locale) -> Nameplate {
        Nameplate { name: locale.get(msg!("daily")), detail: locale.date(self.0), ..usual }
    }

    fn link_result(&self, usual: Summary, round: &Round<Link>, context: &Context) -> Summary {
        result(self.0, DailyPuzzle::Link, round.clock().millis(), usual, context)
    }

    fn slide_result(&self, usual: Summary, round: &Round<Slide>, context: &Context) -> Summary {
        result(self.0, DailyPuzzle::Slide, round.clock().millis(), usual, context)
    }
}

impl ModeUi for DailyRiddleMode {
    fn other_boards(&self) -> Button {
        calendar()
    }

    fn nameplate(&self, usual: Nameplate, _: PuzzleKind, locale: &Locale) -> Nameplate {
        Nameplate { name: locale.get(msg!("daily-riddle")), detail: locale.date(self.0), ..usual }
    }

    fn link_tip(&self, _: &Round<Link>, context: &Context) -> Option<String> {
        Some(context.locale.get(msg!("daily-riddle.tip")))
    }

    fn link_result(&self, usual: Summary, round: &Round<Link>, context: &Context) -> Summary {
        let odds = luck(round.history().start().board(), round.puzzle().rules)
            .map(|luck| luck.recip().round());
        let note = odds.map(|odds| context.locale.one(msg!("riddle-odds"), "odds", odds));
        let usual = Summary { heading: msg!("riddle-won"), figures: Vec::new(), note, ..usual };
        result(self.0, DailyPuzzle::Riddle, round.clock().millis(), usual, context)
    }
}

/// The way into a daily. If a friend has sent a run of it, that is a race against them.
pub fn daily_request(puzzle: DailyPuzzle, day: Day, save: &Save) -> Begin {
    if let Some(race) = save.races.of_daily(puzzle, day)
        && race.own_run().is_none()
    {
        return Begin::New(Request::Challenge(race.course.key()));
    }
    Begin::New(match puzzle {
        DailyPuzzle::Riddle => Request::DailyRiddle(day),
        DailyPuzzle::Link | DailyPuzzle::Slide => Request::Daily(puzzle.kind(), day),
    })
}

/// The medal that a win has earned, and a line that names it and the streak. Only the first win has
/// a medal, and it is known by its time on the clock.
pub(super) fn standing(
    day: Day,
    puzzle: DailyPuzzle,
    millis: u64,
    context: &Context,
) -> (Option<Medal>, String) {
    let records = &context.profile.records;
    let locale = &context.locale;
    let record = records.daily(day);
    let is_first = record.first_win(puzzle).is_some_and(|win| win.millis == millis);
    let medal = if is_first { record.medal(puzzle, day) } else { None };
    let streak = match records.streaks.current(context.profile.now().day) {
        days @ 1.. if record.keeps_streak() => locale.count(msg!("streak"), days),
        _ => locale.get(msg!("streak.late")),
    };
    match medal {
        Some(earned) => {
            (medal, format!("{} · {streak}", locale.get(format_msg!("medal.{}", earned.name()))))
        }
        None => (None, streak),
    }
}

/// How far the day's first win was from the next medal. With help no time would have earned one.
fn next_medal(
    record: DailyRecord,
    day: Day,
    puzzle: DailyPuzzle,
    earned: Medal,
    locale: &Locale,
) -> Option<String> {
    let win = record.first_win(puzzle).filter(|win| !win.helped)?;
    let next = match earned {
        Medal::Gold => return None,
        Medal::Silver => Medal::Gold,
        Medal::Bronze => Medal::Silver,
    };
    let gap = match puzzle {
        DailyPuzzle::Link => locale.seconds(
            1000 * (win.time().as_secs() - DailyRecord::link_marks(day)[next as usize]),
            0,
        ),
        DailyPuzzle::Slide => locale.moves(win.moves - record.slide_marks()?[next as usize]),
        DailyPuzzle::Riddle => return None,
    };
    Some(locale.one(format_msg!("medal-missed.{}", next.name()), "gap", gap))
}

/// The buttons after a daily: the day's next puzzle, and the one way to share.
pub(super) fn onward(day: Day, puzzle: DailyPuzzle, millis: u64, context: &Context) -> Vec<Button> {
    let profile = &context.profile;
    let locale = &context.locale;
    // Once midnight has passed, what is left of a day that was played in time keeps no streak.
    let win = profile.records.daily(day).first_win(puzzle);
    let was_in_time = win.is_some_and(|win| !win.late && win.millis == millis);
    let next_day = if was_in_time { profile.now().day.max(day) } else { day };
    let mut buttons = Vec::new();
    if let Some(next) = profile.next_daily(next_day) {
        let label = locale.one(msg!("next-daily"), "puzzle", locale.get(next.into()));
        let request = daily_request(next, next_day, profile);
        buttons.push(Button::new(msg!("next-daily"), request).label(label));
    }
    buttons.extend(share_day(day, profile, locale));
    buttons
}

fn result(
    day: Day,
    puzzle: DailyPuzzle,
    millis: u64,
    usual: Summary,
    context: &Context,
) -> Summary {
    let records = &context.profile.records;
    let locale = &context.locale;
    let record = records.daily(day);
    let (medal, news) = standing(day, puzzle, millis, context);
    let mut buttons = onward(day, puzzle, millis, context);
    buttons.push(calendar().icon(Icon::Calendar).unlabelled());
    let missed = medal.and_then(|medal| next_medal(record, day, puzzle, medal, locale));
    let notes: Vec<_> = [news].into_iter().chain(missed).chain(usual.note).collect();
    Summary {
        emblem: medal.map(Emblem::Medal).or(usual.emblem),
        note: Some(notes.join("\n")),
        buttons,
        challenge: None,
        shares_board: false,
        ..usual
    }
}
