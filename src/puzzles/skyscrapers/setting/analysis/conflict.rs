//! Constraints that cannot all hold.

use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{Constraint, Skyscrapers};
use crate::skyscrapers::search::Search;

/// A minimal set of conflicting constraints, for a puzzle with no solution.
///
/// Constraints are dropped first where little effort shows that the rest still conflict. So the
/// conflict that remains is one that is easy to see, and the hard questions are asked of few
/// constraints or never.
pub(crate) fn conflict(
    puzzle: &Skyscrapers,
    control: &Control,
) -> Result<Vec<Constraint>, Stopped> {
    let mut core = puzzle.clone();
    let mut doubtful: Vec<_> = puzzle.constraints().collect();
    let mut effort = 0u64;
    while !doubtful.is_empty() {
        for constraint in std::mem::take(&mut doubtful) {
            let rest = core.without(constraint);
            let found = Search::new(&rest).attempt(1, effort, control)?;
            if !found.finished {
                doubtful.push(constraint);
            } else if found.solutions.is_empty() {
                core = rest;
            }
        }
        effort = effort.saturating_mul(8).max(30);
    }
    Ok(core.constraints().collect())
}
