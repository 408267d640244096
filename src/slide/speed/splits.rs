//! Where a solve's time goes: by its rows or fringes, or by the boards of an event.

use bevy::prelude::*;
use linkslide_core::{
    Size,
    modes::Split,
    round::{Discipline, Round, Slide, SpeedEvent, StageId},
    save::{Series, Solve},
    slide::Method,
};

use crate::{
    coach::stage_name,
    i18n::Locale,
    language::msg,
    slide::paint::row_color,
    theme::{Space, TextRole},
    ui::{Column, Ui},
};

pub(super) const SPLIT_ROW_HEIGHT: f32 = 32.0;

pub(super) struct Splits {
    discipline: Discipline,
    method: Method,
    /// What each stage took. There are none before the first solve, and an event that is under way
    /// has only those of the boards that are done.
    times: Vec<Split>,
    about: About,
}

enum About {
    /// One solve, with its moves and the fewest if they are known.
    Solve(u32, Option<u32>),
    /// How many times the fewest moves they took.
    Recent(Option<f64>),
}

impl Splits {
    pub fn of_solve(solve: &Solve, discipline: Discipline, method: Method) -> Self {
        let times = solve.splits(method).unwrap_or_default();
        Self { discipline, method, times, about: About::Solve(solve.moves, solve.shortest) }
    }

    /// `fewest` is the length of a shortest solution, if that is known.
    pub fn of_round(round: &Round<Slide>, method: Method, fewest: Option<u32>) -> Self {
        let about = About::Solve(round.tally().moves, fewest);
        Self { discipline: round.discipline(), method, times: round.splits(method), about }
    }

    pub fn of_recent(series: &Series, discipline: Discipline, method: Method) -> Self {
        let about = About::Recent(series.times_the_fewest());
        Self { discipline, method, times: series.mean_splits(method), about }
    }

    pub fn stages(&self) -> usize {
        match self.discipline.event {
            SpeedEvent::Single => self.discipline.side as usize - 1,
            SpeedEvent::Relay | SpeedEvent::Marathon => self.discipline.sides().len(),
        }
    }

    pub fn has_times(&self) -> bool {
        !self.times.is_empty()
    }

    pub fn name(&self, stage: usize, locale: &Locale) -> String {
        let Discipline { event, side } = self.discipline;
        match (event, Size::new(side as usize, side as usize)) {
            (SpeedEvent::Single, Ok(size)) => stage_name(
                StageId { size, method: self.method, is_speed: true, index: stage },
                locale,
            ),
            (SpeedEvent::Relay, _) => locale.size(side - stage as i32, side - stage as i32),
            _ => locale.one(msg!("stage.board"), "number", stage + 1),
        }
    }

    fn caption(&self, locale: &Locale) -> String {
        locale.get(match self.about {
            _ if !self.has_times() => msg!("splits.none"),
            About::Solve(..) => msg!("splits.solve"),
            About::Recent(_) => msg!("splits.recent"),
        })
    }

    /// The moves against the fewest possible.
    fn moves(&self, locale: &Locale) -> Option<String> {
        Some(match self.about {
            About::Solve(moves, fewest) if Some(moves) == fewest => locale.get(msg!("perfect")),
            About::Solve(_, fewest) => locale.count(msg!("splits.fewest"), fewest? as usize),
            About::Recent(times) => {
                locale.one(msg!("splits.times"), "times", locale.decimal(&format!("{:.1}", times?)))
            }
        })
    }

    /// A named bar for each stage, in the colour of its pieces.
    pub fn draw(&self, ui: &mut Ui) {
        let longest = self.times.iter().map(|split| split.millis).max().unwrap_or(0).max(1);
        ui.text(TextRole::Caption, self.caption(ui.locale));
        for stage in 0..self.stages() {
            let time = self.times.get(stage).copied();
            ui.column(Space::Hair, |ui| {
                ui.row(Space::Small, |ui| {
                    ui.text(TextRole::SmallLabel, self.name(stage, ui.locale)).grow();
                    if let Some(split) = time {
                        if split.moves > 0 {
                            ui.text(TextRole::Caption, moves_and_rate(split, ui.locale)).no_wrap();
                        }
                        ui.text(TextRole::SmallLabel, ui.locale.duration(split.millis)).no_wrap();
                    }
                });
                ui.bar(
                    time.map_or(0.04, |split| split.millis as f32 / longest as f32),
                    row_color(stage as i32),
                );
            });
        }
        if let Some(text) = self.moves(ui.locale) {
            ui.text(TextRole::Caption, text);
        }
    }

    /// The last board that is done, while an event is under way.
    fn latest(&self, locale: &Locale) -> Option<String> {
        let &split = self.times.last()?;
        let name = self.name(self.times.len() - 1, locale);
        let words = format!(
            "{name}: {} · {}",
            locale.duration(split.millis),
            moves_and_rate(split, locale)
        );
        (self.times.len() < self.stages()).then_some(words)
    }

    /// One bar for all the stages, with the times under it where there are few.
    pub fn draw_briefly(&self, ui: &mut Ui) {
        let about = self.latest(ui.locale).or_else(|| self.moves(ui.locale));
        let about = about.unwrap_or_else(|| self.caption(ui.locale));
        ui.text(TextRole::Caption, about).no_wrap().clipped();
        self.draw_bar(ui);
    }

    /// Before the first solve the stages are equally long, and have their names in place of times.
    pub fn draw_bar(&self, ui: &mut Ui) {
        ui.row(if self.stages() <= 4 { Space::Small } else { Space::Hair }, |ui| {
            for stage in 0..self.stages() {
                let time = self.times.get(stage).copied();
                let flex_grow = time.or(self.times.last().copied()).map_or(0, |split| split.millis)
                    as f32
                    + 1.0;
                ui.nest(Node { flex_grow, ..ui.node(Column(Space::None)) }, |ui| {
                    ui.bar(1.0, row_color(stage as i32));
                    match time {
                        Some(split) if self.stages() <= 4 => {
                            ui.text(TextRole::Caption, ui.locale.duration(split.millis)).no_wrap();
                            if split.moves > 0 && ui.viewport.text == 1.0 {
                                let count = split.moves.to_string();
                                let moves = ui.locale.with_rate(count, split.moves, split.millis);
                                ui.text(TextRole::Caption, moves).no_wrap();
                            }
                        }
                        None if self.stages() <= 3 => {
                            ui.text(TextRole::Caption, self.name(stage, ui.locale));
                        }
                        _ => {}
                    }
                });
            }
        })
        .align(AlignItems::Start);
    }
}

/// As in "24 moves · 4.6/s".
fn moves_and_rate(split: Split, locale: &Locale) -> String {
    locale.with_rate(locale.moves(split.moves), split.moves, split.millis)
}
