//! What must go from a puzzle that has no solution, for it to have some.

use std::collections::{BTreeMap, BTreeSet};

use super::mend::EFFORT;
use super::scanned::Solutions;
use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{Constraint, Skyscrapers};
use crate::skyscrapers::search::Search;

/// Dead ends for showing that a conflict outlasts the removal of a constraint.
const QUICK_EFFORT: u64 = 30;

/// Looks for sets of constraints without which a puzzle has a solution.
pub(super) struct Removals<'a> {
    puzzle: &'a Skyscrapers,
    may_go: fn(&Constraint) -> bool,
    control: &'a Control,
    /// After this many more solves, the search gives up.
    solves_left: usize,
    found: BTreeMap<BTreeSet<Constraint>, Solutions>,
}

impl<'a> Removals<'a> {
    pub(super) fn new(
        puzzle: &'a Skyscrapers,
        may_go: fn(&Constraint) -> bool,
        most_solves: usize,
        control: &'a Control,
    ) -> Self {
        Self { puzzle, may_go, control, solves_left: most_solves, found: BTreeMap::new() }
    }

    /// The sets of up to `count` constraints, each with the solutions that are left without it.
    pub(super) fn of_up_to(
        &mut self,
        count: usize,
    ) -> Result<BTreeMap<BTreeSet<Constraint>, Solutions>, Stopped> {
        self.remove(BTreeSet::new(), count)?;
        Ok(std::mem::take(&mut self.found))
    }

    /// Takes up to `more` constraints out as well as those that are `removed`. Some member of any
    /// conflict must go, so only those of one conflict are tried.
    fn remove(&mut self, removed: BTreeSet<Constraint>, more: usize) -> Result<(), Stopped> {
        let rest = self.puzzle.without_all(&Vec::from_iter(removed.iter().copied()));
        self.solves_left = self.solves_left.saturating_sub(1);
        match Solutions::of(&rest, EFFORT, self.control)? {
            left @ (Solutions::One | Solutions::Several) => _ = self.found.insert(removed, left),
            Solutions::None if more > 0 && self.solves_left > 0 => {
                for member in self.conflict(rest)? {
                    self.remove(&removed | &BTreeSet::from([member]), more - 1)?;
                }
            }
            Solutions::None | Solutions::Unknown => {}
        }
        Ok(())
    }

    /// Some of the constraints that may go, which leave the puzzle no solution without the others.
    fn conflict(&mut self, mut core: Skyscrapers) -> Result<Vec<Constraint>, Stopped> {
        for member in Vec::from_iter(core.constraints().filter(self.may_go)) {
            let rest = core.without(member);
            self.solves_left = self.solves_left.saturating_sub(1);
            if Search::new(&rest).refutes(QUICK_EFFORT, self.control)? {
                core = rest;
            }
        }
        Ok(core.constraints().filter(self.may_go).collect())
    }
}
