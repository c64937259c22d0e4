//! What a Skyscrapers puzzle can have and a format can lack.

use crate::contract::Feature;
use crate::skyscrapers::model::{PARK, Skyscrapers, Variant};

pub(super) const PARKS: Feature = Feature("out-parks");
pub(super) const LARGE_CLUES: Feature = Feature("out-large-clues");
pub(super) const GIVENS: Feature = Feature("out-givens");
pub(super) const ABSENT_CLUES: Feature = Feature("out-absent-clues");

/// What a site holds that takes any drawing.
pub(super) const ALL: &[Feature] = &[
    PARKS,
    LARGE_CLUES,
    GIVENS,
    ABSENT_CLUES,
    variant(Variant::Diagonals),
    variant(Variant::Sums),
    variant(Variant::Regions),
    variant(Variant::Parity),
    variant(Variant::Signs),
];

pub(super) const fn variant(variant: Variant) -> Feature {
    Feature(variant.noun())
}

pub(crate) fn of(puzzle: &Skyscrapers) -> Vec<Feature> {
    let size = u16::from(puzzle.size());
    let has_parks = puzzle.parks() > 0 || puzzle.givens().any(|(_, value)| value == PARK);
    let mut features = Vec::from_iter(has_parks.then_some(PARKS));
    features.extend(puzzle.variants().iter().map(variant));
    features.extend(puzzle.clues().any(|(_, value)| value > size).then_some(LARGE_CLUES));
    features.extend(puzzle.givens().next().map(|_| GIVENS));
    features.extend((puzzle.clues().count() < usize::from(4 * size)).then_some(ABSENT_CLUES));
    features
}
