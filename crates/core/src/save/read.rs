//! Reads a save item by item, so that a bad item costs nothing but itself.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    Album, Played, Races, Replays, Save, SavedRound, Series, Solves, Tried, VERSION, migration,
    rounds::Rounds,
    series::bests,
    settings::{StoredSetting, StoredSettings},
};
use crate::{
    coach::Notebook,
    records::{Records, Trends},
    round::Discipline,
};

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// The file is not a save at all, or it is cut off.
    Damaged,
    Newer,
}

/// How many items of each kind could not be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Loss {
    pub settings: usize,
    pub records: usize,
    pub rounds: usize,
}

impl Loss {
    pub fn is_any(self) -> bool {
        self != Self::default()
    }
}

/// The items of a list that can be read and are sound. The others are counted in `lost`.
fn list<T: DeserializeOwned>(value: &Value, lost: &mut usize, is_sound: fn(&T) -> bool) -> Vec<T> {
    let Some(items) = value.as_array() else {
        *lost += usize::from(!value.is_null());
        return Vec::new();
    };
    let read: Vec<_> =
        items.iter().filter_map(|item| T::deserialize(item).ok()).filter(is_sound).collect();
    *lost += items.len() - read.len();
    read
}

/// Reads the entries of an object, and counts those that cannot be read as `lost`.
fn map<K, V>(value: &Value, lost: &mut usize) -> BTreeMap<K, V>
where
    K: DeserializeOwned + Ord,
    V: DeserializeOwned,
{
    let Some(entries) = value.as_object() else {
        *lost += usize::from(!value.is_null());
        return BTreeMap::new();
    };
    let entry = |(key, value): (&String, &Value)| {
        serde_json::from_value::<BTreeMap<K, V>>(serde_json::json!({ key: value })).ok()
    };
    let read: BTreeMap<_, _> = entries.iter().filter_map(entry).flatten().collect();
    *lost += entries.len() - read.len();
    read
}

/// Reads JSON, also in the forms in which an editor may have saved it.
pub(super) fn json(bytes: &[u8]) -> Option<Value> {
    let text = crate::notation::decode(bytes.to_vec()).ok()?;
    serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()
}

impl Solves {
    /// Reads as many as it can, and says whether that is all of them.
    pub(super) fn read(bytes: &[u8]) -> (Self, bool) {
        // A file that is cut off ends a few braces after a whole solve, and can be closed there.
        let ends = (0..bytes.len()).rev().filter(|&end| bytes[end] == b'}').take(16);
        let mut closed = ends.filter_map(|end| json(&[&bytes[..=end], b"]}}"].concat()));
        let whole = json(bytes);
        let mut lost = usize::from(whole.is_none());
        let solves =
            Self::from_json(&whole.or_else(|| closed.next()).unwrap_or_default(), &mut lost);
        (solves, lost == 0)
    }

    fn from_json(json: &Value, lost: &mut usize) -> Self {
        let all: BTreeMap<Discipline, Value> = map(json, lost);
        let read = |(discipline, json): (Discipline, Value)| {
            let solves = list(&json["solves"], lost, |_| true);
            let bests = Deserialize::deserialize(&json["bests"]).unwrap_or_else(|_| bests(&solves));
            let deleted = map(&json["deleted"], lost);
            (discipline, Arc::new(Series { solves, bests, deleted }))
        };
        Self(all.into_iter().map(read).collect())
    }
}

impl Save {
    pub fn read(bytes: &[u8]) -> Result<(Self, Loss), Unreadable> {
        Self::from_json(json(bytes).ok_or(Unreadable::Damaged)?)
    }

    /// Every round is replayed, so what this accepts can be continued.
    pub(super) fn from_json(mut json: Value) -> Result<(Self, Loss), Unreadable> {
        match json["version"].as_u64() {
            Some(version) if version > VERSION.into() => return Err(Unreadable::Newer),
            _ if json["records"].is_null() => return Err(Unreadable::Damaged),
            Some(1) => migration::from_version_1(&mut json),
            Some(2) => migration::from_version_2(&mut json),
            Some(3 | 4) => {}
            _ => return Err(Unreadable::Damaged),
        }
        let is_older = json["version"] != VERSION;
        if is_older {
            migration::from_version_3(&mut json);
        }
        let mut loss = Loss::default();

        let mut settings: BTreeMap<String, StoredSetting> =
            map(&json["settings"], &mut loss.settings);
        loss.settings += settings.extract_if(.., |name, setting| !setting.suits(name)).count();

        let part = &json["records"];
        let lost = &mut loss.records;
        *lost += usize::from(!part.is_object());
        let records = Records {
            boards: list(&part["boards"], lost, |_| true),
            levels: map(&part["levels"], lost),
            level_paces: map(&part["level_paces"], lost),
            opened: usize::deserialize(&part["opened"]).unwrap_or(0),
            pictures: list(&part["pictures"], lost, |_| true),
            dailies: map(&part["dailies"], lost),
            runs: list(&part["runs"], lost, |_| true),
            riddles: map(&part["riddles"], lost),
            slide_riddles: map(&part["slide_riddles"], lost),
            slide_levels: map(&part["slide_levels"], lost),
            trends: Trends(map(&part["trends"], lost)),
            streaks: Default::default(),
        };
        let part = &json["races"];
        let races = Races {
            own_ids: list(&part["own_ids"], lost, |_| true).into_iter().collect(),
            boards: map(&part["boards"], lost),
            friends: map(&part["friends"], lost),
            marks: list(&part["marks"], lost, |_| true).into_iter().collect(),
            beaten: list(&part["beaten"], lost, |_| true).into_iter().collect(),
        };
        let tried = Tried(map(&json["tried"], lost));
        let album = Album(map(&json["album"], lost));
        let played = Played(list(&json["played"], lost, |_| true).into_iter().collect());
        let solves = Solves::from_json(&json["solves"], lost);

        let part = &json["coach"];
        let coach = Notebook {
            link: list(&part["link"], lost, |_| true),
            slide: list(&part["slide"], lost, |_| true),
            practised: list(&part["practised"], lost, |_| true),
        };
        let resumes = |round: &SavedRound| round.resume().is_some();
        let replays =
            Replays(list(&json["replays"], lost, resumes).into_iter().map(Arc::new).collect());
        let rounds = Rounds {
            rounds: list(&json["rounds"], &mut loss.rounds, resumes)
                .into_iter()
                .map(Arc::new)
                .collect(),
            ended: map(&json["ended"], &mut loss.rounds),
            exported: list(&json["exported"], &mut loss.rounds, |_| true).into_iter().collect(),
        };

        // Merging puts the items in order and within their limits, whatever the file held.
        let mut save = Self::default();
        save.merge(&Self {
            version: VERSION,
            settings: StoredSettings(settings),
            records,
            races,
            album,
            solves,
            rounds,
            tried,
            coach,
            replays,
            played,
        });
        if is_older {
            save.played = Played::inferred_from(&save);
        }
        Ok((save, loss))
    }
}
