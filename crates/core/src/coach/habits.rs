//! Which pairs a player takes and which they walk past, counted against how often each was open.
//!
//! A player with no blind spot takes any open pair as readily as another. One who is blind to a class
//! takes a pair of it only a fifth as readily. Each link is likelier under one of these two accounts,
//! and the logarithms of those odds add up to the evidence for a blind spot.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Hunt, Hunts};
use crate::link::PairClass;

/// How readily a player takes a pair that they are blind to, beside any other.
const BLIND_READINESS: f64 = 0.2;
/// Odds of 20 to 1, as a logarithm in thousandths.
const LEAST_EVIDENCE: i32 = 3000;
/// A mean of fewer hunts says little.
const LEAST_FINDS: u32 = 3;

/// What is counted for one class of pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(u32, u32, i32)", into = "(u32, u32, i32)")]
struct Counts {
    /// The links of this class, and the time of their hunts.
    finds: u32,
    millis: u32,
    /// The logarithm of the odds for a blind spot, in thousandths.
    evidence: i32,
}

/// The counts of one round, or the sum of several.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Habits {
    classes: BTreeMap<PairClass, Counts>,
    pub wrong_picks: u32,
    pub rounds: u32,
}

impl From<(u32, u32, i32)> for Counts {
    fn from((finds, millis, evidence): (u32, u32, i32)) -> Self {
        Self { finds, millis, evidence }
    }
}

impl From<Counts> for (u32, u32, i32) {
    fn from(counts: Counts) -> Self {
        (counts.finds, counts.millis, counts.evidence)
    }
}

impl Counts {
    fn of(hunt: &Hunt, class: PairClass) -> Self {
        let in_class = hunt.open.iter().filter(|pair| hunt.is_in(class, pair)).count();
        let share = in_class as f64 / hunt.open.len() as f64;
        let mean_readiness = 1.0 - share + share * BLIND_READINESS;
        let evidence = |readiness: f64| (1000.0 * (readiness / mean_readiness).ln()).round() as i32;
        if hunt.found.is_some_and(|found| hunt.is_in(class, &found)) {
            let millis = hunt.millis.try_into().unwrap_or(u32::MAX);
            Self { finds: 1, millis, evidence: evidence(BLIND_READINESS) }
        } else {
            Self { finds: 0, millis: 0, evidence: evidence(1.0) }
        }
    }

    fn add(&mut self, other: Self) {
        self.finds = self.finds.saturating_add(other.finds);
        self.millis = self.millis.saturating_add(other.millis);
        self.evidence = self.evidence.saturating_add(other.evidence);
    }
}

impl Habits {
    /// A pair that a hint has shown was not found, so its hunt is left out.
    pub(super) fn of(hunts: &Hunts, wrong_picks: usize) -> Self {
        let mut habits =
            Self { classes: BTreeMap::new(), wrong_picks: wrong_picks as u32, rounds: 1 };
        for hunt in hunts.all.iter().filter(|hunt| hunt.found.is_some() && !hunt.was_hinted) {
            for class in PairClass::ALL {
                habits.classes.entry(class).or_default().add(Counts::of(hunt, class));
            }
        }
        habits
    }

    pub(super) fn sum<'a>(rounds: impl Iterator<Item = &'a Self>) -> Self {
        let mut sum = Self::default();
        for round in rounds {
            for (&class, &counts) in &round.classes {
                sum.classes.entry(class).or_default().add(counts);
            }
            sum.wrong_picks = sum.wrong_picks.saturating_add(round.wrong_picks);
            sum.rounds = sum.rounds.saturating_add(round.rounds);
        }
        sum
    }

    /// The class that is most surely walked past, if any is.
    pub fn blind_spot(&self) -> Option<PairClass> {
        let (&class, counts) = self.classes.iter().max_by_key(|(_, counts)| counts.evidence)?;
        (counts.evidence >= LEAST_EVIDENCE).then_some(class)
    }

    /// The mean hunt for a pair of this class, or of any, once there have been a few.
    pub fn mean_hunt(&self, class: Option<PairClass>) -> Option<u64> {
        let mut sum = Counts::default();
        for (&own, &counts) in &self.classes {
            // Each pair is of exactly one kind, and the kinds are the first classes.
            if class.map_or(own <= PairClass::Outside, |class| class == own) {
                sum.add(counts);
            }
        }
        (sum.finds >= LEAST_FINDS).then(|| u64::from(sum.millis / sum.finds))
    }
}
