//! Practice says that it sets no record.

use linkslide_core::round::{Link, PuzzleKind, Round, Slide, modes::PracticeMode};

use super::{Context, ModeUi};
use crate::game::{
    i18n::Locale,
    play::{Nameplate, Summary},
};

impl ModeUi for PracticeMode {
    fn nameplate(&self, usual: Nameplate, _: PuzzleKind, _: &Locale) -> Nameplate {
        Nameplate { badge: Some("practice"), ..usual }
    }

    fn link_result(&self, usual: Summary, round: &Round<Link>, context: &Context) -> Summary {
        Summary { note: round.is_won().then(|| context.locale.get("was-practice")), ..usual }
    }

    fn slide_result(&self, usual: Summary, _: &Round<Slide>, context: &Context) -> Summary {
        Summary { note: Some(context.locale.get("was-practice")), ..usual }
    }
}
