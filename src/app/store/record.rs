//! How the player does: puzzles solved, times, hints, and the course.
//!
//! It changes only by events, so two running copies can each add their own to the one file.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::engine::Order;
use crate::puzzles::Kind;

const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    version: u32,
    /// The seconds that each solved puzzle took, the earliest first.
    pub(crate) times: BTreeMap<TimeClass, Vec<u32>>,
    /// How many hints were taken, by the rule's name.
    pub(crate) hints: BTreeMap<String, u32>,
    /// How many exercises were done, by the rule's name.
    pub(crate) exercises: BTreeMap<String, u32>,
    /// The names of the finished lessons, and the dates of the solved daily puzzles.
    pub(crate) finished: BTreeSet<String>,
}

/// Puzzles whose times can be compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct TimeClass {
    pub(crate) kind: Kind,
    /// The size, such as "5×5"; `None` for a kind that is not played against the clock.
    pub(crate) size: Option<String>,
    pub(crate) grade: Option<String>,
    /// Solved with help or a head start.
    #[serde(default)]
    pub(crate) helped: bool,
}

/// Something that the player has done, and that the record counts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RecordEvent {
    Solved(TimeClass, u32),
    Hinted(&'static str),
    Exercised(&'static str),
    Finished(String),
    Cleared,
}

impl Default for Record {
    fn default() -> Self {
        let (times, hints, exercises, finished) = Default::default();
        Self { version: VERSION, times, hints, exercises, finished }
    }
}

impl Record {
    pub(super) fn add(&mut self, event: RecordEvent) {
        let count = |counts: &mut BTreeMap<String, u32>, rule: &str| {
            let count = counts.entry(rule.into()).or_default();
            *count = count.saturating_add(1);
        };
        match event {
            RecordEvent::Solved(class, seconds) => {
                self.times.entry(class).or_default().push(seconds)
            }
            RecordEvent::Hinted(rule) => count(&mut self.hints, rule),
            RecordEvent::Exercised(rule) => count(&mut self.exercises, rule),
            RecordEvent::Finished(name) => _ = self.finished.insert(name),
            RecordEvent::Cleared => *self = Self::default(),
        }
    }

    pub(super) fn to_ron(&self) -> String {
        let style = ron::ser::PrettyConfig::default().compact_arrays(true);
        let record = Self { version: VERSION, ..self.clone() };
        ron::ser::to_string_pretty(&record, style).expect("a record holds only plain values")
    }

    /// How many were solved, the best time, and the median.
    pub(crate) fn summary(&self, class: &TimeClass) -> Option<(usize, u32, u32)> {
        let mut times = self.times.get(class)?.clone();
        times.order_by(Ord::cmp);
        Some((
            times.len(),
            *times.first()?,
            times[(times.len() - 1) / 2].midpoint(times[times.len() / 2]),
        ))
    }
}
