//! Running a ladder of techniques: step by step with reasons, or all at once for a grade.
//! Nothing here names a rule.

mod grader;
mod propagator;
mod prune;
mod shortening;
mod stepper;

pub(super) use grader::grade_by;
pub(super) use propagator::{LinePlan, Propagator};
pub(crate) use prune::{Purpose, prune, prune_numbered};
pub(crate) use shortening::short_way;
pub(super) use shortening::{Goal, tighten};
pub(crate) use stepper::Stepper;
