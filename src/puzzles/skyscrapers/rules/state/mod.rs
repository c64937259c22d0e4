//! What the rules read, and the forms in which they answer. Nothing here names a rule.

mod contradiction;
mod deduction;
mod effect;
mod fillings;
mod findings;
mod line_evidence;
mod line_state;
mod position;
mod rule;
mod subsets;
mod technique;

pub(crate) use contradiction::{Contradiction, Impossible};
pub(crate) use deduction::{Deduction, Evidence, Highlights, Link, Order, Uses};
pub(crate) use effect::Effect;
pub(super) use fillings::{fillings, supported};
pub(super) use findings::{Finding, Findings, LineReason};
pub(super) use line_evidence::{Exhaustive, LineEvidence, LineFinder, Scope};
pub(super) use line_state::{DirectedLine, LineCells, LineState};
pub(crate) use position::Position;
pub use rule::Grade;
pub(crate) use rule::Rule;
pub(super) use subsets::subsets;
pub(crate) use technique::{Finder, Ladder, Technique};
