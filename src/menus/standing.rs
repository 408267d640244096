//! Where the player stands in each mode, in a few words. A mode that is new to them has an invitation.

use linkslide_core::{
    modes::levels::WORLDS,
    round::{Day, PuzzleKind},
    save::{SPANS, Save, Settings, average},
};

use crate::{
    i18n::Locale,
    language::{MessageId, msg},
    modes::{level_name, mode_ui, part_of, slide_level_name},
    play::Nameplate,
    race::rival_name,
    theme::SCENES,
};

pub(super) struct Standing<'a> {
    pub save: &'a Save,
    pub locale: &'a Locale,
    pub today: Day,
}

impl Standing<'_> {
    pub fn settings(&self) -> Settings {
        self.save.settings_over(&Settings::default())
    }

    /// What a puzzle's Continue or Play leads to; none for a player who is new to the puzzle.
    pub fn next(&self, puzzle: PuzzleKind) -> Option<String> {
        let records = &self.save.records;
        let locale = self.locale;
        if let Some(saved) = self.save.rounds.continued(puzzle, self.today) {
            let name = locale.get(msg!("standing.unfinished"));
            let usual = Nameplate::new(name, String::new(), msg!("count-pairs"));
            let Nameplate { name, detail, .. } =
                mode_ui(&saved.mode).nameplate(usual, puzzle, locale);
            return Some(if detail.is_empty() { name } else { format!("{name} · {detail}") });
        }
        match puzzle {
            PuzzleKind::Link if records.levels.is_empty() => None,
            PuzzleKind::Link => Some(level_name(records.level_to_play(), locale).join(" · ")),
            PuzzleKind::Slide if records.slide_levels.is_empty() => None,
            PuzzleKind::Slide => Some(match records.next_slide_level() {
                Some(level) => slide_level_name(level, locale).join(" · "),
                None => {
                    let size = self.settings().slide.size;
                    let size = locale.size(size.width(), size.height());
                    locale.one(msg!("standing.picture"), "size", size)
                }
            }),
        }
    }

    fn or_invite(&self, id: MessageId, standing: Option<String>) -> String {
        standing.unwrap_or_else(|| self.locale.get(id))
    }

    pub fn arcade(&self) -> String {
        let best = self.save.records.runs.first();
        self.or_invite(
            msg!("invite.arcade"),
            best.map(|run| self.locale.one(msg!("best-score"), "best", run.score)),
        )
    }

    pub fn free_play(&self) -> String {
        self.locale.get(msg!("invite.free"))
    }

    pub fn riddles(&self, puzzle: PuzzleKind) -> String {
        let solved = Some(self.save.records.riddles_of(puzzle).len()).filter(|&solved| solved > 0);
        self.or_invite(
            msg!("invite.riddles"),
            solved.map(|solved| self.locale.count(msg!("standing.solved"), solved)),
        )
    }

    /// The stars, and with room for it, what they have opened or will open next.
    pub fn journey(&self, has_room: bool) -> Option<String> {
        let records = &self.save.records;
        let locale = self.locale;
        let (stars, all) = Some(records.stars()).filter(|&(stars, _)| stars > 0)?;
        let count = locale.with(msg!("stars-of"), &[("stars", stars.into()), ("all", all.into())]);
        let missing =
            (0..WORLDS).map(|world| records.stars_to_bonus(world)).filter(|&count| count > 0);
        let next = match (0..WORLDS).find_map(|world| records.waiting_bonus(world)) {
            Some(_) => Some(locale.get(msg!("bonus.waits"))),
            None => missing.min().map(|missing| locale.count(msg!("bonus.missing"), missing)),
        };
        match next {
            Some(next) if has_room => Some(format!("{count} · {next}")),
            _ => Some(count),
        }
    }

    pub fn race(&self, puzzle: PuzzleKind) -> String {
        let name = rival_name(self.save.races.next_rival(puzzle), self.locale);
        self.locale.one(msg!("standing.rival"), "name", name)
    }

    /// The longest average of up to twelve that there is, or else the best.
    pub fn speed(&self) -> String {
        let discipline = self.settings().speed.discipline();
        let standing = self.save.solves.series(discipline).and_then(|series| {
            let averages = [SPANS[2], SPANS[1]].map(|span| average(series.latest(span)?));
            Some(match averages.into_iter().flatten().next() {
                Some(time) => {
                    self.locale.one(msg!("standing.average"), "time", self.locale.duration(time))
                }
                None => self.locale.one(
                    msg!("best-score"),
                    "best",
                    self.locale.duration(series.bests[0]?),
                ),
            })
        });
        self.or_invite(msg!("invite.speed"), standing)
    }

    pub fn pictures(&self) -> String {
        let finished = Some(self.save.records.scenes_finished()).filter(|&count| count > 0);
        self.or_invite(
            msg!("invite.pictures"),
            finished.map(|count| part_of(count.min(SCENES.len()), SCENES.len(), self.locale)),
        )
    }

    /// The streak, and what is waiting today.
    pub fn daily(&self) -> String {
        let records = &self.save.records;
        let days = records.streaks.current(self.today);
        let waiting = records.daily(self.today).waiting().count();
        if days == 0 {
            return self.locale.get(msg!("invite.daily"));
        }
        let today = self.locale.count(
            if waiting == 0 { msg!("standing.done") } else { msg!("standing.waiting") },
            waiting,
        );
        format!("{} · {today}", self.locale.count(msg!("streak"), days))
    }
}
