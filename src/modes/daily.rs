//! A daily gives a medal, names the streak, and leads to the day's next puzzle. One share covers the day.

use linkslide_core::{
    begin::{Request, Shared},
    link::riddle::luck,
    records::{DailyPuzzle, DailyRecord, Medal, Records},
    round::{DailyMode, DailyRiddleMode, Day, Link, PuzzleKind, Round, Slide, as_clock},
};

use super::{Context, ModeUi};
use crate::{
    i18n::Locale,
    language::{format_msg, msg},
    platform::{HostRequest, shareable},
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

pub fn daily_request(puzzle: DailyPuzzle, day: Day) -> Begin {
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
    let medal = if is_first { record.medal(puzzle) } else { None };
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
        DailyPuzzle::Link => locale
            .seconds(1000 * (win.time().as_secs() - DailyRecord::link_marks()[next as usize]), 0),
        DailyPuzzle::Slide => locale.pace(win.moves - record.slide_marks()?[next as usize], None),
        DailyPuzzle::Riddle => return None,
    };
    Some(locale.one(format_msg!("medal-missed.{}", next.name()), "gap", gap))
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
    // Once midnight has passed, what is left of a day that was played in time keeps no streak.
    let today = context.profile.now().day;
    let was_in_time = record.first_win(puzzle).is_some_and(|win| !win.late && win.millis == millis);
    let next_day = if was_in_time { today.max(day) } else { day };
    let next = records.daily(next_day).waiting().next().map(|next| {
        let label = locale.one(msg!("next-daily"), "puzzle", locale.get(next.into()));
        Button::new(msg!("next-daily"), daily_request(next, next_day)).label(label)
    });
    let calendar = calendar().icon(Icon::Calendar).unlabelled();
    let missed = medal.and_then(|medal| next_medal(record, puzzle, medal, locale));
    let notes: Vec<_> = [news].into_iter().chain(missed).chain(usual.note).collect();
    Summary {
        emblem: medal.map(Emblem::Medal).or(usual.emblem),
        note: Some(notes.join("\n")),
        buttons: next
            .into_iter()
            .chain(share_day(day, records, locale))
            .chain([calendar])
            .collect(),
        shares_board: false,
        ..usual
    }
}

/// A button that shares the first result of each of a day's puzzles, if there are any.
pub fn share_day(day: Day, records: &Records, locale: &Locale) -> Option<Button> {
    let record = records.daily(day);
    let line = |puzzle: DailyPuzzle| {
        let win = record.first_win(puzzle)?;
        let emoji = match record.medal(puzzle) {
            Some(Medal::Gold) => "🥇",
            Some(Medal::Silver) => "🥈",
            Some(Medal::Bronze) => "🥉",
            None => "✅",
        };
        let mut parts = match puzzle {
            DailyPuzzle::Link => vec![as_clock(win.time())],
            DailyPuzzle::Slide => vec![as_clock(win.time()), locale.pace(win.moves, None)],
            DailyPuzzle::Riddle => Vec::new(),
        };
        if win.helped {
            parts.push(locale.get(msg!("with-help")));
        }
        let parts = parts.join(&locale.get(msg!("list-separator")));
        Some(format!("{emoji} {} {parts}", locale.get(puzzle.into())).trim_end().to_owned())
    };
    let mut lines: Vec<_> = DailyPuzzle::ALL.into_iter().filter_map(line).collect();
    if lines.is_empty() {
        return None;
    }
    lines.insert(0, locale.one(msg!("share-day.heading"), "date", day.to_string()));
    if record.keeps_streak() {
        lines.push(format!("🔥 {}", locale.count(msg!("streak"), records.streaks.on(day))));
    }
    lines.push(shareable(&Shared::name_of_day(day)));
    Some(Button::new(msg!("share-day"), HostRequest::Share(lines.join("\n"))).icon(Icon::Share))
}
