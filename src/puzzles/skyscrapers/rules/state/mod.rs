//! What the rules read, and the forms in which they answer. Nothing here names a rule.

mod case;
mod contradiction;
mod deduction;
mod effect;
mod fillings;
mod findings;
mod glance;
mod line_evidence;
mod line_state;
mod position;
mod presentation;
mod rising_sum;
mod rule;
mod subsets;
mod technique;

pub(crate) use case::Case;
#[cfg(test)]
pub(super) use case::Failure;
pub(super) use case::Supposition;
pub(crate) use contradiction::{Contradiction, Impossible};
pub(crate) use deduction::{Deduction, Evidence, Inside, Uses};
pub(crate) use effect::Effect;
pub(super) use fillings::{fillings, supported};
pub(super) use findings::{Finding, Findings, LineReason};
#[cfg(test)]
pub(super) use glance::Culprit;
pub(super) use glance::{AssumedLine, Glanced};
pub(super) use line_evidence::{Exhaustive, LineEvidence, LineFinder, Scope};
pub(super) use line_state::{DirectedLine, LineCells, LineState};
pub(crate) use position::Position;
pub(crate) use presentation::{CaseSketch, Highlights, Need, Passage, Sketch};
pub(super) use rising_sum::RisingSum;
pub use rule::Grade;
pub(crate) use rule::Rule;
pub(super) use subsets::subsets;
pub(crate) use technique::{Finder, Ladder, Offer, Technique};
