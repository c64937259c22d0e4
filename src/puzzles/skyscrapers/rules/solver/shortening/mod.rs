//! A short way through a puzzle, by rules no harder than its grade.
//!
//! The plain rules, up to medium, take little reading, so the search is over the harder steps
//! alone: a [`Plan`] is built greedily and then filtered, as in "Simplifying Step-wise Explanation
//! Sequences" by Bleukx and others (2023). The plain steps between are then written out, and the
//! whole list is pruned and tightened. All work is counted and none is timed, so every machine
//! finds the same way.

mod choices;
mod plan;
mod tighten;

use super::{Propagator, Purpose, Stepper, grade_by, prune};
use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::Solution;
use crate::skyscrapers::rules::state::{Deduction, Grade, Ladder, Position};
use plan::Planner;
pub(crate) use tighten::{Goal, tighten};

/// The steps that fill the grid from `start`, whose only solution is `solution`.
pub(crate) fn short_way(
    start: &Position,
    solution: &Solution,
    ladder: Ladder,
    control: &Control,
) -> Result<Vec<Deduction>, Stopped> {
    let mut graded = Propagator::anew(start.clone());
    let grade = grade_by(ladder, &mut graded, Grade::Expert, control)?.unwrap_or(Grade::Master);
    let ladder = ladder.up_to(grade);
    let plan = Planner::new(ladder, solution, control).plan(start)?;
    let steps = written_out(start, plan, ladder.up_to(Grade::Medium), control)?;
    let steps = prune(start, steps, Purpose::Cells, control)?;
    let steps = tighten(start, steps, Goal::Cells, ladder, control)?;
    prune(start, steps, Purpose::Cells, control)
}

/// The hard steps, with all the plain steps that come before and after each.
fn written_out(
    start: &Position,
    hard_steps: Vec<Deduction>,
    plain: Ladder,
    control: &Control,
) -> Result<Vec<Deduction>, Stopped> {
    let (mut stepper, mut hard_steps) =
        (Stepper::new(start.clone(), plain), hard_steps.into_iter());
    let mut steps = Vec::new();
    while let Some(step) = stepper.next(control)?.or_else(|| hard_steps.next()) {
        step.apply(&mut stepper.position);
        steps.push(step);
    }
    Ok(steps)
}
