//! Running a ladder of techniques: step by step with reasons, or all at once for a grade.
//! Nothing here names a rule.

mod closure;
mod grader;
mod prune;
mod stepper;

pub(super) use closure::{Closure, LinePlan};
pub(super) use grader::grade_by;
pub(crate) use prune::{Purpose, prune};
pub(crate) use stepper::Stepper;
