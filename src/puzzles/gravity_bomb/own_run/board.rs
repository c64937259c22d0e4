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
    let (title, right, size) = (msg!("verbatim", text = name), run.right.clone(), run.right.size());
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
    let (input, right, size) = (Cells::of_board(run.input), &run.right, run.right.size());
    // A board that is built may end as the input by chance. A copy that is read in has unset rows.
    let is_read_in = states[0].cells.0.len() == size[0] && states[0].cells.size()[1] < size[1];
    let telling = if is_read_in { states.len() } else { (states.len() - 1).max(1) };
    let is_given = states[..telling].iter().any(|it| it.cells == input);
    let right_counts = right.counts(size[1]);
    let is_sound = |cells: &Cells| {
        let has_no_extra = |it: &Cells| it.differences(right).all(|cell| right.has_block(cell));
        let falls_right = less_the_least(&cells.counts(size[1])) == right_counts;
        let is_overwritten =
            cells.differences(right).all(|it| cells.has_block(it) == input.has_block(it));
        match is_given && cells.size() == size {
            true => falls_right || is_overwritten,
            false => has_no_extra(cells) || has_no_extra(&cells.clone().on_the_floor(size[0])),
        }
    };
    match states.iter().rposition(|it| is_sound(&it.cells)).map_or(0, |it| it + 1) {
        spoilt if spoilt < states.len() => spoiling(run, name, states, spoilt, is_given),
        _ => left_undone(run, name, states, is_given),
    }
}

fn wrong_size(run: &Run, name: &str, step: usize, cells: &Cells) -> Difference {
    worded(step, "size", name, run.right.size(), cells.size().map(|it| it as i64))
}

/// What is wrong with the state at this index, after which the board is never sound again.
fn spoiling(run: &Run, name: &str, states: &[State], index: usize, is_given: bool) -> Difference {
    let (State { step, cells, shared_rows }, last) =
        (&states[index], &states[states.len() - 1].cells);
    let columns = run.right.size()[1];
    let [own, right] = [cells, &run.right].map(|it| it.counts(columns));
    let is_new =
        |cell| index == 0 || states[index - 1].cells.has_block(cell) != cells.has_block(cell);
    let lost = (0..columns).find(|&it| is_given && own[it] < right[it]);
    // Of the wrong cells, one that this step has changed and that stays wrong says most.
    let is_telling = |&cell: &[usize; 2]| {
        (!is_new(cell), !cells.has_block(cell), cells.has_block(cell) != last.has_block(cell))
    };
    match (&shared_rows[..], lost, cells.differences(&run.right).min_by_key(is_telling)) {
        (&[first, .., last], ..) => worded(*step, "shared", name, [first, last], [0; 2]),
        (_, Some(column), _) => {
            worded(*step, "lost", name, [0, column], [own[column], right[column]])
        }
        (.., Some(cell)) if cells.has_block(cell) => worded(*step, "extra", name, cell, [0; 2]),
        (.., Some(cell)) if last.size() == run.right.size() => {
            worded(*step, "missing", name, cell, [0; 2])
        }
        _ => wrong_size(run, name, *step, last),
    }
}

/// What a board lacks that has stayed sound to the end.
fn left_undone(run: &Run, name: &str, states: &[State], is_given: bool) -> Difference {
    let (State { step, cells, .. }, [rows, columns]) =
        (&states[states.len() - 1], run.right.size());
    let (counts, end) = (cells.counts(columns), run.record.steps.len() - 1);
    let is_full = *cells == Cells::of_piles(&counts, rows) && counts.iter().all(|&it| it > 0);
    let extra = cells.differences(&run.right).find(|&cell| cells.has_block(cell));
    let difference = match (extra, cells.differences(&run.right).next()) {
        _ if cells.size() != [rows, columns] => wrong_size(run, name, end, cells),
        _ if is_full => worded(end, "full-row", name, [0; 2], [0; 2]),
        (Some([row, column]), _) if row + 1 < rows && !cells.has_block([row + 1, column]) => {
            worded(end, "hanging", name, [row, column], [0; 2])
        }
        (Some(cell), _) => worded(end, "left-over", name, cell, [0; 2]),
        (_, Some(cell)) if states.len() == 1 && !is_given && counts.iter().any(|&it| it > 0) => {
            return worded(*step, "missing", name, cell, [0; 2]);
        }
        (_, Some(cell)) => worded(
            run.record.deepest_in_next_loop(*step).unwrap_or(end),
            "missing",
            name,
            cell,
            [0; 2],
        ),
        (None, None) => wrong_size(run, name, end, cells),
    };
    Difference { is_omission: true, ..difference }
}
