//! A method as a real program: its listings, and what each line of a step does.
//!
//! The programs are not run here. A trace knows the state at any step, so it can say which lines
//! that step takes, and what the variables hold after each. Tests hold that against the programs.

mod cost;
mod execution;
mod language;
mod listing;
// `scripts/test` installs the three languages only on Linux.
#[cfg(all(test, target_os = "linux"))]
pub(crate) mod testing;
mod variable;

pub(crate) use cost::{Counter, Counts, Measurement, MethodAnalysis};
pub(crate) use execution::{Execution, Listed, Snapshot};
pub(crate) use language::CodeLanguage;
pub(crate) use listing::{Listing, Listings, listings};
pub(crate) use variable::{Array, Value, Variable};
