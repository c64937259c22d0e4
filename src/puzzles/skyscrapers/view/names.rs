//! Cells and clues as screen readers say them.

use crate::engine::{Argument, msg};
use crate::skyscrapers::model::{Cell, Site, words};
use crate::skyscrapers::picture::{ClueState, Picture};
use crate::ui::{say, tr};

/// The name and the value that a screen reader says for a site.
pub(super) fn of(site: Site, picture: &Picture) -> [String; 2] {
    let puzzle = picture.puzzle;
    let (name, value, flags) = match site {
        Site::Cell(cell) => {
            let look = picture.cells[cell];
            // What a step supposes or is about to enter is not in the cell yet.
            let value = match look.value.filter(|_| !look.lists_marks) {
                Some(value) => msg!("verbatim", text = words::value(value)),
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
        Site::Clue(clue) => {
            let (look, value) = (picture.clue_appearance(clue), puzzle.clue(clue));
            let value =
                value.map_or(msg!("sky-named-empty"), |value| msg!("verbatim", text = value));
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
    let look = site.cell().map(|cell| picture.cells[cell]).unwrap_or_default();
    let spots = (look.value.is_none() && !look.spots.is_empty())
        .then(|| tr!("sky-named-spots", spots = Argument::all_of(words::values(look.spots))));
    let colour = look.colour.map(|it| tr!("pad-colour", colour = it.name()).to_lowercase());
    let flags = flags
        .chain(look.on_trial.then(|| tr!("sky-named-trial")))
        .chain(colour)
        .chain(look.undecided.then(|| tr!("sky-named-undecided")));
    let flags = flags.chain(spots).chain(look.selected.then(|| tr!("sky-named-selected")));
    let flags = flags.chain(site.cell().into_iter().flat_map(|cell| further_rules(cell, picture)));
    let flags = flags
        .chain((picture.is_edited && puzzle.theme.locks(site)).then(|| tr!("sky-named-locked")));
    [name, [say(&value)].into_iter().chain(flags).collect::<Vec<_>>().join(", ")]
}

/// The cell's region, its mark, and the signs beside it.
fn further_rules(cell: Cell, picture: &Picture) -> Vec<String> {
    let ruleset = picture.puzzle.ruleset();
    let region = picture.regions.as_ref().map(|it| tr!("sky-named-region", number = it[cell] + 1));
    let parity = ruleset.parity(cell).map(|it| tr!("sky-named-parity", parity = it.name()));
    let signs = ruleset.inequalities().iter().filter_map(|sign| match cell {
        _ if cell == sign.lower => Some(tr!("sky-named-lower", cell = sign.higher.to_string())),
        _ if cell == sign.higher => Some(tr!("sky-named-higher", cell = sign.lower.to_string())),
        _ => None,
    });
    region.into_iter().chain(parity).chain(signs).collect()
}
