//! A race's places and times, and the replays that they lead to.

use bevy::{ecs::system::SystemParam, prelude::*};
use linkslide_core::{
    race::{Challenge, Raceable, Racer, Run},
    round::Round,
};

use super::{Entrant, as_race_time};
use crate::game::{
    i18n::{Fonts, Locale},
    play::{Watch, Watched},
    profile::{Prefs, Profile},
    theme::{Icon, Radius, Space, TextRole, palette},
    ui::{Button, Column, Ui},
};

/// `entrants` has one for each run. With `has_replays` each row is a button that plays its run.
pub(in crate::game) fn table(
    ui: &mut Ui,
    race: &Challenge,
    entrants: &[Entrant],
    has_replays: bool,
) {
    let mut card = ui.card(Column(Space::Tiny), |ui| {
        for (place, index) in (1..).zip(race.order()) {
            let run = &race.runs[index];
            let (is_own, replay) = (run.racer == Racer::Me, ui.locale.get("replay"));
            let cells = |ui: &mut Ui| row(ui, place, run, &entrants[index]);
            if has_replays {
                let id = if is_own { "replay".to_owned() } else { format!("replay-{place}") };

                let button = Button::new(id, Watch(Watched::Run(index))).label(replay).unlabelled();
                let button = if is_own { button } else { button.floating() };
                ui.button_with(button, |ui| {
                    cells(ui);
                    ui.icon(Icon::Play, 16.0, palette::QUIET_TEXT);
                })
                .padding_xy(Space::Medium, Space::Tiny);
            } else {
                ui.row(Space::Small, cells).padding_xy(Space::Medium, Space::Hair);
            }
        }
    });
    card.padding(Space::Small).rounded(Radius::Medium).justify(JustifyContent::Center);
}

#[derive(SystemParam)]
pub(in crate::game) struct ReplayedRacer<'w> {
    watched: Res<'w, Watched>,
    profile: Res<'w, Profile>,
    prefs: Res<'w, Prefs>,
    locale: Res<'w, Locale>,
    fonts: Res<'w, Fonts>,
}

impl ReplayedRacer<'_> {
    /// Whose run the replay shows, if it is one of a race.
    pub fn name<P: Raceable>(&self, round: &Round<P>) -> Option<String> {
        let Watched::Run(index) = *self.watched else { return None };
        let entrants = Entrant::all(&self.profile.races.of_round(round)?, &self.prefs);
        Some(entrants.get(index)?.name(&self.locale, &self.fonts))
    }
}

fn row(ui: &mut Ui, place: usize, run: &Run, entrant: &Entrant) {
    ui.text(TextRole::Label, place).color(if place == 1 {
        palette::ACCENT
    } else {
        palette::QUIET_TEXT
    });
    entrant.avatar(ui, 36.0);
    let mut words = ui.column(Space::None, |ui| {
        ui.text(TextRole::Label, entrant.name(ui.locale, ui.fonts)).no_wrap();
        if let Some(marks) = marks(run, entrant, ui.locale) {
            ui.text(TextRole::Caption, marks);
        }
    });
    words.fill().clipped();
    ui.text(TextRole::Label, as_race_time(run.millis, ui.locale)).no_wrap().rigid();
}

fn marks(run: &Run, entrant: &Entrant, locale: &Locale) -> Option<String> {
    let marks = [
        entrant.is_computer.then(|| locale.get("computer")),
        run.helped.then(|| locale.get("with-help")),
        (run.tries > 1).then(|| locale.one("try-number", "try", run.tries)),
    ];
    let marks: Vec<_> = marks.into_iter().flatten().collect();
    (!marks.is_empty()).then(|| marks.join(&locale.get("list-separator")))
}
