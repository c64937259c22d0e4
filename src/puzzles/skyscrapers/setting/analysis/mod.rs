//! The setter's assistant: what a draft lacks, what it can spare and what contradicts.

mod complete;
mod conflict;
mod count;
mod forced;
mod prospects;
mod spare;
#[cfg(test)]
mod tests;

use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{Constraint, Grid, Skyscrapers, Solution};
use crate::skyscrapers::search::Verdict;
pub(super) use complete::{with_one_more, with_several_more};
use conflict::conflict;
pub(crate) use count::{SolutionCount, count_solutions};
use forced::forced;
pub(crate) use prospects::{Prospect, prospects};
pub(crate) use spare::{Stripping, is_spare, strip};

/// A verdict, with what helps a setter to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Analysis {
    /// There is exactly one solution.
    #[non_exhaustive]
    Unique {
        /// The only solution.
        solution: Solution,
        /// The constraints of which any one can be removed, though perhaps not two together.
        spare: Vec<Constraint>,
    },
    /// There are several solutions.
    #[non_exhaustive]
    Multiple {
        /// Two different solutions.
        solutions: [Solution; 2],
        /// The value of each cell on which all solutions agree.
        forced: Grid<Option<u8>>,
    },
    /// There is no solution.
    #[non_exhaustive]
    None {
        /// Constraints that cannot all hold, though any fewer of them can. The list is empty if the
        /// rules alone allow no grid.
        conflict: Vec<Constraint>,
    },
}

impl Analysis {
    /// What [`Skyscrapers::solve`] gives.
    pub(crate) fn verdict(&self) -> Verdict {
        match self.clone() {
            Self::Unique { solution, .. } => Verdict::Unique(solution),
            Self::Multiple { solutions: [first, second], .. } => Verdict::Multiple(first, second),
            Self::None { .. } => Verdict::None,
        }
    }
}

impl Skyscrapers {
    /// Solves the puzzle, and finds what it can spare, which cells are forced, or what conflicts.
    ///
    /// # Errors
    /// If `control` stops the work.
    pub(crate) fn analyse(&self, control: &Control) -> Result<Analysis, Stopped> {
        self.analyse_from(self.solve(control)?, control)
    }

    /// Analyses the puzzle, given the verdict that solving it gave.
    pub(crate) fn analyse_from(
        &self,
        verdict: Verdict,
        control: &Control,
    ) -> Result<Analysis, Stopped> {
        Ok(match verdict {
            Verdict::None => Analysis::None { conflict: conflict(self, control)? },
            Verdict::Unique(solution) => {
                Analysis::Unique { spare: spare::spare(self, &solution, control)?, solution }
            }
            Verdict::Multiple(first, second) => {
                let solutions = [first, second];
                Analysis::Multiple { forced: forced(self, &solutions, control)?, solutions }
            }
        })
    }
}
