//! A friend's challenge is sent on, or tried again. Its warm-up leads back to it.

use linkslide_core::{
    begin::Request,
    round::{ChallengeMode, Link, Puzzle, PuzzleKind, Round, Slide, WarmUpMode},
};

use super::{
    Context, ModeUi,
    daily::{onward, standing},
};
use crate::{
    i18n::Locale,
    language::msg,
    play::{Begin, Nameplate, Summary},
    race::{Outgoing, as_race_time},
    states::Menu,
    ui::{Button, Go},
};

impl ModeUi for ChallengeMode {
    fn other_boards(&self) -> Button {
        Button::new(msg!("races"), Go::Open(Menu::Races))
    }

    fn nameplate(&self, usual: Nameplate, _: PuzzleKind, locale: &Locale) -> Nameplate {
        Nameplate { name: locale.get(msg!("races")), ..usual }
    }

    fn link_result(&self, usual: Summary, round: &Round<Link>, context: &Context) -> Summary {
        result(self.key, usual, round, context)
    }

    fn slide_result(&self, usual: Summary, round: &Round<Slide>, context: &Context) -> Summary {
        result(self.key, usual, round, context)
    }
}

fn result<P: Puzzle>(key: u32, usual: Summary, round: &Round<P>, context: &Context) -> Summary {
    let Some(race) = context.profile.races.get(key) else { return usual };
    let daily = round.mode().daily(P::KIND);
    let note = daily.map(|(puzzle, day)| standing(day, puzzle, round.clock().millis(), context).1);
    let millis = round.clock().millis();
    let is_retry = race.own_run().is_some_and(|first| first.millis != millis);
    let time = as_race_time(millis, &context.locale);
    let note = if is_retry {
        Some(context.locale.one(msg!("first-run-stands"), "time", time))
    } else {
        note
    };
    if let Some((puzzle, day)) = daily {
        return Summary { note, buttons: onward(day, puzzle, millis, context), ..usual };
    }
    let retry = Button::new(msg!("retry"), Begin::New(Request::Challenge(key)));
    let send = race.own_run().is_some().then(|| Outgoing::new(race, &context.profile));
    let send = send.map(|race| race.button(msg!("send-on"), &context.locale));
    Summary { note, buttons: send.into_iter().chain([retry]).collect(), ..usual }
}

impl ModeUi for WarmUpMode {
    fn other_boards(&self) -> Button {
        Button::new(msg!("to-challenge"), Begin::Race(self.key))
    }

    fn nameplate(&self, usual: Nameplate, _: PuzzleKind, _: &Locale) -> Nameplate {
        Nameplate { badge: Some(msg!("warming-up")), ..usual }
    }

    /// The player may never have linked a pair.
    fn link_tip(&self, _: &Round<Link>, context: &Context) -> Option<String> {
        Some(context.locale.get(msg!("link-tip")))
    }

    fn link_result(&self, usual: Summary, _: &Round<Link>, context: &Context) -> Summary {
        warmed_up(*self, usual, context)
    }

    fn slide_result(&self, usual: Summary, _: &Round<Slide>, context: &Context) -> Summary {
        warmed_up(*self, usual, context)
    }
}

fn warmed_up(mode: WarmUpMode, usual: Summary, context: &Context) -> Summary {
    let again = Button::new(msg!("play-again"), Begin::New(Request::WarmUp(mode.key)));
    Summary {
        figures: Vec::new(),
        note: Some(context.locale.get(msg!("warmed-up"))),
        buttons: vec![mode.other_boards(), again],
        shares_board: false,
        challenge: None,
        ..usual
    }
}
