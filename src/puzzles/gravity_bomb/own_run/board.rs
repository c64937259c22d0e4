//! A variable that holds the board.
//!
//! A program either builds a new board or changes the one that it was given. The first is sound
//! while it has no block too many, and the second while the right answer can still come of it.

use super::cells::{Cells, less_the_least};
use super::scene::{self, Side};
use super::{Run, worded};
use crate::contract::{Comparison, DataRole, Difference, DrawnVariable};
use crate::engine::msg;

/// A value of the variable, from the step that gave it.
struct State {
    step: usize,
    cells: Cells,
    /// The rows that are one and the same list, if any are.
    shared_rows: Vec<usize>,
}

pub(super) fn drawn(run: &Run, name: &str) -> Option<DrawnVariable> {
    // As rows or as columns, from the top or from the floor.
    let ways = [(false, false), (false, true), (true, false), (true, true)];
    let goal = run.got.as_ref().unwrap_or(&run.right);
    let ends_as_goal = |states: &Vec<State>| states.last().is_some_and(|it| it.cells == *goal);
    let matched = ways.into_iter().filter_map(|way| states(run, name, way)).find(ends_as_goal);
    let (is_matched, states) = (matched.is_some(), matched.or_else(|| states(run, name, ways[0]))?);
    let comparison = match run.wrong_answer() {
        _ if !is_matched => Comparison::Unmatched,
        Some(_) => Comparison::Differs(difference(run, name, &states)),
        None => Comparison::Agrees,
    };
    let (title, right, size) =
        (msg!("own-verbatim", text = name), run.right.clone(), run.right.size());
    let wrong_from = comparison.difference().map(|it| it.step);
    Some(DrawnVariable {
        name: name.into(),
        role: DataRole::Board,
        first_step: states[0].step,
        comparison,
        scene: Box::new(move |steps, stage| {
            let state = states.iter().rfind(|it| it.step < steps);
            let cells = state.map(|it| it.cells.clone()).unwrap_or_default();
            let is_wrong = wrong_from.is_some_and(|step| step < steps);
            let last = &states[states.len() - 1].cells;
            // A cell that the program has yet to come to is not wrong.
            let stays_wrong =
                |&cell: &[usize; 2]| is_wrong && cells.has_block(cell) == last.has_block(cell);
            let wrong = cells.differences(&right).filter(stays_wrong).collect();
            let shared_rows = state.map(|it| it.shared_rows.clone()).unwrap_or_default();
            let title = if is_matched { msg!("own-yours", role = "board") } else { title.clone() };
            let own = Side { wrong, shared_rows, ..Side::new(title, cells) };
            let right = is_matched.then(|| Side::new(msg!("own-should-end"), right.clone()));
            scene::draw(own, right, size, stage)
        }),
    })
}

/// The values of the variable, read in one way. Gives `None` if it never looks like a board.
fn states(
    run: &Run,
    name: &str,
    (is_transposed, is_from_floor): (bool, bool),
) -> Option<Vec<State>> {
    let size = run.right.size();
    let state = |(step, value)| {
        let cells = Cells::of_datum(value)?;
        let mut cells = if is_transposed { cells.transposed() } else { cells }.trimmed(size);
        let places = &value.list()?.first_places;
        let shared = places.iter().enumerate().find(|(at, first)| at != *first && !is_transposed);
        let mut shared_rows = Vec::from_iter(
            (0..cells.0.len()).filter(|&at| shared.is_some_and(|it| *it.1 == places[at])),
        );
        if is_from_floor {
            cells.0.reverse();
            cells = cells.on_the_floor(size[0]);
            shared_rows = shared_rows.iter().rev().map(|row| cells.0.len() - 1 - row).collect();
        }
        Some(State { step, cells, shared_rows })
    };
    let states = Vec::from_iter(run.record.history(name).into_iter().filter_map(state));
    // A list of single letters is one row, unless the board has only one column.
    let is_board = |it: &State| {
        it.cells.size()[1] >= size[1].min(2) || it.cells.0.len() == size[0] && size[1] == 1
    };
    states.iter().any(is_board).then_some(states)
}

fn difference(run: &Run, name: &str, states: &[State]) -> Difference {
    let (input, right, [rows, columns]) =
        (Cells::of_board(run.input), &run.right, run.right.size());
    let is_given = states.iter().take((states.len() - 1).max(1)).any(|it| it.cells == input);
    let is_sound = |cells: &Cells| {
        let has_no_extra = |it: &Cells| it.differences(right).all(|cell| right.has_block(cell));
        let falls_right = less_the_least(&cells.counts(columns)) == right.counts(columns);
        let is_overwritten =
            cells.differences(right).all(|it| cells.has_block(it) == input.has_block(it));
        match is_given && cells.size() == [rows, columns] {
            true => falls_right || is_overwritten,
            false => has_no_extra(cells) || has_no_extra(&cells.clone().on_the_floor(rows)),
        }
    };
    let last = &states[states.len() - 1];
    let spoilt =
        states.get(states.iter().rposition(|it| is_sound(&it.cells)).map_or(0, |it| it + 1));
    let state = spoilt.unwrap_or(last);
    let is_made_at_once =
        states.len() == 1 && !is_given && last.cells.0.iter().flatten().any(|&it| it);
    let step = if spoilt.is_some() || is_made_at_once {
        state.step
    } else {
        run.record.deepest_after(last.step)
    };
    let wrong = Vec::from_iter(state.cells.differences(right));
    let extra =
        wrong.iter().find(|&&cell| state.cells.has_block(cell) && last.cells.has_block(cell));
    let [own_counts, given_counts] = [&state.cells, &input].map(|it| it.counts(columns));
    let full_rows = own_counts.iter().copied().min().unwrap_or(0);
    let (kind, cell, numbers) = match (extra, wrong.first(), &state.shared_rows[..]) {
        (.., &[first, .., last]) if spoilt.is_some() => ("shared", [first, last], [0; 2]),
        _ if last.cells.size() != [rows, columns] && (spoilt.is_none() || extra.is_none())
            || wrong.is_empty() =>
        {
            ("size", [rows, columns], last.cells.size().map(|it| it as i64))
        }
        _ if is_given
            && spoilt.is_none()
            && state.cells == Cells::of_piles(&own_counts, rows)
            && full_rows > 0 =>
        {
            ("full-row", [rows - 1, 0], [0; 2])
        }
        (Some(&cell), ..)
            if is_given
                && spoilt.is_none()
                && !state.cells.has_block([cell[0] + 1, cell[1]])
                && cell[0] + 1 < rows =>
        {
            ("hanging", cell, [0; 2])
        }
        _ if is_given
            && spoilt.is_some()
            && own_counts.iter().zip(&given_counts).all(|(a, b)| a <= b)
            && let Some(column) =
                (0..columns).find(|&it| own_counts[it] < right.counts(columns)[it]) =>
        {
            ("lost", [0, column], [own_counts[column], right.counts(columns)[column]])
        }
        (Some(&cell), ..) => ("extra", cell, [0; 2]),
        (None, ..) => {
            let cell = wrong[0];
            (if state.cells.has_block(cell) { "extra" } else { "missing" }, cell, [0; 2])
        }
    };
    worded(step, kind, name, cell, numbers)
}
