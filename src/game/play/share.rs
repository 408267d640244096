//! The buttons that share a board, or a daily result.

use crate::{
    game::{
        platform::{HostRequest, shareable},
        theme::Icon,
        ui::{Button, Ui},
    },
    round::{Day, Puzzle, PuzzleKind, Round, as_clock, daily},
    save::Records,
};

impl Ui<'_> {
    /// A button that shares the round's code, as a link where the game has an address.
    pub fn share_board<P: Puzzle>(&self, round: &Round<P>) -> Button {
        Button::new("copy-code", HostRequest::Share(shareable(&round.code()))).icon(Icon::Share)
    }

    /// A button that shares the first result of a day's puzzle, if there is one.
    pub fn share_daily(&self, puzzle: PuzzleKind, day: Day, records: &Records) -> Option<Button> {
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
        let button = Button::new(&id, HostRequest::Share(self.words.with(&id, &values)));
        Some(button.icon(Icon::Share).label(self.words.with("share", &values)))
    }
}
