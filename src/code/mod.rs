//! A program as it runs: a method's listing, or a learner's record. Both give the code pane a
//! [`Listing`] and a [`Snapshot`].
//!
//! Nothing is run here. A method's trace knows the state at any step, so it can say which lines
//! that step takes, and what the variables hold after each. Tests hold that against the programs.

mod bad_access;
mod cost;
mod datum;
mod events;
mod execution;
mod language;
mod listing;
mod pattern;
mod record;
mod repetition;
// `scripts/test` installs the three languages only on Linux.
#[cfg(all(test, target_os = "linux"))]
pub(crate) mod testing;
mod variable;

pub(crate) use cost::{Counter, Counts, Measurement, MethodAnalysis};
pub(crate) use datum::Datum;
pub(crate) use events::{RecordLimits, lines_run};
pub(crate) use execution::{Execution, Listed, Snapshot};
pub(crate) use language::CodeLanguage;
pub(crate) use listing::{Listing, Listings, listings};
pub(crate) use pattern::pattern;
pub(crate) use record::{Record, RecordedStep, mentions};
pub(crate) use repetition::Repetition;
pub(crate) use variable::{Array, Value, Variable};
