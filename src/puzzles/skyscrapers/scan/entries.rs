//! Which digits in a grid are the player's own.

use std::collections::{BTreeMap, BTreeSet};

use super::mend::EFFORT;
use super::mistakes::without;
use super::scanned::Solutions;
use super::sighting::{Sighting, median};
use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{Cell, PARK, Site, Skyscrapers};

/// The least difference in hue between two distinct inks, as the distance between their colours at
/// full strength.
const OTHER_HUE: f32 = 0.16;
/// The least ratio of strength between two distinct inks, such as grey pencil and print.
const OTHER_STRENGTH: f32 = 1.3;

/// The cells whose digits are the player's entries. Givens are in the clues' ink or in plain black
/// or white. The rest are entries, provided that the givens alone leave one solution. Where colour
/// does not tell, and the digits contradict the one solution of the clues, all of them are entries.
pub(super) fn entries(
    puzzle: &Skyscrapers,
    solutions: Solutions,
    sightings: &BTreeMap<Site, Sighting>,
    control: &Control,
) -> Result<BTreeSet<Cell>, Stopped> {
    let clues =
        || sightings.iter().filter(|(place, _)| place.cell().is_none()).map(|(_, seen)| seen);
    let clue_ink: [f32; 3] =
        std::array::from_fn(|it| median(clues().map(|seen| seen.ink[it])).unwrap_or(1.0));
    let has_other_hue = |ink: [f32; 3], model: [f32; 3]| {
        length(std::array::from_fn(|it| {
            ink[it].abs() / length(ink) - model[it].abs() / length(model)
        })) > OTHER_HUE
    };
    let has_other_strength =
        |ink| (length(ink) / length(clue_ink)).ln().abs() > OTHER_STRENGTH.ln();
    let tests: [&dyn Fn([f32; 3]) -> bool; 3] = [
        &|ink| has_other_hue(ink, clue_ink),
        &|ink| has_other_hue(ink, clue_ink) && has_other_hue(ink, [1.0; 3]),
        &has_other_strength,
    ];
    for is_own in tests {
        let digits = puzzle.givens().filter(|&(_, value)| value != PARK).map(|(cell, _)| cell);
        let own: BTreeSet<Cell> = digits
            .filter(|&cell| sightings.get(&Site::Cell(cell)).is_some_and(|seen| is_own(seen.ink)))
            .collect();
        if !own.is_empty()
            && matches!(
                Solutions::of(&without(puzzle, &own), 20 * EFFORT, control)?,
                Solutions::One | Solutions::Unknown
            )
        {
            return Ok(own);
        }
    }
    let all = BTreeSet::from_iter(puzzle.givens().map(|(cell, _)| cell));
    let are_all_own = solutions == Solutions::None
        && Solutions::of(&without(puzzle, &all), 20 * EFFORT, control)? == Solutions::One;
    Ok(if are_all_own { all } else { BTreeSet::new() })
}

fn length(colour: [f32; 3]) -> f32 {
    colour.iter().map(|it| it * it).sum::<f32>().sqrt().max(1e-3)
}
