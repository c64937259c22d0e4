//! When a program takes each asteroid: at a line after which a variable is the next asteroid, or
//! the next index.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::rounds::Rounds;
use crate::code::Record;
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

impl Turns {
    pub(super) fn all(row: &Asteroids, record: &Record) -> Vec<Self> {
        let mut runs = BTreeMap::<usize, Vec<usize>>::new();
        for (at, step) in record.steps.iter().enumerate() {
            runs.entry(step.line).or_default().push(at);
        }
        let headings =
            Vec::from_iter((0..record.steps.len()).filter(|&it| record.loop_word(it).is_some()));
        let mut all = Vec::new();
        for rounds in runs.values().map(|it| Rounds::of_line(it, &headings, record)) {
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
        if bounds.is_empty()
            || first > 0 && !rounds.is_at_top
            || !rounds.advance(variable, base.is_some(), record)
        {
            return None;
        }
        let end = stray.or(rounds.end);
        // A recursion, or a loop with a break, makes one more round to see that the row has ended.
        let past_row = base
            .filter(|_| rounds.end.is_none() && rounds.begin_with_if(record))
            .map(|it| it + row.len() as i64);
        stray.take_if(|it| past_row.is_some() && record.steps[*it].number(variable) == past_row);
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
