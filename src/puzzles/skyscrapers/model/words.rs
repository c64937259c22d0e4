//! Houses, clues, cells and values as words.

use std::collections::BTreeSet;

use super::{Candidate, Cell, Clue, House, PARK, Parity, Ruleset, Values};
use crate::engine::{Argument, Message, msg};

fn house_in_form(id: &'static str, house: House) -> Message {
    let (kind, index) = match house {
        House::Row(index) => ("row", index),
        House::Column(index) => ("column", index),
        House::Diagonal => ("diagonal", 0),
        House::AntiDiagonal => ("other-diagonal", 0),
        House::Region(index) => ("region", index),
    };
    msg!(id, kind = kind, number = index + 1)
}

/// A house's name to begin a sentence, such as "Row 2".
pub(crate) fn house(house: House) -> Message {
    house_in_form("sky-line", house)
}

/// A phrase that places something in a house, such as "in row 2".
pub(crate) fn in_house(house: House) -> Message {
    house_in_form("sky-in-line", house)
}

/// A phrase for where a clue stands, such as "above column 2".
pub(crate) fn clue_place(clue: Clue) -> Message {
    msg!("sky-clue-place", side = clue.side.name(), number = clue.index + 1)
}

/// A clue's name to begin a sentence, such as "The 3 above column 2".
pub(crate) fn the_clue(clue: Clue, value: usize) -> Message {
    msg!("sky-the-clue", value = value, place = clue_place(clue))
}

/// A clue's name within a sentence, such as "the 3 above column 2".
pub(crate) fn clue_within(clue: Clue, value: usize) -> Message {
    msg!("sky-clue-within", value = value, place = clue_place(clue))
}

pub(crate) fn value(value: u8) -> Argument {
    if value == PARK { msg!("sky-a-park").into() } else { value.into() }
}

/// The values as message arguments: the heights from the lowest, then the park.
pub(crate) fn values(values: Values) -> impl Iterator<Item = Argument> {
    let heights = (values - Values::PARK).iter();
    heights.chain(values.contains(PARK).then_some(PARK)).map(value)
}

pub(crate) fn cells(cells: impl IntoIterator<Item = Cell>) -> Argument {
    let cells = BTreeSet::from_iter(cells);
    Argument::all_of(cells.iter().map(Cell::to_string))
}

/// The heights as the terms of a sum, from the lowest, such as "3+5+6". With no spaces, a
/// sum is never broken across lines.
pub(crate) fn terms(heights: impl IntoIterator<Item = u8>) -> String {
    let mut heights = Vec::from_iter(heights);
    heights.sort_unstable();
    Vec::from_iter(heights.iter().map(u8::to_string)).join("+")
}

/// The heights added up, such as "3+5+6 = 14", or just "6" for a single height.
pub(crate) fn addition(heights: impl IntoIterator<Item = u8>) -> String {
    let heights = Vec::from_iter(heights);
    let sum: usize = heights.iter().copied().map(usize::from).sum();
    if heights.len() > 1 { format!("{} = {sum}", terms(heights)) } else { sum.to_string() }
}

/// A statement that a candidate is true or false, such as "r2c3 is 4" or "r2c3 is not 4".
pub(crate) fn claim((cell, held): Candidate, is_true: bool) -> Message {
    msg!(
        if is_true { "sky-is" } else { "sky-is-not" },
        cell = cell.to_string(),
        value = value(held)
    )
}

/// The message that the value in a marked cell does not have the parity of its mark.
pub(crate) fn wrong_parity(cell: Cell, ruleset: &Ruleset) -> Message {
    let parity = ruleset.parity(cell).map_or("", Parity::name);
    msg!("flaw-wrong-parity", cell = cell.to_string(), parity = parity)
}
