//! The lines of `assets/listings/flight.*`.

use std::cmp::Ordering;
use std::ops::Range;

use super::super::flight::Flight;
use super::super::run::{Fates, NEVER, RowRun};
use crate::code::{Array, Counter, Counts, Execution, Listed, Listings, Variable, listings};

/// How far the flight listing has come. An item of its arrays is looked up by the meeting that
/// last changed it.
#[derive(Clone, Default)]
pub(super) struct State {
    numbers: Vec<(&'static str, i64)>,
    /// The place in the row that the program is at.
    focus: Option<usize>,
    pushes: usize,
    pops: usize,
    /// How many meetings have been written into the listing's arrays `left` and `right`.
    linked: [usize; 2],
    exploded: usize,
}

impl Flight {
    /// How many meetings are pushed before any is popped: the pairs that face each other from the
    /// start, which all meet in the first step.
    fn first_pushes(&self) -> usize {
        self.meetings.partition_point(|it| it.pair[1] - it.pair[0] == 1)
    }

    /// The listing's state once the heap is filled and the first `meetings` meetings are over.
    pub(super) fn state(&self, meetings: usize) -> State {
        let last = self.meetings[..meetings].last();
        let pushes = last.map_or(self.first_pushes(), |it| it.pushes as usize);
        State {
            pushes,
            pops: meetings,
            linked: [meetings; 2],
            exploded: meetings,
            ..State::default()
        }
    }

    /// The value at a place in the row, or 0 if it has exploded in the first `meetings` meetings.
    fn value_after(&self, meetings: usize, at: usize) -> i32 {
        let Fates { row, ends, .. } = self.fates();
        let explodes_in = |step: usize| {
            // A step's meetings are in the order of the row, and none lies inside another.
            self.met(step) + self.meetings(step).partition_point(|it| (it.pair[1] as usize) < at)
        };
        let is_gone = ends[at] != NEVER && explodes_in(ends[at] as usize) < meetings;
        if is_gone { 0 } else { row.values()[at] }
    }

    /// An asteroid's neighbour on the left (`side` 0) or the right (1) after `meetings` meetings.
    fn neighbour_after(&self, meetings: usize, at: usize, side: usize) -> i32 {
        let last = self.links[side].last_before(at, meetings);
        last.map_or(at as i32 + [-1, 1][side], |meeting| self.meetings[meeting].outer[side])
    }

    pub(super) fn variables(&self, state: &State) -> Vec<Variable<'_>> {
        let &State { focus, pushes, pops, linked, exploded, .. } = state;
        let row = &self.fates().row;
        let values = Array::of(row.len(), row.widest(), move |at| self.value_after(exploded, at));
        let [left, right] = [0, 1].map(|side| {
            let widest = row.len().to_string().len().max(2);
            Array::of(row.len(), widest, move |at| self.neighbour_after(linked[side], at, side))
        });
        let waiting = move |range: Range<usize>| {
            let entry = |meeting: usize| {
                let [left, right] = self.meetings[meeting].pair;
                format!("({}, {left})", right - left)
            };
            self.heap.waiting(pushes, pops, range).into_iter().map(entry).collect()
        };
        let widest = 2 * row.len().to_string().len() + 4;
        let due = Array { len: pushes - pops, widest, focus: None, items: Box::new(waiting) };
        let numbers = state.numbers.iter().map(|&(name, value)| Variable::single(name, value));
        let arrays = [
            Variable::array("a", values.at(focus)),
            Variable::array("due", due),
            Variable::array("left", left.at(focus)),
            Variable::array("right", right.at(focus)),
        ];
        numbers.chain(arrays).collect()
    }

    fn prepare<'a>(&'a self, execution: &mut Execution<'a>) {
        let values = self.fates().row.values();
        let mut state = State { numbers: vec![("n", values.len() as i64)], ..State::default() };
        let made = [("length", "n a"), ("left", "n a left"), ("right", "n a left right")];
        for (mark, names) in made {
            let exists = |it: &Variable| names.split(' ').any(|name| name == it.name);
            execution.pass(mark, || self.variables(&state).into_iter().filter(exists).collect());
        }
        execution.pass("heap", || self.variables(&state));
        for (i, pair) in values.windows(2).enumerate() {
            if !execution.has_room() {
                break;
            }
            (state.numbers, state.focus) = (vec![("i", i as i64)], Some(i));
            execution.pass("scan", || self.variables(&state));
            execution.count(Counter::Comparisons, 1);
            execution.pass("neighbours", || self.variables(&state));
            if pair[0] > 0 && pair[1] < 0 {
                state.pushes += 1;
                execution.count(Counter::Pushes, 1);
                execution.pass("plan-first", || self.variables(&state));
            }
        }
        execution.pass("scan", || self.variables(&self.state(0)));
    }

    fn meet<'a>(&'a self, index: usize, execution: &mut Execution<'a>) {
        let (values, meeting) = (self.fates().row.values(), self.meetings[index]);
        let ([i, j], [p, q]) = (meeting.pair.map(i64::from), meeting.outer.map(i64::from));
        let total = i64::from(values[i as usize] + values[j as usize]);
        let mut state = self.state(index);
        let mut pass = |mark, counter: Option<Counter>, change: &dyn Fn(&mut State)| {
            change(&mut state);
            counter.into_iter().for_each(|counter| execution.count(counter, 1));
            execution.pass(mark, || self.variables(&state));
        };
        pass("next", None, &|_| {});
        pass("take", Some(Counter::Pops), &|it| {
            it.numbers = vec![("t", j - i), ("i", i)];
            (it.pops, it.focus) = (index + 1, Some(i as usize));
        });
        pass("partner", None, &|it| it.numbers.push(("j", j)));
        pass("total", Some(Counter::Comparisons), &|it| it.numbers.push(("total", total)));
        pass("outer-left", None, &|it| it.numbers.push(("p", p)));
        pass("outer-right", None, &|it| it.numbers.push(("q", q)));
        pass("has-left", None, &|_| {});
        if p >= 0 {
            pass("link-right", None, &|it| it.linked[1] += 1);
        }
        pass("has-right", None, &|_| {});
        if q < values.len() as i64 {
            pass("link-left", None, &|it| it.linked[0] += 1);
        }
        pass("faces", Some(Counter::Comparisons), &|_| {});
        if meeting.pushes as usize > self.state(index).pushes {
            pass("plan", Some(Counter::Pushes), &|it| it.pushes += 1);
        }
        pass("left-wins", None, &|_| {});
        if total <= 0 {
            pass("right-wins", None, &|_| {});
        }
        let mark = match total.cmp(&0) {
            Ordering::Greater => "right-goes",
            Ordering::Less => "left-goes",
            Ordering::Equal => "both-go",
        };
        pass(mark, None, &|it| it.exploded += 1);
    }

    /// How many meetings are over after `steps` steps.
    fn met(&self, steps: usize) -> usize {
        self.starts.get(steps).map_or(self.meetings.len(), |&start| start as usize)
    }
}

impl Listed for Flight {
    fn listings(&self) -> Listings {
        listings!("flight")
    }

    fn arguments(&self) -> Vec<Variable<'_>> {
        vec![self.fates().row.argument(None)]
    }

    /// The operations in the first `steps` steps. Each meeting compares two sizes, and then the
    /// directions of the new neighbours.
    fn counts(&self, steps: usize) -> Counts {
        let State { pushes, pops, .. } = self.state(self.met(steps));
        let comparisons = self.fates().row.len().saturating_sub(1) + 2 * pops;
        let so_far = |count: usize| if steps > 0 { count as u64 } else { 0 };
        Counts(vec![
            (Counter::Pushes, so_far(pushes)),
            (Counter::Pops, so_far(pops)),
            (Counter::Comparisons, so_far(comparisons)),
        ])
    }

    fn execute<'a>(&'a self, index: usize, execution: &mut Execution<'a>) {
        if index == 0 {
            self.prepare(execution);
        }
        let meetings = self.met(index)..self.met(index + 1);
        for meeting in meetings.clone() {
            if !execution.has_room() {
                return self.meet(meetings.end - 1, execution);
            }
            self.meet(meeting, execution);
        }
        if index + 1 == self.starts.len() {
            for mark in ["next", "return"] {
                execution.pass(mark, || self.variables(&self.state(meetings.end)));
            }
        }
    }
}
