//! The fast solver. It says how many solutions there are, and never why.

mod backtrack;
mod board;
mod exact;
mod layout;
mod sight;
mod singles;
#[cfg(test)]
pub(super) mod tests;

use super::{Grid, Skyscrapers, Solution, Values};
use crate::engine::{Control, Stopped};
use backtrack::Backtracker;
use layout::Layout;

/// How many solutions a puzzle has, with up to two of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No grid obeys the rules, clues and givens.
    None,
    /// Exactly this grid does.
    Unique(Solution),
    /// These two different grids do, and perhaps others.
    Multiple(Solution, Solution),
}

impl Skyscrapers {
    /// Finds a solution and looks for a second. The same puzzle always gives the same grids.
    ///
    /// # Errors
    /// If `control` stops the search.
    pub fn solve(&self, control: &Control) -> Result<Verdict, Stopped> {
        let mut found = search(self, None, Goal { count: 2, ..Goal::ANY }, control)?.into_iter();
        Ok(match (found.next(), found.next()) {
            (Some(first), Some(second)) => Verdict::Multiple(first, second),
            (Some(only), None) => Verdict::Unique(only),
            (None, _) => Verdict::None,
        })
    }
}

/// Any solution that keeps within these candidates.
pub(crate) fn find(
    puzzle: &Skyscrapers,
    allowed: &Grid<Values>,
    control: &Control,
) -> Result<Option<Solution>, Stopped> {
    Ok(search(puzzle, Some(allowed), Goal::ANY, control)?.pop())
}

/// What a search is after.
struct Goal {
    /// It ends once it knows this many solutions, `known` included.
    count: usize,
    known: Vec<Solution>,
}

impl Goal {
    const ANY: Self = Self { count: 1, known: Vec::new() };
}

fn search(
    puzzle: &Skyscrapers,
    allowed: Option<&Grid<Values>>,
    mut goal: Goal,
    control: &Control,
) -> Result<Vec<Solution>, Stopped> {
    control.check()?;
    if let Some(layout) = Layout::new(puzzle) {
        let mut backtracker = Backtracker::new(&layout, puzzle, allowed);
        let mut failures = 30;
        while !backtracker.run(&mut goal, failures, control)? {
            failures += failures / 4;
        }
    }
    Ok(goal.known)
}

/// The numbers of the bits that are set, from the lowest.
fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(lowest)
    })
}
