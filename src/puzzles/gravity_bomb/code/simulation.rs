//! The lines of `assets/listings/simulation.*`.

use super::super::simulation::{Simulation, SimulationStep};
use super::cells;
use crate::code::{Counter, Counts, Execution, Listed, Listings, Variable, listings};

impl Simulation {
    fn bottom_row<'a>(
        &self,
        focus: Option<usize>,
        has_block: impl Fn(usize) -> bool + 'a,
    ) -> Vec<Variable<'a>> {
        let [columns, rows] = self.piles.cells();
        vec![cells(&format!("b[{}]", rows - 1), columns, focus, has_block)]
    }

    /// The variable for the bottom row, once `gone` rows have vanished and the rest have fallen.
    fn fallen(&self, gone: usize, focus: Option<usize>) -> Vec<Variable<'_>> {
        self.bottom_row(focus, move |column| self.piles.column(column).len() > gone)
    }

    /// Which rows of `column` hold a block just before the fall that comes after `gone` rows have
    /// vanished.
    fn hanging(&self, column: usize, gone: usize) -> Vec<bool> {
        let rows = self.piles.rows;
        let mut blocks = vec![false; rows];
        for (from, to) in self.piles.falls(column, gone) {
            blocks[usize::from(if gone == 0 { from } else { to - 1 })] = true;
        }
        blocks
    }

    /// Runs the call of `fall`, the lines inside it, and the call again as it returns.
    fn fall<'a>(&'a self, gone: usize, execution: &mut Execution<'a>) {
        let [columns, rows] = self.piles.cells();
        let call = if gone == 0 { "fall" } else { "sink" };
        let lies_low = move |column| gone == 0 && self.piles.starts_with_block(rows - 1, column);
        execution.pass(call, || self.bottom_row(None, lies_low));
        for c in 0..columns {
            if !execution.has_room() {
                break;
            }
            let (mut blocks, mut floor) = (self.hanging(c, gone), rows as isize - 1);
            let variables = |blocks: &[bool], floor: Option<isize>, r: Option<usize>| {
                let blocks = blocks.to_vec();
                let mut all = vec![Variable::single("c", c)];
                all.extend(r.map(|r| Variable::single("r", r)));
                all.extend(floor.map(|floor| Variable::single("floor", floor)));
                all.push(cells("b[…][c]", rows, r, move |row| blocks[row]));
                all
            };
            execution.pass("column", || variables(&blocks, None, None));
            execution.pass("floor", || variables(&blocks, Some(floor), None));
            for r in (0..rows).rev() {
                execution.pass("row", || variables(&blocks, Some(floor), Some(r)));
                execution.count(Counter::Cells, 1);
                execution.pass("block", || variables(&blocks, Some(floor), Some(r)));
                if std::mem::take(&mut blocks[r]) {
                    execution.pass("lift", || variables(&blocks, Some(floor), Some(r)));
                    blocks[floor as usize] = true;
                    execution.pass("land", || variables(&blocks, Some(floor), Some(r)));
                    floor -= 1;
                    execution.pass("raise", || variables(&blocks, Some(floor), Some(r)));
                }
            }
            execution.pass("row", || variables(&blocks, Some(floor), None));
        }
        execution.pass("column", || self.fallen(gone, None));
        execution.pass(call, || self.fallen(gone, None));
    }
}

impl Listed for Simulation {
    fn listings(&self) -> Listings {
        listings!("simulation")
    }

    fn arguments(&self) -> Vec<Variable<'_>> {
        vec![self.piles.argument("board")]
    }

    /// The cells visited in the first `steps` steps. A fall visits every cell. A full row is
    /// visited twice: to check it, and to clear it.
    fn counts(&self, steps: usize) -> Counts {
        let [columns, rows] = self.piles.cells().map(|side| side as u64);
        let (falls, cleared, checked) = match self.steps[..steps].last() {
            None => (0, 0, 0),
            Some(SimulationStep::Fall { .. }) => (1, 0, 0),
            Some(SimulationStep::Vanish { gone }) => (gone + 1, gone + 1, 0),
            Some(&SimulationStep::Sink { gone, .. }) => (gone + 1, gone, 0),
            Some(SimulationStep::Rest { gap }) => {
                (self.end.vanished + 1, self.end.vanished, gap + 1)
            }
        };
        let visited = (falls as u64 * rows + 2 * cleared as u64) * columns + checked as u64;
        Counts(vec![(Counter::Cells, visited)])
    }

    fn execute<'a>(&'a self, index: usize, execution: &mut Execution<'a>) {
        let ([columns, rows], vanished) = (self.piles.cells(), self.end.vanished);
        match self.steps.get(index) {
            Some(SimulationStep::Fall { .. }) => {
                let starts = move |column| self.piles.starts_with_block(rows - 1, column);
                execution.pass("copy", || self.bottom_row(None, starts));
                self.fall(0, execution);
            }
            Some(&SimulationStep::Vanish { gone }) => {
                execution.count(Counter::Cells, columns);
                execution.pass("full", || self.fallen(gone, None));
                execution.count(Counter::Cells, columns);
                execution.pass("vanish", || self.bottom_row(None, |_| false));
            }
            Some(&SimulationStep::Sink { gone, .. }) => self.fall(gone, execution),
            Some(&SimulationStep::Rest { gap }) => {
                // The program lets an empty board fall too, which is no step of the run.
                if vanished > 0 && self.end.blocks_left == 0 {
                    self.fall(vanished, execution);
                }
                execution.count(Counter::Cells, gap + 1);
                execution.pass("full", || self.fallen(vanished, Some(gap)));
            }
            None => execution.pass("return", || self.fallen(vanished, None)),
        }
    }
}
