//! Begins the coach's drills, and leads the player through them.

use std::time::Duration;

use bevy::prelude::*;
use linkslide_core::{
    begin::Request,
    coach::Exercise,
    round::{Drill, Link, Mode, link::Outlook},
};

use super::words::{class_name, stage_name};
use crate::{
    i18n::Locale,
    language::msg,
    platform::Redraw,
    play::{Begin, Current, Progress, while_shown},
    schedule::FrameSet,
    states::Menu,
    ui::{Button, Notices, Tone},
};

/// How long the pair that was spotted stays in view.
const SPOTTED: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    let systems = while_shown::<Link, _>((deal_next_position, greet_winning_link))
        .run_if(in_state(Menu::Closed));
    app.add_systems(Update, systems.after(FrameSet::SyncEntities).before(FrameSet::PreparePage));
}

pub fn practise_button(exercise: Exercise) -> Button {
    let id = match exercise {
        Exercise::Riddle(..) => msg!("find-the-link"),
        Exercise::SpotIt(_) => msg!("practise-pairs"),
        Exercise::Stage(..) => msg!("try-stage"),
    };
    Button::new(id, Begin::New(Request::Drill(exercise)))
}

/// What a drill asks for, on a board that may be shown `turned`.
pub fn drill_tip(mode: Mode, turned: bool, locale: &Locale) -> Option<String> {
    Some(match mode.drill()? {
        Drill::Riddle => locale.get(msg!("drill-tip.riddle")),
        Drill::SpotIt { class: None, .. } => locale.get(msg!("drill-tip.pair")),
        Drill::SpotIt { class: Some(class), .. } => {
            locale.one(msg!("drill-tip.clue"), "clue", class_name(Some(class.seen(turned)), locale))
        }
        Drill::Stage(stage) => {
            locale.one(msg!("drill-tip.stage"), "stage", stage_name(stage, locale))
        }
    })
}

fn deal_next_position(
    progress: Res<Progress>,
    time: Res<Time<Real>>,
    mut begin: MessageWriter<Begin>,
    mut redraw: ResMut<Redraw>,
    mut due: Local<Option<Duration>>,
) {
    if !progress.goes_on {
        *due = None;
        return;
    }
    redraw.stay_awake();
    if time.elapsed() >= *due.get_or_insert(time.elapsed() + SPOTTED) {
        begin.write(Begin::New(Request::NextDrill));
    }
}

/// A riddle's first link is judged as soon as a search has decided it. One that loses brings the
/// offer to go back.
fn greet_winning_link(
    round: Res<Current<Link>>,
    locale: Res<Locale>,
    mut notices: ResMut<Notices>,
    mut was_found: Local<bool>,
) {
    let is_found = round.mode().drill() == Some(Drill::Riddle)
        && round.history().cursor() == 1
        && matches!(round.outlook(), Outlook::Clearable(_));
    if is_found && !*was_found {
        notices.show(locale.get(msg!("winning-link")), Tone::Advice);
    }
    *was_found = is_found;
}
