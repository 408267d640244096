//! Stars, best times, recent results and the daily streak.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    day::Day,
    link::{self, Outline, levels},
    named,
    picture::Picture,
    round::Occasion,
    slide,
};

const RECENT: usize = 12;

/// Boards whose results can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Link {
        size: [i32; 2],
        faces: usize,
        #[serde(with = "named::by_name")]
        gravity: link::Gravity,
        #[serde(with = "named::by_name")]
        border: link::Border,
        #[serde(with = "named::by_name")]
        difficulty: link::Difficulty,
        arcade: bool,
    },
    Slide {
        size: [i32; 2],
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub day: Day,
    pub millis: u64,
    /// Slide's moves, or Link's pairs.
    pub moves: u32,
    pub shuffles: u32,
    pub helped: bool,
}

/// The least time and the fewest moves, not always of one game. Helped games do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Best {
    pub millis: u64,
    pub moves: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BoardRecord {
    pub kind: Kind,
    pub best: Option<Best>,
    /// The latest comes last.
    pub recent: Vec<Outcome>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelRecord {
    pub stars: u8,
    pub score: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PictureRecord {
    scene: usize,
    size: [i32; 2],
    pub best: Option<Best>,
}

/// The first win of each of a day's puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DailyRecord {
    pub link: Option<Outcome>,
    pub slide: Option<Outcome>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records {
    /// The one played last comes last.
    pub boards: Vec<BoardRecord>,
    pub levels: BTreeMap<usize, LevelRecord>,
    pictures: Vec<PictureRecord>,
    pub dailies: BTreeMap<Day, DailyRecord>,
}

/// A won round, as the records see it. A board that was given or hardly shuffled has no kind.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Win {
    pub kind: Option<Kind>,
    pub outcome: Outcome,
    pub level: LevelRecord,
    occasion: Occasion,
    scene: Option<usize>,
}

impl Win {
    /// None after autoplay, which earns nothing.
    pub fn of_link(round: &link::round::Round, day: Day) -> Option<Self> {
        let kind = match round.start() {
            link::round::Start::Dealt(options, _) => Some(Kind::Link {
                size: [options.size.width(), options.size.height()],
                faces: options.faces,
                gravity: options.rules.gravity,
                border: options.rules.border,
                difficulty: options.difficulty,
                arcade: options.outline == Outline::Arcade,
            }),
            link::round::Start::Given(..) => None,
        };
        let stars = match round.occasion {
            Occasion::Level(number) => levels::get(number).map_or(0, |level| level.stars(round)),
            _ => 0,
        };
        let outcome = Outcome {
            day,
            millis: round.clock.elapsed().as_millis() as u64,
            moves: round.history().start().tiles().count() as u32 / 2,
            shuffles: round.shuffles() as u32,
            helped: round.help.is_any(),
        };
        let level = LevelRecord { stars, score: round.score().points };
        (!round.help.autoplay).then_some(Self {
            kind,
            outcome,
            level,
            occasion: round.occasion,
            scene: None,
        })
    }

    pub fn of_slide(round: &slide::round::Round, picture: Picture, day: Day) -> Option<Self> {
        let kind = match round.start() {
            slide::round::Start::Shuffled { size, moves: None, .. } => {
                Some(Kind::Slide { size: [size.width(), size.height()] })
            }
            _ => None,
        };
        let millis = round.clock.elapsed().as_millis() as u64;
        let outcome =
            Outcome { day, millis, moves: round.moves(), shuffles: 0, helped: round.help.is_any() };
        let scene = if let Picture::Scene(scene) = picture { Some(scene) } else { None };
        let level = LevelRecord::default();
        (!round.help.autoplay).then_some(Self {
            kind,
            outcome,
            level,
            occasion: round.occasion,
            scene,
        })
    }
}

impl Outcome {
    pub fn time(self) -> Duration {
        Duration::from_millis(self.millis)
    }

    pub fn moves_per_second(self) -> f64 {
        f64::from(self.moves) * 1000.0 / self.millis.max(1) as f64
    }

    fn improve(self, best: &mut Option<Best>) {
        if !self.helped {
            let old = best.unwrap_or(Best { millis: self.millis, moves: self.moves });
            *best = Some(Best {
                millis: old.millis.min(self.millis),
                moves: old.moves.min(self.moves),
            });
        }
    }
}

impl BoardRecord {
    /// As speed-solvers count it: the mean of the last five unhelped times, less the best and worst.
    pub fn average_of_five(&self) -> Option<Duration> {
        let unhelped = self.recent.iter().rev().filter(|outcome| !outcome.helped);
        let mut times: Vec<_> = unhelped.take(5).map(|outcome| outcome.time()).collect();
        times.sort();
        (times.len() == 5).then(|| times[1..4].iter().sum::<Duration>() / 3)
    }
}

impl Records {
    pub fn board(&self, kind: Kind) -> Option<&BoardRecord> {
        self.boards.iter().find(|record| record.kind == kind)
    }

    /// None if the picture was never finished at that size.
    pub fn picture(&self, scene: usize, size: [i32; 2]) -> Option<&PictureRecord> {
        self.pictures.iter().find(|record| (record.scene, record.size) == (scene, size))
    }

    /// The first level not yet cleared; past the last if all are.
    pub fn next_level(&self) -> usize {
        (1..).take_while(|number| self.levels.contains_key(number)).count() + 1
    }

    /// Days in a row with a daily puzzle won. Today need not be one of them yet.
    pub fn streak(&self, today: Day) -> usize {
        let is_won = |day: &i32| self.dailies.contains_key(&Day(*day));
        usize::from(is_won(&today.0)) + (i32::MIN..today.0).rev().take_while(is_won).count()
    }

    pub(super) fn note(&mut self, win: &Win) {
        match win.occasion {
            Occasion::Free => {}
            Occasion::Level(number) => {
                let old = self.levels.entry(number).or_default();
                (old.stars, old.score) =
                    (old.stars.max(win.level.stars), old.score.max(win.level.score));
            }
            Occasion::Daily(day) => {
                let DailyRecord { link, slide } = self.dailies.entry(day).or_default();
                let first = if let Some(Kind::Slide { .. }) = win.kind { slide } else { link };
                first.get_or_insert(win.outcome);
            }
        }
        let Some(kind) = win.kind else { return };
        let old = self.boards.extract_if(.., |record| record.kind == kind).next();
        let mut record = old.unwrap_or(BoardRecord { kind, best: None, recent: Vec::new() });
        win.outcome.improve(&mut record.best);
        record.recent.push(win.outcome);
        record.recent.drain(..record.recent.len().saturating_sub(RECENT));
        self.boards.push(record);

        if let (Kind::Slide { size }, Some(scene)) = (kind, win.scene) {
            let old = self
                .pictures
                .extract_if(.., |record| (record.scene, record.size) == (scene, size))
                .next();
            let mut record = old.unwrap_or(PictureRecord { scene, size, best: None });
            win.outcome.improve(&mut record.best);
            self.pictures.push(record);
        }
    }
}
