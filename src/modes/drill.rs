//! A drill of the coach's leads to another position, or back to the round that it came from.

use linkslide_core::{
    begin::Request,
    coach::Exercise,
    modes::SPOT_IT_POSITIONS,
    round::{Drill, DrillMode, Link, Mode, PuzzleKind, Round, Slide},
};

use super::{Context, ModeUi, part_of};
use crate::{
    coach::drill_tip,
    i18n::Locale,
    language::msg,
    play::{Begin, Emblem, Nameplate, Summary},
    states::Screen,
    theme::Icon,
    ui::{Button, Go},
};

impl ModeUi for DrillMode {
    fn other_boards(&self) -> Button {
        let end = msg!("end-practice");
        match self.origin {
            _ if Mode::Drill(*self).is_speed() => Button::new(end, Begin::New(Request::Speed)),
            Some(origin) => Button::new(end, Begin::Continue(origin)),
            None => Button::new(end, Go::To(Screen::Title)),
        }
    }

    fn nameplate(&self, usual: Nameplate, _: PuzzleKind, locale: &Locale) -> Nameplate {
        match self.drill {
            Drill::SpotIt { .. } => Nameplate {
                name: locale.get(msg!("practice")),
                badge: Some(msg!("spot-it")),
                count: msg!("spot-it.of"),
                ..usual
            },
            Drill::Riddle | Drill::Stage(_) => Nameplate { badge: Some(msg!("practice")), ..usual },
        }
    }

    fn slide_tip(&self, context: &Context) -> Option<String> {
        drill_tip(Mode::Drill(*self), false, &context.locale)
    }

    fn link_result(&self, usual: Summary, round: &Round<Link>, context: &Context) -> Summary {
        let Drill::SpotIt { class, done } = self.drill else {
            let buttons = vec![self.other_boards()];
            return Summary {
                heading: msg!("riddle-won"),
                figures: Vec::new(),
                buttons,
                ..practised(usual)
            };
        };
        let found = usize::from(done) + usize::from(round.is_won());
        let figures = vec![
            (msg!("spot-it.found"), part_of(found, SPOT_IT_POSITIONS.into(), &context.locale)),
            (msg!("time"), round.clock().to_string()),
        ];
        let again =
            Button::new(msg!("play-again"), Begin::New(Request::Drill(Exercise::SpotIt(class))));
        let heading = if found > 0 { msg!("was-practice") } else { msg!("out-of-time") };
        Summary { heading, figures, buttons: vec![self.other_boards(), again], ..practised(usual) }
    }

    fn slide_result(&self, usual: Summary, _: &Round<Slide>, _: &Context) -> Summary {
        let buttons = vec![
            Button::new(msg!("next-position"), Begin::New(Request::NextDrill)),
            self.other_boards(),
            Button::new(msg!("same-board"), Begin::New(Request::SameBoard))
                .icon(Icon::Undo)
                .unlabelled(),
        ];
        Summary { buttons, ..practised(usual) }
    }
}

fn practised(usual: Summary) -> Summary {
    Summary {
        emblem: Some(Emblem::Icon(Icon::Target)),
        picture: None,
        heading: msg!("was-practice"),
        note: None,
        is_best: false,
        shares_board: false,
        challenge: None,
        ..usual
    }
}
