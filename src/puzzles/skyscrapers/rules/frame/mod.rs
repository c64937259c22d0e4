//! What the rules read, and the forms in which they answer.

mod bits;
mod deduction;
mod fillings;
mod findings;
mod flaw;
mod position;
mod sight;
mod why;

pub(super) use bits::{Bounds, Lines, Places, above, subsets, up_to};
pub(crate) use deduction::{Candidate, Deduction, Local, Proof, Reason};
pub(crate) use fillings::{fillings, supported};
pub(crate) use findings::{Finding, Findings};
pub(crate) use flaw::Flaw;
pub(crate) use position::Position;
pub(crate) use sight::{Cells, Sight, View};
pub(crate) use why::Why;
