//! When a program takes each asteroid: at a line after which a variable is the next asteroid, or
//! the next index.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use crate::code::{Record, mentions};
use crate::puzzles::asteroids::Asteroids;

#[derive(Clone)]
pub(super) struct Turns {
    pub(super) variable: Arc<str>,
    /// The first asteroid that has a turn. A program may push one before its loop.
    pub(super) first: usize,
    /// The step at which each turn begins, and then the step after the last turn.
    bounds: Vec<usize>,
    /// Whether the last turn is seen to end.
    pub(super) is_closed: bool,
    /// Whether the loop has rounds that are none of these turns.
    pub(super) has_other_rounds: bool,
    /// Whether the variable is the asteroid itself. An index might be that of any loop.
    pub(super) is_by_value: bool,
}

/// The runs of one line, taken as the beginnings of a loop's rounds.
struct Rounds<'a> {
    starts: &'a [usize],
    /// The step at which the loop is left by its heading.
    end: Option<usize>,
    /// Whether these are not just the rounds of one loop.
    are_irregular: bool,
    /// Whether nothing of a round comes before the line.
    is_at_top: bool,
}

impl<'a> Rounds<'a> {
    fn of_line(runs: &'a [usize], record: &Record) -> Self {
        let (first, last) = (runs[0], runs[runs.len() - 1]);
        let line = |step: usize| record.steps.get(step).map(|it| it.line);
        if record.loop_word(first).is_some() {
            let enters = |step: usize| {
                line(step + 1).is_some() && record.indent_of(step + 1) > record.indent_of(step)
            };
            let end = Some(last).filter(|&it| it > first && !enters(it));
            let starts = &runs[..runs.len() - usize::from(end.is_some())];
            // An inner loop is left again and again.
            let are_irregular = !starts.iter().all(|&it| enters(it));
            return Self { starts, end, are_irregular, is_at_top: true };
        }
        let heading = (0..first).rfind(|&it| record.loop_word(it).is_some());
        let end = heading.map(|it| record.last_run_of(it)).filter(|&it| it > last);
        let headings = (0..record.steps.len()).filter(|&it| line(it) == heading.and_then(line));
        Self {
            starts: runs,
            end,
            are_irregular: end.is_some() && headings.count() > runs.len() + 1,
            is_at_top: heading.is_none_or(|it| it + 1 == first || record.last_run_of(it) < first),
        }
    }

    /// Whether the line is what takes this variable's next value. On a short row, any line would
    /// see the right values by chance.
    fn advance(&self, variable: &str, is_by_value: bool, record: &Record) -> bool {
        let value = |step: usize| record.steps[step].number(variable);
        let is_set = |&step: &usize| step.checked_sub(1).and_then(value) != value(step);
        let first = self.starts[0];
        let is_tested =
            record.loop_word(first) == Some("while") && mentions(record.code_of(first), variable);
        // A variable that is left from an earlier loop may have these values already.
        record.counts_with(first, variable)
            || is_tested && !is_by_value
            || (is_by_value || self.is_at_top) && self.starts.iter().any(is_set)
    }
}

impl Turns {
    pub(super) fn all(row: &Asteroids, record: &Record) -> Vec<Self> {
        let mut runs = BTreeMap::<usize, Vec<usize>>::new();
        for (at, step) in record.steps.iter().enumerate() {
            runs.entry(step.line).or_default().push(at);
        }
        let mut all = Vec::new();
        for rounds in runs.values().map(|it| Rounds::of_line(it, record)) {
            for (variable, _) in &record.steps[rounds.starts[0]].variables {
                let ways = [(0, None), (0, Some(0)), (0, Some(1)), (1, None), (1, Some(0))];
                all.extend(
                    ways.into_iter().filter_map(|it| Self::of(&rounds, variable, it, row, record)),
                );
            }
        }
        all
    }

    /// The turns from asteroid `first` on. If the variable is an index, `base` is its value for the
    /// first of the row.
    fn of(
        rounds: &Rounds,
        variable: &Arc<str>,
        (first, base): (usize, Option<i64>),
        row: &Asteroids,
        record: &Record,
    ) -> Option<Self> {
        let wanted = |turn: usize| {
            let asteroid = *row.values().get(first + turn)?;
            Some(base.map_or(asteroid.into(), |base| base + (first + turn) as i64))
        };
        let (mut bounds, mut stray) = (Vec::<usize>::new(), None);
        for &step in rounds.starts {
            let value = record.steps[step].number(variable);
            // A program may step back, to try an asteroid again.
            let is_retry =
                base.is_some() && !bounds.is_empty() && value == wanted(bounds.len() - 1);
            if value.is_some() && value == wanted(bounds.len()) {
                bounds.push(step);
            } else if !is_retry {
                stray = Some(step);
                break;
            }
        }
        if bounds.is_empty() || !rounds.advance(variable, base.is_none(), record) {
            return None;
        }
        let end = stray.or(rounds.end);
        bounds.push(end.unwrap_or(record.steps.len()));
        Some(Self {
            variable: variable.clone(),
            first,
            bounds,
            is_closed: end.is_some(),
            has_other_rounds: stray.is_some() || rounds.are_irregular,
            is_by_value: base.is_none(),
        })
    }

    /// The asteroids that have a turn.
    pub(super) fn asteroids(&self) -> Range<usize> {
        self.first..self.first + self.bounds.len() - 1
    }

    /// The step after the last turn.
    pub(super) fn end(&self) -> usize {
        self.bounds[self.bounds.len() - 1]
    }

    pub(super) fn steps_of(&self, asteroid: usize) -> Range<usize> {
        self.bounds[asteroid - self.first]..self.bounds[asteroid - self.first + 1]
    }

    /// The asteroid whose turn this step is in.
    pub(super) fn asteroid_at(&self, step: usize) -> Option<usize> {
        let begun = self.bounds.partition_point(|&it| it <= step);
        (1..self.bounds.len()).contains(&begun).then(|| self.first + begun - 1)
    }
}
