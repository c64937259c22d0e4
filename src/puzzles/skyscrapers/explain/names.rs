//! Lines, clues, cells and values as words.

use std::collections::BTreeSet;

use super::super::rules::{Candidate, View};
use super::super::{Cell, Clue, Line, PARK, Position, Values};
use crate::engine::{Argument, Message, msg};

fn line_in_form(id: &'static str, line: Line) -> Message {
    let (kind, index) = match line {
        Line::Row(index) => ("row", index),
        Line::Column(index) => ("column", index),
        Line::Diagonal => ("diagonal", 0),
        Line::AntiDiagonal => ("other-diagonal", 0),
    };
    msg!(id, kind = kind, number = index + 1)
}

/// "Row 2", to begin a sentence.
pub(crate) fn line_name(line: Line) -> Message {
    line_in_form("sky-line", line)
}

/// "in row 2".
pub(super) fn in_line(line: Line) -> Message {
    line_in_form("sky-in-line", line)
}

/// "above column 2".
pub(crate) fn clue_name(clue: Clue) -> Message {
    msg!("sky-clue-place", side = clue.side.name(), number = clue.index + 1)
}

pub(super) fn clue_value(clue: Clue, position: &Position) -> usize {
    position.sight(View::of(clue)).clue
}

/// "The 3 above column 2", to begin a sentence.
pub(super) fn the_clue(clue: Clue, position: &Position) -> Message {
    msg!("sky-the-clue", value = clue_value(clue, position), place = clue_name(clue))
}

pub(crate) fn value(value: u8) -> Argument {
    if value == PARK { msg!("sky-a-park").into() } else { value.into() }
}

/// The heights from the lowest, then the park.
pub(super) fn values(values: Values) -> impl Iterator<Item = Argument> {
    let heights = (values - Values::only(PARK)).iter();
    heights.chain(values.contains(PARK).then_some(PARK)).map(value)
}

pub(super) fn cells(cells: impl IntoIterator<Item = Cell>) -> Argument {
    let cells = BTreeSet::from_iter(cells);
    Argument::all_of(cells.iter().map(Cell::to_string))
}

/// "r2c3 is 4", or "r2c3 is not 4".
pub(super) fn claim((cell, held): Candidate, is_true: bool) -> Message {
    msg!(
        if is_true { "sky-is" } else { "sky-is-not" },
        cell = cell.to_string(),
        value = value(held)
    )
}
