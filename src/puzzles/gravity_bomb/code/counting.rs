//! The lines of `assets/listings/counting.*`.

use super::super::counting::{Counting, CountingStep};
use super::cells;
use crate::code::{
    Array, CodeLanguage, Counter, Counts, Execution, Listed, Listings, Variable, listings,
};
use crate::engine::Trace;

type Numbers<'n> = &'n [(&'static str, usize)];

/// The listing's name for the least count. In Python, `min` would hide the function of that name.
fn name_of_least(execution: &Execution) -> &'static str {
    if execution.language == CodeLanguage::Python { "least" } else { "min" }
}

impl Counting {
    /// The listing's variables: `numbers`, the board's sides, and the array `m`, whose focus is at
    /// the number `c` if there is one.
    fn variables<'a>(
        &self,
        numbers: Numbers,
        m: impl Fn(usize) -> usize + 'a,
    ) -> Vec<Variable<'a>> {
        let focus = numbers.iter().find(|it| it.0 == "c").map(|it| it.1);
        let m = Array::of(self.columns(), self.piles.rows.to_string().len(), m).at(focus);
        let singles = numbers.iter().map(|&(name, value)| Variable::single(name, value));
        singles.chain(self.sides()).chain([Variable::array("m", m)]).collect()
    }

    fn sides<'a>(&self) -> [Variable<'a>; 2] {
        [Variable::single("rows", self.piles.rows), Variable::single("cols", self.columns())]
    }

    fn left(&self, column: usize) -> usize {
        self.count(column) - self.end.vanished
    }

    fn count_column<'a>(&'a self, c: usize, execution: &mut Execution<'a>) {
        if c == 0 {
            execution.pass("sides", || self.sides().into_iter().chain(self.arguments()).collect());
            execution.pass("zero", || self.variables(&[], |_| 0));
        }
        let has_block = move |row| self.piles.starts_with_block(row, c);
        let variables = |r: Option<usize>, found: usize| {
            let numbers = Vec::from_iter([("c", c)].into_iter().chain(r.map(|r| ("r", r))));
            let m = move |at| if at < c { self.count(at) } else { found * usize::from(at == c) };
            let mut all = self.variables(&numbers, m);
            all.push(cells("b[…][c]", self.piles.rows, r, has_block));
            all
        };
        let mut found = 0;
        execution.pass("column", || variables(None, found));
        for r in 0..self.piles.rows {
            execution.pass("row", || variables(Some(r), found));
            execution.count(Counter::Cells, 1);
            execution.pass("block", || variables(Some(r), found));
            if has_block(r) {
                found += 1;
                execution.pass("count", || variables(Some(r), found));
            }
        }
        execution.pass("row", || variables(None, found));
    }

    fn find_least<'a>(&'a self, execution: &mut Execution<'a>) {
        let (name, mut least) = (name_of_least(execution), self.count(0));
        let variables = |numbers: Numbers| self.variables(numbers, |at| self.count(at));
        execution.pass("column", || variables(&[]));
        execution.pass("first", || variables(&[(name, least)]));
        for c in 1..self.columns() {
            execution.pass("other", || variables(&[("c", c), (name, least)]));
            execution.count(Counter::Comparisons, 1);
            execution.pass("less", || variables(&[("c", c), (name, least)]));
            if self.count(c) < least {
                least = self.count(c);
                execution.pass("least", || variables(&[("c", c), (name, least)]));
            }
        }
        execution.pass("other", || variables(&[(name, least)]));
    }

    fn subtract<'a>(&'a self, execution: &mut Execution<'a>) {
        let least = (name_of_least(execution), self.end.vanished);
        for c in 0..self.columns() {
            for (mark, done) in [("each", c), ("subtract", c + 1)] {
                let m = move |at| if at < done { self.left(at) } else { self.count(at) };
                execution.pass(mark, || self.variables(&[("c", c), least], m));
            }
        }
    }

    /// Runs the lines that rebuild `column`, or with `None` the lines after the last column.
    fn rebuild<'a>(&'a self, column: Option<usize>, execution: &mut Execution<'a>) {
        let (least, rows) = ((name_of_least(execution), self.end.vanished), self.piles.rows);
        let settled = |numbers: Numbers| self.variables(numbers, |at| self.left(at));
        let between = match column {
            Some(0) => &["each", "blank"][..],
            Some(_) => &[],
            None => &["rebuild", "return"],
        };
        between.iter().for_each(|mark| execution.pass(mark, || settled(&[least])));
        let Some(c) = column else { return };
        let variables = |k: Option<usize>, placed: usize| {
            let numbers = [Some(("c", c)), k.map(|k| ("k", k)), Some(least)];
            let mut all = settled(&Vec::from_iter(numbers.into_iter().flatten()));
            let focus = k.map(|k| rows - 1 - k);
            all.push(cells("out[…][c]", rows, focus, move |row| rows - row <= placed));
            all
        };
        execution.pass("rebuild", || variables(None, 0));
        for k in 0..self.left(c) {
            execution.pass("level", || variables(Some(k), k));
            execution.count(Counter::Cells, 1);
            execution.pass("place", || variables(Some(k), k + 1));
        }
        execution.pass("level", || variables(None, self.left(c)));
    }
}

impl Listed for Counting {
    fn listings(&self) -> Listings {
        listings!("counting")
    }

    fn arguments(&self) -> Vec<Variable<'_>> {
        vec![self.piles.argument("b")]
    }

    fn counts(&self, steps: usize) -> Counts {
        let (mut visited, mut comparisons) = (0, 0);
        for step in (0..steps).map(|index| self.step(index)) {
            match step {
                CountingStep::Count(_) => visited += self.piles.rows,
                CountingStep::Least => comparisons += self.columns() - 1,
                CountingStep::Subtract => {}
                CountingStep::Stack(column) => visited += self.left(column),
            }
        }
        Counts(vec![(Counter::Cells, visited as u64), (Counter::Comparisons, comparisons as u64)])
    }

    fn execute<'a>(&'a self, index: usize, execution: &mut Execution<'a>) {
        match (index < self.len()).then(|| self.step(index)) {
            Some(CountingStep::Count(column)) => self.count_column(column, execution),
            Some(CountingStep::Least) => self.find_least(execution),
            Some(CountingStep::Subtract) => self.subtract(execution),
            Some(CountingStep::Stack(column)) => self.rebuild(Some(column), execution),
            None => self.rebuild(None, execution),
        }
    }
}
