//! The runs of one line, taken as the beginnings of a loop's rounds.

use crate::code::{Record, mentions};

pub(super) struct Rounds<'a> {
    pub(super) starts: &'a [usize],
    /// The step at which the loop is left by its heading.
    pub(super) end: Option<usize>,
    /// Whether the loop has rounds that pass the line by, or is begun more than once.
    pub(super) are_irregular: bool,
    /// Whether nothing of a round comes before the line.
    pub(super) is_at_top: bool,
}

impl<'a> Rounds<'a> {
    /// `runs` are all the steps of one line, and `headings` those of all loops' headings.
    pub(super) fn of_line(runs: &'a [usize], headings: &[usize], record: &Record) -> Self {
        let (first, last) = (runs[0], runs[runs.len() - 1]);
        let line = |step: usize| record.steps.get(step).map(|it| it.line);
        let mut earlier_headings = headings.iter().copied().filter(|&it| it < first).rev();
        if record.loop_word(first).is_some() {
            let end = Some(last).filter(|&it| line(it + 1) != line(first + 1));
            let starts = &runs[..runs.len() - usize::from(end.is_some())];
            let is_inner =
                earlier_headings.any(|outer| (first..last).any(|it| line(it) == line(outer)));
            let is_never_entered = first == last && line(first + 1) < line(first);
            return Self {
                starts,
                end,
                are_irregular: is_inner || is_never_entered,
                is_at_top: true,
            };
        }
        let heading =
            earlier_headings.next().filter(|&it| record.last_run_of(it) > first || it + 1 == first);
        let end = heading.map(|it| record.last_run_of(it)).filter(|&it| it > last);
        // A heading that makes a call has a second step for the rest of its line.
        let begins_round =
            |&step: &usize| line(step) == heading.and_then(line) && line(step + 1) != line(step);
        let rounds = (0..end.unwrap_or(0)).filter(begins_round).count();
        let is_at_top = heading.is_none_or(|it| it + 1 == first);
        Self { starts: runs, end, are_irregular: rounds > runs.len(), is_at_top }
    }

    /// Whether the line may be the test that ends a recursion, or breaks out of a loop.
    pub(super) fn begin_with_if(&self, record: &Record) -> bool {
        self.starts.len() > 1 && record.code_of(self.starts[0]).trim_start().starts_with("if")
    }

    /// Whether the line takes this variable's next value, or tests it as an index. On a short row,
    /// any line would see the right values by chance.
    pub(super) fn advance(&self, variable: &str, is_index: bool, record: &Record) -> bool {
        let (first, value) = (self.starts[0], |step: usize| record.steps[step].number(variable));
        let is_set = self.starts.iter().any(|&it| it.checked_sub(1).and_then(value) != value(it));
        let is_tested = match record.loop_word(first) {
            Some(word) => word == "while",
            None => self.begin_with_if(record),
        } && mentions(record.code_of(first), variable);
        // A variable that is left from an earlier loop may have these values already.
        record.counts_with(first, variable)
            || if is_index { self.is_at_top && (is_set || is_tested) } else { is_set }
    }
}
