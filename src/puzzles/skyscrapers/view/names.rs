//! Cells and clues as screen readers say them.

use super::super::Piece;
use super::super::explain::{clue_name, value_name};
use super::super::picture::{ClueState, Picture};
use crate::engine::{Argument, msg};
use crate::ui::{say, tr};

/// The name and the value.
pub(super) fn of(piece: Piece, picture: &Picture) -> [String; 2] {
    let puzzle = picture.puzzle;
    let (name, value, flags) = match piece {
        Piece::Given(cell) => {
            let face = picture.cells[cell];
            let value = match face.value {
                Some(value) => msg!("sky-named-value", value = value_name(value)),
                None if face.marks.is_empty() => msg!("sky-named-empty"),
                None => msg!(
                    "sky-named-marks",
                    marks = Argument::one_of(face.marks.iter().map(value_name))
                ),
            };
            let is_plus = face.building && face.value.is_none();
            let is_given = puzzle.given(cell).is_some();
            (
                cell.to_string(),
                value,
                [
                    (is_given, "sky-named-given"),
                    (is_plus, "sky-named-building"),
                    (face.broken, "sky-named-broken"),
                    (face.spare, "sky-named-spare"),
                ],
            )
        }
        Piece::Clue(clue) => {
            let (face, value) = (picture.clue_face(clue), puzzle.clue(clue));
            let value = value
                .map_or(msg!("sky-named-empty"), |value| msg!("sky-named-value", value = value));
            let is = |state| face.state == state;
            (
                tr!("sky-named-clue", place = clue_name(clue)),
                value,
                [
                    (face.ticked, "sky-named-ticked"),
                    (is(ClueState::Used), "sky-named-used"),
                    (is(ClueState::Broken), "sky-named-broken"),
                    (is(ClueState::Spare), "sky-named-spare"),
                ],
            )
        }
    };
    let flags = flags.into_iter().filter(|&(holds, _)| holds).map(|(_, id)| tr!(id));
    [name, [say(&value)].into_iter().chain(flags).collect::<Vec<_>>().join(", ")]
}
