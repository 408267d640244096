//! What the player keeps: settings, records and rounds. `docs/saves.md` has the format.
//!
//! Every change is itself a small [`Save`], and the only way to change a save is to merge another
//! into it. Merging in any order, or twice, gives the same result. That one property lets two
//! windows share a store, a failed write be tried again, and a backup be imported.

mod album;
mod backup;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod journal;
mod memory;
mod migration;
mod played;
mod price;
mod proofs;
mod races;
mod read;
mod replays;
mod round;
mod rounds;
mod series;
mod settings;
mod solves;
mod stake;
mod sync;
#[cfg(test)]
mod tests;
mod tried;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

pub use album::{ALBUM_SIZE, Album};
pub use backup::{BackupError, MAX_BACKUP_BYTES};
#[cfg(not(target_family = "wasm"))]
pub use folder::{Folder, write_whole};
pub use memory::Memory;
pub use played::{Played, Way};
pub use price::{Aid, Price};
pub use proofs::Unproved;
pub use races::{Friend, Races};
pub use read::Loss;
pub use replays::Replays;
pub use round::SavedRound;
use rounds::Rounds;
use serde::Serialize;
pub use series::{SPANS, Series, Solve, average};
use settings::StoredSettings;
pub use settings::{AnimationSpeed, Settings, SpeedOptions};
pub use solves::Solves;
pub use stake::{Stake, Target};
pub use sync::{Damage, SaveSync, Store, Synced, Unsaved};
use tried::Tried;

use crate::{
    coach::Notebook,
    modes::SlideChoice,
    picture::Picture,
    records::{Best, DailyPuzzle, Kind, Records, Trend, Trends},
    round::{Day, Discipline, Mode, Moment, Puzzle, PuzzleKind, Round, RoundRef, Stamp},
    with_round,
};

const VERSION: u32 = 4;

/// The player's own pictures as JPEGs, by their ids.
pub type Photos = BTreeMap<u32, Arc<[u8]>>;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Save {
    version: u32,
    settings: StoredSettings,
    pub records: Records,
    pub races: Races,
    pub album: Album,
    #[serde(skip)]
    pub solves: Solves,
    #[serde(flatten)]
    pub rounds: Rounds,
    pub tried: Tried,
    pub coach: Notebook,
    pub replays: Replays,
    pub played: Played,
}

impl Default for Save {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: StoredSettings::default(),
            records: Records::default(),
            races: Races::default(),
            album: Album::default(),
            solves: Solves::default(),
            rounds: Rounds::default(),
            tried: Tried::default(),
            coach: Notebook::default(),
            replays: Replays::default(),
            played: Played::default(),
        }
    }
}

impl Save {
    pub fn merge(&mut self, other: &Self) {
        self.settings.merge(&other.settings);
        self.records.merge(&other.records);
        self.races.merge(&other.races);
        self.album.merge(&other.album);
        self.solves.merge(&other.solves);
        self.rounds.merge(&other.rounds);
        self.tried.merge(&other.tried);
        self.coach.merge(&other.coach);
        self.played.0.extend(&other.played.0);
        if other.records != Records::default() || other.replays != Replays::default() {
            self.replays.merge(&other.replays, &self.records);
        }
    }

    /// The stamp for a change made `now`. It is later than all before it, even if the system's
    /// clock has gone back.
    fn stamp(&self, now: Stamp) -> Stamp {
        let latest = self
            .rounds
            .stamps()
            .map(|(stamp, _)| stamp)
            .chain(self.album.stamps())
            .chain(self.races.stamps())
            .max();
        now.max(latest.unwrap_or(0).saturating_add(1))
    }

    /// The settings that the player has chosen, and `defaults` for the rest.
    pub fn settings_over(&self, defaults: &Settings) -> Settings {
        self.settings.get(defaults)
    }

    /// The change from the first settings to the second. It holds only those that differ.
    pub fn change_of_settings(&self, settings: [&Settings; 2], now: Stamp) -> Self {
        Self { settings: self.settings.difference(settings, now), ..Self::default() }
    }

    /// The change that stores a round after a command, with its result if that ended it.
    pub fn change_of_round<P: Puzzle>(&self, round: &Round<P>, now: Moment) -> Self {
        let at = self.stamp(now.stamp);
        let mut change = Self::of_round(round, at);
        change.played = self.played.change_of_round(round);
        if round.is_over() {
            change.merge(&self.change_of_result(round, now));
            change.races = self.races.change_of_round(round, at);
            change.records.trends.merge_days(&self.totals_after(&change, now.day));
            if let Some(next) = round.sequel() {
                change.merge(&Self::of_round(&next, at));
            }
        }
        change
    }

    /// What a round that has just ended adds to the records, the coach's notebook, the album and the
    /// solves.
    fn change_of_result<P: Puzzle>(&self, round: &Round<P>, now: Moment) -> Self {
        let stamp = self.stamp(now.stamp);
        let mut change =
            Self { records: round.records(Moment { stamp, ..now }), ..Self::default() };
        if round.is_over() {
            let preferred = self.settings_over(&Settings::default()).speed.method();
            change.coach = self.coach.change_of_round(round, preferred, Moment { stamp, ..now });
        }
        if round.is_won() && round.can_set_best() {
            change.replays = Replays(vec![Arc::new(SavedRound::of(round, stamp))]);
        }
        let RoundRef::Slide(round) = round.concrete() else { return change };
        change.solves = self.solves.change_of_round(round, &self.rounds, stamp, now);
        if let Some(photo) = round.puzzle().look.picture.photo()
            && round.is_won_by_player()
            && matches!(round.mode(), Mode::Free | Mode::Child)
        {
            let best = Best { millis: round.clock().millis(), moves: round.tally().moves };
            let can_set_best = round.can_set_best() && Kind::of(round).is_some();
            change.album = Album::of_win(photo, round.board().size(), can_set_best.then_some(best));
        }
        change
    }

    /// The puzzle of a day to offer next. Somebody who has never slid a piece is not sent to a whole 4×4.
    pub fn next_daily(&self, day: Day) -> Option<DailyPuzzle> {
        let has_slid = self.played.has_puzzle(PuzzleKind::Slide);
        self.records.daily(day).waiting().find(|&puzzle| puzzle != DailyPuzzle::Slide || has_slid)
    }

    /// About how many rounds the player has won. One that leaves two records counts twice.
    pub fn wins(&self) -> usize {
        let records = &self.records;
        let boards: usize = records.boards.iter().map(|record| record.recent.len()).sum();
        let levels = records.levels.len() + records.slide_levels.len();
        let riddles = records.riddles.len() + records.slide_riddles.len();
        let dailies = records.dailies.values().filter(|day| day.has_win()).count();
        let others = records.pictures.len() + records.runs.len() + self.solves.count();
        boards + levels + riddles + dailies + others
    }

    /// What a trend that is a total stands at.
    pub fn total(&self, trend: Trend) -> Option<u32> {
        let total = match trend {
            Trend::Stars => self.records.stars().0,
            Trend::Riddles => self.records.riddles.len() + self.records.slide_riddles.len(),
            Trend::Rivals => self.races.rivals_beaten(),
            Trend::Arcade | Trend::Link | Trend::Slide | Trend::Daily => return None,
        };
        Some(total as u32)
    }

    /// The totals that a change raises. The first of a kind comes with where it stood the day before.
    fn totals_after(&self, change: &Self, today: Day) -> Trends {
        let records = self.records.clone();
        let races = self.races.clone();
        let mut after = Self { records, races, ..Self::default() };
        let mut trends = Trends::default();
        after.records.merge(&change.records);
        after.races.merge(&change.races);
        for trend in [Trend::Stars, Trend::Riddles, Trend::Rivals] {
            if let (Some(old), Some(new)) = (self.total(trend), after.total(trend))
                && new > old
            {
                trends.note(trend, today, new);
                if !self.records.trends.has(trend) {
                    trends.note(trend, today.yesterday(), old);
                }
            }
        }
        trends
    }

    /// The change that notes the day on which a round's board has had help.
    pub fn change_of_help<P: Puzzle>(&self, round: &Round<P>, now: Moment) -> Self {
        Self { tried: Tried::of(round, self.stamp(now.stamp), Some(now.day)), ..Self::default() }
    }

    /// The change that stores only the time that has passed in a round. It cannot undo a later
    /// move, because it carries the stamp of the last change that this window knows of.
    pub fn of_round<P: Puzzle>(round: &Round<P>, changed_at: Stamp) -> Self {
        Self {
            rounds: Rounds::of(SavedRound::of(round, changed_at)),
            tried: Tried::of(round, changed_at, None),
            ..Self::default()
        }
    }

    /// The change that gives up the round with this id, if it is unfinished. In some modes that
    /// is a result too.
    pub fn change_of_abandoning(&self, id: u64, now: Moment) -> Self {
        let Some(saved) = self.rounds.get(id).filter(|saved| saved.is_unfinished()) else {
            return Self::default();
        };
        let mut result = Self::default();
        if (saved.mode.is_speed_solve() || saved.mode.arcade().is_some())
            && let Some(round) = saved.resume()
        {
            result = with_round!(round, round => self.change_of_result(&round, now));
        }
        Self { rounds: Rounds::without(saved), ..result }
    }

    /// The change that deletes the solve of Speed with this id, whether or not it has ended.
    pub fn change_of_deleting(&self, discipline: Discipline, id: u64, now: Stamp) -> Self {
        Self {
            solves: self.solves.change_of_deleting(discipline, id, self.stamp(now)),
            ..Self::default()
        }
    }

    /// Gives the choice back, with another picture if the album does not have its own.
    pub fn playable(&self, choice: SlideChoice) -> SlideChoice {
        let is_gone =
            choice.picture.photo().is_some_and(|id| self.album.choice(id, choice).is_none());
        if is_gone { choice.with_picture(Picture::Scene(0)) } else { choice }
    }

    /// The photos that must be kept: those of the album and of the rounds, unless they were deleted.
    pub fn photos(&self) -> BTreeSet<u32> {
        let of_rounds = self.rounds.latest_first().filter_map(SavedRound::photo);
        of_rounds.filter(|&id| !self.album.is_deleted(id)).chain(self.album.photos()).collect()
    }
}

/// Drops the oldest entries of a map until `most` are left.
fn keep_latest<K: Ord + Copy, V>(map: &mut BTreeMap<K, V>, most: usize, stamp: fn(&V) -> Stamp) {
    while map.len() > most {
        let oldest = map.iter().min_by_key(|&(_, value)| stamp(value)).map(|(&key, _)| key);
        oldest.and_then(|key| map.remove(&key));
    }
}
