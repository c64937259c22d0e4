//! Clues and givens that a puzzle with one solution does not need.

use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{Constraint, Grid, Skyscrapers, Solution, Values};
use crate::skyscrapers::search::{Search, Verdict};

/// The constraints of which any one can go.
pub(super) fn spare(
    puzzle: &Skyscrapers,
    solution: &Solution,
    control: &Control,
) -> Result<Vec<Constraint>, Stopped> {
    let mut spare = Vec::new();
    for constraint in puzzle.constraints() {
        if is_spare(puzzle, constraint, solution, u64::MAX, control)? {
            spare.push(constraint);
        }
    }
    Ok(spare)
}

/// The same solution from constraints of which none is spare, or `None` unless there is exactly one.
/// Givens go before clues.
pub(crate) fn strip(
    puzzle: &Skyscrapers,
    control: &Control,
) -> Result<Option<Skyscrapers>, Stopped> {
    let Verdict::Unique(solution) = puzzle.solve(control)? else { return Ok(None) };
    let mut constraints: Vec<_> = puzzle.constraints().collect();
    // In reading order, the givens that stay would crowd into the last rows.
    crate::engine::Random::new(0).shuffle(&mut constraints);
    constraints.sort_by_key(|constraint| matches!(constraint, Constraint::Clue(_)));
    let mut stripped = puzzle.clone();
    for (done, &constraint) in constraints.iter().enumerate() {
        control.report(done, constraints.len());
        if is_spare(&stripped, constraint, &solution, u64::MAX, control)? {
            stripped.put(constraint, None);
        }
    }
    Ok(Some(stripped))
}

/// Whether this much effort shows that the only solution stays so without the constraint.
pub(crate) fn is_spare(
    puzzle: &Skyscrapers,
    constraint: Constraint,
    solution: &Solution,
    effort: u64,
    control: &Control,
) -> Result<bool, Stopped> {
    // Another solution would have to break the constraint.
    let mut allowed = Grid::from_fn(puzzle.size(), |_| puzzle.values());
    if let Constraint::Given(cell) = constraint {
        allowed[cell] -= Values::only(solution[cell]);
    }
    let puzzle = &puzzle.without(constraint);
    Search { puzzle, allowed: Some(&allowed), besides: Some(solution) }.refutes(effort, control)
}
