//! Cells and clues as screen readers say them.

use crate::engine::{Argument, msg};
use crate::skyscrapers::model::{Constraint, words};
use crate::skyscrapers::picture::{ClueState, Picture};
use crate::ui::{say, tr};

/// The name and the value.
pub(super) fn of(constraint: Constraint, picture: &Picture) -> [String; 2] {
    let puzzle = picture.puzzle;
    let (name, value, flags) = match constraint {
        Constraint::Given(cell) => {
            let look = picture.cells[cell];
            let value = match look.value {
                Some(value) => msg!("sky-named-value", value = words::value(value)),
                None if look.marks.is_empty() => msg!("sky-named-empty"),
                None => msg!(
                    "sky-named-marks",
                    marks = Argument::one_of(look.marks.iter().map(words::value))
                ),
            };
            let is_plus = look.building && look.value.is_none();
            let is_given = puzzle.given(cell).is_some();
            (
                cell.to_string(),
                value,
                [
                    (is_given, "sky-named-given"),
                    (is_plus, "sky-named-building"),
                    (look.broken, "sky-named-broken"),
                    (look.spare, "sky-named-spare"),
                ],
            )
        }
        Constraint::Clue(clue) => {
            let (look, value) = (picture.clue_appearance(clue), puzzle.clue(clue));
            let value = value
                .map_or(msg!("sky-named-empty"), |value| msg!("sky-named-value", value = value));
            let is = |state| look.state == state;
            (
                tr!("sky-named-clue", place = words::clue_place(clue)),
                value,
                [
                    (look.ticked, "sky-named-ticked"),
                    (is(ClueState::Used), "sky-named-used"),
                    (is(ClueState::Broken), "sky-named-broken"),
                    (is(ClueState::Spare), "sky-named-spare"),
                ],
            )
        }
    };
    let flags = flags.into_iter().filter(|&(holds, _)| holds).map(|(_, id)| tr!(id));
    let look = constraint.cell().map(|cell| picture.cells[cell]).unwrap_or_default();
    let spots = (look.value.is_none() && !look.spots.is_empty())
        .then(|| tr!("sky-named-spots", spots = Argument::all_of(words::values(look.spots))));
    let flags = flags.chain(spots).chain(look.selected.then(|| tr!("sky-named-selected")));
    [name, [say(&value)].into_iter().chain(flags).collect::<Vec<_>>().join(", ")]
}
