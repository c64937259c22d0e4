//! When a program takes each asteroid: at a line after which a variable is the next asteroid, or
//! the next index.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use crate::code::Record;
use crate::puzzles::asteroids::Asteroids;

#[derive(Clone)]
pub(super) struct Turns {
    pub(super) variable: Arc<str>,
    /// The first asteroid that has a turn. A program may push one before its loop.
    pub(super) first: usize,
    /// The step at which each turn begins, and then the step after the last turn.
    bounds: Vec<usize>,
    /// Whether the line has run once more after the last turn, as a loop's heading does.
    pub(super) is_closed: bool,
}

impl Turns {
    pub(super) fn all(row: &Asteroids, record: &Record) -> Vec<Self> {
        let mut runs = BTreeMap::<usize, Vec<usize>>::new();
        record
            .steps
            .iter()
            .enumerate()
            .for_each(|(at, it)| runs.entry(it.line).or_default().push(at));
        let mut all = Vec::new();
        for steps in runs.values() {
            for (variable, _) in &record.steps[steps[0]].variables {
                // The first asteroid, and the index that the first of the row has, if it is one.
                for (first, base) in
                    [(0, None), (0, Some(0)), (0, Some(1)), (1, None), (1, Some(0))]
                {
                    let value = |step: usize| record.steps[step].number(variable);
                    let wanted = |turn: usize| {
                        let asteroid = *row.values().get(first + turn)?;
                        Some(base.map_or(asteroid.into(), |base| base + (first + turn) as i64))
                    };
                    let mut bounds = Vec::<usize>::new();
                    let mut closing = None;
                    for &step in steps {
                        // A program may step back, to try an asteroid again.
                        let is_retry = |&last: &usize| base.is_some() && value(last) == value(step);
                        if value(step).is_some() && value(step) == wanted(bounds.len()) {
                            bounds.push(step);
                            closing = None;
                        } else {
                            closing = Some(step);
                            if !bounds.last().is_some_and(is_retry) {
                                break;
                            }
                        }
                    }
                    if !bounds.is_empty() {
                        bounds.push(closing.unwrap_or(record.steps.len()));
                        let (variable, is_closed) = (variable.clone(), closing.is_some());
                        all.push(Self { variable, first, bounds, is_closed });
                    }
                }
            }
        }
        all
    }

    /// The asteroids that have a turn.
    pub(super) fn asteroids(&self) -> Range<usize> {
        self.first..self.first + self.bounds.len() - 1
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
