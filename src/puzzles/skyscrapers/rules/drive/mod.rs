//! Running the rules: step by step with reasons, or all at once for a grade.

mod closure;
mod grader;
mod prune;
mod solver;

pub(super) use closure::{Broken, Closure, narrow_fully};
pub(crate) use grader::grade_within;
pub(crate) use prune::{Goal, prune};
pub(super) use solver::simplest_in_line;
pub(crate) use solver::{Next, Solver};
