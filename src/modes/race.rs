//! A race up the ladder leads to the next rival, or to another board against the same ones.

use linkslide_core::{
    begin::Request,
    race::{LADDER, Rival},
    round::{Link, Puzzle, PuzzleKind, RaceMode, Round, Slide},
};

use super::{Context, ModeUi};
use crate::{
    i18n::Locale,
    language::msg,
    play::{Begin, Nameplate, Summary},
    race::{Outgoing, rival_name},
    states::Menu,
    ui::{Button, Go},
};

impl ModeUi for RaceMode {
    fn other_boards(&self) -> Button {
        Button::new(msg!("races"), Go::Open(Menu::Races))
    }

    fn nameplate(&self, usual: Nameplate, _: PuzzleKind, locale: &Locale) -> Nameplate {
        Nameplate { name: locale.get(msg!("races")), ..usual }
    }

    fn link_result(&self, usual: Summary, round: &Round<Link>, context: &Context) -> Summary {
        result(self.0, usual, round, context)
    }

    fn slide_result(&self, usual: Summary, round: &Round<Slide>, context: &Context) -> Summary {
        result(self.0, usual, round, context)
    }
}

fn result<P: Puzzle>(rank: u8, usual: Summary, round: &Round<P>, context: &Context) -> Summary {
    let races = &context.profile.races;
    let locale = &context.locale;
    let is_won = races.of_round(round).is_some_and(|race| race.own_place() == Some(0));
    // The next race is against the slowest rival that this time would not have beaten.
    let is_worthy = |&next: &u8| {
        Rival::of(next).is_some_and(|rival| rival.usual_millis(P::KIND) <= round.clock().millis())
    };
    let mut above = rank.saturating_add(1)..=LADDER.len() as u8;
    let next = if is_won { above.clone().find(is_worthy).or(above.next_back()) } else { None };
    let race = |id, rank| Button::new(id, Begin::New(Request::Race(P::KIND, rank)));
    let note = match next {
        Some(next) if races.next_rival(P::KIND) == next => {
            let mark = Rival::of(next).map_or(0, |rival| rival.usual_millis(P::KIND));
            let gap = round.clock().millis().saturating_sub(mark);
            let id = if gap < 1000 { msg!("rival-opens") } else { msg!("rival-opens.quicker") };
            Some(locale.with(
                id,
                &[
                    ("name", rival_name(next, locale).into()),
                    ("gap", locale.seconds(gap, 0).into()),
                ],
            ))
        }
        None if is_won => Some(locale.get(msg!("ladder-done"))),
        _ => None,
    };
    let onward =
        next.map_or_else(|| race(msg!("new-board"), rank), |next| race(msg!("next-rival"), next));
    let send =
        Outgoing::of(round, &context.profile).map(|run| run.button(msg!("challenge"), locale));
    Summary { note, buttons: [onward].into_iter().chain(send).collect(), ..usual }
}
