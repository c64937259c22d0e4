//! One step of a run, line by line.

use super::{CodeLanguage, Counter, Counts, Listing, Listings, Variable};
use crate::engine::Message;

/// The most lines that a step runs before it skips to its end. A fall on a 50×50 board runs fewer.
const MOST_LINES: usize = 13_000;

/// A trace whose steps can be followed line by line in a program's listing.
pub(crate) trait Listed {
    fn listings(&self) -> Listings;

    /// What the program is called with.
    fn arguments(&self) -> Vec<Variable<'_>>;

    /// The operation counts after the first `steps` steps.
    fn counts(&self, steps: usize) -> Counts;

    /// Reports each line that step `index` runs to `execution`. The lines after the last step count
    /// as one more step.
    fn execute<'a>(&'a self, index: usize, execution: &mut Execution<'a>);
}

/// The state of the program just after a line has run.
#[derive(Default)]
pub(crate) struct Snapshot<'a> {
    /// The line, from 0; `None` before a learner's program has begun.
    pub(crate) line: Option<usize>,
    /// The lines that the current step has run so far, in order, or those that an endless loop
    /// repeats.
    pub(crate) passed: Vec<usize>,
    pub(crate) variables: Vec<Variable<'a>>,
    pub(crate) counts: Counts,
    /// What the program has printed so far.
    pub(crate) printed: &'a str,
    /// The line, from 0, at which the program goes wrong, and a few words on how.
    pub(crate) fault: Option<(usize, Message)>,
}

impl<'a> Snapshot<'a> {
    fn at(line: usize, passed: Vec<usize>, variables: Vec<Variable<'a>>, counts: Counts) -> Self {
        Self { line: Some(line), passed, variables, counts, printed: "", fault: None }
    }
}

pub(crate) struct Execution<'a> {
    pub(crate) language: CodeLanguage,
    listing: Listing<'static>,
    /// The number of lines after which the snapshot is taken.
    wanted: usize,
    passed: Vec<usize>,
    counts: Counts,
    snapshot: Option<Snapshot<'a>>,
}

impl<'a> Execution<'a> {
    /// Notes that the line with this `mark` has run, unless this language has no such line.
    pub(crate) fn pass(&mut self, mark: &str, variables: impl FnOnce() -> Vec<Variable<'a>>) {
        let next = self.passed.last().map_or(0, |last| last + 1);
        let Some(line) = self.listing.line_of(mark, next) else { return };
        self.passed.push(line);
        if self.passed.len() == self.wanted {
            let (passed, counts) = (self.passed.clone(), self.counts.clone());
            self.snapshot = Some(Snapshot::at(line, passed, variables(), counts));
        }
    }

    /// Adds `more` to a counter. Call this before passing the line that does the work.
    pub(crate) fn count(&mut self, counter: Counter, more: usize) {
        self.counts.add(counter, more as u64);
    }

    /// Whether the step may run more lines. If not, a long loop goes straight to its end.
    pub(crate) fn has_room(&self) -> bool {
        self.passed.len() < MOST_LINES
    }
}

impl dyn Listed + '_ {
    fn executed(&self, index: usize, wanted: usize, language: CodeLanguage) -> Execution<'_> {
        let (listing, counts) = (self.listings().get(language), self.counts(index));
        let mut execution =
            Execution { language, listing, wanted, passed: Vec::new(), counts, snapshot: None };
        self.execute(index, &mut execution);
        execution
    }

    pub(crate) fn line_count(&self, index: usize, language: CodeLanguage) -> usize {
        self.executed(index, 0, language).passed.len()
    }

    /// The state of the program after `steps` whole steps and `lines` lines of the next.
    pub(crate) fn snapshot(
        &self,
        steps: usize,
        lines: usize,
        language: CodeLanguage,
    ) -> Snapshot<'_> {
        let within = (lines > 0).then(|| self.executed(steps, lines, language).snapshot);
        let counts = self.counts(steps);
        let at_rest = || {
            let step = steps.checked_sub(1)?;
            let last = self.executed(step, self.line_count(step, language), language).snapshot?;
            // Lines that were skipped have not been counted.
            Some(Snapshot { counts: counts.clone(), ..last })
        };
        within.flatten().or_else(at_rest).unwrap_or_else(|| {
            let start = self.listings().get(language).line_of("start", 0).unwrap_or(0);
            Snapshot::at(start, Vec::new(), self.arguments(), self.counts(0))
        })
    }
}
