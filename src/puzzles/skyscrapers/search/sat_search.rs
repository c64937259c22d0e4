//! The slow and steady solver: a SAT solver, which learns a clause from each dead end.

use std::cell::Cell as Counter;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::Wanted;
use super::encoding::{Encoding, Literal};
use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{Cell, Grid, Skyscrapers, Values};

/// How many times the solver asks whether to stop for each reading of the clock. It asks at every
/// decision.
const ASKINGS_A_CHECK: u32 = 64;

pub(super) struct SatSearch {
    solver: Solver<Budget>,
    encoding: Encoding,
    /// The candidates that the solver has not yet been told to rule out.
    candidates: Grid<Values>,
}

/// The limits that end a run of the SAT solver: a number of conflicts, and the caller's control.
struct Budget {
    conflicts: u64,
    askings: Counter<u32>,
    control: Control,
}

impl Callbacks for Budget {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.conflicts = self.conflicts.saturating_sub((kind == ClauseKind::Learnt).into());
    }

    /// Whether the solver should stop. Once true it must stay true, or the solver only restarts.
    fn stop(&self) -> bool {
        let askings = self.askings.get();
        let is_stopped = askings.is_multiple_of(ASKINGS_A_CHECK) && self.control.check().is_err();
        self.askings.set(askings.wrapping_add((!is_stopped).into()));
        is_stopped || self.conflicts == 0
    }
}

impl SatSearch {
    pub(super) fn new(puzzle: &Skyscrapers, candidates: &Grid<Values>, control: &Control) -> Self {
        let budget = Budget { conflicts: 0, askings: Counter::new(0), control: control.clone() };
        let mut encoding = Encoding::new(puzzle, candidates);
        let clauses = std::mem::take(&mut encoding.clauses);
        let solver = Solver::new(SolverOpts::default(), budget);
        let mut sat_search = Self { solver, encoding, candidates: candidates.clone() };
        for clause in clauses.split_inclusive(|&number| number == 0) {
            sat_search.require(clause[..clause.len() - 1].iter().copied().map(Literal));
        }
        sat_search
    }

    /// Goes on from what the solver has learnt, with candidates that may have become fewer. Returns
    /// true if `wanted` has enough solutions or there are no more to find.
    pub(super) fn run(
        &mut self,
        wanted: &mut Wanted,
        candidates: &Grid<Values>,
        conflicts: u64,
        control: &Control,
    ) -> Result<bool, Stopped> {
        let cells = Cell::all(candidates.size());
        for cell in cells.clone() {
            for value in (self.candidates[cell] - candidates[cell]).iter() {
                self.require([!self.encoding.holds(cell, value)]);
            }
        }
        self.candidates.clone_from(candidates);
        self.solver.cb_mut().conflicts = conflicts;
        loop {
            let outcome = self.solver.solve_limited(&[]);
            control.check()?;
            if outcome != lbool::TRUE {
                return Ok(outcome == lbool::FALSE);
            }
            let grid = Grid::from_fn(candidates.size(), |cell| self.value_found(cell));
            self.require(Vec::from_iter(
                cells.clone().map(|it| !self.encoding.holds(it, grid[it])),
            ));
            if wanted.offer(grid) {
                return Ok(true);
            }
        }
    }

    fn lit(&mut self, Literal(number): Literal) -> Lit {
        Lit::new(self.solver.var_of_int(number.unsigned_abs() - 1), number > 0)
    }

    fn require(&mut self, one_of: impl IntoIterator<Item = Literal>) {
        let mut clause = one_of.into_iter().map(|literal| self.lit(literal)).collect();
        self.solver.add_clause_reuse(&mut clause);
    }

    fn value_found(&mut self, cell: Cell) -> u8 {
        let found = self.candidates[cell].iter().find(|&value| {
            let holds = self.lit(self.encoding.holds(cell, value));
            self.solver.value_lit(holds) == lbool::TRUE
        });
        found.expect("the clauses give each cell one of its candidates")
    }
}
