//! Stars, best times, recent results, the dailies, and how they have changed.

mod boards;
mod dailies;
mod outcome;
mod trends;
pub mod weekdays;

use std::collections::{BTreeMap, BTreeSet};

pub use boards::{BoardRecord, Kind};
pub use dailies::{DailyPuzzle, DailyRecord, Medal, Streaks};
pub(crate) use outcome::better;
pub use outcome::{Best, Ending, Outcome};
use serde::{Deserialize, Serialize};
pub use trends::{Comparison, Trend, Trends};

use crate::{
    picture::Picture,
    round::{Day, Pace, Puzzle, Round},
};

const TOP_RUNS: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelRecord {
    pub stars: u8,
    pub score: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureRecord {
    scene: usize,
    size: [i32; 2],
    pub best: Option<Best>,
}

/// How far an Arcade run has come. They sort from the lowest score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ArcadeRecord {
    pub score: u32,
    /// The board that it reached.
    pub board: u16,
    pub day: Day,
    pub id: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RiddleRecord {
    pub helped: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Records {
    /// The one played last comes last.
    pub boards: Vec<BoardRecord>,
    pub levels: BTreeMap<usize, LevelRecord>,
    /// The pace of each level's best time.
    pub level_paces: BTreeMap<usize, Pace>,
    /// The first release opened levels in order of number. Those up to this one stay open.
    pub(crate) opened: usize,
    pub(crate) pictures: Vec<PictureRecord>,
    pub dailies: BTreeMap<Day, DailyRecord>,
    /// The best Arcade runs, the best first.
    pub runs: Vec<ArcadeRecord>,
    /// The solved riddles of Link and of Slide, by number.
    pub riddles: BTreeMap<usize, RiddleRecord>,
    pub slide_riddles: BTreeMap<usize, RiddleRecord>,
    /// The fewest moves in which each Slide level has been solved.
    pub slide_levels: BTreeMap<usize, u32>,
    pub trends: Trends,
    /// The streaks follow from the dailies, as those are merged.
    #[serde(skip)]
    pub streaks: Streaks,
}

impl Records {
    /// A win among those of its kind of board, and of its picture.
    pub(crate) fn of_board(ending: &Ending) -> Self {
        let mut records = Self::default();
        if let (Some(kind), Some(win)) = (ending.kind, ending.win) {
            let best = win.best();
            let pace = ending.best_pace();
            records.boards.push(BoardRecord {
                kind,
                best,
                recent: vec![win],
                top: Vec::new(),
                pace,
            });
        }
        // A gentle shuffle or a given board sets no best, but it finishes the picture.
        if let (Some((Picture::Scene(scene), size)), Some(win)) = (ending.picture, ending.win) {
            let best = ending.kind.and(win.best());
            records.pictures.push(PictureRecord {
                scene,
                size: [size.width(), size.height()],
                best,
            });
        }
        records
    }

    pub fn board(&self, kind: Kind) -> Option<&BoardRecord> {
        self.boards.iter().find(|record| record.kind == kind)
    }

    /// Whether a won round has beaten the times of the earlier ones of its kind.
    pub fn is_new_best<P: Puzzle>(&self, round: &Round<P>) -> bool {
        let record = Kind::of(round)
            .and_then(|kind| self.board(kind))
            .filter(|record| record.recent.len() > 1);
        let best = record.and_then(|record| record.best);
        round.can_set_best() && best.is_some_and(|best| best.millis == round.clock().millis())
    }

    /// A picture's record at a size; none if it was never finished at that size.
    pub fn picture(&self, scene: usize, size: [i32; 2]) -> Option<&PictureRecord> {
        self.pictures.iter().find(|record| (record.scene, record.size) == (scene, size))
    }

    /// How many of the built-in pictures have been finished, at any size.
    pub fn scenes_finished(&self) -> usize {
        self.pictures.chunk_by(|a, b| a.scene == b.scene).count()
    }

    /// Keeps the better of each record.
    pub(crate) fn merge(&mut self, other: &Self) {
        self.trends.merge(other);
        for new in &other.boards {
            if self.board(new.kind).is_none() {
                self.boards.push(BoardRecord {
                    kind: new.kind,
                    best: None,
                    recent: Vec::new(),
                    top: Vec::new(),
                    pace: None,
                });
            }
            for old in self.boards.iter_mut().filter(|old| old.kind == new.kind) {
                old.merge(new);
            }
        }
        self.opened = self.opened.max(other.opened);
        self.boards.sort_by_key(|record| record.recent.last().copied());

        for (&number, new) in &other.levels {
            let old = self.levels.entry(number).or_default();
            old.stars = old.stars.max(new.stars);
            old.score = old.score.max(new.score);
        }
        for (&number, new) in &other.level_paces {
            let old = self.level_paces.remove(&number).unwrap_or_else(|| new.clone());
            self.level_paces.insert(number, old.quicker(new.clone()));
        }
        for new in &other.pictures {
            match self
                .pictures
                .binary_search_by_key(&(new.scene, new.size), |old| (old.scene, old.size))
            {
                Ok(index) => {
                    self.pictures[index].best = better(self.pictures[index].best, new.best);
                }
                Err(index) => self.pictures.insert(index, *new),
            }
        }
        for (own, others) in
            [(&mut self.riddles, &other.riddles), (&mut self.slide_riddles, &other.slide_riddles)]
        {
            for (&number, &new) in others {
                own.entry(number).or_insert(new).helped &= new.helped;
            }
        }
        for (&number, &new) in &other.slide_levels {
            let old = self.slide_levels.entry(number).or_insert(new);
            *old = new.min(*old);
        }
        self.runs.extend(&other.runs);
        self.runs.sort_by(|a, b| b.cmp(a));
        let mut seen = BTreeSet::new();
        self.runs.retain(|run| seen.insert(run.id) && seen.len() <= TOP_RUNS);

        for (&day, new) in &other.dailies {
            let old = self.dailies.entry(day).or_default();
            old.merge(new);
            if old.keeps_streak() {
                self.streaks.add(day);
            }
        }
    }
}
