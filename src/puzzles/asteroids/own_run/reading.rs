//! The ways in which a program's variables may hold a stack.

use std::sync::Arc;

use crate::code::{Datum, Record, RecordedStep, mentions};
use crate::puzzles::asteroids::Asteroids;

/// The most lists, and the most numbers, that are tried.
const MOST_NAMES: usize = 12;

#[derive(Clone)]
pub(super) struct StackReading {
    pub(super) list: Arc<str>,
    shape: Shape,
    /// How many items at the start are no asteroids, such as a guard.
    skipped: usize,
    is_reversed: bool,
    /// Whether the items are the asteroids' places in the row.
    holds_places: bool,
}

#[derive(Clone)]
enum Shape {
    Whole,
    /// The part of an array up to a variable plus this much.
    UpTo(Arc<str>, i64),
    /// The list lies on another, which has the asteroids that fly left.
    Over(Arc<str>),
}

impl StackReading {
    pub(super) fn whole(list: Arc<str>) -> Self {
        Self { list, shape: Shape::Whole, skipped: 0, is_reversed: false, holds_places: false }
    }

    /// Every reading of the record's variables, the plainest first.
    pub(super) fn all(record: &Record, row: &Asteroids) -> Vec<Self> {
        let few = |names: Vec<Arc<str>>| Vec::from_iter(names.into_iter().take(MOST_NAMES));
        let mut lists = few(record.names(|it| it.numbers().is_some()));
        // While another list changes, one that only holds the input is no stack.
        if lists.iter().any(|it| record.changes(it)) {
            let begins_empty = |name: &str| record.history(name)[0].1.numbers() == Some(Vec::new());
            lists.retain(|name| record.changes(name) || begins_empty(name));
        }
        let mut tops = record.names(|it| it.number().is_some());
        tops.retain(|name| record.changes(name) && !record.is_loop_variable(name));
        let tops = few(tops);
        let mut shapes = vec![Shape::Whole];
        shapes.extend(lists.iter().cloned().map(Shape::Over));
        shapes
            .extend(tops.iter().flat_map(|top| [0, 1].map(|more| Shape::UpTo(top.clone(), more))));
        let mut all = Vec::new();
        for (skipped, is_reversed, holds_places) in
            [(0, false, false), (1, false, false), (0, true, false), (0, false, true)]
        {
            for (shape, list) in
                shapes.iter().flat_map(|it| lists.iter().map(move |list| (it, list)))
            {
                if !matches!(shape, Shape::Over(under) if under == list) {
                    let (list, shape) = (list.clone(), shape.clone());
                    all.push(Self { list, shape, skipped, is_reversed, holds_places });
                }
            }
        }
        all.retain(|it| it.is_likely(record, row));
        all
    }

    /// Whether the program could mean its list so. On a short row, much passes for a stack by chance.
    fn is_likely(&self, record: &Record, row: &Asteroids) -> bool {
        let is_place = |it: i64| (0..row.len() as i64).contains(&it);
        let all_places = |(step, _): &(usize, &Datum)| {
            let items = self.items(&record.steps[*step]).unwrap_or_default();
            items.iter().filter_map(Datum::number).all(is_place)
        };
        let is_index =
            |top| record.source.lines().any(|it| mentions(it, &self.list) && mentions(it, top));
        let keeps_guard = || {
            let history = record.history(&self.list);
            let guards = history.iter().filter_map(|it| it.1.list()?.items.get(..self.skipped));
            Vec::from_iter(guards).windows(2).all(|it| it[0] == it[1])
        };
        self.top().is_none_or(is_index)
            && (self.skipped == 0 || keeps_guard())
            && (!self.holds_places || record.history(&self.list).iter().all(all_places))
    }

    pub(super) fn name(&self) -> String {
        match &self.shape {
            Shape::Whole => self.list.to_string(),
            Shape::UpTo(top, 0) => format!("{}[:{top}]", self.list),
            Shape::UpTo(top, _) => format!("{}[:{top}+1]", self.list),
            Shape::Over(under) => format!("{under} + {}", self.list),
        }
    }

    /// The variable that says where the stack ends, if there is one.
    pub(super) fn top(&self) -> Option<&str> {
        if let Shape::UpTo(top, _) = &self.shape { Some(top) } else { None }
    }

    /// Whether it takes in a part of an array that is not in use.
    pub(super) fn is_padded(&self, step: &RecordedStep) -> bool {
        !self.holds_places && self.items(step).and_then(<[Datum]>::last) == Some(&Datum::Number(0))
    }

    /// The items of the list that count.
    fn items<'a>(&self, step: &'a RecordedStep) -> Option<&'a [Datum]> {
        let items = &step.get(&self.list)?.list()?.items;
        let end = match &self.shape {
            Shape::UpTo(top, more) => step.number(top)?.checked_add(*more)?.try_into().ok()?,
            Shape::Whole | Shape::Over(_) => items.len(),
        };
        items.get(self.skipped..end)
    }

    /// The asteroids on the stack after this step, from its bottom. A 0 is none.
    pub(super) fn at(&self, step: &RecordedStep, row: &Asteroids) -> Option<Vec<i32>> {
        let mut stack = match &self.shape {
            Shape::Over(under) => Self::whole(under.clone()).at(step, row)?,
            Shape::Whole | Shape::UpTo(..) => Vec::new(),
        };
        if stack.iter().any(|&value| value > 0) {
            return None;
        }
        let under = stack.len();
        for item in self.items(step)? {
            stack.push(match self.holds_places {
                true => *row.values().get(usize::try_from(item.number()?).ok()?)?,
                false => item.number()?.try_into().ok()?,
            });
        }
        if self.is_reversed {
            stack[under..].reverse();
        }
        stack.retain(|&value| value != 0);
        Some(stack)
    }
}
