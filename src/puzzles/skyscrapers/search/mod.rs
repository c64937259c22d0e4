//! The fast solver. It says how many solutions there are, and never why.
//!
//! It guesses a value, filters every line that the guess has changed, and takes the guess back at
//! a dead end. The filters are where the time goes, so they take eight parallel lines at once, one
//! in each lane of a vector register. An early bad guess can cost a long search, so it restarts
//! with a growing limit, and each run begins where the last ones failed most.

mod backtrack;
mod board;
mod clue_filter;
mod exact;
mod filters;
mod lanes;
mod packed_rules;
mod singles;
#[cfg(test)]
mod tests;

use super::model::{Grid, Skyscrapers, Solution, Values};
use crate::engine::{Control, Stopped};
use backtrack::Backtracker;
use board::PackedBoard;
use packed_rules::PackedRules;

/// The dead ends before the first restart. Each later run allows a quarter more.
const FIRST_RUN_FAILURES: u64 = 30;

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
        let mut found = Search::new(self).solutions(2, control)?.into_iter();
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
    Ok(Search { allowed: Some(allowed), ..Search::new(puzzle) }.solutions(1, control)?.pop())
}

/// A question for the solver.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub(super) puzzle: &'a Skyscrapers,
    pub(super) allowed: Option<&'a Grid<Values>>,
    /// A grid to look near and never to answer with.
    pub(super) besides: Option<&'a Solution>,
}

/// The solutions that a search met, and whether it got to its end.
pub(super) struct Searched {
    pub(super) solutions: Vec<Solution>,
    pub(super) finished: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(puzzle: &'a Skyscrapers) -> Self {
        Self { puzzle, allowed: None, besides: None }
    }

    /// `count` solutions, or all if there are fewer.
    pub(super) fn solutions(
        self,
        count: usize,
        control: &Control,
    ) -> Result<Vec<Solution>, Stopped> {
        Ok(self.attempt(count, u64::MAX, control)?.solutions)
    }

    /// Whether this much effort shows that there is no solution.
    pub(super) fn refutes(self, effort: u64, control: &Control) -> Result<bool, Stopped> {
        let found = self.attempt(1, effort, control)?;
        Ok(found.finished && found.solutions.is_empty())
    }

    /// Looks for `count` solutions, but gives up after about `effort` dead ends.
    pub(super) fn attempt(
        self,
        count: usize,
        mut effort: u64,
        control: &Control,
    ) -> Result<Searched, Stopped> {
        control.check()?;
        let mut wanted = Wanted { count, besides: self.besides, found: Vec::new() };
        let mut finished = true;
        if let Some(rules) = PackedRules::new(self.puzzle) {
            let mut backtracker =
                Backtracker::new(&rules, PackedBoard::new(&rules, self.puzzle, self.allowed));
            let mut failures = FIRST_RUN_FAILURES;
            loop {
                finished = backtracker.run(&mut wanted, failures.min(effort), control)?;
                effort = effort.saturating_sub(failures);
                if finished || effort == 0 {
                    break;
                }
                failures += failures / 4;
            }
        }
        Ok(Searched { solutions: wanted.found, finished })
    }
}

/// What a search is after, and what it has so far.
struct Wanted<'a> {
    count: usize,
    besides: Option<&'a Solution>,
    found: Vec<Solution>,
}

impl Wanted<'_> {
    /// Takes a solution that may have been met before. True once there are enough.
    fn offer(&mut self, grid: Solution) -> bool {
        if self.besides != Some(&grid) && !self.found.contains(&grid) {
            self.found.push(grid);
        }
        self.found.len() >= self.count
    }

    /// The grid near which the next solution most likely lies.
    fn guide(&self) -> Option<&Solution> {
        self.found.last().or(self.besides)
    }
}
