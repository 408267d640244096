//! A daily leads back to its page, and shares its result in place of its board.

use linkslide_core::round::{
    Day, Link, PuzzleKind, Round, Slide, as_clock, daily, modes::DailyMode, records::Records,
};

use super::{Context, ModeUi};
use crate::game::{
    i18n::Locale,
    platform::{HostRequest, shareable},
    play::{Nameplate, Summary},
    theme::Icon,
    ui::{Button, Go, Menu},
};

impl ModeUi for DailyMode {
    fn other_boards(&self) -> Button {
        Button::new("daily", Go::Open(Menu::Daily))
    }

    fn nameplate(&self, usual: Nameplate, puzzle: PuzzleKind, locale: &Locale) -> Nameplate {
        match puzzle {
            PuzzleKind::Link => {
                Nameplate { name: locale.get("daily"), detail: self.0.to_string(), ..usual }
            }
            PuzzleKind::Slide => usual,
        }
    }

    fn link_result(&self, usual: Summary, _: &Round<Link>, context: &Context) -> Summary {
        result(*self, PuzzleKind::Link, usual, context)
    }

    fn slide_result(&self, usual: Summary, _: &Round<Slide>, context: &Context) -> Summary {
        result(*self, PuzzleKind::Slide, usual, context)
    }
}

fn result(mode: DailyMode, puzzle: PuzzleKind, usual: Summary, context: &Context) -> Summary {
    let share = share_daily(puzzle, mode.0, &context.profile.records, &context.locale);
    let buttons = share.into_iter().chain([mode.other_boards()]).collect();
    Summary { buttons, shares_board: false, ..usual }
}

/// A button that shares the first result of a day's puzzle, if there is one.
pub(in crate::game) fn share_daily(
    puzzle: PuzzleKind,
    day: Day,
    records: &Records,
    locale: &Locale,
) -> Option<Button> {
    let outcome = records.dailies.get(&day)?.first_win(puzzle)?;
    let id = format!("share-{}", puzzle.name());
    let values = [
        ("date", day.to_string().into()),
        ("time", as_clock(outcome.time()).into()),
        ("moves", outcome.moves.into()),
        ("helped", if outcome.helped { "yes" } else { "no" }.into()),
        ("days", records.streak(day).into()),
        ("code", shareable(&daily::round(puzzle, day).code()).into()),
    ];
    let button = Button::new(&id, HostRequest::Share(locale.with(&id, &values)));
    Some(button.icon(Icon::Share).label(locale.with("share", &values)))
}
