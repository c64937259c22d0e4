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
    let has_other_hue = |ink, model| hue_distance(ink, model) > OTHER_HUE;
    let has_other_strength =
        |ink| (length(ink) / length(clue_ink)).ln().abs() > OTHER_STRENGTH.ln();
    let tests: [&dyn Fn([f32; 3]) -> bool; 3] = [
        &|ink| has_other_hue(ink, clue_ink),
        &|ink| has_other_hue(ink, clue_ink) && has_other_hue(ink, [1.0; 3]),
        &has_other_strength,
    ];
    let digits = puzzle.givens().filter(|&(_, value)| value != PARK);
    let inks = Vec::from_iter(
        digits.filter_map(|(cell, _)| Some((cell, sightings.get(&Site::Cell(cell))?.ink))),
    );
    for is_own in tests {
        let own = Vec::from_iter(inks.iter().filter(|(_, ink)| is_own(*ink)));
        let Some(own_strength) = median(own.iter().map(|(_, ink)| length(*ink))) else { continue };
        // On a highlighted cell, an entry's ink loses its hue against the ground, but stays as weak.
        let is_as_weak = |ink| {
            length(ink) <= own_strength && length(ink) < length(clue_ink) && has_other_strength(ink)
        };
        // Compression pales the hue of thin strokes, which still lies nearer to the entries'.
        let own_ink =
            std::array::from_fn(|it| median(own.iter().map(|(_, ink)| ink[it])).unwrap_or(1.0));
        let is_paled = |ink| {
            has_other_hue(own_ink, clue_ink)
                && hue_distance(ink, own_ink)
                    < hue_distance(ink, clue_ink).min(hue_distance(ink, [1.0; 3]))
        };
        let with_weak =
            inks.iter().filter(|(_, ink)| is_own(*ink) || is_as_weak(*ink) || is_paled(*ink));
        let mut choices: Vec<BTreeSet<Cell>> =
            vec![with_weak.map(|it| it.0).collect(), own.iter().map(|it| it.0).collect()];
        choices.dedup();
        for own in choices {
            if matches!(
                Solutions::of(&without(puzzle, &own), 20 * EFFORT, control)?,
                Solutions::One | Solutions::Unknown
            ) {
                return Ok(own);
            }
        }
    }
    let all = BTreeSet::from_iter(puzzle.givens().map(|(cell, _)| cell));
    let are_all_own = solutions == Solutions::None
        && Solutions::of(&without(puzzle, &all), 20 * EFFORT, control)? == Solutions::One;
    Ok(if are_all_own { all } else { BTreeSet::new() })
}

fn hue_distance(ink: [f32; 3], other: [f32; 3]) -> f32 {
    length(std::array::from_fn(|it| ink[it].abs() / length(ink) - other[it].abs() / length(other)))
}

fn length(colour: [f32; 3]) -> f32 {
    colour.iter().map(|it| it * it).sum::<f32>().sqrt().max(1e-3)
}
