//! The lines of `assets/listings/stack.*`.

use super::super::run::RowRun;
use super::super::solve::StackMove;
use super::super::stack::Stacking;
use crate::code::{
    Array, CodeLanguage, Counter, Counts, Execution, Listed, Listings, Variable, listings,
};

impl Stacking {
    /// The depth of the stack after `steps` steps.
    fn depth(&self, steps: usize) -> usize {
        self.steps.get(steps).map_or(self.fates().survivors.len(), |step| step.depth as usize)
    }

    /// The variable `stack` after `steps` steps, cut to its lowest `len` items.
    pub(super) fn stack_variable(&self, steps: usize, len: usize) -> Variable<'_> {
        let row = &self.fates().row;
        let item = move |place| {
            let push = self.pushed.last_before(place, steps).expect("what is there was pushed");
            row.values()[self.steps[push].index as usize]
        };
        Variable::array("stack", Array::of(len, row.widest(), item).at(len.checked_sub(1)))
    }

    fn variables(&self, steps: usize, i: Option<isize>) -> Vec<Variable<'_>> {
        let row = self.fates().row.argument(i.and_then(|i| i.try_into().ok()));
        let arrays = [row, self.stack_variable(steps, self.depth(steps))];
        i.map(|i| Variable::single("i", i)).into_iter().chain(arrays).collect()
    }

    /// Runs the lines after the main loop. In Java they unload the stack into an array, from the
    /// back.
    fn finish<'a>(&'a self, execution: &mut Execution<'a>) {
        let (steps, survivors) = (self.steps.len(), &self.fates().survivors);
        if execution.language != CodeLanguage::Java {
            return execution.pass("return", || self.variables(steps, None));
        }
        let variables = |k: Option<usize>, left: usize| {
            let item = move |at| if at < left { 0 } else { survivors.values()[at] };
            let out = Array::of(survivors.len(), survivors.widest(), item).at(k);
            let arrays = [self.stack_variable(steps, left), Variable::array("out", out)];
            Vec::from_iter(k.map(|k| Variable::single("k", k)).into_iter().chain(arrays))
        };
        execution.pass("array", || variables(None, survivors.len()));
        for k in (0..survivors.len()).rev() {
            if !execution.has_room() {
                break;
            }
            execution.pass("unload", || variables(Some(k), k + 1));
            execution.pass("move", || variables(Some(k), k));
        }
        execution.pass("unload", || variables(None, 0));
        execution.pass("return", || variables(None, 0));
    }
}

impl Listed for Stacking {
    fn listings(&self) -> Listings {
        listings!("stack")
    }

    fn arguments(&self) -> Vec<Variable<'_>> {
        vec![self.fates().row.argument(None)]
    }

    /// The operations in the first `steps` steps. A push takes one comparison, a drop two, and a
    /// pop three.
    fn counts(&self, steps: usize) -> Counts {
        let pushes = self.steps[..steps]
            .last()
            .map_or(0, |last| u64::from(last.pushes) + u64::from(last.action == StackMove::Push));
        let pops = pushes - self.depth(steps) as u64;
        let drops = steps as u64 - pushes - pops;
        Counts(vec![
            (Counter::Pushes, pushes),
            (Counter::Pops, pops),
            (Counter::Comparisons, pushes + 2 * drops + 3 * pops),
        ])
    }

    fn execute<'a>(&'a self, index: usize, execution: &mut Execution<'a>) {
        let step = self.steps.get(index);
        let i = step.map_or(self.fates().row.len(), |step| step.index as usize) as isize;
        let before = || self.variables(index, Some(i));
        match self.steps[..index].last() {
            None => {
                execution.pass("new", || self.variables(0, None));
                execution.pass("zero", before);
            }
            Some(last) => {
                if last.action == StackMove::Pop {
                    execution.pass("again", || self.variables(index, Some(i - 1)));
                }
                execution.pass("advance", before);
            }
        }
        execution.pass("next", before);
        let Some(step) = step else { return self.finish(execution) };
        let (tests, mark, counter) = match step.action {
            StackMove::Push => (1, "push", Some(Counter::Pushes)),
            StackMove::Drop => (2, "drop", None),
            StackMove::Both => (3, "both", Some(Counter::Pops)),
            StackMove::Pop => (3, "pop", Some(Counter::Pops)),
        };
        for test in &["misses", "smaller", "equal"][..tests] {
            execution.count(Counter::Comparisons, 1);
            execution.pass(test, before);
        }
        counter.into_iter().for_each(|counter| execution.count(counter, 1));
        execution.pass(mark, || self.variables(index + 1, Some(i)));
    }
}
