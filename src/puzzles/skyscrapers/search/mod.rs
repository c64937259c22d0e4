//! The fast solver. It says how many solutions there are, and never why.
//!
//! It guesses a value, filters every line that the guess has changed, and takes the guess back at
//! a dead end. The filters are where the time goes, so they take eight parallel lines at once, one
//! in each lane of a vector register. It works in runs with a growing limit. An early bad guess can
//! cost a long search, so after a run that got stuck it starts again, where the last ones failed
//! most. A run that was getting on is simply continued.
//!
//! Where that gets nowhere, it is meeting the same dead end in many guises. A SAT solver, which is
//! far slower but learns, then takes turns with it.

mod backtrack;
mod board;
mod branching;
mod clue_filter;
mod encoding;
mod exact;
mod filters;
mod lanes;
mod matching;
mod packed_rules;
mod sat_search;
mod singles;
#[cfg(test)]
mod tests;

use super::model::{Grid, Skyscrapers, Solution, Values};
use crate::engine::{Control, Stopped};
use backtrack::{Backtracker, RunEnd};
use board::PackedBoard;
use packed_rules::PackedRules;
use sat_search::SatSearch;

/// The dead ends of the first run. Each later run allows half as many more.
const FIRST_RUN_FAILURES: u64 = 30;
/// The tallest heights are probed after the first run that allows at least this many dead ends.
const PROBING_RUN_FAILURES: u64 = 130;
/// The SAT solver takes long to set up, so it has no turn of fewer conflicts than this.
const LEAST_CONFLICTS: u64 = 1500;
/// After a run that got stuck, the SAT solver has a conflict for each dead end. After one that was
/// getting on, it has one for this many.
const FAILURES_A_CONFLICT: u64 = 16;

/// How many solutions a puzzle has, with up to two of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No grid obeys the rules, clues and givens.
    None,
    /// This grid is the only solution.
    Unique(Solution),
    /// These two different grids are solutions, and there may be others.
    Multiple(Solution, Solution),
}

impl Verdict {
    pub(crate) fn solution(&self) -> Option<&Solution> {
        match self {
            Self::None => None,
            Self::Unique(solution) | Self::Multiple(solution, _) => Some(solution),
        }
    }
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

/// What a general SAT solver is given in the benchmark: the clauses as in DIMACS, and the variables
/// that say which value a cell holds. Nothing is worked out beforehand.
#[cfg(feature = "gui")]
pub(crate) fn clauses(puzzle: &Skyscrapers) -> (Vec<i32>, Vec<i32>) {
    let candidates = stated_candidates(puzzle);
    let encoding = encoding::Encoding::new(puzzle, &candidates);
    let all =
        puzzle.cells().flat_map(|cell| candidates[cell].iter().map(move |value| (cell, value)));
    let holds = all.map(|(cell, value)| encoding.holds(cell, value).0).collect();
    (encoding.clauses, holds)
}

/// The candidates that the givens and the marks leave in each cell.
#[cfg(any(test, feature = "gui"))]
fn stated_candidates(puzzle: &Skyscrapers) -> Grid<Values> {
    let given = |cell| puzzle.given(cell).map_or(Values::ANY, Values::only);
    Grid::from_fn(puzzle.size(), |cell| puzzle.ruleset().values_at(cell) & given(cell))
}

/// A search for a puzzle's solutions, which may be limited to the candidates in `allowed`.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub(super) puzzle: &'a Skyscrapers,
    pub(super) allowed: Option<&'a Grid<Values>>,
    /// A grid to search near, which is never itself returned as a solution.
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

    /// Whether a search of about `effort` dead ends shows that there is no solution.
    pub(super) fn refutes(self, effort: u64, control: &Control) -> Result<bool, Stopped> {
        let found = self.attempt(1, effort, control)?;
        Ok(found.finished && found.solutions.is_empty())
    }

    /// Looks for `count` solutions, but gives up after about `effort` dead ends.
    pub(super) fn attempt(
        self,
        count: usize,
        effort: u64,
        control: &Control,
    ) -> Result<Searched, Stopped> {
        control.check()?;
        let mut wanted = Wanted { count, besides: self.besides, found: Vec::new() };
        let finished = match PackedRules::new(self.puzzle) {
            Some(rules) => self.take_turns(&rules, &mut wanted, effort, control)?,
            None => true,
        };
        Ok(Searched { solutions: wanted.found, finished })
    }

    /// Runs the backtracker, and in time the SAT solver, by turns. Returns true if, within
    /// `effort`, `wanted` has enough solutions or there are no more to find.
    fn take_turns(
        self,
        rules: &PackedRules,
        wanted: &mut Wanted,
        mut effort: u64,
        control: &Control,
    ) -> Result<bool, Stopped> {
        let mut backtracker =
            Backtracker::new(rules, PackedBoard::new(rules, self.puzzle, self.allowed));
        let (mut failures, mut has_probed, mut sat_search) = (FIRST_RUN_FAILURES, false, None);
        loop {
            let conflicts = match backtracker.run(wanted, failures.min(effort), control)? {
                RunEnd::Finished => return Ok(true),
                // Most puzzles end in the first run, so it does without the dear filters. Its
                // guesses are then not worth keeping.
                RunEnd::GettingOn if failures > FIRST_RUN_FAILURES => {
                    failures / FAILURES_A_CONFLICT
                }
                _ => {
                    backtracker.restart();
                    failures
                }
            };
            effort = effort.saturating_sub(failures);
            if failures >= PROBING_RUN_FAILURES && effort > 0 && !has_probed {
                has_probed = true;
                if backtracker.probe(control)? {
                    return Ok(true);
                }
            }
            if conflicts >= LEAST_CONFLICTS && effort > 0 {
                let (candidates, conflicts) = (backtracker.candidates(), effort.min(conflicts));
                let sat_search = sat_search
                    .get_or_insert_with(|| SatSearch::new(self.puzzle, &candidates, control));
                if sat_search.run(wanted, &candidates, conflicts, control)? {
                    return Ok(true);
                }
                effort -= conflicts;
            }
            if effort == 0 {
                return Ok(false);
            }
            failures += failures / 2;
        }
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
