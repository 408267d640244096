//! The player's preferences.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    modes::{LinkChoice, SlideChoice},
    race::Name,
    round::{Discipline, SpeedEvent, Stamp},
    slide::Method,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnimationSpeed {
    Slow,
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The volume of the effects, which like the music's runs from 0 to [`Self::LOUDEST`].
    pub volume: u8,
    pub music: u8,
    /// A link is felt, on a device that can vibrate.
    pub vibration: bool,
    pub animation: AnimationSpeed,
    pub autoplay: AnimationSpeed,
    /// Tiles show black symbols in place of pictures.
    pub symbols: bool,
    /// The world whose tiles the player has chosen, in place of each round's own.
    pub world_tiles: Option<usize>,
    /// Selecting a tile lights up its equals.
    pub light_equals: bool,
    pub hide_clock: bool,
    /// Levels have no countdown.
    pub relaxed: bool,
    /// Slide's hints follow the shortest solution instead of teaching.
    pub shortest_hints: bool,
    /// The id of the chosen language. None follows the system.
    pub language: Option<String>,
    /// The size of text in per cent, which is one of [`Self::TEXT_SIZES`].
    pub text_size: u8,
    /// The keys that the player has chosen, by the names of their bindings.
    pub keys: BTreeMap<String, char>,
    pub full_screen: bool,
    /// A round with a running clock pauses when its window loses the focus.
    pub pause_when_away: bool,
    /// Levels and free play show the player's best as a rival.
    pub race_best: bool,
    /// What friends see the player as. There is no animal until one is chosen.
    pub animal: Option<u8>,
    pub name: Name,
    /// The choices that free play was last played with.
    pub link: LinkChoice,
    pub slide: SlideChoice,
    pub speed: SpeedOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SpeedOptions {
    pub side: i32,
    pub event: SpeedEvent,
    /// The gap follows the mouse, with no button held.
    pub hover: bool,
    /// Keys move the gap, not a piece.
    pub reversed: bool,
    /// Pieces are coloured by fringe, not by row.
    pub fringes: bool,
    pub animated: bool,
}

impl SpeedOptions {
    pub const SIDES: std::ops::RangeInclusive<i32> = 3..=10;

    pub fn discipline(self) -> Discipline {
        Discipline { event: self.event, side: self.side }
    }

    /// What solves are split by.
    pub fn method(self) -> Method {
        if self.fringes { Method::Fringes } else { Method::Rows }
    }
}

impl Default for SpeedOptions {
    fn default() -> Self {
        Self {
            side: 4,
            event: SpeedEvent::Single,
            hover: true,
            reversed: false,
            fringes: false,
            animated: false,
        }
    }
}

impl Settings {
    pub const LOUDEST: u8 = 10;
    pub const TEXT_SIZES: [u8; 3] = [100, 125, 150];
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 6,
            music: 6,
            vibration: true,
            animation: AnimationSpeed::Normal,
            autoplay: AnimationSpeed::Normal,
            symbols: false,
            world_tiles: None,
            light_equals: false,
            hide_clock: false,
            relaxed: false,
            shortest_hints: false,
            language: None,
            text_size: 100,
            keys: BTreeMap::new(),
            full_screen: false,
            pause_when_away: true,
            race_best: true,
            animal: None,
            name: Name::default(),
            link: LinkChoice::default(),
            slide: SlideChoice::default(),
            speed: SpeedOptions::default(),
        }
    }
}

/// The settings that the player has changed, each with the time of its change.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(super) struct StoredSettings(pub BTreeMap<String, StoredSetting>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredSetting {
    pub value: Value,
    pub at: Stamp,
}

fn fields(settings: &Settings) -> Map<String, Value> {
    let fields = serde_json::to_value(settings).and_then(serde_json::from_value);
    fields.expect("the settings are a plain struct")
}

impl StoredSetting {
    /// Whether the setting called `name` can have this value.
    pub fn suits(&self, name: &str) -> bool {
        let settings = serde_json::from_value::<Settings>(serde_json::json!({ name: self.value }));
        settings.is_ok_and(|settings| {
            settings.volume.max(settings.music) <= Settings::LOUDEST
                && SpeedOptions::SIDES.contains(&settings.speed.side)
                && Settings::TEXT_SIZES.contains(&settings.text_size)
                && (name != "link" || settings.link.round(None, 0).is_ok())
                && (name != "slide" || settings.slide.round(None, 0).is_ok())
        })
    }
}

impl StoredSettings {
    pub fn get(&self, defaults: &Settings) -> Settings {
        let mut fields = fields(defaults);
        fields.extend(self.0.iter().map(|(name, setting)| (name.clone(), setting.value.clone())));
        serde_json::from_value(Value::Object(fields)).unwrap_or_default()
    }

    pub fn difference(&self, [old, settings]: [&Settings; 2], now: Stamp) -> Self {
        let old = fields(old);
        let changed = fields(settings).into_iter().filter(|(name, value)| old[name] != *value);
        let stamped = changed.map(|(name, value)| {
            let earlier = self.0.get(&name).map_or(0, |setting| setting.at);
            (name, StoredSetting { value, at: now.max(earlier.saturating_add(1)) })
        });
        Self(stamped.collect())
    }

    pub fn merge(&mut self, other: &Self) {
        // The value settles a tie, so that the order of merging does not matter.
        let rank = |setting: &StoredSetting| (setting.at, setting.value.to_string());
        for (name, new) in &other.0 {
            if self.0.get(name).is_none_or(|old| old != new && rank(old) < rank(new)) {
                self.0.insert(name.clone(), new.clone());
            }
        }
    }
}
