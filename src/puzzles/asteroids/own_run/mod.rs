//! A learner's run: which of its variables is the stack, where that goes wrong, and its picture.
//!
//! Programs pop and push in many orders, so stacks are compared only between two asteroids' turns.
//! Every `reading` of the variables is tried with every way to tell the `turns`. A stack is blamed
//! only if the program's wrong answer is what that stack ends as.

mod difference;
mod matching;
mod reading;
mod rounds;
mod scene;
#[cfg(all(test, target_os = "linux"))]
mod tests;
mod turns;

use std::sync::Arc;

use super::Asteroids;
use crate::code::{Record, RecordLimits};
use crate::contract::{Comparison, DataRole, Difference, DrawnVariable};
use crate::engine::{Order, msg};
use matching::Matching;
use reading::StackReading;
pub(super) use scene::answers;
use scene::{Column, Frame};

pub(super) fn drawn_variables(
    row: &Asteroids,
    record: &Arc<Record>,
    got: Option<&[String]>,
) -> Vec<DrawnVariable> {
    let got = got.and_then(|it| Option::<Vec<i32>>::from_iter(it.iter().map(|it| it.parse().ok())));
    let is_whole = row.len() < RecordLimits::MOST_ITEMS;
    let matchings = if is_whole { Matching::all(row, record, got.as_deref()) } else { Vec::new() };
    let mut drawn = Vec::from_iter(matchings.into_iter().map(as_stack));
    let mut lists = record.names(|it| it.numbers().is_some());
    lists.retain(|name| drawn.iter().all(|it| it.name != **name));
    let answer = got.as_ref().map(|it| Vec::from_iter(it.iter().copied().map(i64::from)));
    lists.order_by_key(|name| {
        let history = record.history(name);
        let end = history.last().and_then(|it| it.1.numbers()).filter(|_| history.len() > 1);
        std::cmp::Reverse((end.is_some() && end == answer, history.len()))
    });
    drawn.extend(lists.into_iter().map(|name| alone(row, record, name, got.as_deref())));
    if drawn.iter().all(|it| it.role != DataRole::Stack || it.comparison == Comparison::Unmatched) {
        drawn.order_by_key(|it| it.comparison.difference().is_none());
    }
    drawn
}

fn as_stack(matching: Matching) -> DrawnVariable {
    DrawnVariable {
        name: matching.reading.name(),
        role: DataRole::Stack,
        first_step: 0,
        comparison: matching.comparison.clone(),
        scene: Box::new(move |steps, stage| matching.frame(steps).draw(stage)),
    }
}

/// A list that is not the method's stack. It may be the row itself, from which asteroids are taken.
fn alone(
    row: &Asteroids,
    record: &Arc<Record>,
    name: Arc<str>,
    got: Option<&[i32]>,
) -> DrawnVariable {
    let reading = StackReading::whole(name.clone());
    let history = record.history(&name).into_iter();
    let states =
        history.filter_map(|(step, _)| Some((step, reading.at(&record.steps[step], row)?)));
    let states = Vec::from_iter(states);
    let is_row = states.iter().any(|it| it.1 == row.values()) && states.len() > 1;
    let difference =
        got.filter(|_| is_row && !record.is_cut).and_then(|got| spoilt(row, record, &states, got));
    let (row, name, wrong_from) =
        (row.clone(), name.to_string(), difference.as_ref().map(|it| it.step));
    DrawnVariable {
        name: name.clone(),
        role: if is_row { DataRole::Row } else { DataRole::Stack },
        first_step: 0,
        comparison: difference.map_or(Comparison::Unmatched, Comparison::Differs),
        scene: Box::new(move |steps, stage| {
            let latest = states.iter().rfind(|it| it.0 < steps);
            let values = latest.map(|it| it.1.clone()).unwrap_or_default();
            let own = Column { title: msg!("verbatim", text = &*name), values };
            let right =
                wrong_from.map(|_| Column { title: msg!("own-should-end"), values: row.solve() });
            let deepest = states.iter().map(|it| it.1.len()).max().unwrap_or(0);
            let differs = wrong_from.is_some_and(|step| step < steps);
            Frame { row: &row, hand: None, own, right, deepest, differs, destroyer: None }
                .draw(stage)
        }),
    }
}

/// The change of a row after which the right answer can no longer come of it, or else the place
/// where the program has left the row unfinished.
fn spoilt(
    row: &Asteroids,
    record: &Record,
    states: &[(usize, Vec<i32>)],
    got: &[i32],
) -> Option<Difference> {
    let answer = row.solve();
    states.last().filter(|it| it.1 == got && got != answer)?;
    // A queue that feeds another list ends empty, whatever the answer is.
    let lists = record.names(|it| it.list().is_some());
    if got.is_empty() && lists.iter().filter(|it| record.changes(it)).count() > 1 {
        return None;
    }
    let is_sound =
        |state: &[i32]| Asteroids::new(state.into()).is_ok_and(|it| it.solve() == answer);
    // A tie may take two lines. The first is right if the second, which comes in the same round of
    // the loop, could have finished it.
    let is_half_done = |before: &[i32], half: &[i32]| {
        let without = |at: usize| [&half[..at], &half[at + 1..]].concat();
        half.len() + 1 == before.len() && (0..half.len()).any(|at| is_sound(&without(at)))
    };
    let is_one_round =
        |from: usize, to: usize| record.steps[from..=to].is_sorted_by_key(|it| it.line);
    let (step, kind) = match &states[states.iter().rposition(|it| is_sound(&it.1))?..] {
        [(_, before), (first, half), (second, _), ..]
            if is_one_round(*first, *second) && is_half_done(before, half) =>
        {
            (*second, "spoilt")
        }
        [_, (step, _), ..] => (*step, "spoilt"),
        _ => (record.steps.len() - 1, "unfinished"),
    };
    Some(Difference { is_omission: kind == "unfinished", ..difference::worded(step, kind, 0, 0) })
}
