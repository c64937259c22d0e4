//! The lines of `assets/listings/flight.*`.

use std::cmp::Ordering;
use std::ops::Range;

use super::super::flight::{Flight, Meeting};
use super::super::run::RowRun;
use crate::code::{Array, Counter, Counts, Execution, Listed, Listings, Variable, listings};

/// How far the flight listing has come. Each of its arrays is worked out from the meetings that
/// have changed it.
#[derive(Clone, Default)]
struct State {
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
    fn state(&self, meetings: usize) -> State {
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

    /// An array whose items start as `first` gives them, and are then overwritten by the
    /// `(index, value)` pairs that `write` gives for each of the first `meetings` meetings.
    fn rewritten<'a, W: IntoIterator<Item = (i32, i32)>>(
        &'a self,
        meetings: usize,
        first: impl Fn(usize) -> i32 + 'a,
        write: impl Fn(&Meeting) -> W + 'a,
    ) -> Array<'a> {
        let items = move |range: Range<usize>| {
            let mut items = Vec::from_iter(range.clone().map(&first));
            for (at, value) in self.meetings[..meetings].iter().flat_map(&write) {
                if range.contains(&(at as usize)) {
                    items[at as usize - range.start] = value;
                }
            }
            items.iter().map(i32::to_string).collect()
        };
        let len = self.fates().row.len();
        Array { len, widest: len.to_string().len().max(2), focus: None, items: Box::new(items) }
    }

    fn variables(&self, state: &State) -> Vec<Variable<'_>> {
        let &State { focus, pushes, pops, linked, exploded, .. } = state;
        let row = &self.fates().row;
        let gone = |&Meeting { pair, outer, .. }: &Meeting| {
            let places = pair.map(u32::cast_signed).into_iter();
            places.filter(move |at| !outer.contains(at)).map(|at| (at, 0))
        };
        let values = self.rewritten(exploded, |at| row.values()[at], gone);
        let left = self.rewritten(linked[0], |at| at as i32 - 1, |it| [(it.outer[1], it.outer[0])]);
        let right = self.rewritten(linked[1], |at| at as i32 + 1, |it| [it.outer.into()]);
        let waiting = move |range: Range<usize>| {
            let all = self.meetings[pops..].iter().filter(|it| (it.serial as usize) < pushes);
            let entry = |it: &Meeting| format!("({}, {})", it.pair[1] - it.pair[0], it.pair[0]);
            all.skip(range.start).take(range.len()).map(entry).collect()
        };
        let widest = 2 * row.len().to_string().len() + 4;
        let due = Array { len: pushes - pops, widest, focus: None, items: Box::new(waiting) };
        let numbers = state.numbers.iter().map(|&(name, value)| Variable::single(name, value));
        let arrays = [
            Variable::array("a", Array { widest: row.widest(), ..values }.at(focus)),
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
